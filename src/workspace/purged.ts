import type { Repository } from "../git/repository.ts";
import { compareWithTarget } from "../git/target-history.ts";
import type { Repo } from "./repo.ts";

/** What git and GitHub's "Update branch" write when they merge a branch in. */
const MERGE_MESSAGE = /^Merge (?:branch '(?:[^':]+:)?|remote-tracking branch '(?:refs\/remotes\/)?[^'/]+\/)(\S+)'/;

/** Notes that the target has, or had, this commit. */
export function noteOnTarget(repo: Repo, commit: string): void {
  const { onceOnTarget = [] } = repo.work;
  if (!onceOnTarget.includes(commit)) repo.update({ onceOnTarget: [...onceOnTarget, commit] });
}

/**
 * The newest commit behind a person's push, `tip`, that was on the target and no longer is. Git keeps no record of a
 * force push, so a commit counts if Castle has seen it on the target, or if a merge's message says that it came from there.
 * Also notes how much of the target `tip` has taken in, since that may be purged later.
 */
export async function purgedCommitBehind(repository: Repository, repo: Repo, tip: string): Promise<string | undefined> {
  const { target, base, isOffTarget, landed, onceOnTarget = [] } = repo.work;
  const targetTip = isOffTarget || landed ? undefined : await repo.remote.tipOf(target);
  if (targetTip === undefined) return undefined;
  const { fork, commits } = await compareWithTarget(repository, repo.remote.address, tip, targetTip);
  if (fork && fork !== base) noteOnTarget(repo, fork);
  const merged = commits.flatMap(({ message, parents }) =>
    MERGE_MESSAGE.exec(message)?.[1] === target ? parents.slice(1) : [],
  );
  const fromTarget = new Set([base, ...onceOnTarget, ...merged]);
  // The comparison may have fetched too little of the target to find a commit there.
  for (const { sha } of commits.toReversed())
    if (fromTarget.has(sha) && !(await repo.buildsOn(targetTip, sha))) return sha;
  return undefined;
}
