import { isWatched, rework } from "../pipeline/follow-up.ts";
import { worksOf } from "../pipeline/repos.ts";
import { owe } from "../pipeline/transitions.ts";
import type { Job } from "./job.ts";

/**
 * After a force push to its target, a ready pull request carries the commits that were purged, with no conflict to
 * show it. It becomes a draft, and Implementation moves the work onto the new tip.
 */
export async function noticeRewrittenTarget(job: Job): Promise<void> {
  const { pull, view, issue } = job.observed;
  if (job.problem || !isWatched(job.state) || job.state.suspended) return;
  if (!issue.open || pull !== "open" || view?.inMergeQueue) return;
  for (const [folder, { pull: own }] of worksOf(job.state)) {
    if (!own || own.ended || (job.observed.others?.[folder]?.pull ?? pull) !== "open") continue;
    if (!(await (await job.repos.at(folder)).rewrittenTip())) continue;
    rework(job.state, {}, job.config);
    return owe(job.state, { kind: "pull" });
  }
}
