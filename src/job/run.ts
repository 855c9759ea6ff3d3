import type { Config } from "../config/schema.ts";
import { advance } from "../pipeline/advance.ts";
import type { Reports } from "../pipeline/reports.ts";
import type { StageId } from "../pipeline/stages.ts";
import { hasDebts, owesWork, type State } from "../pipeline/state.ts";
import { timestamp } from "../pipeline/tracker.ts";
import { stop } from "../pipeline/transitions.ts";
import { headline } from "../render/status.ts";
import { setAsideIfDamaged } from "./damage.ts";
import { Job } from "./job.ts";
import { publishOwed } from "./publish.ts";
import { noticeRewrittenTarget } from "./rewritten-target.ts";
import type { Setting } from "./setting.ts";
import { withStore, type Store } from "./store.ts";

export interface JobOutcome {
  state: State;
  reports: Reports;
  config: Config;
  /** The stage that this job worked on. */
  stage?: StageId;
  /** The wake-up was a duplicate, or late. */
  idle: boolean;
  /** Why the run should end red. */
  failure?: string;
}

/** One job: observe, decide, work on at most one stage, record, publish, hand over. */
export const runJob = (setting: Setting, store: Store): Promise<JobOutcome> => inStore(store, setting, reconcile);

export const withJob = <T>(setting: Setting, use: (job: Job) => Promise<T>): Promise<T> =>
  withStore(setting, (store) => inStore(store, setting, use));

async function inStore<T>(store: Store, setting: Setting, use: (job: Job) => Promise<T>): Promise<T> {
  const job = await Job.open(setting, store);
  return use(job).finally(() => job.clearing);
}

async function reconcile(job: Job): Promise<JobOutcome> {
  const { setting } = job;
  const found = job.state;
  await setAsideIfDamaged(job);
  const onCancel = () => stop(job.state, "cancelled", "The run was cancelled.", timestamp(), job.config);
  // A broken set-up can hide the very move that woke the run, so such a wake-up is taken at its word.
  if (job.problem && job.state.status === "idle" && job.observed.wake.startsWith("move:")) {
    job.record.state = advance(found, { kind: "ended", cause: "error", detail: job.problem }, timestamp(), job.config);
  }

  setting.cancel.addEventListener("abort", onCancel);
  if (setting.cancel.aborted) onCancel();
  let stage: StageId | undefined;
  try {
    await noticeRewrittenTarget(job);
    for (let step = await nextTask(job); step.kind !== "nothing"; step = await nextTask(job)) {
      if (step.kind === "ask") await (await import("./ask.ts")).answer(job, step.ask);
      else await (await import("./work.ts")).workOn(job, (stage = step.stage));
    }
    await job.record.save();
    await job.fleet
      .flush()
      .catch((error: Error) => job.log("warning", `Unspent money was not returned: ${error.message}`));
  } finally {
    setting.cancel.removeEventListener("abort", onCancel);
  }

  const { state, config, observed } = job;
  const idle = state.lastRun?.id !== observed.run.id || state.lastRun.attempt !== observed.run.attempt;
  return { state, reports: job.record.reports, config, stage, idle, failure: failureOf(job, found) };
}

/** The App wakes only an issue that is on record as blocked, so it misses a blocker that closed just before that. */
async function nextTask(job: Job): ReturnType<typeof publishOwed> {
  const step = await publishOwed(job);
  if (job.state.end?.cause !== "blocked") return step;
  await job.observe();
  return publishOwed(job);
}

function failureOf(job: Job, found: State): string | undefined {
  const { state, observed } = job;
  const hasFailed = state.status === "failed" && (found.status !== "failed" || found.step !== state.step);
  if (hasFailed) return `${headline(state)}. ${state.end?.detail}`;
  // A red run is what makes the App wake the issue again.
  const isHandedOver = state.status === "running" && !owesWork(state);
  const [reason] = job.givenUp.values();
  if (reason && !isHandedOver) return reason;
  const missedMove = observed.wake.startsWith("move:") && state.status !== "running";
  const waits = missedMove || (!isHandedOver && hasDebts(state));
  return observed.appDown && waits
    ? "The Castle App cannot be reached. It finishes what is owed when it is back."
    : undefined;
}
