import { createHash } from "node:crypto";
import { runAgentLoopContinue, type AgentEvent, type AgentLoopConfig } from "@earendil-works/pi-agent-core";
import {
  contentText,
  type AssistantMessage,
  type Message,
  type ProviderResponse,
  type ToolResultMessage,
} from "@earendil-works/pi-ai";
import type { Static, TSchema } from "typebox";
import type { Fault } from "./faults.ts";
import { callsOf, isFinished, resultMessage } from "./history.ts";
import { totalOf, usageOf } from "./spend.ts";
import type { ConversationOptions } from "./conversation-options.ts";
import { SUBAGENT, turnTools, type Outcome } from "./turn-tools.ts";

/** One model call, and the results of the tools that it called. */
export type Turn<R> = Fault & Outcome<R> & { results: ToolResultMessage[] };

/** A thinking model writes more, and may be silent for longer. The output cap bounds what one call can overspend. */
const PLAIN = { maxTokens: 32_000, silentSeconds: 180 };
const THINKING = { maxTokens: 64_000, silentSeconds: 290 };

const callLimitsOf = ({ thinking }: Pick<ConversationOptions<TSchema>, "thinking">) =>
  !thinking || thinking === "off" ? { ...PLAIN, reasoning: undefined } : { ...THINKING, reasoning: thinking };

/** Runs Pi's loop for a single turn, so that the caller decides on money, limits and retries before each call. */
export async function takeTurn<S extends TSchema>(
  options: ConversationOptions<S>,
  prompt: Message[],
  signal: AbortSignal,
): Promise<Turn<Static<S>>> {
  const outcome: Outcome<Static<S>> = {};
  const results: ToolResultMessage[] = [];
  let response: ProviderResponse | undefined;

  const stall = new AbortController();
  const watchdog = setTimeout(() => stall.abort(), callLimitsOf(options).silentSeconds * 1000);

  function observe(event: AgentEvent): void {
    if (event.type === "message_update") watchdog.refresh();
    if (event.type === "tool_execution_start") options.on({ kind: "tool", name: event.toolName, args: event.args });
    if (event.type !== "message_end") return;
    if (event.message.role === "toolResult") results.push(announceResult(options, event.message));
    if (event.message.role !== "assistant") return;
    clearTimeout(watchdog);
    announceReply(options, prompt, event.message, response);
  }

  const tools = turnTools(options, signal, outcome);
  const config: AgentLoopConfig = {
    ...settingsFor(options, prompt, tools),
    onResponse: (received) => void (response = received),
    onProviderStreamEvent: () => void watchdog.refresh(),
  };

  try {
    const added = await runAgentLoopContinue(
      { messages: [...prompt], tools },
      config,
      observe,
      AbortSignal.any([signal, stall.signal]),
      options.model.stream,
    );
    const reply = added.find((message) => message.role === "assistant");
    if (!reply) throw new Error(`The turn of ${options.model.name} ended without a reply.`);
    if (reply.errorMessage) reply.errorMessage = options.redact(reply.errorMessage);
    return { ...outcome, reply, results, response, stalled: stall.signal.aborted };
  } finally {
    clearTimeout(watchdog);
  }
}

function settingsFor<S extends TSchema>(
  options: ConversationOptions<S>,
  prompt: Message[],
  tools: { name: string }[],
): AgentLoopConfig {
  const { reasoning, maxTokens } = callLimitsOf(options);
  return {
    model: options.model.spec,
    reasoning,
    maxTokens: Math.min(maxTokens, options.model.spec.maxTokens),
    sessionId: cacheKeyOf(prompt),
    // A conversation must be able to go on from its checkpoint alone, so the provider keeps no thread.
    disableContinuation: true,
    toolExecution: "sequential",
    convertToLlm: (messages) => messages,
    finishTurn: () => ({ action: "end" }),
    missingToolError: ({ name }) =>
      `There is no tool "${name}". You have: ${tools.map((tool) => tool.name).join(", ")}.`,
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
  if (isFinished(reply) && callsOf(reply).some(({ name }) => name === SUBAGENT))
    options.on({ kind: "delegating", messages: [...prompt.slice(1), reply] });
}

function announceResult<S extends TSchema>(
  options: ConversationOptions<S>,
  message: ToolResultMessage,
): ToolResultMessage {
  const { toolCallId: id, toolName: name, isError } = message;
  // Pi repeats the arguments that it refuses. The model has just written them, and they can be a whole file.
  const whole = contentText(message.content);
  const text = options.redact(
    isError ? whole.replace(/^(Validation failed for tool .*?)\n\nReceived arguments:.*/s, "$1") : whole,
  );
  options.on({ kind: "result", name, text, isError });
  return resultMessage({ id, name }, { text, isError });
}
