import { contentText, type Message } from "@earendil-works/pi-ai";
import { brief, section } from "../briefing.ts";
import { describeCall, isInstruction } from "../compaction.ts";
import { callsOf } from "../history.ts";

const WORK_CHARS = 60_000;

/** A parent's conversation as text: its task and steering whole, and as much of its latest work as fits. */
export function contextOf(messages: Message[]): string {
  const work = messages.filter((message) => !isInstruction(message)).map(textOf);
  return brief(
    section("What your parent was told", brief(...messages.filter(isInstruction).map(textOf))),
    section("What your parent has done (data)", work.join("\n").slice(-WORK_CHARS)),
  );
}

function textOf(message: Message): string {
  const calls = message.role === "assistant" ? callsOf(message) : [];
  const lines = [contentText(message.content), ...calls.map((call) => `> ${describeCall(call.name, call.arguments)}`)];
  return lines.filter(Boolean).join("\n");
}
