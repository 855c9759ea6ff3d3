import type { Config } from "../config/schema.ts";
import { BUILD_STAGE } from "../config/stages.ts";
import { CAUSES, waitsForIssues, type Cause, type End } from "./ends.ts";
import { dropNoticeOfEnd, noticeOfEnd } from "./notices.ts";
import { draftOf, type Draft } from "./readonly.ts";
import { wholeIssue } from "./specs.ts";
import { isBefore, isReview, stageFrom, stagesOf, type ColumnId, type StageId } from "./stages.ts";
import { HOME, isActive, newState, type Effect, type State } from "./state.ts";
import { isInspecting } from "./their-pull.ts";
import { isApproved, isGreen } from "./work.ts";

// The functions here change the state that they are given. The reducers hand them a draft, which is a copy.

/** The status comment reports on the effects before it, and the next run is dispatched after all of them. */
const ORDER: Effect["kind"][] = [
  "push",
  "pull",
  "result",
  "caveat",
  "comment",
  "answer",
  "reply",
  "move",
  "label",
  "reviewers",
  "release",
  "prune",
  "memory",
  "status",
  "notice",
  "wake",
  "dispatch",
];

function keyOf(effect: Effect): string {
  if (effect.kind === "comment") return effect.stage;
  if (effect.kind === "wake") return `wake:${effect.issue}`;
  if (effect.kind === "notice" || effect.kind === "memory") return `${effect.kind}:${effect.id}`;
  return effect.kind === "reply" ? effect.thread : effect.kind === "answer" ? effect.id : effect.kind;
}

/** Adds effects, each in place of an earlier one of its kind. */
export function enqueue(state: Draft<State>, ...effects: Effect[]): void {
  const latest = new Map([...state.owed, ...draftOf(effects)].map((effect) => [keyOf(effect), effect]));
  state.owed = [...latest.values()].toSorted((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind));
}

export function cancelEffects(state: Draft<State>, ...kinds: Effect["kind"][]): void {
  state.owed = state.owed.filter(({ kind }) => !kinds.includes(kind));
}

export const isPending = (state: State, kind: Effect["kind"]): boolean =>
  state.owed.some((effect) => effect.kind === kind);

export function enqueueMove(state: Draft<State>, column: ColumnId, config: Config): void {
  if (config.board) enqueue(state, { kind: "move", column });
}

export function notify(state: Draft<State>, notice: string): void {
  state.notice = notice;
  enqueue(state, { kind: "status" });
}

/** Makes a stage due. Whichever job has not worked yet takes it; otherwise it is dispatched. */
export function begin(state: Draft<State>, wanted: StageId, config: Config): void {
  const stage = isReview(wanted, config) ? reviewDue(state, wanted, config) : stageFrom(wanted, config);
  if (stage !== state.stage) delete state.checkpoint;
  closeQuestions(state);
  if (state.specs.length === 0 && isBefore("architecture", stage, config)) {
    state.specs = wholeIssue("The whole issue");
  }
  Object.assign(state, { status: "running", stage, step: state.step + 1, suspended: false } satisfies Partial<State>);
  state.counters = { ...state.counters, gateRetries: 0, restarts: 0 };
  delete state.end;
  delete state.waitsFor;
  delete state.notice;
  delete state.tries;
  dropNoticeOfEnd(state);
  enqueueMove(state, stage, config);
  enqueue(state, { kind: "status" }, { kind: "dispatch" });
}

/** No move or command skips the gates, or a review stage that has not passed this very tree. */
function reviewDue(state: State, wanted: StageId, config: Config): StageId {
  if (isInspecting(state)) return wanted;
  const work = state.repos[HOME];
  if (!work || !isGreen(work.head) || !state.done.includes(BUILD_STAGE)) return BUILD_STAGE;
  const earlier = stagesOf(config).filter((id) => isReview(id, config) && isBefore(id, wanted, config));
  return earlier.find((id) => work.passed?.[id] !== work.head.tree) ?? wanted;
}

/** An answer means little without its question, so later roles are shown both. */
function closeQuestions(state: Draft<State>): void {
  const { questions, whyAsked: why, stage, step } = state;
  if (!questions) return;
  state.asked.push({ stage, step, questions, ...(why && { why }) });
  delete state.questions;
  delete state.whyAsked;
}

/** Goes on from where the work ended. Approved work only needs publishing. */
export function resume(state: Draft<State>, config: Config): void {
  begin(state, state.stage, config);
  if (isApproved(state.repos[HOME])) cancelEffects(state, "dispatch", "move");
}

/** Starts again at a stage, setting aside what that stage and later ones concluded. The commits stay. */
export function redo(state: Draft<State>, stage: StageId, config: Config): void {
  const before = (a: StageId, b: StageId) => isBefore(a, b, config);
  state.done = state.done.filter((id) => before(id, stage));
  const isReplanned = !before("architecture", stage);
  if (isReplanned) state.specs = [];
  if (isReplanned) delete state.isSmall;
  if (stage === "test-design") for (const spec of state.specs) spec.status = "open";
  const work = state.repos[HOME];
  if (work) delete work.approvedTree;
  if (work) delete work.checks;
  if (before(stage, BUILD_STAGE)) delete state.planApproved;
  if (isReplanned) delete state.isPartial;
  if (state.rework) state.rework.open = true;
  if (work && before(stage, BUILD_STAGE)) work.rejectedTrees = [];
  delete state.checkpoint;
  delete state.handback;
  cancelEffects(state, "push", "pull", "reviewers");
  begin(state, stage, config);
}

/** Leaves a merged or closed pull request behind. What was spent still counts. */
export function nextAttempt(state: Draft<State>): void {
  const { repos, specs, done, counters, stage, ledger, lessons } = newState(state.issue.number);
  delete state.rework;
  delete state.planApproved;
  delete state.merged;
  delete state.siblings;
  delete state.overlaps;
  delete state.isPartial;
  Object.assign(state, {
    ledger,
    lessons,
    repos,
    specs,
    done,
    counters,
    stage,
    attempt: state.attempt + 1,
    status: "idle",
  } satisfies Partial<State>);
}

export function finish(state: Draft<State>, end: End, config: Config): void {
  state.status = CAUSES[end.cause].status;
  state.end = end;
  delete state.waitsFor;
  cancelEffects(state, "dispatch");
  if (state.status === "stopped") state.suspended = true;
  if (state.status === "done") enqueueMove(state, "done", config);
  if (state.status === "parked" && !waitsForIssues(end.cause)) enqueueMove(state, "needs-input", config);
  if (state.status === "ready") enqueueMove(state, "review", config);
  dropNoticeOfEnd(state);
  enqueue(state, { kind: "release" }, { kind: "status" }, ...noticeOfEnd(state));
}

export function stop(state: Draft<State>, cause: Cause, detail: string, at: string, config: Config): void {
  if (isActive(state) || state.status === "parked") return finish(state, { cause, detail, at }, config);
  cancelEffects(state, "move");
  if (state.status === "ready" && !state.suspended) {
    delete state.notice;
    enqueue(state, { kind: "status" });
  }
  if (state.status === "ready" || isPending(state, "push") || isPending(state, "pull")) state.suspended = true;
}
