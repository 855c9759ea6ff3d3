import type { Config } from "../config/schema.ts";
import { BUILD_STAGE, FIRST_STAGE } from "../config/stages.ts";
import { coversText, isTrusted, pinIssue } from "./admit.ts";
import { saysMore } from "./commands.ts";
import { idByGist } from "./edits.ts";
import { awaitsApproval, takesReply } from "./ends.ts";
import { fixesFor } from "./fixes.ts";
import { isWatched, rework } from "./follow-up.ts";
import { isMemoryCommand } from "./memory/commands.ts";
import { takeMemoryRequest } from "./memory/requests.ts";
import { answerTo, isBot } from "./notices.ts";
import { readWords } from "./plain-words.ts";
import { isForTheIssue, obeyOnPull, waitsItsTurn } from "./pull-tasks.ts";
import type { Draft } from "./readonly.ts";
import { changedWorks, stateOfPulls, mainOf } from "./repos.ts";
import { specsFrom } from "./specs.ts";
import { stageFrom, stagesIn, sameName, type StageId } from "./stages.ts";
import { HOME, isActive, type Ask, type Note, type State } from "./state.ts";
import { obeyAsEpic } from "./steer-epic.ts";
import { isInspecting, nounFor, whyRefused } from "./their-pull.ts";
import type { Observed, Request } from "./tracker.ts";
import { cancelEffects, isPending, nextAttempt, notify, enqueue, redo, resume, stop } from "./transitions.ts";

/** A request, and all that taking it depends on. */
interface Taking {
  state: Draft<State>;
  request: Request;
  observed: Observed;
  config: Config;
}

/** A question is answered, even one for the developer. */
const isTask = ({ role, task }: Pick<Ask, "role" | "task">, { coders = ["developer"] }: Observed) =>
  coders.includes(role) && readWords(task, true).instruction !== "";

const isWork = ({ request: { command }, observed }: Taking) =>
  command.kind === "fix" || (command.kind === "ask" && isTask(command, observed));

const NO_WORDS =
  "No writer has said in this thread what to change, and Castle reads no one else. Quote the comment or use your own words: `/castle fix <what to change>`.";

const NOT_APPROVED = "Someone without write permission wrote or edited this issue. Comment `/castle approve` first.";

const PLAN_WAITS = "The plan still waits for `/castle approve`.";

const WAITS = "Castle takes this up once the work in hand is delivered. `/castle stop` stops that work.";
const IS_CLOSED = "The issue is closed, so nothing was started. Reopen it, then ask again.";
const IS_STALE =
  "The work was stopped before Castle came to this, so nothing was started. Ask again if you still want it.";
const NOTHING_TO_FIX =
  "There is nothing to fix: no open thread by a writer or a review bot, no failed check and no conflict. Say what to change: `/castle fix <what to change>`.";

/** A bot and Castle could otherwise answer each other for ever. */
export const MAX_BOT_REQUESTS = 5;
const BOTS_IGNORED = `Bots have made ${MAX_BOT_REQUESTS} requests in a row here, which may be a loop. Castle takes no more from them until a person gives a command.`;

export function takeRequest(state: Draft<State>, request: Request, observed: Observed, config: Config): void {
  const { id, command, at, by } = request;
  const taking = { state, request, observed, config };
  // More work for the developer waits until the work in hand has ended.
  const isForDeveloper = isWork(taking);
  if (observed.theirPull?.isCastles && isForTheIssue(state, request)) return void state.consumed.push(id);
  if (observed.theirPull && waitsItsTurn(state, request, observed, isForDeveloper))
    return isActive(state) && (isForDeveloper || !isInspecting(state)) ? tellOnce(taking, WAITS) : undefined;
  if (isActive(state) && isForDeveloper) return tellOnce(taking, WAITS);
  if (command.kind === "fix" && !state.theirPull && wasInterrupted(state, at)) return;
  state.consumed = [...new Set([...state.consumed, id, idByGist(request) ?? id])];
  if (isBot(by)) state.botRequests = (state.botRequests ?? 0) + 1;
  else delete state.botRequests;
  if (state.botRequests === MAX_BOT_REQUESTS + 1)
    enqueue(state, { ...answerTo(request, BOTS_IGNORED), to: state.requester?.by ?? by });
  if ((state.botRequests ?? 0) > MAX_BOT_REQUESTS && !(command.kind === "stop" && isStoppable(state))) return;
  if (isMemoryCommand(command)) return takeMemoryRequest(state, request, observed);
  // A manual run or a move can come to light after a later stop, even one that found nothing to stop.
  const isOvertaken = observed.requests.some(
    (other) => other.command.kind === "stop" && other.at > at && state.consumed.includes(other.id),
  );
  if (!isOvertaken || command.kind === "budget" || command.kind === "model") obeyAndAnswer(taking);
}

const tell = ({ state, request }: Taking, text?: string) => enqueue(state, answerTo(request, text));

/** For a request that stays open. A review asks for changes at any time, and expects no answer at once. */
function tellOnce({ state, request }: Taking, text: string): void {
  const id = `${request.id}:waits`;
  if (state.consumed.includes(id) || isBot(request.by) || request.id.startsWith("review:")) return;
  state.consumed.push(id);
  enqueue(state, { ...answerTo(request, text), id });
}

/** Whoever starts work is told how it ends. A command that only leaves a notice in the status gets that as its answer. */
function obeyAndAnswer(taking: Taking): void {
  const { state, request } = taking;
  const { step, notice, requester } = state;
  state.requester = { id: request.id, by: isBot(request.by) ? (requester?.by ?? request.by) : request.by };
  delete state.notice;
  obey(taking);
  if (state.step !== step) return;
  if (state.notice) tell(taking, state.notice);
  if (state.status === "idle") cancelEffects(state, "status");
  const isPublishing = ["draft", "approve"].includes(request.command.kind) && isPending(state, "push");
  if (isPublishing) return;
  if (notice) state.notice ??= notice;
  if (requester) state.requester = requester;
  else delete state.requester;
}

/** Whether the work that was in hand at that time has since parked or failed, unfinished. */
const wasInterrupted = (state: State, at: string) =>
  (state.status === "parked" || state.status === "failed") && !isWatched(state) && at < (state.end?.at ?? "");

function obey(taking: Taking): void {
  const { state, request } = taking;
  const { id, command, at, by } = request;
  const pull = taking.observed.theirPull;
  if (pull && obeyOnPull({ ...taking, pull }, request, isWork(taking))) return;
  if (obeyAsEpic(state, request, taking.config)) return;
  switch (command.kind) {
    case "run":
      return command.stage || !waitsForApproval(state) ? startAt(taking, command.stage) : notify(state, PLAN_WAITS);
    case "retry":
      // A comment is a note already.
      if (command.guidance && id.startsWith("run:")) state.guidance.push({ id, by, text: command.guidance });
      return command.guidance || !waitsForApproval(state) ? startAt(taking) : notify(state, PLAN_WAITS);
    case "fix":
      return fix(taking, command);
    case "ask": {
      const { kind: _, ...asked } = command;
      return ask(taking, { id, by, ...asked, ...(request.about && { about: request.about }) });
    }
    case "assent":
      // "Yes" answers a question, but plain words approve nothing.
      if (!isAnswer(taking) || awaitsApproval(state.end)) return;
      if (command.text) state.guidance.push({ id, by, text: command.text });
      return startAt(taking);
    case "say":
    case "reply":
      return isAnswer(taking) ? startAt(taking) : undefined;
    case "stop":
      state.asks = [];
      if (command.text && id.startsWith("run:")) state.guidance.push({ id, by, text: command.text });
      return stopWork(taking);
    case "crew":
      // Only the job knows who is at work, so it has carried this out already.
      return tell(taking, taking.observed.crewAnswers?.[id]);
    case "move":
      return move(taking, command.column);
    case "leave": {
      const isKnown = at <= (state.startedAt ?? "") || sameName(state.card?.column ?? "", command.column);
      return isKnown ? undefined : leave(taking, command.column);
    }
    case "budget":
      state.spend.capUsd = command.usd;
      if (state.end?.cause === "budget") return startAt(taking);
      tell(taking, `This ${nounFor(state)}'s cap is now $${command.usd}.`);
      return enqueue(state, { kind: "status" });
    case "model":
      return setModel(state, command.name);
    case "approve":
      return approve(taking);
    case "draft":
      return draft(taking);
    case "check":
    case "review":
      // The pull request's own record takes these.
      return;
    case "remember":
    case "forget":
      // They are no part of the work, and have been taken.
      return;
  }
}

const isStoppable = (state: State) => isActive(state) || state.status === "parked";

function stopWork(taking: Taking): void {
  const { state, request, config } = taking;
  const wasStoppable = isStoppable(state);
  stop(state, "asked", `${request.by} asked Castle to stop.`, request.at, config);
  if (wasStoppable) return tell(taking);
  const left =
    state.status === "ready" ? " Castle leaves failed checks and conflicts alone until `/castle retry`." : "";
  tell(taking, `No work was under way.${left}`);
}

function setModel(state: Draft<State>, name: string | undefined): void {
  if (name) state.model = name;
  else delete state.model;
  const hint = state.status === "failed" ? " `/castle retry` goes on with it." : "";
  notify(
    state,
    `From its next conversation on, this ${nounFor(state)} uses ${name ? `\`${name}\`` : "the usual model"}.${hint}`,
  );
}

const waitsForApproval = (state: State) => state.end?.cause === "plan" && !state.planApproved;

const isAnswer = ({ state: { end, checkpoint }, request }: Taking) =>
  takesReply(end) && request.at >= (end?.at ?? "") && !checkpoint?.heard.includes(request.id);

/** A run that sat in the queue while someone stopped the work must not undo that. */
const isStale = ({ state, request }: Taking) => state.status === "stopped" && request.at < (state.end?.at ?? "");

/** Whether the request can start no work. */
function isInVain(taking: Taking): boolean {
  const why = !taking.observed.issue.open ? IS_CLOSED : isStale(taking) && IS_STALE;
  if (why && taking.request.command.kind !== "move") tell(taking, why);
  return Boolean(why);
}

/** Starts at `stage`, or without one does the least that keeps the work going. */
function startAt(taking: Taking, stage?: StageId): void {
  const { state, request, observed, config } = taking;
  if (isInVain(taking)) return;
  if (mainOf(state)?.pull && (stateOfPulls(observed) ?? "open") !== "open") nextAttempt(state);
  state.startedAt = request.at;
  // Sending the work to Implementation approves its plan.
  if (stage === BUILD_STAGE) state.planApproved = true;
  if (state.status === "idle") return redo(state, stage ?? FIRST_STAGE, config);
  if (state.status === "running" && (stage === undefined || stageFrom(stage, config) === state.stage))
    return request.id.startsWith("comment:") ? tell(taking) : undefined;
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
  const { state, request, observed } = taking;
  const work = state.repos[HOME];
  const wasTrusted = isTrusted(state, observed);
  // Approving a plan or a held change must not also let in an outsider's edit that no one was told of.
  const isOfText = state.end?.cause !== "plan" && state.end?.cause !== "held";
  if (isOfText && coversText(state, observed, request.at)) state.issue.approvedAt = request.at;
  if (state.end?.cause === "plan") state.planApproved = true;
  if (work?.held !== undefined && work.held !== work.released) {
    work.released = work.held;
    state.suspended = false;
    notify(state, `${request.by} let the held change through.`);
  }
  if (awaitsApproval(state.end)) return startAt(taking);
  if (state.notice) return;
  const isAccepted = !wasTrusted && isTrusted(state, observed);
  const said = isAccepted ? "The issue's text is accepted as it stands." : "Nothing waits for your approval.";
  if (state.status === "idle") return tell(taking, `${said} No work was started: \`/castle run\` does that.`);
  tell(
    taking,
    state.status === "ready"
      ? `${said} The pull request is yours to approve and merge.`
      : `${said} \`/castle status\` says where the work stands.`,
  );
}

function draft(taking: Taking): void {
  const { state } = taking;
  if (changedWorks(state).length === 0) return notify(state, "There is no work to publish as a draft yet.");
  if (state.status === "ready") return notify(state, "The pull request is already ready for review.");
  state.suspended = false;
  enqueue(state, { kind: "push", commit: "head" }, { kind: "pull" }, { kind: "status" });
  tell(taking);
}

function fix(taking: Taking, asked: { thread?: string; guidance: string }): void {
  const { state, request, observed, config } = taking;
  if (!observed.view) return fixWithoutPull(taking, asked.guidance);
  if (isInVain(taking)) return;
  const task = fixesFor(state, observed.view, asked, request);
  if (asked.thread && task.threads?.length === 0)
    return enqueue(state, {
      kind: "reply",
      thread: asked.thread,
      step: state.step,
      outcome: "declined",
      reply: NO_WORDS,
    });
  const hasTask = saysMore(asked.guidance) || observed.view.conflicts || task.threads?.length || task.checks?.length;
  if (!hasTask && state.status === "ready" && !hasNews(taking)) return tell(taking, NOTHING_TO_FIX);
  if (asked.guidance && request.id.startsWith("run:"))
    state.guidance.push({ id: request.id, by: request.by, text: asked.guidance });
  state.startedAt = request.at;
  rework(state, task, config);
}

/** Whether people have said, edited or pushed anything since the work was delivered. */
function hasNews({ state, observed: { notes, issue, view } }: Taking): boolean {
  const isUnread = ({ id, editedAt = "" }: Note) =>
    !state.taken.some((taken) => taken.id === id) || editedAt > (state.end?.at ?? "");
  return (
    notes.some(isUnread) ||
    (issue.writtenAt ?? "") > (state.issue.writtenAt ?? "") ||
    view?.head !== mainOf(state)?.pushed
  );
}

/** Before there is a pull request, "fix the rounding bug" means to start on the issue, or to go on with it. */
function fixWithoutPull(taking: Taking, guidance: string): void {
  const { state, request } = taking;
  if (mainOf(state)?.pull)
    return tell(
      taking,
      "Castle finds no open pull request to fix. `/castle run` goes on with the work, or starts it afresh.",
    );
  obey({
    ...taking,
    request: { ...request, command: { kind: "retry", guidance: saysMore(guidance) ? guidance : "" } },
  });
}

/** A reading role answers by itself. The developer's task goes through the gates and Audit like any other. */
function ask(taking: Taking, asked: Ask): void {
  const { state, request, observed } = taking;
  const { theirPull } = observed;
  const refusal = theirPull ? whyRefused(theirPull, request.at) : !isTrusted(state, observed) && NOT_APPROVED;
  if (refusal)
    return enqueue(state, {
      kind: "answer",
      id: asked.id,
      role: asked.role,
      text: `No answer: ${refusal.replace(/^./, (first) => first.toLowerCase())}`,
    });
  // A stage that is under way keeps the text that it started with.
  if (state.status !== "running" || state.issue.title === "") pinIssue(state, observed);
  if (isTask(asked, observed)) assign(taking, asked);
  else state.asks.push(asked);
}

function assign(taking: Taking, { id, by, task, role }: Ask): void {
  const { state, request, config } = taking;
  if (isInVain(taking)) return;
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
