import type { AssistantMessage, Message } from "@earendil-works/pi-ai";
import { estimateMessageTokens } from "@earendil-works/pi-ai/utils/estimate";
import { isFinished } from "./history.ts";
import { inputOf } from "./spend.ts";

const SMALLEST_WINDOW = 2000;

/** Many servers do not put earlier reasoning into the prompt. */
const tokensOf = (messages: Message[]) =>
  messages
    .map((message) =>
      message.role === "assistant"
        ? { ...message, content: message.content.filter(({ type }) => type !== "thinking") }
        : message,
    )
    .reduce((sum, message) => sum + estimateMessageTokens(message), 0);

/**
 * What to tell a person when the server has read only a part of the prompt. Ollama does that without an error, and
 * the model then works without its task. Only the token count shows it, and the margins are wide since ours is a guess.
 */
export function cutPromptNotice(prompt: Message[], reply: AssistantMessage): string | undefined {
  const read = inputOf(reply.usage);
  if (reply.api !== "openai-completions" || !isFinished(reply) || read < SMALLEST_WINDOW) return undefined;
  const sent = tokensOf(prompt);
  const latest = tokensOf(
    prompt.slice(
      Math.max(
        0,
        prompt.findLastIndex(({ role }) => role === "assistant"),
      ),
    ),
  );
  const fillsWindow = Math.abs(read - 2 ** Math.round(Math.log2(read))) <= 8 && sent > read * 1.5;
  // Some servers count only what was not cached, which is about the size of the latest turn.
  const lacksEarlyTurns = sent > read * 2.5 && read > latest * 2;
  if (!fillsWindow && !lacksEarlyTurns) return undefined;
  return (
    `read only ${read} tokens of a prompt of about ${sent}, so its server cuts prompts short. ` +
    `Raise the server's context length (for Ollama, OLLAMA_CONTEXT_LENGTH), and state it as "contextWindow".`
  );
}
