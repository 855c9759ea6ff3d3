import { answerTo, isBot, ON_PULL, type Notice } from "../notices.ts";
import type { Draft } from "../readonly.ts";
import { mainOf } from "../repos.ts";
import type { Effect, State } from "../state.ts";
import type { Observed, Request } from "../tracker.ts";
import { enqueue } from "../transitions.ts";
import { isMemoryCommand } from "./commands.ts";
import { lessonId } from "./lessons.ts";
import { lessonText } from "./text.ts";

export type MemoryEffect = Extract<Effect, { kind: "memory" }>;

const DAY_MS = 24 * 3_600_000;

const NOT_FOR_BOTS = "Only a person can change the memory, since a bot may pass on anyone's words.";

/** `remember` and `forget` leave the work as it is, whatever its state. */
export function takeMemoryRequest(state: Draft<State>, request: Request, { requests, run }: Observed): void {
  const { id, by, command } = request;
  if (isBot(by)) return enqueue(state, answerTo(request, NOT_FOR_BOTS));
  if (command.kind === "forget") enqueue(state, { kind: "memory", id, task: { kind: "forget", by, ids: command.ids } });
  if (command.kind !== "remember") return;
  const { rule, url = run.url ?? id } = command;
  const all = requests.flatMap(({ command: other }) =>
    other.kind === "remember" && other.url === command.url ? lessonId(lessonText(other.rule)) : [],
  );
  enqueue(state, { kind: "memory", id, task: { kind: "remember", by, url, rule, all } });
}

const postOf = (request: string) => request.split(/[:~]/, 2).join(":");

/** Whether the run was started only to change the memory. It must then start nothing that costs money. */
export function cameForMemory({ wake, requests, run }: Observed): boolean {
  const own = requests.filter(({ id }) => postOf(id) === postOf(wake) || id === `run:${run.id}`);
  return own.length > 0 && own.every(({ command }) => isMemoryCommand(command));
}

/** A run that came for the memory starts no issue on an old request, such as a label from before Castle was installed. */
export function requestsForRun(state: State, observed: Observed): Request[] {
  const { requests, now } = observed;
  if (state.status !== "idle" || !cameForMemory(observed)) return requests;
  return requests.filter(({ command, at }) => isMemoryCommand(command) || Date.parse(now) - Date.parse(at) < DAY_MS);
}

/** After a merge. The effect names the pull request, since a new attempt may leave that behind before its turn. */
export function enqueueLearning(state: Draft<State>): void {
  const { pull, repo } = mainOf(state) ?? {};
  if (!pull || state.lessons.length === 0) return;
  const task = { kind: "learn", number: pull.number, url: pull.url, ...(repo && { repo }) } as const;
  enqueue(state, { kind: "memory", id: `merged:${repo ?? ""}${pull.number}`, task });
}

/** Says what came of a change, where it was asked for. */
export const noticeOfChange = ({ id, task }: MemoryEffect, text: string): Notice =>
  task.kind === "learn" ? { kind: "notice", id, request: ON_PULL, text } : answerTo({ id, by: task.by }, text);
