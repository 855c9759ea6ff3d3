import { isDeepStrictEqual } from "node:util";
import type { Config } from "../config/schema.ts";
import { BUILD_STAGE } from "../config/stages.ts";
import type { Cause } from "./ends.ts";
import { hasOpen, isWorkable, numberOf, orderPrefix, type Epic, type Order, type SubIssue } from "./epic.ts";
import { answerTo, toRequester } from "./notices.ts";
import { plural } from "./plural.ts";
import { draftOf, type Draft } from "./readonly.ts";
import { changedWorks } from "./repos.ts";
import { isActive, type State } from "./state.ts";
import type { Observed, Request } from "./tracker.ts";
import { enqueue, enqueueMove, finish, resume } from "./transitions.ts";

// An epic runs no stage and spends nothing. It keeps the table, and gives each approved sub-issue an order in its turn.

/** An issue that Castle has code for stays an ordinary one, whatever is added under it. */
export const mayBeEpic = (state: State): boolean => changedWorks(state).length === 0 && !state.isPartial;

export const isOpenEpic = ({ epic }: State): boolean => epic !== undefined && !epic.isFinished;

/** Whether the issue's sub-issues are worked on in its place. */
export const isEpic = (state: State, { subIssues }: Observed): boolean =>
  subIssues !== undefined && mayBeEpic(state) && (hasOpen(subIssues) || isOpenEpic(state));

/** Whether the epic's table is the issue's status. */
export const isSteering = (state: State): boolean =>
  state.end?.cause === "epic" || state.end?.cause === "sub-issues" || (isOpenEpic(state) && state.status === "stopped");

/** Obeys a command that means something else on an epic. `false` for any other. */
export function obeyAsEpic(state: Draft<State>, request: Request, config: Config): boolean {
  const { command, at, by } = request;
  const tell = (text: string) => enqueue(state, answerTo(request, text));
  if (!state.epic || !isSteering(state)) return false;
  if (command.kind === "budget" || command.kind === "model")
    tell(
      `Each sub-issue has its own ${command.kind}, so nothing was changed. Comment \`/castle ${command.kind}\` there.`,
    );
  else if (command.kind !== "approve") return false;
  else if (state.status === "stopped" && at < (state.end?.at ?? ""))
    tell("The epic was stopped before Castle came to this, so nothing was approved.");
  else {
    const { tasks, issues } = state.epic;
    const listed = issues.filter(isWorkable).flatMap(({ name }) => tasks[name] ?? []);
    const covered = listed.filter((task) => !task.approvedBy && task.listedAt <= at);
    for (const task of covered) task.approvedBy = by;
    tell(
      covered.length > 0
        ? `Castle takes up ${plural(covered.length, "sub-issue")} in turn. The status comment has their table.`
        : "No sub-issue that was listed before this comment waits for approval here. See the table.",
    );
    enqueue(state, { kind: "status" });
    if (state.status === "stopped" && covered.length > 0) {
      state.startedAt = at;
      resume(state, config);
    }
  }
  return true;
}

/** Brings the table up to date, passes on a stop or a retry, and starts the sub-issues whose turn it is. */
export function steerEpic(state: Draft<State>, { subIssues, now }: Observed, config: Config): void {
  // Its own text is being worked on.
  if (isActive(state) && state.holder?.step === state.step) delete state.epic;
  if (!subIssues || !isSteering(state)) return;
  const before = structuredClone(state.epic);
  const { tasks = {}, orders = 0, changedAt = now, startedAt = state.startedAt, isStopped } = state.epic ?? {};
  const epic: Draft<Epic> = { ...draftOf(subIssues), changedAt, tasks, orders };
  state.epic = Object.assign(epic, startedAt && { startedAt }, isStopped && { isStopped });
  if (!isDeepStrictEqual(before?.issues, epic.issues)) epic.changedAt = now;
  for (const { name } of epic.issues.filter(isWorkable)) tasks[name] ??= { listedAt: now };

  const turns = epic.issues.flatMap((issue): Turn | [] => {
    const task = tasks[issue.name];
    const by = task?.approvedBy;
    if (!task || !by || !isWorkable(issue)) return [];
    const give = (kind: Order["kind"]) => {
      task.order = { id: `${orderPrefix(state.issue.number)}${++epic.orders}:${now}`, kind, at: now, by };
      delete task.isDue;
      enqueue(state, { kind: "wake", issue: numberOf(issue), request: task.order.id });
    };
    return { issue, task, give };
  });
  if (state.status === "stopped") passOnStop(epic, turns);
  else {
    if (epic.startedAt !== state.startedAt) passOnRetry(turns);
    if (state.startedAt) epic.startedAt = state.startedAt;
    delete epic.isStopped;
    startNext(turns, config);
  }
  settle(state, epic, turns.length, now, config);
  if (!isDeepStrictEqual(before, state.epic)) enqueue(state, { kind: "status" });
}

/** An approved sub-issue that is open. */
interface Turn {
  issue: SubIssue;
  task: Draft<Epic>["tasks"][string];
  give(this: void, kind: Order["kind"]): void;
}

/** It has been told to run, and has not read that yet. */
export const isStarting = ({ heard }: SubIssue, order: Order | undefined): boolean =>
  order?.kind === "run" && order.id !== heard;

const isAtWork = ({ issue, task }: Turn) => issue.standing === "working" || isStarting(issue, task.order);

/** Only once, so that a person can still go on with a single sub-issue. */
function passOnStop(epic: Draft<Epic>, turns: Turn[]): void {
  if (epic.isStopped) return;
  epic.isStopped = true;
  for (const turn of turns) if (isAtWork(turn) || turn.issue.standing === "blocked") turn.give("stop");
}

/** A sub-issue that a person stopped by itself, or that waits for an answer, is left to them. */
function passOnRetry(turns: Turn[]): void {
  for (const { issue, task } of turns) {
    const wasLost = issue.standing === "idle" && task.order !== undefined;
    if (issue.standing !== "failed" && task.order?.kind !== "stop" && !wasLost) continue;
    task.isDue = true;
    if (wasLost) delete task.order;
  }
}

/** No more at once than the repository's limit, or a long epic would fill the queue ahead of every other issue. */
function startNext(turns: Turn[], config: Config): void {
  let room = config.limits.issues - turns.filter(isAtWork).length;
  for (const turn of turns) {
    const { issue, task, give } = turn;
    const { standing } = issue;
    const isNew = standing === "idle" && task.order?.kind !== "run";
    const goesOn = task.isDue && ["working", "blocked", "stopped", "failed"].includes(standing);
    if (isNew || goesOn) {
      if (isAtWork(turn) || (issue.waitsFor.length === 0 && room-- > 0)) give("run");
    } else if (task.isDue || (!task.order && standing !== "taken")) give("watch");
  }
}

/** Says what the epic waits for: an approval, its sub-issues, or nothing. */
function settle(state: Draft<State>, epic: Draft<Epic>, approved: number, at: string, config: Config): void {
  const end = (cause: Cause, detail = "") => finish(state, { cause, detail, at }, config);
  if (!hasOpen(epic) && epic.issues.length === 0) {
    delete state.epic;
    return end("abandoned", "It has no sub-issues any more.");
  }
  if (!hasOpen(epic)) {
    epic.isFinished = true;
    end("epic-done");
    return enqueue(state, toRequester(state, "epic-done"));
  }
  const cause = approved === 0 && (epic.isTooLarge || epic.issues.some(isWorkable)) ? "epic" : "sub-issues";
  if (state.status === "stopped" || state.end?.cause === cause) return;
  end(cause);
  if (cause === "sub-issues") enqueueMove(state, BUILD_STAGE, config);
}
