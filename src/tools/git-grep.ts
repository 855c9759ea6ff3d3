import { spawn } from "node:child_process";
import { once } from "node:events";
import { relative } from "node:path";
import { lineBatches } from "./lines.ts";
import { repositoriesAt } from "./siblings.ts";
import { contains, ToolError, type Workspace } from "./workspace.ts";

const GREP_SECONDS = 60;
const MOST_LINE_CHARS = 10_000_000;

/** Colour is the only way in which git tells where a match ends. With `--color`, these enclose each match. */
export const MATCH_MARKS = { start: "\u001b[7m", end: "\u001b[m" };
const CONFIG = [
  "core.quotePath=false",
  "color.grep.match=reverse",
  ...["filename", "lineNumber", "column", "separator"].map((part) => `color.grep.${part}=`),
].flatMap((setting) => ["-c", setting]);

/** The pattern is not a valid regular expression. */
export class PatternError extends ToolError {}

export interface Scope {
  folder: string;
  /** The file or folder in it to look at, or nothing for all of it. */
  inner: string;
  excluded: string[];
  /** Only files whose names could match this need be opened. */
  glob?: string;
  /** What turns a path in `folder` into one that the other tools take. */
  prefix: string;
  PATH: string | undefined;
  signal: AbortSignal | undefined;
}

export async function scopesOf(
  { root, home = root, env }: Workspace,
  real: string,
  signal?: AbortSignal,
): Promise<Scope[]> {
  const folders = contains(root, real) ? await repositoriesAt(root, real) : [home];
  const others = folders.slice(1).map((folder) => `:(exclude,literal)${relative(root, folder)}`);
  return folders.map((folder) => ({
    folder,
    inner: contains(real, folder) ? "" : relative(folder, real),
    excluded: folder === root ? others : [],
    prefix: contains(root, folder) ? relative(root, folder) : folder,
    PATH: env.PATH,
    signal,
  }));
}

/** Git's globs are not picomatch's, so it is only given the plain text with which a glob ends. */
function pathspecsOf({ inner, excluded, glob = "" }: Scope): string[] {
  const ending = /[!|\\]/.test(glob) ? undefined : /[\w.-]*\w$/.exec(glob)?.[0];
  if (!ending) return [inner ? `:(literal)${inner}` : ".", ...excluded];
  return [`./${inner && `${inner.replace(/[*?[\\]/g, "\\$&")}/`}*${ending}`, ...excluded];
}

/**
 * Git is the one searcher that every runner has. It follows no link, and with no repository and no
 * config it takes nothing from the tree but .gitignore.
 */
export async function* grep(scope: Scope, options: string[], locale = "C.UTF-8"): AsyncGenerator<string[]> {
  const { folder, PATH, signal } = scope;
  const git = spawn("git", ["-C", folder, ...CONFIG, "grep", "--no-index", ...options, "--", ...pathspecsOf(scope)], {
    // From inside the tree, a relative entry of PATH could find a program there.
    cwd: "/",
    env: { PATH, LC_ALL: locale, GIT_DIR: "/dev/null", GIT_CONFIG_NOSYSTEM: "1" },
    stdio: ["ignore", "pipe", "pipe"],
    timeout: GREP_SECONDS * 1000,
    signal,
  });
  let complaint = "";
  git.stderr.setEncoding("utf8").on("data", (text: string) => (complaint = (complaint + text).slice(-500)));
  const closed = once(git, "close");
  closed.catch(() => {});
  try {
    yield* lineBatches(git.stdout.setEncoding("utf8"), MOST_LINE_CHARS);
    await closed;
  } finally {
    git.kill();
  }
  if (git.exitCode === null)
    throw new ToolError(`No answer in ${GREP_SECONDS} s. Simplify the pattern or give a path.`);
  if (git.exitCode > 1) {
    const reason = complaint.replace(/^fatal: (-e option, )?/, "").trim();
    throw complaint.startsWith("fatal: -e option")
      ? new PatternError(reason)
      : new ToolError(`Search failed: ${reason}.`);
  }
}
