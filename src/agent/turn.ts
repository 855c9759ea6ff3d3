import { createHash } from "node:crypto";
import {
  contentText,
  type AssistantMessage,
  type Message,
  type ProviderResponse,
  type SimpleStreamOptions,
} from "@earendil-works/pi-ai";
import { clampThinkingLevel } from "@earendil-works/pi-ai/models";
import { normalizeContext } from "@earendil-works/pi-ai/utils/transcript";
import type { Static, TSchema } from "typebox";
import { cutPromptNotice } from "./cut-prompt.ts";
import type { Fault } from "./faults.ts";
import { callsOf, isFinished } from "./history.ts";
import { totalOf, usageOf } from "./spend.ts";
import type { ConversationOptions } from "./conversation-options.ts";
import { means, runToolCalls, SUBAGENT, type Outcome } from "./turn-tools.ts";
import { withValidNames } from "./wire-names.ts";

/** One model call, and the results of the tools that it called. */
export type Turn<R> = Fault & Outcome<R>;

/** A thinking model writes more, and may be silent for longer. The output cap bounds what one call can overspend. */
const PLAIN = { maxTokens: 32_000, silentSeconds: 180 };
const THINKING = { maxTokens: 64_000, silentSeconds: 600 };

/** The nearest level that the model has. Some cannot think, and some always do. */
function callLimitsOf({ model, thinking = "off" }: Pick<ConversationOptions<TSchema>, "model" | "thinking">) {
  const level = clampThinkingLevel(model.spec, thinking);
  return level === "off" ? { ...PLAIN, reasoning: undefined } : { ...THINKING, reasoning: level };
}

/** Asks for one reply and runs its calls. The caller decides on money, limits and retries before each call. */
export async function takeTurn<S extends TSchema>(
  options: ConversationOptions<S>,
  prompt: Message[],
  signal: AbortSignal,
): Promise<Turn<Static<S>>> {
  const answer = await streamReply(options, prompt, signal);
  const { reply, response } = answer;
  if (reply.errorMessage) reply.errorMessage = options.redact(reply.errorMessage);
  announceReply(options, prompt, reply, response);
  const cutPrompt = cutPromptNotice(prompt, reply);
  if (cutPrompt || !isFinished(reply)) return { ...answer, cutPrompt, results: [] };
  return { ...answer, ...(await runToolCalls(options, prompt, reply, signal)) };
}

async function streamReply<S extends TSchema>(
  options: ConversationOptions<S>,
  prompt: Message[],
  signal: AbortSignal,
): Promise<Fault> {
  let response: ProviderResponse | undefined;

  const stall = new AbortController();
  const watchdog = setTimeout(() => stall.abort(), callLimitsOf(options).silentSeconds * 1000);

  try {
    const settings = settingsFor(options, prompt);
    const messages = withValidNames(prompt, options.model.spec.api);
    const stream = options.model.stream(options.model.spec, normalizeContext({ messages }), {
      ...settings,
      signal: AbortSignal.any([signal, stall.signal]),
      onResponse: (received) => void (response = received),
      onProviderStreamEvent: () => void watchdog.refresh(),
    });
    for await (const event of stream) if (event.type !== "start") watchdog.refresh();
    const reply: AssistantMessage = { ...(await stream.result()), thinkingLevel: settings.reasoning ?? "off" };
    return { reply, response, stalled: stall.signal.aborted };
  } finally {
    clearTimeout(watchdog);
  }
}

function settingsFor<S extends TSchema>(options: ConversationOptions<S>, prompt: Message[]): SimpleStreamOptions {
  const { reasoning, maxTokens } = callLimitsOf(options);
  return {
    reasoning,
    maxTokens: Math.min(maxTokens, options.model.spec.maxTokens),
    sessionId: cacheKeyOf(prompt),
    // A conversation must be able to go on from its checkpoint alone, so the provider keeps no thread.
    disableContinuation: true,
  };
}

/** Providers route by this key, so it comes from the conversation's start and is the same after a resume. */
function cacheKeyOf(prompt: Message[]): string {
  const start = prompt.slice(0, 2).map((message) => message.content);
  return createHash("sha256").update(JSON.stringify(start)).digest("hex").slice(0, 32);
}

function announceReply<S extends TSchema>(
  options: ConversationOptions<S>,
  prompt: Message[],
  reply: AssistantMessage,
  response: ProviderResponse | undefined,
): void {
  const wasRejected = reply.stopReason === "error" && response?.status !== 200 && totalOf(reply.usage) === 0;
  if (!wasRejected) options.on({ kind: "usage", usage: usageOf(options.model.spec, prompt, reply) });
  const text = contentText(reply.content).trim();
  if (isFinished(reply) && text !== "") options.on({ kind: "text", text });
  if (isFinished(reply) && callsOf(reply).some(({ name }) => means(name, SUBAGENT)))
    options.on({ kind: "delegating", messages: [...prompt.slice(1), reply] });
}
