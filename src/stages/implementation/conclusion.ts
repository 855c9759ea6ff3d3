import type { Config } from "../../config/schema.ts";
import { BUILD_STAGE, LAST_STAGE } from "../../config/stages.ts";
import { markDone, workIn, type Next } from "../../pipeline/advance.ts";
import { faultsIn } from "../../pipeline/evidence.ts";
import { REWORDED } from "../../pipeline/follow-up.ts";
import type { Draft } from "../../pipeline/readonly.ts";
import type { ReportOf } from "../../pipeline/reports.ts";
import { isPublished, isSettled, settleAll, worksOf } from "../../pipeline/repos.ts";
import { brokenChecks, lessAnswered } from "../../pipeline/review.ts";
import { currentSpec, isFinished } from "../../pipeline/specs.ts";
import { isBefore, stagesOf } from "../../pipeline/stages.ts";
import type { State } from "../../pipeline/state.ts";
import { enqueue, notify } from "../../pipeline/transitions.ts";
import { isGreen, type Work } from "../../pipeline/work.ts";

const NAMED_FAILURES = 5;

export function conclude(state: Draft<State>, report: ReportOf<"implementation">, config: Config): Next {
  const { outcome, summary, empty } = report;
  const work = workIn(state);
  const spec = currentSpec(state.specs);
  if (outcome === "false-premise")
    return { cause: "question", detail: `The plan rests on something that is not so. ${summary}` };
  if (spec && state.specs.length === 1) work.title = report.title ?? work.title;
  const { rework } = state;
  // A pointer that has moved to the same files leaves the tree as Audit approved it.
  const isAsReady =
    work.head.tree === work.readyTree && (isPublished(state) || (isGreen(work.head) && rework?.checks.length === 0));
  if (!spec && rework && !rework.asked && isAsReady) {
    const left = brokenChecks(lessAnswered(rework.checks, work.answeredRuns));
    const isReworded = left.length < rework.checks.length;
    if (isReworded) enqueue(state, { kind: "pull" });
    if (isReworded) notify(state, REWORDED);
    const unmended = `The developer changed nothing for the failing checks: ${summary}`;
    return afterNoChange(state, work, left.length > 0 ? unmended : undefined, config);
  }
  if (!empty && !isGreen(work.head)) return afterRed(state, work);
  if (!spec && work.rejectedTrees.includes(work.head.tree)) {
    return {
      cause: "stuck",
      detail: `The last round left the code as Audit had rejected it. The developer says: ${summary}`,
    };
  }
  if (empty && state.specs.every((other) => other === spec || isFinished(other)))
    return { cause: "empty", detail: summary };

  // A merge of someone's push settles the round's work early.
  const isUntouched = isSettled(state) && !worksOf(state).some(([, { head }]) => head.merge);
  if (spec) Object.assign(spec, { status: isUntouched ? "satisfied" : "done", result: summary });
  settleAll(state);
  if (rework) Object.assign(rework, { open: false, summary });
  for (const [index, thread] of rework?.threads.entries() ?? [])
    thread.answer = report.threads?.[`T${index + 1}`] ?? thread.answer;
  if (config.draft === "early" && !empty) enqueue(state, { kind: "push", commit: "settled" }, { kind: "pull" });
  if (currentSpec(state.specs)) return BUILD_STAGE;
  markDone(state);
  if (!state.theirPull || !isPublished(state)) return LAST_STAGE;
  // The pull request is as its author left it, so Audit has nothing to judge.
  work.approvedTree = work.readyTree = work.head.tree;
  return "delivered";
}

/** A rework of Castle's own left the branch as it was approved. */
function afterNoChange(state: Draft<State>, work: Draft<Work>, unmended: string | undefined, config: Config): Next {
  work.approvedTree = work.readyTree;
  settleAll(state);
  state.done = [...state.done, ...stagesOf(config).filter((id) => !isBefore(id, BUILD_STAGE, config))];
  state.stage = LAST_STAGE;
  delete state.rework;
  delete state.checkpoint;
  return unmended ? { cause: "checks", detail: unmended } : "delivered";
}

/** A red spec stops the sequence. The specs before it were reviewed, so they are delivered as a draft. */
function afterRed(state: Draft<State>, work: Draft<Work>): Next {
  const spec = currentSpec(state.specs);
  if (spec) spec.status = "red";
  if (
    spec &&
    state.specs.some(({ status }) => status === "done") &&
    isGreen(work.settled) &&
    !state.specs.some(({ contested }) => contested)
  ) {
    enqueue(state, { kind: "push", commit: "settled" }, { kind: "pull" });
  }
  const { secrets, evidence } = work.head;
  if (secrets) return { cause: "secret", detail: secrets.join("\n") };
  const failing = (evidence?.gates ?? []).flatMap(({ failures = [] }) => failures).slice(0, NAMED_FAILURES);
  const faults = [...(evidence ? faultsIn(evidence) : []), ...failing.map((name) => `Failing: ${name}`)];
  return { cause: "gates", detail: faults.map((fault) => `- ${fault}`).join("\n") };
}
