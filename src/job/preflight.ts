import { HOME } from "../pipeline/state.ts";
import { branchName } from "../pipeline/work.ts";
import type { Job } from "./job.ts";
import { possibleRoles } from "./knowledge.ts";
import { isUnderWay } from "./proven.ts";
import { modelFor } from "./seat.ts";
import type { Shift } from "./shift.ts";
import { templateOf } from "./trusted.ts";
import { webToolsOf } from "./web.ts";

/**
 * Finds, before an issue's first model call, what would otherwise stop it halfway. Later jobs meet any new fault
 * on their own way to their first call.
 */
export async function preflight(shift: Shift): Promise<void> {
  const { job } = shift;
  if (job.setting.toolchain === "failure")
    throw new Error("A step of the workflow before Castle's has failed. The run's log says why.");
  // A rule can come at any time, and would otherwise be met only after Implementation and Audit are paid for.
  if (isUnderWay(job.state)) return shift.stage === "implementation" ? checkSigning(job) : undefined;
  const failedComment = job.givenUp.get("status");
  if (failedComment) throw new Error(`${failedComment} The token needs \`issues: write\`.`);

  for (const role of await possibleRoles(job)) await modelFor(job, role);
  webToolsOf(job);
  if (job.setting.organisation && !(await job.knowledge()).hasOrganisation)
    job.log("step", "No roles from the organisation: it has no .github repository that this token can read");
  const oddities = await job.setting.tracker.preflight(job.config);
  const { dockerWarning } = await import("../gates/docker.ts");
  const docker = job.setting.sandbox === "on" && (await dockerWarning(job.repository, job.trusted.commit));
  if (docker) oddities.push(docker);
  for (const oddity of oddities) job.log("warning", oddity);
  job.state.warnings = oddities;
  await templateOf(job);
  await job.repos.check();
  await checkSigning(job);

  if (shift.stage === "implementation" || (await job.proven.holds())) return;
  const { checkWorkshop } = await import("./gate-setting.ts");
  await checkWorkshop(shift);
  await job.proven.note(true);
}

async function checkSigning(job: Job): Promise<void> {
  const { branch, target } = job.state.repos[HOME] ?? {
    branch: branchName(job.config.branchPrefix, job.state.issue, []),
    target: (await job.repos.home.target()).name,
  };
  await job.setting.tracker.host?.mustSign([branch, target], job.config);
  for (const other of job.repos.ours.slice(1).filter(({ whyReadOnly }) => !whyReadOnly))
    await other.forge.host?.mustSign([branch, (await other.target()).name], other.config);
}
