import type { Message } from "@earendil-works/pi-ai";
import type { ConversationOptions } from "./conversation-options.ts";
import { causeOf, errorText, failureText, requestedWait, type Cause, type Fault } from "./faults.ts";
import type { ChosenModel } from "./models.ts";
import { withoutReasoning } from "./reasoning.ts";
import type { TSchema } from "typebox";

/** What to change before the call is made again. */
interface Change {
  model?: ChosenModel;
  thinking?: "off";
  messages?: Message[];
}

type Remedy = ({ kind: "retry"; reason: string; seconds: number } & Change) | { kind: "failed"; reason: string };

type Call = Pick<ConversationOptions<TSchema>, "model" | "fallback" | "thinking" | "deadline">;

const MOST_ATTEMPTS: Partial<Record<Cause, number>> = { busy: Infinity, passing: 8, malformed: 4 };
/** After this many attempts in a row, Castle backs off even if the provider asks for less. */
const QUICK_ATTEMPTS = 8;
const LONGEST_BACK_OFF_SECONDS = 60;
/** How long an outage is waited out when there is a fallback model. */
const PATIENCE_MS = 3 * 60_000;

const ABOUT_THINKING = /reasoning|thinking|effort/i;

/** Decides what follows a failed call: a wait, a repaired request, the fallback model, or the end. */
export class Recovery {
  #attempts = 0;
  #failingSince: number | undefined;

  /** For when a call has succeeded. */
  reset(): void {
    this.#attempts = 0;
    this.#failingSince = undefined;
  }

  remedyFor(fault: Fault, call: Call, messages: Message[]): Remedy {
    const { model, fallback } = call;
    this.#attempts++;
    this.#failingSince ??= Date.now();
    const remedy = repair(fault, call, messages) ?? this.#wait(fault, call);
    if (remedy) return remedy;

    if (!fallback || fallback.name === model.name)
      return { kind: "failed", reason: failureText(fault, model, this.#attempts) };
    this.reset();
    return now(`${fallback.name} takes over from ${model.name}, whose call failed: ${errorText(fault)}`, {
      model: fallback,
    });
  }

  #wait(fault: Fault, { model, fallback, deadline }: Call): Remedy | undefined {
    const cause = causeOf(fault);
    const hasFallback = fallback !== undefined && fallback.name !== model.name;
    if (this.#attempts >= Math.min(MOST_ATTEMPTS[cause] ?? 0, hasFallback ? QUICK_ATTEMPTS : Infinity))
      return undefined;

    const asked = cause === "malformed" ? 0 : requestedWait(fault);
    const backOff = backOffAfter(this.#attempts);
    const seconds = this.#attempts > QUICK_ATTEMPTS ? Math.max(asked ?? 0, backOff) : (asked ?? backOff);
    const until = hasFallback ? Math.min(deadline, (this.#failingSince ?? 0) + PATIENCE_MS) : deadline;
    return Date.now() + seconds * 1000 < until ? { kind: "retry", reason: errorText(fault), seconds } : undefined;
  }
}

const now = (reason: string, change: Change): Remedy => ({ kind: "retry", reason, seconds: 0, ...change });

/** Each repair removes something from the request, so none can be made twice for the same refusal. */
function repair(fault: Fault, { model, thinking }: Call, messages: Message[]): Remedy | undefined {
  const [cause, said] = [causeOf(fault), errorText(fault)];
  if (cause === "not-found" && model.overChatCompletions)
    return now(`${model.settings.url} has no Responses API, so chat completions are used.`, {
      model: model.overChatCompletions,
    });
  if (cause !== "invalid") return undefined;

  const plain = messages
    .map(withoutReasoning)
    .map((message) => (/image/i.test(said) ? withoutImages(message) : message));
  if (plain.some((message, index) => message !== messages[index]))
    return now(`${model.name} refused the history, which is repaired and sent again: ${said}`, { messages: plain });
  if (thinking && thinking !== "off" && ABOUT_THINKING.test(said))
    return now(`${model.name} refused the thinking level, and goes on without one: ${said}`, { thinking: "off" });
  return undefined;
}

function withoutImages(message: Message): Message {
  if (typeof message.content === "string" || !message.content.some(({ type }) => type === "image")) return message;
  const note = { type: "text", text: "[An image that the provider refused is left out.]" };
  return { ...message, content: message.content.map((block) => (block.type === "image" ? note : block)) } as Message;
}

/** Jittered, so that the jobs of several issues do not all come back at once. */
function backOffAfter(attempts: number): number {
  const seconds = Math.min(2 ** (attempts - 1), LONGEST_BACK_OFF_SECONDS) * (1 - Math.random() / 4);
  return Math.round(seconds * 10) / 10;
}
