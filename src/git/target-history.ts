import { existsSync } from "node:fs";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { Cache } from "./cache.ts";
import { GitError } from "./git.ts";
import { DEPTHS, mergeBase, unpublished, type Unpublished } from "./history.ts";
import { Remote, type Address } from "./remote.ts";
import { Repository } from "./repository.ts";

/** A commit, its ancestors, their trees and their tags, with no file's content. */
export interface History {
  /** A folder of git objects that holds nothing else. */
  objects: string;
  /** As lines of a `packed-refs`. */
  tags: string;
  /** The commits whose parents are missing, as lines of a `shallow`. */
  shallow: string;
}

export interface HistorySource {
  address: Address;
  base: string;
  /** For a third party's submodule, whose old trees nobody needs. */
  isCommitsOnly?: boolean;
}

const fetched = new WeakMap<Repository, Cache<History>>();

/** Fetched once a job, and apart from the job's store, where old files' contents may lie. */
export function historyBehind(store: Repository, source: HistorySource): Promise<History> {
  const known = fetched.get(store) ?? new Cache<History>();
  fetched.set(store, known);
  return known.get(source.base, async () => (await fetchHistory(store, source)) ?? baseAlone(store, source.base));
}

const emptyBeside = async ({ git }: Repository) => Repository.create(await mkdtemp(join(git.dir, "history-")), git.env);

async function fetchHistory(store: Repository, source: HistorySource): Promise<History | undefined> {
  const { git } = await emptyBeside(store);
  try {
    await new Remote(git, source.address).fetchHistory(source.base, source.isCommitsOnly ? "tree:0" : "blob:none");
    const [types, refs, shallow] = await Promise.all([
      git.bytes(["cat-file", "--batch-all-objects", "--unordered", "--batch-check=%(objecttype)"]),
      git.text(["for-each-ref", "--format=%(objectname) %(refname)"]),
      readFile(join(git.dir, "shallow"), "utf8").catch(() => ""),
    ]);
    const tags = refs.split("\n").flatMap((line) => (line.includes(" refs/tags/") ? `${line}\n` : []));
    // A server that knows no filters sends everything, with a mere warning.
    if (!types.includes("blob")) return { objects: join(git.dir, "objects"), tags: tags.join(""), shallow };
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
  }
  await rm(git.dir, { recursive: true });
  return undefined;
}

/** Whether a remote's commit `tip` is `commit` or builds on it. Only commits are fetched, and none into the job's store. */
export async function buildsOn(store: Repository, address: Address, tip: string, commit: string): Promise<boolean> {
  if (tip === commit) return true;
  for (const depth of DEPTHS) {
    const { git } = await emptyBeside(store);
    try {
      await new Remote(git, address).fetch(tip, [`--depth=${depth}`, "--filter=tree:0"]);
      if ((await git.bytes(["rev-list", tip])).includes(commit)) return true;
      if (!existsSync(join(git.dir, "shallow"))) return false;
    } finally {
      await rm(git.dir, { recursive: true });
    }
  }
  return false;
}

/** Where a remote's commit `tip` parts ways with `target`, and its commits since then, oldest first. Fetched as for `buildsOn`. */
export async function compareWithTarget(
  store: Repository,
  address: Address,
  tip: string,
  target: string,
): Promise<{ fork?: string; commits: Unpublished[] }> {
  for (const depth of DEPTHS) {
    const history = await emptyBeside(store);
    const { git } = history;
    try {
      for (const commit of [target, tip])
        await new Remote(git, address).fetch(commit, [`--depth=${depth}`, "--filter=tree:0"]);
      const fork = await mergeBase(history, [tip, target]);
      if (fork || !existsSync(join(git.dir, "shallow")))
        return { fork, commits: await unpublished(history, tip, [target]) };
    } finally {
      await rm(git.dir, { recursive: true });
    }
  }
  return { commits: [] };
}

/** What a clone of depth 1 has. */
async function baseAlone(store: Repository, base: string): Promise<History> {
  const [{ git }, [input]] = await Promise.all([emptyBeside(store), store.objects([base])]);
  await git.bytes(["hash-object", "-w", "--literally", "-t", "commit", "--stdin"], { input });
  return { objects: join(git.dir, "objects"), tags: "", shallow: `${base}\n` };
}
