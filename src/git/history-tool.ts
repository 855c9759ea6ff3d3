import { readFile } from "node:fs/promises";
import { join, posix } from "node:path";
import { Type, type Static } from "typebox";
import { GitError } from "./git.ts";
import type { Repository } from "./repository.ts";

interface HistoryOptions {
  repository: Repository;
  commit: string;
  isHidden(this: void, path: string): boolean;
  /** Fetches the commits behind `commit`. */
  deepen(this: void): Promise<void>;
}

const MAX_COMMITS = 20;
const FILES_PER_COMMIT = 4;
const MAX_LINES = 100;
const LINE_CHARS = 160;
const CUT_OFF = "[older history is not available]";

const parameters = Type.Object({ path: Type.Optional(Type.String()), lines: Type.Optional(Type.String()) });

/** A mistake in a call, worded so that the model can put it right. */
class HistoryError extends Error {}

/** Log and blame for a role that runs no commands. It shows no diff, so no text but that of a visible file. */
export function historyTool(history: HistoryOptions) {
  let deepening: Promise<void> | undefined;
  return {
    name: "history",
    description: "Git log of a path, or blame of its lines (such as 10-20).",
    parameters,
    async call({ path = "", lines }: Static<typeof parameters>, signal?: AbortSignal) {
      signal?.throwIfAborted();
      try {
        const inner = visiblePath(history, path);
        const range = lines ? rangeOf(inner, lines) : undefined;
        // Without the fetch there is still one commit to show, marked as cut off.
        await (deepening ??= history.deepen().catch(() => {}));
        signal?.throwIfAborted();
        return { text: await (range ? blame(history, inner, range) : log(history, inner)), isError: false };
      } catch (error) {
        if (error instanceof HistoryError) return { text: error.message, isError: true };
        if (error instanceof GitError) return { text: cut(error.stderr.replace(/^fatal: /, "")), isError: true };
        throw error;
      }
    },
  };
}

function visiblePath({ isHidden }: HistoryOptions, path: string): string {
  const inner = posix.normalize(path).replace(/(?<=.)\/$/, "");
  if (inner === ".") return "";
  if (/^(\/|\.\.(\/|$))|[\0\n]/.test(inner) || inner.length > 4096)
    throw new HistoryError(`${cut(path)} is not a path in the repository. Give one relative to its root.`);
  // The same words as for a path that never was, which is how the other tools see it.
  if (isHidden(inner)) throw noHistory(inner);
  return inner;
}

const noHistory = (path: string) => new HistoryError(`${cut(path) || "The repository"} has no history.`);

function rangeOf(path: string, lines: string): { first: number; last: number } {
  const [, first = 0, last = first] = /^\s*(\d{1,9})(?:\s*[-,:]\s*(\d{1,9}))?\s*$/.exec(lines) ?? [];
  if (!path || Number(first) < 1 || Number(last) < Number(first))
    throw new HistoryError("For blame, give a file's path and lines such as 10-20.");
  return { first: Number(first), last: Number(last) };
}

async function log({ repository, commit, isHidden }: HistoryOptions, path: string): Promise<string> {
  // NUL is the one character that neither a message nor a name can hold, and no name is empty.
  const format = "--format=%x00%x00%H %as %an: %s";
  const options = ["-z", "--name-only", "--no-merges", "--root", `--max-count=${MAX_COMMITS * 3}`, format];
  const isFile = path !== "" && (await typeOf(repository, `${commit}:${path}`)) === "blob";
  const scope = [...(isFile ? ["--follow"] : ["--no-renames"]), commit, "--", ...(path ? [pathspec(path)] : [])];
  const output = await repository.git.text(["log", ...options, ...scope], { env: { GIT_LITERAL_PATHSPECS: "0" } });
  const shallow = await shallowCommitsOf(repository);
  const entries = output.split(/\0{2,}/).flatMap((entry) => {
    const [head = "", ...names] = entry.replace("\0\n", "\0").split("\0").filter(Boolean);
    const files = names.filter((name) => !isHidden(name));
    // The message of a commit to hidden files alone is about their content.
    if (files.length === 0) return [];
    const [sha = "", ...words] = head.split(" ");
    const title = cut(`${sha.slice(0, 8)} ${words.join(" ")}`);
    if (shallow.has(sha)) return [`${title}\n${CUT_OFF}`];
    const more = files.length > FILES_PER_COMMIT ? ` +${files.length - FILES_PER_COMMIT}` : "";
    return [files.join() === path ? title : `${title}\n  ${cut(files.slice(0, FILES_PER_COMMIT).join(" "))}${more}`];
  });
  if (entries.length === 0) throw noHistory(path);
  return [...entries.slice(0, MAX_COMMITS), ...(entries.length > MAX_COMMITS ? ["[older commits left out]"] : [])].join(
    "\n",
  );
}

/** With this prefix no path can look like an option, to git or to the library that starts it. */
const pathspec = (path: string) => `:(literal)${path}`;

const typeOf = (repository: Repository, name: string) =>
  repository.git.text(["cat-file", "--batch-check=%(objecttype)"], { input: `${name}\n` });

async function blame({ repository, commit }: HistoryOptions, path: string, range: { first: number; last: number }) {
  if ((await typeOf(repository, `${commit}:${path}`)) !== "blob") throw noHistory(path);
  const last = Math.min(range.last, range.first + MAX_LINES - 1);
  const options = ["--line-porcelain", "--no-textconv", "-w", `-L${range.first},${last}`];
  const output = (await repository.git.bytes(["blame", ...options, commit, "--", `./${path}`])).toString();
  const shallow = await shallowCommitsOf(repository);
  const shown: string[] = [];
  const seen = new Set<string>();
  let previous = "";
  let number = "";
  for (const [, sha = "", line = "", headers = "", text = ""] of output.matchAll(BLAMED_LINE)) {
    if (sha !== previous) shown.push(seen.has(sha) ? sha.slice(0, 8) : titleOf(sha, headers));
    shown.push(` ${line}: ${cut(text.trim())}`);
    seen.add(sha);
    [previous, number] = [sha, line];
  }
  if ([...seen].some((sha) => shallow.has(sha))) shown.push(CUT_OFF);
  if (last < range.last && Number(number) === last) shown.push(`[continue from line ${last + 1}]`);
  return shown.join("\n");
}

const BLAMED_LINE = /([0-9a-f]{40,}) \d+ (\d+)[^\n]*((?:\n[^\t][^\n]*)*)\n\t([^\n]*)/g;

function titleOf(sha: string, headers: string): string {
  const field = (name: string) => new RegExp(`\n${name} (.*)`).exec(headers)?.[1] ?? "";
  const date = new Date(Number(field("author-time")) * 1000).toJSON()?.slice(0, 10);
  return cut(`${sha.slice(0, 8)} ${date} ${field("author")}: ${field("summary")}`);
}

/** The commits whose parents were not fetched. Git credits them with everything older. */
const shallowCommitsOf = async ({ git }: Repository) =>
  new Set((await readFile(join(git.dir, "shallow"), "utf8").catch(() => "")).split("\n"));

const cut = (text: string) =>
  text.length <= LINE_CHARS ? text : `${text.slice(0, LINE_CHARS).replace(/[\ud800-\udbff]$/, "")}…`;
