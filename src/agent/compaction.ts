import { contentText, type Api, type Message, type Model } from "@earendil-works/pi-ai";
import { estimateContextTokens, estimateMessageTokens } from "@earendil-works/pi-ai/utils/estimate";
import { clip } from "../tools/lines.ts";
import { brief } from "./briefing.ts";
import { callsOf, userMessage } from "./history.ts";
import { afterChangedHistory } from "./reasoning.ts";
import { means, SUBMIT } from "./turn-tools.ts";

/** Shares of the context window: when to compact, and how much of the latest work to keep whole. */
const FULL = 0.75;
const KEPT = 0.2;
/** The most that the results of the last turn may take. */
const LAST_TURN = 0.4;
const CHARS_PER_TOKEN = 3;
const LINE_CHARS = 160;
const HEADING = "Earlier turns were dropped to make room. Files may have changed since: read again what you need.";
export const NEWS = "From the background: ";
const ANSWER = "\n\nYour last submit was answered:\n";
const STEPS = "\n\nWhat you did, oldest first:\n";
const CUT = "\n[cut to fit the context window: ask for less at a time]";

/** Every call pays for the whole context, and models work less well in a very long one. */
const LARGEST_WINDOW = 200_000;

/** The part of a model's context window that is used. It ends where the provider's long-context prices begin. */
export const usableWindow = ({ contextWindow, cost }: Model<Api>): number =>
  Math.min(contextWindow, LARGEST_WINDOW, ...(cost.tiers ?? []).map((tier) => tier.inputTokensAbove));

export const isNearlyFull = (prompt: Message[], window: number): boolean =>
  estimateContextTokens(prompt).tokens > window * FULL;

const opensWith = (start: string) => (message: Message) =>
  message.role === "user" && contentText(message.content).startsWith(start);
const [isDigest, isNews] = [opensWith(HEADING), opensWith(NEWS)];

/** Whether a message is part of the task: the opening, steering, or an order of Castle's. */
export const isInstruction = (message: Message): boolean =>
  message.role === "user" && !isDigest(message) && !isNews(message);

/**
 * The conversation with its early turns reduced to one line for each call. No model is asked, so nothing is paid and
 * nothing is misremembered: every user message (the task, its criteria, steering) stays word for word, as do
 * `pinned` (the ledger) and the last answer to `submit`. Undefined if it cannot be made shorter.
 */
export function compacted(messages: Message[], window: number, pinned: string): Message[] | undefined {
  const start = startOfKept(messages, window * KEPT);
  const [early, late] = [messages.slice(0, start), fitted(messages.slice(start), window)];
  if (!early.some(({ role }) => role === "assistant")) {
    const isCut = late.some((message, index) => message !== messages[start + index]);
    return isCut ? [...early, ...late.map(withoutCounts).map(afterChangedHistory)] : undefined;
  }

  const earlier = contentText(early.find(isDigest)?.content ?? "").split(STEPS);
  const steps = [
    ...(earlier.pop() ?? "").split("\n").filter(Boolean),
    ...early.flatMap((message, index) => stepsOf(message, early.slice(index + 1))),
  ].slice(-Math.ceil((window * KEPT * 2) / LINE_CHARS));
  const submit = messages.findLast((message) => message.role === "toolResult" && means(message.toolName, SUBMIT));
  const answer = submit ? early.includes(submit) && contentText(submit.content) : earlier.join(STEPS).split(ANSWER)[1];
  const digest = brief(HEADING, pinned) + (answer ? ANSWER + answer : "") + STEPS + steps.join("\n");
  return [...early.filter(isInstruction), userMessage(digest), ...late.map(withoutCounts).map(afterChangedHistory)];
}

/** One turn's results can overfill the window by themselves, and then each is cut to its share. */
function fitted(messages: Message[], window: number): Message[] {
  const results = messages.filter((message) => message.role === "toolResult" || isNews(message));
  const room = window * LAST_TURN * CHARS_PER_TOKEN;
  if (results.reduce((sum, { content }) => sum + contentText(content).length, 0) <= room) return messages;
  const share = Math.max(LINE_CHARS, Math.floor(room / results.length));
  return messages.map((message) => {
    const text = contentText(message.content);
    if (!results.includes(message) || text.length <= share) return message;
    return { ...message, content: [{ type: "text", text: clip(text, share - CUT.length) + CUT }] } as Message;
  });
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

function stepsOf(reply: Message, after: Message[]): string[] {
  const line = (text: string) => `- ${text.replace(/\s+/g, " ").slice(0, LINE_CHARS)}`;
  if (reply.role !== "assistant") return isNews(reply) ? [line(contentText(reply.content))] : [];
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
  const main = ["command", "pattern", "glob", "path", "url", "query", "title", "task", "text", "outcome", "id", "name"]
    .map((key) => values[key])
    .find((value) => typeof value === "string" || typeof value === "number");
  return [name, typeof values.action === "string" && values.action, main].filter(Boolean).join(" ");
}

/** A reply's token counts describe the conversation before it was cut, and would make it look full for ever. */
const withoutCounts = (message: Message): Message =>
  message.role === "assistant"
    ? { ...message, usage: { ...message.usage, input: 0, output: 0, cacheRead: 0, cacheWrite: 0, totalTokens: 0 } }
    : message;
