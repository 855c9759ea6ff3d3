import type { Config } from "../config/schema.ts";
import { admit, noteLateEdit, notePassedOver, takeBlockers } from "./admit.ts";
import { takeCard } from "./card.ts";
import { followUp, enqueueReplies, takePullEnd } from "./follow-up.ts";
import { mirrorLabel } from "./labels.ts";
import { requestsForRun } from "./memory/requests.ts";
import { caveatOf, ON_PULL } from "./notices.ts";
import { followPull, keepQuiet, reviewUnasked } from "./pull-tasks.ts";
import { draftOf, type Draft } from "./readonly.ts";
import { changedWorks, isPublished } from "./repos.ts";
import { takeRequest } from "./requests.ts";
import { withReserveLost } from "./spend.ts";
import type { StageId } from "./stages.ts";
import { HOME, isActive, needsApp, type Ask, type Effect, type State } from "./state.ts";
import { steerEpic } from "./steer-epic.ts";
import { takeOrders, tellEpics } from "./sub-issue.ts";
import { nounFor } from "./their-pull.ts";
import type { Observed } from "./tracker.ts";
import { finish, cancelEffects, notify, enqueue, isPending, stop } from "./transitions.ts";
import { MAX_RESTARTS } from "./wake.ts";
import { isApproved } from "./work.ts";

export type Step =
  | { kind: "nothing" }
  | { kind: "publish"; effect: Effect }
  | { kind: "work"; stage: StageId }
  | { kind: "ask"; ask: Ask };

/** The next step for this job, and the state to record before taking it. */
export function decide(before: State, observed: Observed, config: Config): { state: State; step: Step } {
  const state = draftOf(before);
  const pull = observed.theirPull;
  if (pull) state.theirPull = { ...state.theirPull, isFork: pull.branch === undefined };
  // The card comes first, while the record still says which move Castle itself was about to make.
  const move = takeCard(state, observed, config);
  recover(state, observed, config);
  takePullEnd(state, observed, config);
  const consumed = new Set(state.consumed);
  const requests = [
    ...requestsForRun(state, observed).filter(({ id }) => !consumed.has(id)),
    ...(move ? [move] : []),
    ...takeOrders(state, observed),
  ];
  for (const request of requests.toSorted((a, b) => a.at.localeCompare(b.at)))
    takeRequest(state, request, observed, config);
  // The status comment says that these wait for the App.
  if (state.appDown && !observed.appDown && !state.suspended && state.owed.some(needsApp))
    enqueue(state, { kind: "status" });
  // A merge closes the issue, and its card must still reach Done.
  if (!observed.issue.open && state.status !== "done")
    stop(state, "closed", observed.issue.gone ?? `The ${nounFor(state)} was closed.`, observed.now, config);

  takeBlockers(state, observed, config);
  notePassedOver(state, observed);

  if (pull) followPull({ state, observed, config, pull });
  else if (state.status === "running" && isApproved(state.repos[HOME])) deliver(state, observed, config);
  // Requests that waited for the delivery come before anything that Castle would do unasked.
  for (const request of requests.filter(({ id }) => !state.consumed.includes(id)))
    takeRequest(state, request, observed, config);
  if (pull) reviewUnasked({ state, observed, config, pull });
  else followUp(state, observed, config);
  if (isActive(state) && !isApproved(state.repos[HOME]) && state.holder?.step !== state.step)
    admit(state, observed, config);
  steerEpic(state, observed, config);
  tellEpics(state);
  noteLateEdit(state, observed);
  mirrorLabel(state);
  mirrorCaveat(state, observed);
  if (pull) keepQuiet(state);
  if (observed.issue.gone) dropAudience(state);

  const step = nextStep(state, observed);
  if (step.kind === "nothing") delete state.holder;
  else Object.assign(state, { holder: state.holder ?? observed.run, lastRun: observed.run, appDown: observed.appDown });
  return { state, step };
}

function mirrorCaveat(state: Draft<State>, { view }: Observed): void {
  const caveat = caveatOf(state, view);
  if (caveat === state.caveat) cancelEffects(state, "caveat");
  else enqueue(state, { kind: "caveat", caveat });
}

/** An issue that is gone takes no comment, label or move, and no one waits there for an answer. */
function dropAudience(state: Draft<State>): void {
  state.asks = [];
  cancelEffects(state, "comment", "answer", "notice", "status", "label", "move", "dispatch");
}

/** The concurrency group runs one job at a time, so any other holder is dead. */
function recover(state: Draft<State>, { run, runStatus, now }: Observed, config: Config): void {
  const { holder } = state;
  if (holder?.id === run.id && holder.attempt === run.attempt) return;
  delete state.holder;
  state.spend = withReserveLost(state.spend);
  if (state.status !== "running" || (!holder && (runStatus ?? "alive") === "alive")) return;
  if (runStatus === "cancelled")
    return stop(state, "cancelled", "The run was cancelled.", state.startedAt ?? "", config);
  if (holder && holder.step !== state.step) return;
  if (state.counters.restarts >= MAX_RESTARTS) {
    const detail = `Its run died ${MAX_RESTARTS + 1} times without recording an end.`;
    delete state.notice;
    return finish(state, { cause: "died", detail, at: now }, config);
  }
  state.counters.restarts++;
  notify(state, "The last run died without recording an end, so Castle started it again.");
  enqueue(state, { kind: "dispatch" });
}

/** Approved work is ready only once its pull request is. */
function deliver(state: Draft<State>, { now }: Observed, config: Config): void {
  const work = state.repos[HOME];
  cancelEffects(state, "dispatch");
  if (isPending(state, "pull"))
    return isPublished(state) ? undefined : enqueue(state, { kind: "push", commit: "head" });
  if (
    !work ||
    !isPublished(state) ||
    changedWorks(state).some(([, { pull, landed }]) => !landed && pull?.draft !== false)
  )
    return enqueue(state, { kind: "push", commit: "head" }, { kind: "pull" }, { kind: "status" });
  enqueueReplies(state, work);
  work.readyTree = work.head.tree;
  if (state.requester) state.requester.id = ON_PULL;
  finish(state, { cause: "approved", detail: "", at: now }, config);
}

/** The pending effects that may be tried now, in their order. */
function dueEffects(state: State, { appDown, givenUp }: Pick<Observed, "appDown" | "givenUp">): Effect[] {
  return state.owed.filter((effect) => {
    if (givenUp?.includes(effect.kind)) return false;
    if (!needsApp(effect)) return true;
    return !appDown && (effect.kind === "move" ? state.status !== "stopped" : !state.suspended);
  });
}

/** What a job does next, in a state that `decide` has just made. */
export function nextStep(state: State, observed: Observed): Step {
  const [effect] = dueEffects(state, observed);
  if (effect) return { kind: "publish", effect };
  const isDue = state.status === "running" && state.holder?.step === state.step && !isApproved(state.repos[HOME]);
  if (isDue) return { kind: "work", stage: state.stage };
  const [ask] = state.asks;
  return ask ? { kind: "ask", ask } : { kind: "nothing" };
}
