import { totalUsage } from "../pipeline/spend.ts";
import { STAGES, stagesOf } from "../pipeline/stages.ts";
import { branchName } from "../pipeline/work.ts";
import type { Shift } from "./shift.ts";
import { modelFor } from "./talk.ts";
import { templateOf } from "./trusted.ts";

/**
 * Finds, before an issue's first model call, what would otherwise stop it halfway. Later jobs meet any new fault
 * on their own way to their first call.
 */
export async function preflight(shift: Shift): Promise<void> {
  const { job } = shift;
  if (totalUsage(job.state.spend).calls > 0) return;
  const failedComment = job.givenUp.get("status");
  if (failedComment) throw new Error(`${failedComment} The token needs \`issues: write\`.`);

  for (const stage of stagesOf(job.config)) await modelFor(job, STAGES[stage].role);
  await modelFor(job, "reviewer");
  const oddities = await job.setting.tracker.preflight(job.config);
  for (const oddity of oddities) job.log("warning", oddity);
  job.state.warnings = oddities;
  await templateOf(job);
  const branches = [branchName(job.config.branchPrefix, job.state.issue, []), (await job.target()).name];
  await job.setting.tracker.host?.mustSign(branches, job.config);

  if (shift.stage === "implementation") return;
  const { checkWorkshop } = await import("./workshop.ts");
  await checkWorkshop(shift);
}
