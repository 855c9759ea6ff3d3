import { basename, dirname } from "node:path/posix";
import { forkPoint, mergeBase, mergeTrees, withFilesOf } from "../git/history.ts";
import type { Ended } from "../pipeline/advance.ts";
import { openMerge, type Commit, type Merge } from "../pipeline/work.ts";
import { code } from "../render/escape.ts";
import { commitTree } from "./commits.ts";
import type { Job } from "./job.ts";

/** How each lock file is made again from its manifest, without running any package's code. */
const RELOCK: Record<string, string> = {
  "package-lock.json": "npm install --package-lock-only --ignore-scripts --no-audit --no-fund",
  "npm-shrinkwrap.json": "npm install --package-lock-only --ignore-scripts --no-audit --no-fund",
  "pnpm-lock.yaml": "pnpm install --lockfile-only --ignore-scripts --no-frozen-lockfile",
  "yarn.lock":
    'case "$(yarn --version)" in 1.*) yarn install --ignore-scripts ;; *) yarn install --mode=update-lockfile ;; esac',
  "Cargo.lock": "cargo update --workspace",
  "go.sum": "go mod tidy",
  "uv.lock": "uv lock",
  "poetry.lock": "poetry lock",
  "packages.lock.json": "dotnet restore --force-evaluate",
};

export const isLockFile = (path: string): boolean => Object.hasOwn(RELOCK, basename(path));

export const relockCommand = (path: string) => ({ script: RELOCK[basename(path)] ?? "false", dir: dirname(path) });

/**
 * Builds on what others have pushed to the branch, and merges the target in if the rework calls for it.
 * What git cannot merge is left in `head` for the developer. Returns an end if a person must decide first.
 */
export async function catchUp(job: Job): Promise<Ended | undefined> {
  const { pushed } = job.work;
  if (openMerge(job.work)) return undefined;
  const ended = pushed === undefined ? undefined : await takeTheirCommits(job, pushed);
  if (!ended && !openMerge(job.work) && (job.state.rework?.merge || job.work.mustFollow)) await takeTarget(job);
  return ended;
}

async function takeTarget(job: Job): Promise<void> {
  const { repository, remote } = job;
  const { pushed, target, branch, base, head, settled, mustFollow } = job.work;
  const { tip } = await forkPoint(repository, remote, [head.sha], pushed ? [target, branch] : [target]);
  const merged = await mergeTrees(repository, head.sha, tip);
  const isClean = merged.conflicts.length === 0;
  delete job.work.mustFollow;
  // GitHub's word for a conflict may be out of date, and a branch that merges cleanly is left alone.
  if (tip === base || (isClean && !mustFollow)) return;
  job.work.base = tip;
  if (!isClean || settled.sha !== base) return beginMerge(job, { parent: tip, name: target, ...merged });
  // A first round in progress is one commit that is rewritten anyway, so it needs no merge.
  const start = { sha: tip, tree: await repository.treeOf(tip) };
  Object.assign(job.work, { head: start, settled: start, published: [...job.work.published, tip] });
  await commitTree(job, merged.tree, { title: `Unfinished: ${job.state.issue.title}`, body: "" });
}

async function takeTheirCommits(job: Job, pushed: string): Promise<Ended | undefined> {
  const { repository, remote } = job;
  const { branch, target, head, settled } = job.work;
  const tip = await remote.tipOf(branch);
  if (tip === undefined || tip === pushed) return undefined;
  await remote.fetch(tip);
  // They may have merged the target in, or rebased onto it.
  const { fork } = await forkPoint(repository, remote, head.sha === pushed ? [tip] : [tip, head.sha], [target, branch]);
  const commit = { sha: tip, tree: await repository.treeOf(tip) };
  const merged = await withUnpublished(job, pushed, commit);
  if (merged?.conflicts.length && job.work.clash !== tip) {
    job.work.clash = tip;
    const files = merged.conflicts.map((path) => code(path)).join(", ");
    return {
      kind: "ended",
      cause: "conflict",
      detail: `Someone pushed to ${code(branch)}, and that conflicts with Castle's unpublished work in ${files}. Both are kept.`,
    };
  }

  const [sinceOurs, sinceBase] = await Promise.all([repository.changes(pushed, tip), repository.changes(fork, tip)]);
  const changed = new Set(sinceBase.map(({ path }) => path));
  const theirs = [
    ...new Set([...job.work.theirs, ...sinceOurs.map(({ path }) => path).filter((path) => changed.has(path))]),
  ];
  Object.assign(job.work, { base: fork, pushed: tip, theirs, published: [...job.work.published, fork, tip] });
  job.log("step", `Building on what was pushed to ${branch}`);
  if (merged && (merged.conflicts.length > 0 || settled.sha !== pushed)) {
    await beginMerge(job, { parent: tip, name: branch, ...merged });
    return undefined;
  }
  Object.assign(job.work, { head: commit, settled: commit });
  // A round in progress is one commit that is rewritten anyway, so it needs no merge.
  if (merged) await commitTree(job, merged.tree, { title: `Unfinished: ${job.state.issue.title}`, body: "" });
  return undefined;
}

/** Their commit merged with the work that Castle has not pushed, if it lacks any. */
async function withUnpublished({ repository, work, setting }: Job, pushed: string, theirs: Commit) {
  const head = work.head.sha;
  if (head === pushed || (await mergeBase(repository, [head, theirs.sha])) === head) return undefined;
  // After a rebase git would look further back for a base, and find Castle's commits in conflict with their copies.
  const author = setting.tracker.author();
  const onPushed = await repository.commit({ tree: theirs.tree, parents: [pushed], message: "Theirs", author });
  return mergeTrees(repository, head, onPushed);
}

/** A lock file starts from their side, since no tool reads one with markers in it. */
async function beginMerge(
  job: Job,
  { tree: marked, ...merge }: Omit<Merge, "start"> & { tree: string },
): Promise<void> {
  const { repository, setting } = job;
  const tree = await withFilesOf(repository, marked, merge.parent, merge.conflicts.filter(isLockFile));
  const parents = [job.work.head.sha, merge.parent];
  const start = await repository.commit({ tree, parents, message: "Unresolved", author: setting.tracker.author() });
  job.work.published.push(merge.parent);
  job.work.settled = job.work.head;
  await commitTree(job, tree, { title: "", body: "" }, { ...merge, start });
  if (merge.conflicts.length === 0) job.work.settled = job.work.head;
}
