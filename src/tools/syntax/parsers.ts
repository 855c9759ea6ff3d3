import { spawnSync } from "node:child_process";
import { runAstGrep, type Range } from "../ast-grep/run.ts";
import type { Workspace } from "../workspace.ts";
import type { SyntaxFault } from "./fault.ts";
import { grammarOf, type Grammar } from "./grammars.ts";

const PARSE_MS = 10_000;
const JSON_WITH_COMMENTS =
  /\.jsonc$|\/(\.vscode|\.devcontainer)\/|\/\.?([jt]sconfig|eslintrc|oxlintrc|devcontainer|appsettings|launchSettings|deno|turbo)[^/]*$/;

/** A text's syntax errors, by the most exact parser at hand. None of them runs the text or reads the project's config. */
export async function faultsIn(workspace: Workspace, path: string, text: string): Promise<SyntaxFault[]> {
  if (/\.jsonc?$/.test(path)) return (await import("./data.ts")).json(text, JSON_WITH_COMMENTS.test(path));
  if (/\.ya?ml$/.test(path)) return (await import("./data.ts")).yaml(text);
  if (path.endsWith(".toml")) return (await import("./data.ts")).toml(text);
  if (/\.[cm]?[jt]sx?$/.test(path)) return (await import("./script.ts")).script(text, path);
  const exact = /\.pyi?$/.test(path) ? python(workspace, text) : undefined;
  const grammar = grammarOf(path);
  return exact ?? (grammar && workspace.astGrep ? treeSitter(workspace, text, grammar) : []);
}

const PYTHON_CHECK = `import ast, sys
try: ast.parse(sys.stdin.buffer.read())
except SyntaxError as e: print(e.lineno or 1, e.msg)`;

/** Only Python itself is strict about indentation. Isolated, it imports nothing from the tree. */
function python({ env }: Workspace, text: string): SyntaxFault[] | undefined {
  const options = { input: text, cwd: "/", env, encoding: "utf8", timeout: PARSE_MS } as const;
  const { status, stdout } = spawnSync("python3", ["-I", "-S", "-c", PYTHON_CHECK], options);
  if (status !== 0) return undefined;
  const [, line, message] = /^(\d+) (.*)/.exec(stdout) ?? [];
  return message
    ? [{ message: message.replace(/ \(detected at line \d+\)| on line \d+/, ""), line: Number(line) }]
    : [];
}

type Match = { ruleId: string; range: Range; labels?: { range: Range; style: string }[] };

async function treeSitter(workspace: Workspace, text: string, { language, root }: Grammar): Promise<SyntaxFault[]> {
  // The parser mends a missing bracket with an empty node, which no kind names. Some literals have empty parts too.
  const literal = { regex: "^(\\w*#*[\"'`]|<<|\\s*$)" };
  const empty = { regex: "^$", not: { inside: literal }, stopBy: "end" };
  const rules = Object.entries({
    "Cannot parse": { kind: "ERROR" },
    "Something is missing": { kind: root, has: empty },
  });
  const inline = rules.map(([id, rule]) => JSON.stringify({ id, language, rule })).join("\n---\n");
  const faults: SyntaxFault[] = [];
  const add = ({ ruleId, range, labels }: Match) => {
    const { start, end } = labels?.find(({ style }) => style === "secondary")?.range ?? range;
    faults.push({ message: ruleId, line: start.line + 1, lastLine: end.line + 1 });
  };
  const signal = AbortSignal.timeout(PARSE_MS);
  await runAstGrep(workspace, ["scan", "--stdin", `--inline-rules=${inline}`], add, { input: text, signal });
  return faults;
}
