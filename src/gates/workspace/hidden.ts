import { posix } from "node:path";
import ignore from "ignore";
import { CONFIG_PATH } from "../../config/schema.ts";
import { REMOVED } from "../../git/modes.ts";
import { Redactor } from "../../redact/redact.ts";
import type { GateOptions } from "../options.ts";

/** Each masked value costs a search of every log. */
const MOST_MASKED = 500;
const MOST_NAMED = 5;

type HiddenOptions = Pick<GateOptions, "repository" | "base" | "config" | "isHidden">;

/** Whether a path stays out of the gates' tree: `.castleignore` hides it, and `gatesMayRead` does not name it. */
export function withheldBy({ config, isHidden }: HiddenOptions): ((path: string) => boolean) | undefined {
  const handed = ignore({ allowRelativePaths: true }).add(config.gatesMayRead);
  return isHidden && ((path) => isHidden(path) && !handed.ignores(path));
}

/** The tree less what the gates may not read. */
export async function withoutWithheld(options: HiddenOptions, tree: string): Promise<string> {
  const isWithheld = withheldBy(options);
  if (!isWithheld) return tree;
  const withheld = (await options.repository.files(tree)).filter(({ path }) => isWithheld(path));
  return options.repository.treeWith(
    tree,
    withheld.map((entry) => ({ ...entry, mode: REMOVED })),
  );
}

/** What follows for the gates from the base's hidden files. */
export interface HiddenFiles {
  /** Whether the config hands any to the gates. */
  areHanded: boolean;
  mask?(this: void, output: string): string;
  explain?(this: void, failure: string): string[];
}

export async function hiddenFilesOf(options: HiddenOptions): Promise<HiddenFiles> {
  const { repository, base, config, isHidden } = options;
  const isWithheld = withheldBy(options);
  if (!isHidden || !isWithheld) return { areHanded: false };
  const hidden = (await repository.files(base)).filter(({ path }) => isHidden(path));
  const withheld = hidden.map(({ path }) => path).filter(isWithheld);
  const handed = await repository.objects(hidden.filter(({ path }) => !isWithheld(path)).map(({ sha }) => sha));
  const redactor = new Redactor(valuesIn(handed.map((bytes) => new TextDecoder().decode(bytes))));
  return {
    areHanded: handed.length > 0,
    mask: handed.length > 0 ? (output) => redactor.redact(output) : undefined,
    explain: (failure) => missedNotes(withheld, config.gatesMayRead, failure),
  };
}

/** Whole files, their lines, and what follows `=` or `:` in a line. Secrets are in small files, so those come first. */
function valuesIn(texts: string[]): string[] {
  const lines = texts.toSorted((a, b) => a.length - b.length).flatMap((text) => text.split("\n", MOST_MASKED));
  const values = lines.flatMap((line) => [
    line,
    line
      .replace(/^[^=:]*[=:]/, "")
      .trim()
      .replace(/^["']|["'],?$/g, ""),
  ]);
  return [...new Set(values)].slice(0, MOST_MASKED);
}

const NOT_FOUND = /ENOENT|no such file|not ?found|cannot (find|open)|could not (find|open|read)|does not exist/i;

function missedNotes(withheld: string[], handed: string[], failure: string): string[] {
  const lines = failure.split("\n").filter((line) => NOT_FOUND.test(line));
  const named = new Set(lines.flatMap((line) => line.split(/[^\p{L}\p{N}_.@+-]+/u)));
  const missed = withheld.filter((path) => named.has(posix.basename(path))).slice(0, MOST_NAMED);
  if (missed.length === 0) return [];
  const line = `gatesMayRead: [${[...handed, ...missed.map((path) => `/${path}`)].map((each) => JSON.stringify(each)).join(", ")}]`;
  return [
    `\`.castleignore\` hides ${missed.map((path) => `\`${path}\``).join(", ")} from set-up and the gates too. ` +
      `If they need it, put this line in \`${CONFIG_PATH}\` on the default branch: \`${line}\``,
  ];
}
