import type { Config } from "../config/schema.ts";
import type { Reports } from "../pipeline/reports.ts";
import type { StageId } from "../pipeline/stages.ts";
import { hasPendingEffects, needsNewRun, type State } from "../pipeline/state.ts";
import { headline } from "../render/status.ts";
import { findMirrors } from "../sandbox/mirrors.ts";
import { noticeRewrittenTarget } from "../workspace/purged.ts";
import { answer } from "./ask.ts";
import { setAsideIfDamaged } from "./damage.ts";
import { withJob, type Job } from "./job.ts";
import type { JobOptions } from "./options.ts";
import { publishPending } from "./publish.ts";
import { workOn } from "./work.ts";

export interface JobOutcome {
  state: State;
  reports: Reports;
  config: Config;
  /** The stage that this job worked on. */
  stage?: StageId;
  /** The run was dispatched twice or too late, and found nothing to do. */
  idle: boolean;
  /** Why the run should end red. */
  failure?: string;
}

/** One job: observe, decide, work on at most one stage, record, publish, hand over. */
export function runJob(options: JobOptions): Promise<JobOutcome> {
  for (const token of findMirrors(options.env).tokens) options.redactor.add(token);
  return withJob(options, reconcile);
}

async function reconcile(job: Job): Promise<JobOutcome> {
  const { options, record, repos } = job;
  const found = job.state;
  await setAsideIfDamaged(repos, job.observed);
  // A broken set-up can hide the card move that started this run, so the run reports the fault even with no request.
  if (job.problem && job.state.status === "idle" && job.observed.wake.startsWith("move:"))
    record.apply({ kind: "stage-ended", result: { kind: "ended", cause: "error", detail: job.problem } });

  const onCancel = () => record.apply({ kind: "cancelled" });
  options.cancel.addEventListener("abort", onCancel);
  if (options.cancel.aborted) onCancel();
  let stage: StageId | undefined;
  try {
    if (!job.problem) await noticeRewrittenTarget(repos, job.observed);
    for (let step = await nextTask(job); step.kind !== "nothing"; step = await nextTask(job)) {
      if (step.kind === "ask") await answer(job, step.ask);
      else await workOn(job, (stage = step.stage));
    }
    await record.save();
    await job.quota
      .flush()
      .catch((error: Error) => job.log("warning", `Unspent money was not returned: ${error.message}`));
  } finally {
    options.cancel.removeEventListener("abort", onCancel);
  }

  const { state, config, observed } = job;
  const idle = state.lastRun?.id !== observed.run.id || state.lastRun.attempt !== observed.run.attempt;
  return { state, reports: record.reports, config, stage, idle, failure: failureOf(job, found) };
}

/** The App wakes only an issue that is on record as blocked, so it misses a blocker that closed just before that. */
async function nextTask(job: Job): ReturnType<typeof publishPending> {
  const step = await publishPending(job);
  if (job.state.end?.cause !== "blocked") return step;
  await job.observe();
  return publishPending(job);
}

function failureOf(job: Job, found: State): string | undefined {
  const { state, observed } = job;
  const hasFailed = state.status === "failed" && (found.status !== "failed" || found.step !== state.step);
  if (hasFailed) return `${headline(state)}. ${state.end?.detail}`;
  // A red run is what makes the App wake the issue again.
  const isHandedOver = state.status === "running" && !needsNewRun(state);
  const [reason] = job.givenUp.values();
  if (reason && !isHandedOver) return reason;
  const missedMove = observed.wake.startsWith("move:") && state.status !== "running";
  const waits = missedMove || (!isHandedOver && hasPendingEffects(state));
  return observed.appDown && waits
    ? "The Castle App cannot be reached. Castle does the remaining steps when it is back."
    : undefined;
}
