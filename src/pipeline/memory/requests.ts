import { answerTo, ON_PULL, type Notice } from "../notices.ts";
import type { Draft } from "../readonly.ts";
import { mainOf } from "../repos.ts";
import type { Effect, State } from "../state.ts";
import { enqueue } from "../transitions.ts";

export type MemoryEffect = Extract<Effect, { kind: "memory" }>;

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
