import { GitError } from "./git.ts";
import type { Remote } from "./remote.ts";
import type { Repository } from "./repository.ts";

const DEPTHS = [50, 2000, 2 ** 31 - 1];

/** Where `commit` and a remote branch part ways. Fetches only as much of `branches` as it takes to tell. */
export async function forkPoint(
  repository: Repository,
  remote: Remote,
  commit: string,
  branches: [other: string, ...own: string[]],
): Promise<{ tip: string; fork: string }> {
  for (const depth of DEPTHS) {
    const [tip] = await Promise.all(
      branches.map((branch) => remote.fetch(`refs/heads/${branch}`, [`--depth=${depth}`])),
    );
    if (tip === undefined) throw new Error(`The branch ${branches[0]} no longer exists.`);
    const fork = await repository.git.text(["merge-base", commit, tip]).catch((error: unknown) => {
      if (error instanceof GitError && error.stderr === "") return undefined;
      throw error;
    });
    if (fork) return { tip, fork };
  }
  throw new Error(`The work shares no history with ${branches[0]}.`);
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
}

/** The commits up to `head` that the remote lacks, oldest first. */
export async function unpublished(repository: Repository, head: string, published: string[]): Promise<Unpublished[]> {
  const range = ["--ignore-missing", head, ...published.map((sha) => `^${sha}`)];
  const entries = await repository.git.fields([
    "log",
    "-z",
    "--reverse",
    "--topo-order",
    "--format=%H %T %P%n%B",
    ...range,
  ]);
  return entries.map((entry) => {
    const end = entry.indexOf("\n");
    const [sha = "", tree = "", ...parents] = entry.slice(0, end).trim().split(" ");
    return { sha, tree, parents, message: entry.slice(end + 1) };
  });
}

/** The commits that a bundle builds on. */
export const prerequisitesOf = (bundle: Buffer): string[] =>
  [...bundle.toString("latin1", 0, bundle.indexOf("\n\n")).matchAll(/^-([0-9a-f]+)/gm)].map(([, sha = ""]) => sha);
