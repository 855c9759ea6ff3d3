import type { AssistantMessage, Message } from "@earendil-works/pi-ai";

const EDITED = " (edited)";
const SIGNATURES = ["thinkingSignature", "textSignature", "thoughtSignature"];

const hasReasoning = ({ content }: AssistantMessage) =>
  content.some((block) => block.type === "thinking" || "thoughtSignature" in block);

/**
 * A reply whose reasoning is never sent back, though its text stays for the logs. Reasoning must return unchanged or
 * not at all, and each provider ties it to other parts of the reply. Pi knows how to leave all of that out of another
 * model's reply, so this one is marked as another model's. Any other message is returned as it is.
 */
export function withoutReasoning(message: Message): Message {
  if (message.role !== "assistant" || message.model.endsWith(EDITED) || !hasReasoning(message)) return message;
  const content = message.content.map((block) =>
    Object.fromEntries(Object.entries(block).filter(([key]) => !SIGNATURES.includes(key))),
  );
  return { ...message, model: message.model + EDITED, content } as unknown as Message;
}

/** For a reply that follows a changed message. Claude signs its reasoning together with all that came before it. */
export const afterChangedHistory = (message: Message): Message =>
  message.role === "assistant" && (message.api === "anthropic-messages" || /claude|^arn:/i.test(message.model))
    ? withoutReasoning(message)
    : message;

/** A conversation with its secrets masked, less the reasoning that masking has made invalid. */
export function maskedHistory(messages: Message[], mask: (message: Message) => Message): Message[] {
  let hasChanged = false;
  return messages.map((message) => {
    const masked = mask(message);
    const isChanged = JSON.stringify(masked) !== JSON.stringify(message);
    hasChanged ||= isChanged;
    if (isChanged) return withoutReasoning(masked);
    return hasChanged ? afterChangedHistory(masked) : masked;
  });
}
