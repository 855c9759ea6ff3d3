import { Asked, LimitReached } from "../agent/role/run-role.ts";
import { BUILD_STAGE } from "../config/stages.ts";
import { PreflightError } from "../gates/preflight-error.ts";
import { isDiskFull } from "../git/git.ts";
import { LeaseLost } from "../git/ref-store.ts";
import type { Result } from "../pipeline/advance.ts";
import { titleOf, type StageId } from "../pipeline/stages.ts";
import { HOME } from "../pipeline/state.ts";
import { isChecking, isInspecting } from "../pipeline/their-pull.ts";
import { isPending } from "../pipeline/transitions.ts";
import { isApproved } from "../pipeline/work.ts";
import { SandboxError } from "../sandbox/boundary.ts";
import { moduleFor } from "../stages/index.ts";
import { removeWorkTrees } from "./directory.ts";
import type { Job } from "./job.ts";
import { noteOverlaps } from "./overlaps.ts";
import { preflight } from "./preflight.ts";
import { StageRun } from "./stage-run.ts";

/** Works on a stage and records how that came out. */
export async function workOn(job: Job, stage: StageId): Promise<void> {
  const { record } = job;
  job.log("step", titleOf(stage));
  const run = new StageRun(job, stage);
  const result = await attempt(job, run)
    .catch((error: unknown) => afterError(job, run, error))
    .finally(() => run.end());
  if (result && job.state.step === run.context.step) {
    if (result.kind === "reported" && !isInspecting(job.state)) record.putReport(stage, result.report);
    record.apply({ kind: "stage-ended", result });
  }
  // What failed before the work may well succeed after it.
  job.givenUp.clear();
  await record.save().catch(async (error: unknown) => {
    if (isDiskFull(error)) await removeWorkTrees(job.machine);
    // Ctrl-C and a hang-up kill git too.
    else if (!job.options.cancel.aborted) throw error;
    await record.save();
  });
  if (stage === BUILD_STAGE && result?.kind === "reported" && job.options.isHosted && !job.state.theirPull)
    await noteOverlaps(job).catch((error: Error) =>
      job.log("warning", `Comparing with other issues failed: ${error.message}`),
    );
  // Publishing saves the record again, and the work trees would otherwise stay until the job's end.
  if (run.disk.check()) await removeWorkTrees(job.machine);
  // Checks are not read while a stage works, and a rework that changed nothing goes straight back to them.
  if (isApproved(job.state.repos[HOME]) && !isPending(job.state, "pull")) await job.observe();
}

async function attempt(job: Job, { context, disk, budget }: StageRun): Promise<Result> {
  if (job.problem) throw new Error(job.problem);
  disk.hold();
  // A check costs nothing, so only a pause holds it up.
  const isFree = isChecking(job.state) && !job.config.paused;
  if (!isFree && !(await budget.open())) throw new LimitReached("budget");
  await preflight(job, context);
  return moduleFor(job.state).work(context);
}

/** No result, where a request has already said what comes next. */
async function afterError(job: Job, { context, disk, budget }: StageRun, thrown: unknown): Promise<Result | undefined> {
  const { signal, step, deadline } = context;
  // Whatever fails on a full disk, such as an installer or the base's tests, is not at fault.
  const cause = disk.check() ?? thrown;
  // The next issue must not pay for its planning before it meets the same fault.
  if (job.options.toolchain === "failure" || cause instanceof PreflightError || cause instanceof SandboxError) {
    await job.preflightCache.note(false);
    await job.machine.kept?.clear();
  }

  const error: unknown = signal.aborted ? signal.reason : cause;
  if (error instanceof LeaseLost) throw error;
  if (error instanceof PreflightError)
    return { kind: "ended", cause: error.kind === "baseline" ? "baseline" : "error", detail: error.message };
  if (signal.aborted && (job.state.status !== "running" || job.state.step !== step)) return undefined;
  if (error instanceof Asked) return { kind: "asked", questions: error.questions, why: error.why };
  if (budget.waitsFor) return { kind: "queued", waitsFor: budget.waitsFor };
  const by = error instanceof LimitReached ? error.by : Date.now() >= deadline ? "time" : undefined;
  if (by === "budget") return { kind: "ended", cause: "budget", detail: "" };
  if (by === undefined)
    return { kind: "ended", cause: "error", detail: error instanceof Error ? error.message : String(error) };
  const role = error instanceof LimitReached ? error.role : undefined;
  const limit =
    by === "turns"
      ? `${role?.maxTurns} turns (\`roles.${role?.name}.maxTurns\`)`
      : `${job.config.limits.stageMinutes} minutes (\`limits.stageMinutes\`)`;
  return { kind: "ended", cause: "limit", detail: `The work is unfinished: it reached the limit of ${limit}.` };
}
