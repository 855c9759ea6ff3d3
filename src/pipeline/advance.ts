import type { Config } from "../config/schema.ts";
import { BUILD_STAGE, LAST_STAGE } from "../config/stages.ts";
import type { Cause } from "./ends.ts";
import { toRequester } from "./notices.ts";
import { draftOf, type Draft } from "./readonly.ts";
import { isBefore, isSkippedIfSmall, stagesOf, type StageId } from "./stages.ts";
import { HOME, type State } from "./state.ts";
import { begin, enqueue, finish } from "./transitions.ts";
import type { Work } from "./work.ts";

export type Ended = { kind: "ended"; cause: Cause; detail: string };

/** How a stage came out when its role gave no report to conclude from. */
type Interruption =
  | Ended
  | { kind: "asked"; questions: string[]; why?: string }
  /** The developer needs one more sibling repository in its tree. */
  | { kind: "widened"; sibling: string }
  | { kind: "queued"; waitsFor: NonNullable<State["waitsFor"]> };

/** How a job's work on a stage came out. */
export type Result<Report = unknown> = { kind: "reported"; report: Report } | Interruption;

/** What follows a report. `onward` is the next stage in order. `delivered` has `decide` publish the approved work. */
export type Next = StageId | "onward" | "delivered" | Omit<Ended, "kind">;

/** Takes the report of `state.stage` into the state, and says what follows. Each stage's module has its own. */
export type Conclude<Report = unknown> = (state: Draft<State>, report: Report, config: Config) => Next;

/** The state after a stage's result. */
export function advance(before: State, result: Result, now: string, config: Config, conclude: Conclude): State {
  const state = draftOf(before);
  const stopped = state.status === "stopped" ? state.end : undefined;
  if (result.kind === "queued") {
    if (stopped) return state;
    Object.assign(state, { status: "queued", waitsFor: result.waitsFor } satisfies Partial<State>);
    enqueue(state, { kind: "status" });
    // A slot comes free by itself, and soon.
    if (result.waitsFor !== "slot") enqueue(state, toRequester(state, result.waitsFor));
    return state;
  }
  if (result.kind === "widened") {
    // The checkpoint stays, so the next job takes up the same conversation with one more repository in its tree.
    state.siblings = [...(state.siblings ?? []), result.sibling];
    if (!stopped) begin(state, BUILD_STAGE, config);
    return state;
  }
  if (result.kind === "reported" && state.stage !== BUILD_STAGE)
    enqueue(state, { kind: "comment", stage: state.stage });
  const next =
    result.kind === "reported"
      ? conclude(state, result.report, config)
      : result.kind === "asked"
        ? ask(state, result.questions, result.why)
        : result;
  if (typeof next === "string") delete state.checkpoint;
  if (typeof next === "object") finish(state, { cause: next.cause, detail: next.detail, at: now }, config);
  else if (next !== "delivered") begin(state, next === "onward" ? following(state, config) : next, config);
  // A report that arrives just after a stop is paid for, so it is kept. The stop still stands.
  if (stopped) finish(state, stopped, config);
  return state;
}

function ask(state: Draft<State>, questions: string[], why: string | undefined): Next {
  Object.assign(state, { questions, whyAsked: why });
  const numbered = questions.map((question, index) => `${index + 1}. ${question}`).join("\n");
  return { cause: "question", detail: why ? `${why}\n\n${numbered}` : numbered };
}

const following = ({ stage, isSmall }: State, config: Config): StageId =>
  stagesOf(config).find((id) => isBefore(stage, id, config) && !(isSmall && isSkippedIfSmall(id))) ?? LAST_STAGE;

// What the stages' conclusions share.

export function markDone(state: Draft<State>): "onward" {
  if (!state.done.includes(state.stage)) state.done.push(state.stage);
  return "onward";
}

export function workIn(state: Draft<State>): Draft<Work> {
  const work = state.repos[HOME];
  if (!work) throw new Error(`${state.stage} ended without any work in the record.`);
  return work;
}

/** A review before the last has passed this very tree. */
export function markPassed(state: Draft<State>): "onward" {
  const work = workIn(state);
  work.passed = { ...work.passed, [state.stage]: work.head.tree };
  return markDone(state);
}

/** A review has rejected the work. The developer gets it again, until `limits.rejections` is used up. */
export function sendBack(state: Draft<State>, summary: string, config: Config): Next {
  const work = workIn(state);
  work.rejectedTrees.push(work.head.tree);
  work.rejectedBy = state.stage;
  delete work.passed?.[state.stage];
  state.done = state.done.filter((stage) => isBefore(stage, BUILD_STAGE, config));
  if (++state.counters.rejections <= config.limits.rejections) return BUILD_STAGE;
  state.stage = BUILD_STAGE;
  delete state.checkpoint;
  return {
    cause: "stuck",
    detail: `The work has been rejected ${state.counters.rejections} times. The last word: ${summary}`,
  };
}
