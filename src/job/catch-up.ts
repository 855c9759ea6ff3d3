import { basename, dirname } from "node:path/posix";
import { forkPoint, mergeTrees } from "../git/history.ts";
import type { Ended } from "../pipeline/advance.ts";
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
  const { pushed, head, settled } = job.work;
  const isMerging = head.merge !== undefined && head.sha !== settled.sha;
  if (!pushed || isMerging) return undefined;
  const ended = await takeTheirCommits(job, pushed);
  if (ended || !job.state.rework?.merge || job.work.head.merge?.conflicts.length) return ended;

  const { target, branch } = job.work;
  const { tip } = await forkPoint(job.repository, job.remote, job.work.head.sha, [target, branch]);
  const merged = await mergeTrees(job.repository, job.work.head.sha, tip);
  // GitHub's word for it may be out of date, and a branch that merges cleanly is left alone.
  if (merged.conflicts.length === 0) return undefined;
  job.work.base = tip;
  await beginMerge(job, { parent: tip, name: target, ...merged });
  return undefined;
}

async function takeTheirCommits(job: Job, pushed: string): Promise<Ended | undefined> {
  const { repository, remote } = job;
  const { branch, target, head } = job.work;
  const tip = await remote.tipOf(branch);
  if (tip === undefined || tip === pushed) return undefined;
  await forkPoint(repository, remote, pushed, [branch]);
  const merged = head.sha === pushed ? undefined : await mergeTrees(repository, head.sha, tip);
  if (merged?.conflicts.length && job.work.clash !== tip) {
    job.work.clash = tip;
    const files = merged.conflicts.map((path) => code(path)).join(", ");
    return {
      kind: "ended",
      cause: "conflict",
      detail: `Someone pushed to ${code(branch)}, and that conflicts with Castle's unpublished work in ${files}. Both are kept.`,
    };
  }

  // They may have merged the target in, or rebased onto it.
  const { fork } = await forkPoint(repository, remote, tip, [target, branch]);
  const [sinceOurs, sinceBase] = await Promise.all([repository.changes(pushed, tip), repository.changes(fork, tip)]);
  const changed = new Set(sinceBase.map(({ path }) => path));
  const theirs = [
    ...new Set([...job.work.theirs, ...sinceOurs.map(({ path }) => path).filter((path) => changed.has(path))]),
  ];
  const commit = { sha: tip, tree: await repository.treeOf(tip) };
  Object.assign(job.work, { base: fork, pushed: tip, theirs, published: [...job.work.published, fork, tip] });
  job.log("step", `Building on what was pushed to ${branch}`);
  if (merged) await beginMerge(job, { parent: tip, name: branch, ...merged });
  else Object.assign(job.work, { head: commit, settled: commit });
  return undefined;
}

/** A lock file starts from their side, since no tool reads one with markers in it. */
async function beginMerge(
  job: Job,
  merge: { parent: string; name: string; tree: string; conflicts: string[] },
): Promise<void> {
  const locks = merge.conflicts.filter(isLockFile);
  const theirs =
    locks.length > 0 ? (await job.repository.files(merge.parent)).filter(({ path }) => locks.includes(path)) : [];
  const tree = await job.repository.treeWith(merge.tree, theirs);
  const { work } = job;
  work.published.push(merge.parent);
  work.settled = work.head;
  await commitTree(job, tree, { title: "", body: "" }, { ...merge, tree });
  if (merge.conflicts.length === 0) job.work.settled = job.work.head;
}
