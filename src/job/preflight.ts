import { BUILD_STAGE, LAST_STAGE } from "../config/stages.ts";
import { dockerWarning } from "../gates/docker.ts";
import { PreflightError } from "../gates/preflight-error.ts";
import { planOf, prepare } from "../gates/preflight.ts";
import { taskOf } from "../pipeline/their-pull.ts";
import { branchName } from "../pipeline/work.ts";
import type { StageContext } from "../stages/stage.ts";
import { gateOptions, type CommandContext } from "../workspace/gate-options.ts";
import type { Repos } from "../workspace/repos.ts";
import type { Job } from "./job.ts";
import { isPastPreflight } from "./preflight-cache.ts";

/**
 * Finds, before an issue's first model call, what would otherwise stop it halfway. Later jobs meet any new fault
 * on their own way to their first call.
 */
export async function preflight(job: Job, context: StageContext): Promise<void> {
  const { options, repos, roles, trusted, preflightCache } = job;
  const isBuild = context.stage === BUILD_STAGE;
  if (options.toolchain === "failure")
    throw new Error("A step of the workflow before Castle's has failed. The run's log says why.");
  if (job.state.theirPull) return checkModels(job);
  // A signing rule can come at any time, and would otherwise be met only after Implementation and Audit are paid for.
  if (isPastPreflight(job.state)) return isBuild ? checkSigning(repos) : undefined;
  const failedComment = job.givenUp.get("status");
  if (failedComment) throw new Error(`${failedComment} The token needs \`issues: write\`.`);

  for (const role of await roles.inUse()) await roles.modelOf(role);
  roles.webTools();
  if (options.organisation && !(await roles.context()).hasOrganisation)
    job.log("step", "No roles from the organisation: it has no .github repository that this token can read");
  const warnings = await options.tracker.preflight(job.config);
  const docker = options.sandbox === "on" && (await dockerWarning(repos.repository, trusted.commit));
  if (docker) warnings.push(docker);
  for (const warning of warnings) job.log("warning", warning);
  job.record.apply({ kind: "warned", warnings });
  await repos.pullTemplate();
  await repos.check();
  await checkSigning(repos);

  if (isBuild || (await preflightCache.holds())) return;
  await checkSetUp(context);
  await preflightCache.note(true);
}

/** On a pull request the gates run first, and should not run in vain. What cannot be pushed is offered as a patch. */
async function checkModels({ state, roles }: Job): Promise<void> {
  const stages = { check: [], review: [LAST_STAGE], fix: [BUILD_STAGE, LAST_STAGE] } as const;
  for (const stage of stages[taskOf(state).kind]) await roles.modelOf(await roles.forStage(stage));
}

async function checkSigning({ home, ours, config, state }: Repos): Promise<void> {
  const branch = home.workSoFar?.branch ?? branchName(config.branchPrefix, state.issue, []);
  await home.pullRequests.github?.mustSign([branch, home.workSoFar?.target ?? (await home.target()).name], config);
  for (const other of ours.slice(1).filter(({ whyReadOnly }) => !whyReadOnly))
    await other.pullRequests.github?.mustSign([branch, (await other.target()).name], other.config);
}

/** Shows that the sandbox, set-up, the gates' programs and the probe work on the target branch. */
async function checkSetUp(context: CommandContext): Promise<void> {
  const { home, log } = context.repos;
  const { lfs, ...options } = await gateOptions(context, (await home.target()).commit);
  try {
    const { workspace } = await prepare(options, await planOf(options), context.machine.kept);
    await workspace.close();
  } catch (error) {
    if (!(error instanceof PreflightError && (await lfs?.isUsedIn(options.base)))) throw error;
    log("warning", `Implementation will try this again with the Git LFS files downloaded. ${error.message}`);
  }
}
