import type { Config } from "../config/schema.ts";
import { BUILD_STAGE, FIRST_STAGE } from "../config/stages.ts";
import { isTrusted, pinIssue } from "./admit.ts";
import { draftOf } from "./readonly.ts";
import { NO_USAGE, NOTHING, type Spend } from "./spend.ts";
import { isBefore, isStageId, type StageId } from "./stages.ts";
import { HOME, newState, State } from "./state.ts";
import { fieldIn, isObject, salvage } from "./stored.ts";
import type { Observed } from "./tracker.ts";
import { finish, cancelEffects, redo } from "./transitions.ts";

/** One thing that is wrong with a record, and what is lost with it. */
export type Fault = { problem: string } & (
  { loses: "state" | "conversation" | "commits" } | { loses: "report"; stage: StageId }
);

/** A damaged `state.json`, with a new issue's value for each field that cannot be read. */
export function salvageState(text: string | undefined, issue: number): State {
  const found = salvage(State, text);
  // A file that is truncated before the next field may hold only a part of the work.
  if (!found.counters) delete found.repos;
  return { ...newState(issue), ...found, spend: salvageSpend(fieldIn(text ?? "", "spend")) };
}

/** Every figure that can be read still counts. */
function salvageSpend(stored: unknown): Spend {
  const { stages, reserved, lost, capUsd } = isObject(stored) ? stored : {};
  const figures = <T extends object>(zeros: T, value: unknown): T => {
    const numbers = Object.entries(isObject(value) ? value : {}).filter(([, each]) => typeof each === "number");
    return { ...zeros, ...Object.fromEntries(numbers) };
  };
  const known = Object.entries(isObject(stages) ? stages : {}).filter(([stage]) => stage === "ask" || isStageId(stage));
  return {
    stages: Object.fromEntries(known.map(([stage, usage]) => [stage, figures(NO_USAGE, usage)])),
    reserved: figures(NOTHING, reserved),
    lost: figures(NOTHING, lost),
    ...(typeof capUsd === "number" && { capUsd }),
  };
}

/**
 * Ends the work, says what was damaged, and leaves the state so that a retry does again what was lost and no more.
 * `keptAs` is the ref that holds the damaged record.
 */
export function afterDamage(before: State, faults: Fault[], keptAs: string, observed: Observed, config: Config): State {
  const state = draftOf(before);
  const loses = (what: Fault["loses"]) => faults.some((fault) => fault.loses === what);
  const [stage] = faults.flatMap(stageToRedo).toSorted((a, b) => (isBefore(a, b, config) ? -1 : 1));
  delete state.checkpoint;
  if (loses("state")) Object.assign(state, { owed: [], asks: [], rework: undefined, questions: undefined });
  if (loses("commits")) {
    for (const spec of state.specs) spec.status = "open";
    delete state.repos[HOME]?.head.evidence;
  }
  if (stage) redo(state, stage, config);
  cancelEffects(state, "move", "comment");

  // Nothing starts, or is paid for again, until a person has read this and asks.
  const waiting = observed.requests.filter(({ command }) => command.kind !== "budget").map(({ id }) => id);
  state.consumed = [...new Set([...state.consumed, ...waiting])];
  if (observed.card) state.card = { column: observed.card.column, at: observed.card.at };
  if (isTrusted(state, observed)) pinIssue(state, observed);
  const detail = [
    faults.map(({ problem }) => problem).join(" "),
    `The damaged record is kept as \`${keptAs}\`.`,
    loses("commits") && "The commits that were not pushed are lost.",
    !stage && "Only the conversation is lost: the plan and the work are kept.",
    "What was spent still counts, as far as it can be read. Castle has not acted on any command since the damage.",
  ];
  finish(state, { cause: "damaged", detail: detail.filter(Boolean).join(" "), at: observed.now }, config);
  return state;
}

function stageToRedo(fault: Fault): StageId[] {
  if (fault.loses === "report") return [fault.stage];
  return fault.loses === "state" ? [FIRST_STAGE] : fault.loses === "commits" ? [BUILD_STAGE] : [];
}
