import { contentText, type AssistantMessage, type Message } from "@earendil-works/pi-ai";
import { estimateContextTokens, estimateMessageTokens } from "@earendil-works/pi-ai/utils/estimate";
import { callsOf, userMessage } from "./history.ts";

/** Shares of the context window: when to compact, and how much of the latest work to keep whole. */
const FULL = 0.75;
const KEPT = 0.2;
const LINE_CHARS = 160;
const HEADING = "Earlier turns were dropped to make room. Files may have changed since: read again what you need.";
export const NEWS = "From the background: ";
const STEPS = "What you did, oldest first:";

export const isNearlyFull = (prompt: Message[], window: number): boolean =>
  estimateContextTokens(prompt).tokens > window * FULL;

/**
 * The conversation with its early turns boiled down to a line a call. No model is asked, so nothing is paid and
 * nothing is misremembered: every user message (the task, its criteria, steering) stays word for word, as do
 * `pinned` (the ledger) and the last answer to `submit`. Nothing, if there is no turn to drop.
 */
export function compacted(messages: Message[], window: number, pinned: string): Message[] | undefined {
  const start = startOfKept(messages, window * KEPT);
  const [early, late] = [messages.slice(0, start), messages.slice(start)];
  if (!early.some(({ role }) => role === "assistant")) return undefined;

  const isDigest = (message: Message) => message.role === "user" && contentText(message.content).startsWith(HEADING);
  const earlier = early
    .filter(isDigest)
    .flatMap(({ content }) => contentText(content).split(`${STEPS}\n`)[1]?.split("\n") ?? []);
  const steps = [
    ...earlier,
    ...early.flatMap((message, index) =>
      message.role === "assistant" ? stepsOf(message, early.slice(index + 1)) : [],
    ),
  ];
  const refusal = messages.findLast((message) => message.role === "toolResult" && message.toolName === "submit");
  const digest = [
    HEADING,
    pinned,
    refusal && early.includes(refusal) && `Your last submit was answered:\n${contentText(refusal.content)}`,
    `${STEPS}\n${steps.slice(-Math.floor((window * KEPT * 2) / LINE_CHARS)).join("\n")}`,
  ];
  const said = early.filter(
    (message) => message.role === "user" && !isDigest(message) && !contentText(message.content).startsWith(NEWS),
  );
  return [...said, userMessage(digest.filter(Boolean).join("\n\n")), ...late.map(withoutCounts)];
}

/** The earliest reply from which the rest fits `room`. The last one is kept whatever its size. */
function startOfKept(messages: Message[], room: number): number {
  let start = messages.findLastIndex(({ role }) => role === "assistant");
  let tokens = 0;
  for (const [index, message] of [...messages.entries()].toReversed()) {
    tokens += estimateMessageTokens(message);
    if (tokens > room) break;
    if (message.role === "assistant") start = index;
  }
  return Math.max(0, start);
}

function stepsOf(reply: AssistantMessage, after: Message[]): string[] {
  const line = (text: string) => `- ${text.replace(/\s+/g, " ").slice(0, LINE_CHARS)}`;
  const said = contentText(reply.content).trim();
  const calls = callsOf(reply).map((call) => {
    const result = after.find((message) => message.role === "toolResult" && message.toolCallId === call.id);
    return line(
      `${result?.role === "toolResult" && result.isError ? "failed: " : ""}${describeCall(call.name, call.arguments)}`,
    );
  });
  return [...(said ? [line(`said: ${said}`)] : []), ...calls];
}

/** A call in a few words. */
export function describeCall(name: string, args: unknown): string {
  const values = (args ?? {}) as Record<string, unknown>;
  const main = ["command", "pattern", "glob", "path", "url", "query", "title", "action", "text", "outcome"]
    .map((key) => values[key])
    .find((value) => typeof value === "string");
  return main ? `${name} ${main}` : name;
}

/** A reply's token counts describe the conversation before it was cut, and would make it look full for ever. */
const withoutCounts = (message: Message): Message =>
  message.role === "assistant"
    ? { ...message, usage: { ...message.usage, input: 0, output: 0, cacheRead: 0, cacheWrite: 0, totalTokens: 0 } }
    : message;
