import { GitError } from "./git.ts";
import { REMOVED } from "./modes.ts";
import type { Remote } from "./remote.ts";
import type { Author, Repository } from "./repository.ts";

export const DEPTHS = [50, 2000, 2 ** 31 - 1];

/** Where a remote branch or commit parts ways with `commits`, taken as one. Fetches only as much of `branches` as it takes. */
export async function forkPoint(
  repository: Repository,
  remote: Remote,
  commits: string[],
  branches: [other: string, ...own: string[]],
): Promise<{ tip: string; fork: string }> {
  for (const depth of DEPTHS) {
    const [tip] = await Promise.all(
      branches.map((branch) =>
        remote.fetch(/^[0-9a-f]{40}$/.test(branch) ? branch : `refs/heads/${branch}`, [`--depth=${depth}`]),
      ),
    );
    if (tip === undefined) throw new Error(`The branch ${branches[0]} no longer exists.`);
    const fork = await mergeBase(repository, [tip, ...commits]);
    if (fork) return { tip, fork };
  }
  throw new Error(`The work shares no history with ${branches[0]}.`);
}

/** The best common ancestor of the first commit and the rest, as far as their history has been fetched. */
export function mergeBase(repository: Repository, commits: string[]): Promise<string | undefined> {
  return repository.git.text(["merge-base", ...commits]).catch((error: unknown) => {
    if (error instanceof GitError && error.stderr === "") return undefined;
    throw error;
  });
}

/** Those of `paths` that still hold the markers of `mergeTrees`. */
export async function stillMarked(repository: Repository, tree: string, paths: string[]): Promise<string[]> {
  const texts = await repository.read(tree, paths);
  return paths.filter((_, index) => /^(?:<{7}|>{7}) [0-9a-f]{40}/m.test(texts[index] ?? ""));
}

/** `tree` with these files as `commit` has them, where it has them. */
export async function withFilesOf(
  repository: Repository,
  tree: string,
  commit: string,
  paths: string[],
): Promise<string> {
  const files = paths.length > 0 ? await repository.files(commit) : [];
  return repository.treeWith(
    tree,
    files.filter(({ path }) => paths.includes(path)),
  );
}

/** Merges two commits without a work tree. Files in conflict hold git's markers. */
export async function mergeTrees(
  repository: Repository,
  ours: string,
  theirs: string,
): Promise<{ tree: string; conflicts: string[] }> {
  const output = await repository.git
    .text(["merge-tree", "--write-tree", "--name-only", "--no-messages", "-z", ours, theirs])
    .catch((error: unknown) => {
      if (error instanceof GitError && /^[0-9a-f]{40}/.test(error.stdout)) return error.stdout;
      throw error;
    });
  const [tree = "", ...conflicts] = output.split("\0").filter(Boolean);
  return { tree, conflicts };
}

export interface Unpublished {
  sha: string;
  tree: string;
  parents: string[];
  message: string;
  author: Author;
}

/** The commits up to `head` that the remote lacks, oldest first. */
export async function unpublished(
  repository: Repository,
  head: string,
  published: readonly string[],
  options: readonly string[] = [],
): Promise<Unpublished[]> {
  const range = [...options, "--ignore-missing", head, ...published.map((sha) => `^${sha}`)];
  const entries = await repository.git.fields([
    "log",
    "-z",
    "--reverse",
    "--topo-order",
    "--format=%H %T %P%n%an%n%ae%n%B",
    ...range,
  ]);
  return entries.map((entry) => {
    const [ids = "", name = "", email = "", ...message] = entry.split("\n");
    const [sha = "", tree = "", ...parents] = ids.trim().split(" ");
    return { sha, tree, parents, message: message.join("\n"), author: { name, email } };
  });
}

/** The commits on top of `base` up to `head`, oldest first. A merge, or the oldest that was fetched, stands for all before it. */
export async function commitsSince(repository: Repository, base: string, head: string): Promise<Unpublished[]> {
  const commits = head === base ? [] : await unpublished(repository, head, [base], ["--first-parent"]);
  return commits.slice(
    Math.max(
      0,
      commits.findLastIndex(({ parents }) => parents.length !== 1),
    ),
  );
}

/**
 * `tree`, a merge with `conflicts`, less the lines that `from` had and `onto` lacks. One side of a conflict repeats the
 * old lines around the work's own, and here those may be what someone has purged.
 */
export async function withoutDroppedLines(
  repository: Repository,
  { tree, conflicts }: { tree: string; conflicts: string[] },
  { from, onto, work }: { from: string; onto: string; work: string },
): Promise<string> {
  const touched = (await repository.changes(from, work)).map(({ path }) => path);
  const at = (commit: string, paths: string[]) => repository.objects(paths.map((path) => `${commit}:${path}`));
  const linesOf = (blob?: Buffer) => blob?.toString("latin1").split(/(?<=\n)/) ?? [];
  const [before, after, marked] = await Promise.all([at(from, touched), at(onto, touched), at(tree, conflicts)]);
  const dropped = new Set(
    before.flatMap((blob, index) => {
      const kept = new Set(linesOf(after[index]).map((line) => line.trim()));
      return linesOf(blob).flatMap((line) => (kept.has(line.trim()) ? [] : line.trim()));
    }),
  );
  const [ours, theirs] = [await repository.entriesAt(tree, conflicts), await repository.entriesAt(onto, conflicts)];
  const entries = conflicts.map(async (path, index) => {
    if (!marked[index] || marked[index].includes(0)) return theirs.get(path) ?? { path, mode: REMOVED, sha: "" };
    const lines = linesOf(marked[index]).filter((line) => !dropped.has(line.trim()));
    return repository.store(path, Buffer.from(lines.join(""), "latin1"), ours.get(path)?.mode);
  });
  return repository.treeWith(tree, await Promise.all(entries));
}

/** The commits that a bundle builds on. */
export const prerequisitesOf = (bundle: Buffer): string[] =>
  [...bundle.toString("latin1", 0, bundle.indexOf("\n\n")).matchAll(/^-([0-9a-f]+)/gm)].map(([, sha = ""]) => sha);
