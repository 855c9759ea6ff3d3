import { isWatched } from "../pipeline/follow-up.ts";
import { worksOf } from "../pipeline/repos.ts";
import type { Observed } from "../pipeline/tracker.ts";
import { purgedCommitBehind } from "../workspace/purged.ts";
import type { Repos } from "../workspace/repos.ts";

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
