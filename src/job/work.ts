import { PreflightError } from "../gates/preflight-error.ts";
import { isDiskFull } from "../git/disk-full.ts";
import { LeaseLost } from "../git/shelf.ts";
import { advance, type Result } from "../pipeline/advance.ts";
import { isExtra, titleOf, type BuiltInStage, type StageId } from "../pipeline/stages.ts";
import { HOME } from "../pipeline/state.ts";
import { timestamp } from "../pipeline/tracker.ts";
import { owes } from "../pipeline/transitions.ts";
import { isApproved } from "../pipeline/work.ts";
import { SandboxError } from "../sandbox/boundary.ts";
import type { Job } from "./job.ts";
import { audit } from "./stages/audit.ts";
import { architecture } from "./stages/architecture.ts";
import { extra } from "./stages/extra.ts";
import { research } from "./stages/research.ts";
import { testDesign } from "./stages/test-design.ts";
import { preflight } from "./preflight.ts";
import { Shift } from "./shift.ts";
import { Asked, Cut } from "./talk.ts";

// The sandbox and the gates are most of Castle's code, and only this stage needs them.
const loadImplementation = () => import("./stages/implementation.ts");

const WORK: Record<BuiltInStage, (shift: Shift) => Promise<Result>> = {
  research,
  architecture,
  "test-design": testDesign,
  implementation: async (shift) => (await loadImplementation()).implementation(shift),
  audit,
};

/** Works on a stage and records how that came out. */
export async function workOn(job: Job, stage: StageId): Promise<void> {
  job.log("step", titleOf(stage));
  const shift = new Shift(job, stage);
  const result = await attempt(shift)
    // Whatever fails on a full disk, such as an installer or the base's tests, is not at fault.
    .catch((error: unknown) => Promise.reject(shift.disk.check() ?? error))
    .catch((error: unknown) => doubtSetUp(job, error))
    .catch((error: unknown) => resultOf(shift.signal.aborted ? shift.signal.reason : error, shift))
    .finally(() => shift.end());
  if (result && job.state.step === shift.step) {
    if ("report" in result) job.record.putReport(result.kind, result.report);
    job.record.state = advance(job.state, result, timestamp(), job.config);
  }
  // What failed before the work may well succeed after it.
  job.givenUp.clear();
  await job.record.save().catch(async (error: unknown) => {
    // Ctrl-C and a hang-up kill git too. On a full disk there may be room once the work trees are gone.
    if (!job.setting.cancel.aborted && !isDiskFull(error)) throw error;
    await job.clearing;
    await job.record.save();
  });
  // Checks are not read while a stage works, and a rework that changed nothing goes straight back to them.
  if (isApproved(job.state.repos[HOME]) && !owes(job.state, "pull")) await job.observe();
}

/** The next issue must not pay for its planning before it meets the same fault. */
async function doubtSetUp({ setting: { toolchain }, proven }: Job, error: unknown): Promise<never> {
  const isOfSetUp = error instanceof PreflightError || error instanceof SandboxError;
  if (toolchain === "failure" || isOfSetUp) await proven.note(false);
  throw error;
}

async function attempt(shift: Shift): Promise<Result> {
  if (shift.job.problem) throw new Error(shift.job.problem);
  shift.disk.hold();
  if (!(await shift.purse.open())) throw new Cut("budget");
  await preflight(shift);
  return isExtra(shift.stage) ? extra(shift, shift.stage) : WORK[shift.stage](shift);
}

/** Nothing, where a request has already said what comes next. */
function resultOf(error: unknown, { job, step, purse, signal, deadline }: Shift): Result | undefined {
  if (error instanceof LeaseLost) throw error;
  if (error instanceof PreflightError)
    return { kind: "ended", cause: error.kind === "baseline" ? "baseline" : "error", detail: error.message };
  if (signal.aborted && (job.state.status !== "running" || job.state.step !== step)) return undefined;
  if (error instanceof Asked) return { kind: "asked", questions: error.questions };
  if (purse.waitsFor) return { kind: "queued", waitsFor: purse.waitsFor };
  const by = error instanceof Cut ? error.by : Date.now() >= deadline ? "time" : undefined;
  if (by === "budget") return { kind: "ended", cause: "budget", detail: "" };
  if (by === undefined)
    return { kind: "ended", cause: "error", detail: error instanceof Error ? error.message : String(error) };
  const role = error instanceof Cut ? error.role : undefined;
  const limit =
    by === "turns"
      ? `${role?.maxTurns} turns (\`roles.${role?.name}.maxTurns\`)`
      : `${job.config.limits.stageMinutes} minutes (\`limits.stageMinutes\`)`;
  return { kind: "ended", cause: "limit", detail: `The work is unfinished: it reached the limit of ${limit}.` };
}
