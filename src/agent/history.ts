import type { AssistantMessage, Message, ToolCall, ToolResultMessage, UserMessage } from "@earendil-works/pi-ai";
import { isObject } from "../pipeline/stored.ts";
import type { ToolResult } from "../tools/toolbox.ts";
import type { UserInput } from "./conversation-options.ts";

export const INTERRUPTED = "Interrupted. This call may have run in part or not at all: check before you repeat it.";

export const userMessage = (content: string): UserMessage => ({ role: "user", content, timestamp: Date.now() });

export function messageOf({ text, pictures = [] }: UserInput): UserMessage {
  const images = pictures.map((picture) => ({ type: "image" as const, ...picture }));
  return images.length === 0
    ? userMessage(text)
    : { ...userMessage(text), content: [{ type: "text", text }, ...images] };
}

export const resultMessage = (call: Pick<ToolCall, "id" | "name">, result: ToolResult): ToolResultMessage => ({
  role: "toolResult",
  toolCallId: call.id,
  toolName: call.name,
  // Providers refuse empty content.
  content: [
    { type: "text", text: result.text.trim() === "" ? "(no output)" : result.text },
    ...(result.image ? [{ type: "image" as const, ...result.image }] : []),
  ],
  isError: result.isError,
  ...(result.isPrivate && { details: { isPrivate: true } }),
  timestamp: Date.now(),
});

export const PRIVATE = "[The call was made. Its result is not kept, since this repository is public.]";

/** A message as the record may have it. */
export const withoutPrivate = (message: Message): Message =>
  message.role === "toolResult" && isObject(message.details) && message.details.isPrivate
    ? { ...message, content: [{ type: "text", text: PRIVATE }] }
    : message;

export const callsOf = (reply: AssistantMessage) => reply.content.filter((block) => block.type === "toolCall");

export const isFinished = (reply: AssistantMessage) => ["stop", "toolUse", "length"].includes(reply.stopReason);

/** Whether a provider would take this reply back as part of a conversation. */
export const isReplayable = (reply: AssistantMessage) =>
  isFinished(reply) &&
  reply.content.some((block) => block.type === "toolCall" || (block.type === "text" && block.text.trim() !== ""));

/** The record keeps no image data, and a provider refuses an empty image. */
const withoutLostImages = (result: ToolResultMessage): ToolResultMessage => ({
  ...result,
  content: result.content.map((block) =>
    block.type === "image" && !block.data ? { type: "text", text: "[Read the file again to see the image.]" } : block,
  ),
});

/** A checkpoint in which every call has one result. Sound messages are left as they are, so that caches still hit. */
export function repaired(history: Message[]): Message[] {
  return history.flatMap((message, index): Message[] => {
    if (message.role === "user") return [message];
    if (message.role !== "assistant" || !isReplayable(message)) return [];

    // Some providers use the same ids again in a later turn.
    const rest = history.slice(index + 1);
    const end = rest.findIndex((later) => later.role === "assistant");
    const results = (end < 0 ? rest : rest.slice(0, end)).filter((later) => later.role === "toolResult");
    const resultOf = (call: ToolCall) =>
      results.find((result) => result.toolCallId === call.id) ??
      resultMessage(call, { text: INTERRUPTED, isError: true });
    return [message, ...callsOf(message).map(resultOf).map(withoutLostImages)];
  });
}
