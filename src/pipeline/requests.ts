import type { Config } from "../config/schema.ts";
import { takesReply, type Cause } from "./ends.ts";
import { fixesFor, isWatched, rework } from "./follow-up.ts";
import { specsFrom } from "./specs.ts";
import { stageFrom, stagesIn, sameName, type StageId } from "./stages.ts";
import { HOME, isActive, type Ask, type State } from "./state.ts";
import type { Observed, Request } from "./tracker.ts";
import { finish, forgive, nextAttempt, notify, owe, oweMove, owes, redo, resume } from "./transitions.ts";
import { moveRequest } from "./wake.ts";

/** Compares the card with the record. Only a move that is neither known nor owed, and is a writer's, is a request. */
export function takeCard(state: State, { card, issue }: Observed, config: Config): Request | undefined {
  const seen = state.card;
  if (!card || (seen && (card.at < seen.at || (card.at === seen.at && card.column === seen.column)))) return undefined;
  const isOurs =
    state.status !== "stopped" &&
    state.owed.some((effect) => effect.kind === "move" && sameName(config.columns[effect.column], card.column));
  // An unknown mover is not marked as seen: the App may yet name them.
  if (!isOurs && card.mover.kind === "unknown") return undefined;
  state.card = { ...seen, column: card.column, at: card.at };
  if (isOurs) return undefined;
  if (card.mover.kind === "writer") {
    const command = { kind: "move", column: card.column } as const;
    return { id: moveRequest(card.item, card.at), at: card.at, by: card.mover.login, command };
  }
  const column = { running: state.stage, queued: state.stage, parked: "needs-input", ready: "review" } as const;
  const isLetGo = !issue.open || (state.status === "ready" && state.suspended);
  if (state.status in column && !isLetGo && seen?.undone !== state.step && !owes(state, "move")) {
    state.card.undone = state.step;
    oweMove(state, column[state.status as keyof typeof column], config);
  }
  return undefined;
}

export const isTrusted = (state: State, { issue: { outsiderAt } }: Observed): boolean =>
  outsiderAt === undefined || outsiderAt < (state.issue.approvedAt ?? "");

/** Keeps the issue's text as it is now. Only for text that is trusted. */
export function pinIssue(state: State, { issue: { title, body, leftOut, labels } }: Observed): void {
  state.issue = { ...state.issue, title, body, leftOut, labels };
}

export function stop(state: State, cause: Cause, detail: string, at: string, config: Config): void {
  if (isActive(state) || state.status === "parked") return finish(state, { cause, detail, at }, config);
  forgive(state, "move");
  if (state.status === "ready" || owes(state, "push") || owes(state, "pull")) state.suspended = true;
}

export function takeRequest(state: State, request: Request, observed: Observed, config: Config): void {
  const { command, at, by } = request;
  const work = state.repos[HOME];
  const goOn = (stage?: StageId) => start(state, request, stage, observed, config);
  const movedAway = (column: string) => stop(state, "moved", `${by} moved the card to ${column}.`, at, config);
  // More work for the developer waits until the work in hand has ended.
  if (isActive(state) && (command.kind === "fix" || (command.kind === "ask" && command.role === "developer"))) return;
  if (!state.consumed.includes(request.id)) state.consumed.push(request.id);
  // A manual run or a move can come to light after a later stop, even one that found nothing to stop.
  const isOvertaken = observed.requests.some(
    (other) => other.command.kind === "stop" && other.at > at && state.consumed.includes(other.id),
  );
  if (isOvertaken && command.kind !== "budget") return;

  switch (command.kind) {
    case "run":
      if (command.stage === "implementation") state.planApproved = true;
      return goOn(command.stage);
    case "retry":
      // A comment is a note already.
      if (command.guidance && !request.id.startsWith("comment:"))
        state.guidance.push({ id: request.id, by, text: command.guidance });
      if (state.end?.cause === "plan" && !command.guidance)
        return notify(state, "The plan still waits for `/castle approve`.");
      return goOn();
    case "fix":
      if (!observed.view)
        return notify(state, "There is no open pull request to fix. `/castle retry` goes on with the work.");
      if (isStale(state, at)) return;
      state.startedAt = at;
      return rework(state, fixesFor(observed.view, command), config);
    case "ask":
      return takeAsk(state, { id: request.id, by, role: command.role, task: command.task }, observed, config);
    case "say":
    case "reply": {
      const answers =
        takesReply(state.end) && at >= (state.end?.at ?? "") && !state.checkpoint?.heard.includes(request.id);
      return answers ? goOn() : undefined;
    }
    case "stop":
      state.asks = [];
      if (state.status === "ready") state.suspended = true;
      return stop(state, "asked", `${by} asked Castle to stop.`, at, config);
    case "move": {
      const stages = stagesIn(command.column, config);
      if (stages.length === 0) return movedAway(command.column);
      const isCurrent = state.status !== "idle" && state.status !== "ready" && stages.includes(state.stage);
      if (stages[0] === "implementation") state.planApproved = true;
      return goOn(isCurrent ? undefined : stages[0]);
    }
    case "leave": {
      const known = at <= (state.startedAt ?? "") || sameName(state.card?.column ?? "", command.column);
      return known ? undefined : movedAway(command.column);
    }
    case "budget":
      state.spend.capUsd = command.usd;
      return state.end?.cause === "budget" ? goOn() : owe(state, { kind: "status" });
    case "approve":
      state.issue.approvedAt = at;
      if (state.end?.cause === "plan") state.planApproved = true;
      if (work?.held !== undefined && work.held !== work.released) {
        work.released = work.held;
        state.suspended = false;
        notify(state, `${by} let the held change through.`);
      }
      return state.status === "idle" || ["outsider", "held", "plan"].includes(state.end?.cause ?? "")
        ? goOn()
        : undefined;
    case "draft":
      if (!work || work.head.sha === work.base) return notify(state, "There is no work to publish as a draft yet.");
      if (state.status === "ready") return notify(state, "The pull request is already ready for review.");
      state.suspended = false;
      delete state.notice;
      return owe(state, { kind: "push", commit: "head" }, { kind: "pull" }, { kind: "status" });
  }
}

/** A run that sat in the queue while someone stopped the work must not undo that. */
const isStale = (state: State, at: string) => state.status === "stopped" && at < (state.end?.at ?? "");

/** A reading role answers by itself. The developer's task goes through the gates and Audit like any other. */
function takeAsk(state: State, ask: Ask, observed: Observed, config: Config): void {
  if (!isTrusted(state, observed)) {
    const text =
      "No answer: someone without write permission wrote or edited this issue. Comment `/castle approve` first.";
    return owe(state, { kind: "answer", id: ask.id, role: ask.role, text });
  }
  pinIssue(state, observed);
  if (ask.role !== "developer") return void state.asks.push(ask);
  if (state.repos[HOME]?.pull?.ended) nextAttempt(state);
  state.guidance.push({ id: ask.id, by: ask.by, text: ask.task });
  state.planApproved = true;
  if (state.specs.length === 0) {
    state.specs = specsFrom([
      {
        title: ask.task.split("\n")[0] ?? "",
        goal: `Only this, not the whole issue: ${ask.task}`,
        change: "behaviour",
        criteria: [ask.task],
      },
    ]);
    state.isPartial = true;
  }
  rework(state, { asked: true, open: true }, config);
}

/** Starts at `stage`, or without one does the least that keeps the work going. */
function start(state: State, { at }: Request, stage: StageId | undefined, observed: Observed, config: Config): void {
  if (isStale(state, at)) return;
  if (state.repos[HOME]?.pull && observed.pull !== undefined && observed.pull !== "open") nextAttempt(state);
  state.startedAt = at;
  if (state.status === "idle") return redo(state, stage ?? "research", config);
  if (state.status === "running" && (stage === undefined || stageFrom(stage, config) === state.stage)) return;
  if (stage) return redo(state, stage, config);
  if (state.end?.cause === "plan" && !state.planApproved)
    return redo(state, state.done.includes("architecture") ? "architecture" : "research", config);
  if (state.status === "parked" && isWatched(state) && observed.view)
    return rework(state, fixesFor(observed.view, { guidance: "" }), config);
  if (state.status !== "ready") return resume(state, config);
  notify(state, "The pull request is ready. To work on it again, name a stage: `/castle run implementation`.");
}
