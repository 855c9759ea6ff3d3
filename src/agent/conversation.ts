import { setTimeout as sleep } from "node:timers/promises";
import { toToolDeclaration, type Message } from "@earendil-works/pi-ai";
import { raceWithAbortSignal } from "@earendil-works/pi-ai/utils/abort";
import type { Static, TSchema } from "typebox";
import { estimateContextTokens } from "@earendil-works/pi-ai/utils/estimate";
import { CacheWarmer } from "./cache-warmer.ts";
import { compacted, isNearlyFull, NEWS, usableWindow } from "./compaction.ts";
import { causeOf, overflowOf, type Fault } from "./faults.ts";
import { isFinished, isReplayable, messageOf, repaired, userMessage } from "./history.ts";
import type { ChosenModel } from "./models.ts";
import { Recovery } from "./recovery.ts";
import { Rereads } from "./rereads.ts";
import { SlipCounter } from "./slips.ts";
import { estimate, totalOf } from "./spend.ts";
import type { Ending, Stop, ConversationOptions } from "./conversation-options.ts";
import { declaredTools } from "./turn-tools.ts";
import { takeTurn, type Turn } from "./turn.ts";
import { revocation, WrapUp } from "./wrap-up.ts";

type End<R> = Stop | { kind: "report"; report: R };

const LONGEST_TIMER_MS = 2 ** 31 - 1;
const TRUNCATIONS_IN_A_ROW = 3;
/** Pi shrinks the output limit as the window fills, so a reply cut this near the end was cut by the window. */
const WINDOW_MARGIN = 8192;

const NO_REPORT = "You stopped without a report. Finish the work, then call submit: nothing else is read.";
const GO_ON = "Go on with the task.";
const TRUNCATED = "Your reply hit the output limit. Go on in smaller steps.";

/** Lets a role work until it submits a report that is accepted, reaches a limit or fails. */
export async function runConversation<S extends TSchema>(options: ConversationOptions<S>): Promise<Ending<Static<S>>> {
  const timeUp = new AbortController();
  const timer = setTimeout(
    () => timeUp.abort(),
    Math.min(Math.max(0, options.deadline - Date.now()), LONGEST_TIMER_MS),
  );
  const conversation = new Conversation(options, AbortSignal.any([options.signal, timeUp.signal]));
  try {
    return { ...(await conversation.run()), messages: conversation.messages };
  } catch (error) {
    // A callback that only passes the abort on has not failed.
    if (!options.signal.aborted || error !== options.signal.reason) throw error;
    return { kind: "cut", by: "signal", messages: conversation.messages };
  } finally {
    clearTimeout(timer);
  }
}

function systemMessage<S extends TSchema>(options: ConversationOptions<S>): Message {
  return {
    role: "system",
    content: options.system,
    toolsAdded: declaredTools(options).map(toToolDeclaration),
    timestamp: 0,
  };
}

class Conversation<S extends TSchema> {
  /** Only appended to, short of compaction, so that each request starts with the one before it and the cache hits. */
  messages: Message[];
  readonly #options: ConversationOptions<S>;
  readonly #signal: AbortSignal;
  #system: Message;
  readonly #wrapUp: WrapUp;
  readonly #rereads = new Rereads();
  readonly #news: string[] = [];
  #turns = 0;
  readonly #recovery = new Recovery();
  readonly #warmer: CacheWarmer;
  /** The tokens of context that the conversation keeps within. */
  #window: number;
  #truncations = 0;
  readonly #slips = new SlipCounter();

  constructor(options: ConversationOptions<S>, signal: AbortSignal) {
    const opening = messageOf({ text: options.opening, pictures: options.pictures });
    this.messages = [...repaired(options.history), ...revocation(options.history), opening];
    this.#options = { ...options, tools: this.#rereads.watching(options.tools) };
    this.#signal = signal;
    this.#system = systemMessage(options);
    this.#wrapUp = new WrapUp(options);
    this.#warmer = new CacheWarmer(options, signal);
    this.#window = usableWindow(options.model.spec);
  }

  async run(): Promise<End<Static<S>>> {
    for (;;) {
      const end = (await this.#checkLimits()) ?? (await this.#takeTurn().finally(() => this.#warmer.stop()));
      if (end) return end;
    }
  }

  get #prompt(): Message[] {
    return [this.#system, ...this.messages];
  }

  #interruption(): Stop | undefined {
    if (this.#options.signal.aborted) return { kind: "cut", by: "signal" };
    return this.#signal.aborted || Date.now() >= this.#options.deadline ? { kind: "cut", by: "time" } : undefined;
  }

  async #checkLimits(): Promise<Stop | undefined> {
    const overrun = this.#wrapUp.overrun(this.#turns);
    const stop = this.#interruption() ?? (overrun && { kind: "cut", by: overrun });
    if (stop) return stop;

    this.#escalateIfDue();
    if (isNearlyFull(this.#prompt, this.#window)) this.#compact();
    const verdict = await this.#options.afford(estimate(this.#options.model.spec, this.#prompt));
    if (verdict === "no") return { kind: "cut", by: "budget" };
    this.messages.push(...this.#wrapUp.order(this.#turns, verdict === "last"));
    return this.#interruption();
  }

  async #takeTurn(): Promise<End<Static<S>> | undefined> {
    const model = { ...this.#options.model, stream: this.#warmer.watching(this.#options.model.stream) };
    const turn = await takeTurn({ ...this.#options, model }, this.#prompt, this.#signal);
    if (!isFinished(turn.reply) || turn.cutPrompt) return this.#interruption() ?? this.#recover(turn);

    this.#turns++;
    this.#recovery.reset();
    if (isReplayable(turn.reply)) this.messages.push(turn.reply, ...turn.results);
    const isWaiting = turn.reply.stopReason === "stop" && turn.results.length === 0 && (await this.#awaitNews());
    const end = turn.accepted
      ? { kind: "report" as const, ...turn.accepted }
      : (this.#interruption() ?? (isWaiting ? undefined : this.#correct(turn)));

    // Steering is left undrained at the end, so that the caller knows that the model never saw it.
    const steering = end || turn.thrown ? [] : await this.#options.steering();
    this.#offer(steering.flatMap(({ tools = [] }) => tools));
    if (!end && !turn.thrown) this.#gatherNews();
    this.messages.push(...this.#news.splice(0).map(userMessage), ...steering.map(messageOf));
    this.#options.on({ kind: "turn", messages: [...this.messages] });
    if (turn.thrown) throw turn.thrown.error;
    return end;
  }

  /** A new tool costs the provider's cache once, which is cheaper than to offer it to every conversation. */
  #offer(tools: ConversationOptions<S>["tools"]): void {
    const added = tools.filter(({ name }) => !this.#options.tools.some((tool) => tool.name === name));
    if (added.length === 0) return;
    this.#options.tools.push(...added);
    this.#system = systemMessage(this.#options);
  }

  /** A role that ends its turn while its children or jobs are at work is woken when one has ended. */
  async #awaitNews(): Promise<boolean> {
    const { backgrounds = [] } = this.#options;
    for (;;) {
      this.#gatherNews();
      const pending = backgrounds.flatMap((background) => background.next() ?? []);
      if (this.#news.length > 0 || pending.length === 0 || this.#signal.aborted) return this.#news.length > 0;
      await raceWithAbortSignal(Promise.race(pending), this.#signal).catch(() => undefined);
    }
  }

  /** Marked, so that compaction does not keep a job's output as if a person had said it. */
  #gatherNews(): void {
    const news = (this.#options.backgrounds ?? []).flatMap((background) => background.news());
    this.#news.push(...news.map((text) => this.#options.redact(NEWS + text)));
  }

  #compact(): boolean {
    const shorter = compacted(this.messages, this.#window, this.#options.pinned?.() ?? "");
    if (!shorter) return false;
    this.#options.on({ kind: "compacted", before: this.messages });
    this.messages = shorter;
    this.#rereads.forget();
    return true;
  }

  async #recover(fault: Fault): Promise<Stop | undefined> {
    if (causeOf(fault) === "overflow") {
      // The real window may be smaller than the one that Castle was told of.
      this.#window = Math.min(this.#window, estimateContextTokens(this.#prompt).tokens);
      if (this.#compact()) return undefined;
    }
    const remedy = this.#recovery.remedyFor(fault, this.#options, this.messages);
    if (remedy.kind === "failed") return remedy;
    const { reason, seconds, model, thinking, messages } = remedy;
    this.#options.on({ kind: "retry", reason, seconds });
    if (thinking) this.#options.thinking = thinking;
    if (messages) this.messages = messages;
    if (model) this.#switchTo(model);
    if (model || messages) this.#startNewTurn();
    return sleep(seconds * 1000, undefined, { signal: this.#signal }).catch(() => this.#interruption());
  }

  #escalateIfDue(): void {
    const { escalation, model } = this.#options;
    if (!escalation?.isDue()) return;
    const reason = `The work has failed twice, so ${escalation.model.name} takes over from ${model.name}.`;
    this.#options.on({ kind: "retry", reason, seconds: 0 });
    this.#options.escalation = undefined;
    this.#switchTo(escalation.model);
    this.#startNewTurn();
  }

  #switchTo(model: ChosenModel): void {
    this.#options.model = model;
    this.#window = usableWindow(model.spec);
  }

  /** Gemini and Claude demand their own reasoning with every tool call since the last user message, but none before it. */
  #startNewTurn(): void {
    if (this.messages.at(-1)?.role !== "user") this.messages.push(userMessage(GO_ON));
  }

  /** Asks again for a missing report, or fails after too many slips in a row. */
  #correct({ reply, slip }: Turn<Static<S>>): Stop | undefined {
    if (reply.stopReason === "length") return this.#correctTruncation(totalOf(reply.usage));
    this.#truncations = 0;
    const failure = this.#slips.add(slip);
    if (failure) return { kind: "failed", reason: `${this.#options.model.name} ${failure}` };
    if (slip?.kind === "no-report") this.messages.push(userMessage(NO_REPORT));
    return undefined;
  }

  #correctTruncation(contextTokens: number): Stop | undefined {
    const { model } = this.#options;
    if (contextTokens > model.spec.contextWindow - WINDOW_MARGIN && !this.#compact())
      return { kind: "failed", reason: overflowOf(model) };
    if (++this.#truncations >= TRUNCATIONS_IN_A_ROW) {
      const remedy = `Lower "thinking", raise the model's "maxOutputTokens", or set another "model".`;
      return {
        kind: "failed",
        reason: `${model.name} hit its output limit ${this.#truncations} times in a row. ${remedy}`,
      };
    }
    this.messages.push(userMessage(TRUNCATED));
    return undefined;
  }
}
