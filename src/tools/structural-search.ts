import { relative } from "node:path";
import { runAstGrep, scopeOf, type Range } from "./ast-grep/run.ts";
import { clip } from "./lines.ts";
import { Matches } from "./matches.ts";
import type { Arguments } from "./toolbox.ts";
import type { Workspace } from "./workspace.ts";

const MATCH_CHARS = 200;

type Row = { file: string; text: string; range: Range };

export async function structuralSearch(
  workspace: Workspace,
  { pattern, lang, path, offset }: Arguments<"structural_search">,
  signal?: AbortSignal,
): Promise<string> {
  const scope = await scopeOf(workspace, path);
  const matches = new Matches({ ...scope, offset });
  const add = ({ file, text, range }: Row) => {
    const shown = () => clip(text.slice(0, MATCH_CHARS * 10).replace(/\s+/g, " "), MATCH_CHARS);
    matches.add(relative(workspace.root, file), range.start.line + 1, shown);
  };
  const args = ["run", `--pattern=${pattern}`, ...(lang ? [`--lang=${lang}`] : []), ...scope.args];
  const warning = await runAstGrep(workspace, args, add, { signal });
  if (!matches.isEmpty) return matches.render();
  if (warning.includes("ERROR node")) return "No matches. The pattern must be one whole piece of valid code.";
  return lang ? "No matches." : "No matches. Set lang to have the pattern checked.";
}
