import type { Repository } from "../git/repository.ts";
import { compareWithTarget } from "../git/target-history.ts";
import { isWatched } from "../pipeline/follow-up.ts";
import { worksOf } from "../pipeline/repos.ts";
import type { Observed } from "../pipeline/tracker.ts";
import type { Repo } from "./repo.ts";
import type { Repos } from "./repos.ts";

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

/**
 * After a force push to its target, a ready pull request carries the commits that were purged, with no conflict to
 * show it. A person's push can bring them in too. It becomes a draft, and Implementation moves the work onto the new tip.
 */
export async function noticeRewrittenTarget(repos: Repos, { pull, view, issue, others }: Observed): Promise<void> {
  const { state, record } = repos;
  if (!isWatched(state) || state.suspended) return;
  if (!issue.open || pull !== "open" || view?.inMergeQueue) return;
  for (const [folder, { pull: own, branch, pushed }] of worksOf(state)) {
    if (!own || own.ended || (others?.[folder]?.pull ?? pull) !== "open") continue;
    const repo = await repos.at(folder);
    const [rewritten, tip] = await Promise.all([repo.rewrittenTip(), repo.remote.tipOf(branch)]);
    if (rewritten || (tip && tip !== pushed && (await purgedCommitBehind(repos.repository, repo, tip))))
      return record.apply({ kind: "target-rewritten" });
  }
}
