import { ModelError } from "../agent/model-error.ts";
import { listCommands } from "../gates/gates.ts";
import { faultsOf } from "../job/damage.ts";
import { withJob, type Job } from "../job/job.ts";
import type { JobOptions } from "../job/options.ts";
import { decide } from "../pipeline/decide.ts";
import { capOf, spent } from "../pipeline/spend.ts";
import { isBefore, stagesOf, titleOf, type StageId } from "../pipeline/stages.ts";
import { HOME } from "../pipeline/state.ts";
import { branchName } from "../pipeline/work.ts";
import { dollars } from "../render/figures.ts";

function stagesLeft(job: Job) {
  if (job.trusted.configError) throw job.trusted.configError;
  const { state } = decide(job.state, job.observed, job.config);
  const isLeft = (stage: StageId) => !isBefore(stage, state.stage, job.config);
  return { state, stages: state.status === "running" ? stagesOf(job.config).filter(isLeft) : [] };
}

/** Throws on a mistake in the config or the choice of model, before anything is recorded. */
export const checkBeforeRun = (jobOptions: JobOptions): Promise<void> =>
  withJob(jobOptions, async (job) => {
    // A run that finds its record damaged only says so.
    if (stagesLeft(job).stages.length === 0 || job.record.faults.length > 0) return;
    for (const role of await job.roles.inUse()) await job.roles.modelOf(role);
    job.roles.webTools();
    await job.repos.check();
  });

/** What a run would do. It calls no model, runs no command and writes nothing. */
export const dryRun = (jobOptions: JobOptions) =>
  withJob(jobOptions, async (job) => {
    const { state, stages } = stagesLeft(job);
    for (const { problem } of await faultsOf(job.repos))
      job.log("warning", `${problem} A run keeps the damaged record aside, and offers to start afresh.`);
    // The rules that choose a role read the issue as a job would have pinned it.
    job.record.apply({ kind: "observed", observed: job.observed });
    const work = state.repos[HOME];
    const nameOf = async (stage: StageId) =>
      job.roles.modelOf(await job.roles.forStage(stage)).then(
        ({ name }) => ({ stage, model: name, problem: undefined }),
        (error: unknown) => {
          if (error instanceof ModelError) return { stage, model: null, problem: error.message };
          throw error;
        },
      );
    return {
      title: job.observed.issue.title,
      base: work?.base ?? job.trusted.commit,
      branch:
        work?.branch ?? branchName(job.config.branchPrefix, { ...job.observed.issue, number: jobOptions.issue }, []),
      stages: await Promise.all(stages.map(nameOf)),
      ...(await listCommands(
        job.repos.repository,
        await job.repos.composeTree(job.repos.home, job.trusted.commit),
        job.config,
        job.repos.layoutOf(job.repos.home),
      )),
      budgetUsd: capOf(state.spend, job.config).usd,
      spentUsd: spent(state.spend).usd,
    };
  });

export function dryRunText(plan: Awaited<ReturnType<typeof dryRun>>): string {
  return [
    `Issue:   ${plan.title}`,
    `Branch:  ${plan.branch}, from ${plan.base.slice(0, 7)}`,
    ...plan.stages.map(({ stage, model }) => `Stage:   ${titleOf(stage)}${model ? `, on ${model}` : ""}`),
    ...(plan.stages.length === 0 ? ["Stages:  none left"] : []),
    ...plan.setup.map(({ run }) => `Set-up:  ${run}`),
    ...plan.gates.map(({ name, run }) => `Gate:    ${name}: ${run}`),
    `Budget:  ${dollars(plan.spentUsd)} of ${dollars(plan.budgetUsd)} spent`,
    ...new Set(plan.stages.flatMap(({ problem }) => (problem ? `Missing: ${problem}` : []))),
    "This was a dry run: no model was called and nothing was written.",
  ].join("\n");
}
