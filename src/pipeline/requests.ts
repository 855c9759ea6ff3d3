import type { Config } from "../config/schema.ts";
import { BUILD_STAGE, FIRST_STAGE } from "../config/stages.ts";
import { coversText, isTrusted, pinIssue } from "./admit.ts";
import { takesReply } from "./ends.ts";
import { fixesFor, isWatched, rework } from "./follow-up.ts";
import type { Draft } from "./readonly.ts";
import { changedWorks, stateOfPulls, mainOf } from "./repos.ts";
import { specsFrom } from "./specs.ts";
import { stageFrom, stagesIn, sameName, type StageId } from "./stages.ts";
import { HOME, isActive, type Ask, type State } from "./state.ts";
import type { Observed, Request } from "./tracker.ts";
import { nextAttempt, notify, enqueue, redo, resume, stop } from "./transitions.ts";

/** A request, and all that taking it depends on. */
interface Taking {
  state: Draft<State>;
  request: Request;
  observed: Observed;
  config: Config;
}

const isCoder = (role: string, { coders = ["developer"] }: Observed) => coders.includes(role);

const NO_WORDS =
  "No writer has said in this thread what to change, and Castle reads no one else. Quote the comment or use your own words: `/castle fix <what to change>`.";

const PLAN_WAITS = "The plan still waits for `/castle approve`.";

export function takeRequest(state: Draft<State>, request: Request, observed: Observed, config: Config): void {
  const { command, at } = request;
  // More work for the developer waits until the work in hand has ended.
  if (isActive(state) && (command.kind === "fix" || (command.kind === "ask" && isCoder(command.role, observed))))
    return;
  if (command.kind === "fix" && wasInterrupted(state, at)) return;
  if (!state.consumed.includes(request.id)) state.consumed.push(request.id);
  // A manual run or a move can come to light after a later stop, even one that found nothing to stop.
  const isOvertaken = observed.requests.some(
    (other) => other.command.kind === "stop" && other.at > at && state.consumed.includes(other.id),
  );
  if (!isOvertaken || command.kind === "budget" || command.kind === "model") obey({ state, request, observed, config });
}

/** Whether the work that was in hand at that time has since parked or failed, unfinished. */
const wasInterrupted = (state: State, at: string) =>
  (state.status === "parked" || state.status === "failed") && !isWatched(state) && at < (state.end?.at ?? "");

function obey(taking: Taking): void {
  const { state, request, config } = taking;
  const { id, command, at, by } = request;
  switch (command.kind) {
    case "run":
      return command.stage || !waitsForApproval(state) ? startAt(taking, command.stage) : notify(state, PLAN_WAITS);
    case "retry":
      // A comment is a note already.
      if (command.guidance && id.startsWith("run:")) state.guidance.push({ id, by, text: command.guidance });
      return command.guidance || !waitsForApproval(state) ? startAt(taking) : notify(state, PLAN_WAITS);
    case "fix":
      return fix(taking, command);
    case "ask":
      return ask(taking, { id, by, role: command.role, task: command.task });
    case "say":
    case "reply":
      return isAnswer(taking) ? startAt(taking) : undefined;
    case "stop":
      state.asks = [];
      if (command.text && id.startsWith("run:")) state.guidance.push({ id, by, text: command.text });
      return stop(state, "asked", `${by} asked Castle to stop.`, at, config);
    case "move":
      return move(taking, command.column);
    case "leave": {
      const isKnown = at <= (state.startedAt ?? "") || sameName(state.card?.column ?? "", command.column);
      return isKnown ? undefined : leave(taking, command.column);
    }
    case "budget":
      state.spend.capUsd = command.usd;
      return state.end?.cause === "budget" ? startAt(taking) : enqueue(state, { kind: "status" });
    case "model":
      return setModel(state, command.name);
    case "approve":
      return approve(taking);
    case "draft":
      return draft(state);
    case "check":
    case "review":
      // The pull request's own record takes these.
      return;
  }
}

function setModel(state: Draft<State>, name: string | undefined): void {
  if (name) state.model = name;
  else delete state.model;
  const hint = state.status === "failed" ? " `/castle retry` goes on with it." : "";
  notify(state, `From its next conversation on, this issue uses ${name ? `\`${name}\`` : "the usual model"}.${hint}`);
}

const waitsForApproval = (state: State) => state.end?.cause === "plan" && !state.planApproved;

const isAnswer = ({ state: { end, checkpoint }, request }: Taking) =>
  takesReply(end) && request.at >= (end?.at ?? "") && !checkpoint?.heard.includes(request.id);

/** A run that sat in the queue while someone stopped the work must not undo that. */
const isStale = ({ state, request }: Taking) => state.status === "stopped" && request.at < (state.end?.at ?? "");

/** Starts at `stage`, or without one does the least that keeps the work going. */
function startAt(taking: Taking, stage?: StageId): void {
  const { state, request, observed, config } = taking;
  if (isStale(taking)) return;
  if (mainOf(state)?.pull && (stateOfPulls(observed) ?? "open") !== "open") nextAttempt(state);
  state.startedAt = request.at;
  // Sending the work to Implementation approves its plan.
  if (stage === BUILD_STAGE) state.planApproved = true;
  if (state.status === "idle") return redo(state, stage ?? FIRST_STAGE, config);
  if (state.status === "running" && (stage === undefined || stageFrom(stage, config) === state.stage)) return;
  if (stage) return redo(state, stage, config);
  if (waitsForApproval(state))
    return redo(state, state.done.includes("architecture") ? "architecture" : FIRST_STAGE, config);
  if (state.status === "parked" && isWatched(state) && observed.view)
    return rework(state, fixesFor(state, observed.view, { guidance: "" }), config);
  if (state.status !== "ready") return resume(state, config);
  state.suspended = false;
  notify(
    state,
    "The pull request is ready, and Castle follows its reviews and checks. To work on it again, name a stage: `/castle run implementation`.",
  );
}

function move(taking: Taking, column: string): void {
  const { state, config } = taking;
  const stages = stagesIn(column, config);
  if (stages.length === 0) return leave(taking, column);
  const isCurrent = state.status !== "idle" && state.status !== "ready" && stages.includes(state.stage);
  if (isCurrent && state.stage === BUILD_STAGE) state.planApproved = true;
  startAt(taking, isCurrent ? undefined : stages[0]);
}

function leave({ state, request: { by, at }, config }: Taking, column: string): void {
  stop(state, "moved", `${by} moved the card to ${column}.`, at, config);
}

function approve(taking: Taking): void {
  const { state, request } = taking;
  const work = state.repos[HOME];
  // Approving a plan or a held change must not also let in an outsider's edit that no one was told of.
  const isOfText = state.end?.cause !== "plan" && state.end?.cause !== "held";
  if (isOfText && coversText(state, taking.observed, request.at)) state.issue.approvedAt = request.at;
  if (state.end?.cause === "plan") state.planApproved = true;
  if (work?.held !== undefined && work.held !== work.released) {
    work.released = work.held;
    state.suspended = false;
    notify(state, `${request.by} let the held change through.`);
  }
  if (state.status === "idle" || ["outsider", "held", "plan"].includes(state.end?.cause ?? "")) startAt(taking);
}

function draft(state: Draft<State>): void {
  if (changedWorks(state).length === 0) return notify(state, "There is no work to publish as a draft yet.");
  if (state.status === "ready") return notify(state, "The pull request is already ready for review.");
  state.suspended = false;
  delete state.notice;
  enqueue(state, { kind: "push", commit: "head" }, { kind: "pull" }, { kind: "status" });
}

function fix(taking: Taking, asked: { thread?: string; guidance: string }): void {
  const { state, request, observed, config } = taking;
  if (!observed.view)
    return notify(state, "There is no open pull request to fix. `/castle retry` goes on with the work.");
  if (isStale(taking)) return;
  const task = fixesFor(state, observed.view, asked);
  if (asked.thread && task.threads?.length === 0)
    return enqueue(state, {
      kind: "reply",
      thread: asked.thread,
      step: state.step,
      outcome: "declined",
      reply: NO_WORDS,
    });
  state.startedAt = request.at;
  rework(state, task, config);
}

/** A reading role answers by itself. The developer's task goes through the gates and Audit like any other. */
function ask(taking: Taking, asked: Ask): void {
  const { state, observed } = taking;
  if (!isTrusted(state, observed)) {
    const text =
      "No answer: someone without write permission wrote or edited this issue. Comment `/castle approve` first.";
    return enqueue(state, { kind: "answer", id: asked.id, role: asked.role, text });
  }
  // A stage that is under way keeps the text that it started with.
  if (state.status !== "running" || state.issue.title === "") pinIssue(state, observed);
  if (isCoder(asked.role, observed)) assign(taking, asked);
  else state.asks.push(asked);
}

function assign(taking: Taking, { id, by, task, role }: Ask): void {
  const { state, request, config } = taking;
  if (isStale(taking)) return;
  state.guidance.push({ id, by, text: task });
  if (waitsForApproval(state)) return notify(state, `The developer's task is noted. ${PLAN_WAITS}`);
  if (mainOf(state)?.pull?.ended) nextAttempt(state);
  state.startedAt = request.at;
  state.planApproved = true;
  if (state.specs.length === 0) {
    const [title = ""] = task.split("\n");
    const goal = `Only this, not the whole issue: ${task}`;
    state.specs = specsFrom([{ title, goal, change: "behaviour", criteria: [task] }]);
    state.isPartial = true;
  }
  rework(state, { asked: true, open: true, role }, config);
}
