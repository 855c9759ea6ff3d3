import { setTimeout as sleep } from "node:timers/promises";
import { contentText, isContextOverflow, toToolDeclaration, type Message } from "@earendil-works/pi-ai";
import { raceWithAbortSignal } from "@earendil-works/pi-ai/utils/abort";
import type { Static, TSchema } from "typebox";
import { compacted, isNearlyFull, NEWS } from "./compaction.ts";
import { overflowOf, remedyFor, type Fault } from "./faults.ts";
import { isFinished, isReplayable, messageOf, repaired, userMessage } from "./history.ts";
import { Rereads } from "./rereads.ts";
import { estimate, totalOf } from "./spend.ts";
import type { Ending, Stop, Talk } from "./talk.ts";
import { declaredTools, SUBMIT } from "./turn-tools.ts";
import { takeTurn, type Turn } from "./turn.ts";
import { revocation, WrapUp } from "./wrap-up.ts";

export type { Message } from "@earendil-works/pi-ai";
export type { Ending, Talk } from "./talk.ts";

type End<R> = Stop | { kind: "report"; report: R };

const LONGEST_TIMER_MS = 2 ** 31 - 1;
const TRUNCATIONS_IN_A_ROW = 3;
/** Pi shrinks the output limit as the window fills, so a reply cut this near the end was cut by the window. */
const WINDOW_MARGIN = 8192;

const NO_REPORT = "You stopped without a report. Finish the work, then call submit: nothing else is read.";
const BAD_REPORT = "Call submit again with that put right. A second invalid report fails the stage.";
const TRUNCATED = "Your reply hit the output limit. Go on in smaller steps.";

/** Lets a role work until it submits a report that is accepted, reaches a limit or fails. */
export async function converse<S extends TSchema>(talk: Talk<S>): Promise<Ending<Static<S>>> {
  const timeUp = new AbortController();
  const timer = setTimeout(() => timeUp.abort(), Math.min(Math.max(0, talk.deadline - Date.now()), LONGEST_TIMER_MS));
  const conversation = new Conversation(talk, AbortSignal.any([talk.signal, timeUp.signal]));
  try {
    return { ...(await conversation.run()), messages: conversation.messages };
  } catch (error) {
    // A callback that only passes the abort on has not failed.
    if (!talk.signal.aborted || error !== talk.signal.reason) throw error;
    return { kind: "cut", by: "signal", messages: conversation.messages };
  } finally {
    clearTimeout(timer);
  }
}

function systemMessage<S extends TSchema>(talk: Talk<S>): Message {
  return { role: "system", content: talk.system, toolsAdded: declaredTools(talk).map(toToolDeclaration), timestamp: 0 };
}

class Conversation<S extends TSchema> {
  /** Only appended to, short of compaction, so that each request starts with the one before it and the cache hits. */
  messages: Message[];
  readonly #talk: Talk<S>;
  readonly #halt: AbortSignal;
  #system: Message;
  readonly #wrapUp: WrapUp;
  readonly #rereads = new Rereads();
  readonly #news: string[] = [];
  #turns = 0;
  #retries = 0;
  #truncations = 0;
  #warned = false;

  constructor(talk: Talk<S>, halt: AbortSignal) {
    const opening = messageOf({ text: talk.opening, pictures: talk.pictures });
    this.messages = [...repaired(talk.history), ...revocation(talk.history), opening];
    this.#talk = { ...talk, tools: this.#rereads.watching(talk.tools) };
    this.#halt = halt;
    this.#system = systemMessage(talk);
    this.#wrapUp = new WrapUp(talk);
  }

  async run(): Promise<End<Static<S>>> {
    for (;;) {
      const end = (await this.#checkLimits()) ?? (await this.#takeTurn());
      if (end) return end;
    }
  }

  get #prompt(): Message[] {
    return [this.#system, ...this.messages];
  }

  #halted(): Stop | undefined {
    if (this.#talk.signal.aborted) return { kind: "cut", by: "signal" };
    return this.#halt.aborted || Date.now() >= this.#talk.deadline ? { kind: "cut", by: "time" } : undefined;
  }

  async #checkLimits(): Promise<Stop | undefined> {
    const overrun = this.#wrapUp.overrun(this.#turns);
    const stop = this.#halted() ?? (overrun && { kind: "cut", by: overrun });
    if (stop) return stop;

    if (isNearlyFull(this.#prompt, this.#talk.model.spec.contextWindow)) this.#compact();
    const verdict = await this.#talk.afford(estimate(this.#talk.model.spec, this.#prompt));
    if (verdict === "no") return { kind: "cut", by: "budget" };
    this.messages.push(...this.#wrapUp.order(this.#turns, verdict === "last"));
    return this.#halted();
  }

  async #takeTurn(): Promise<End<Static<S>> | undefined> {
    const turn = await takeTurn(this.#talk, this.#prompt, this.#halt);
    if (!isFinished(turn.reply)) return this.#halted() ?? this.#recover(turn);

    this.#turns++;
    this.#retries = 0;
    if (isReplayable(turn.reply)) this.messages.push(turn.reply, ...turn.results);
    const isWaiting = turn.reply.stopReason === "stop" && turn.results.length === 0 && (await this.#awaitNews());
    const end = turn.accepted
      ? { kind: "report" as const, ...turn.accepted }
      : (this.#halted() ?? (isWaiting ? undefined : this.#correct(turn)));

    // Steering is left undrained at the end, so that the caller knows that the model never saw it.
    const steering = end || turn.thrown ? [] : await this.#talk.steering();
    this.#offer(steering.flatMap(({ tools = [] }) => tools));
    if (!end && !turn.thrown) this.#gatherNews();
    this.messages.push(...this.#news.splice(0).map(userMessage), ...steering.map(messageOf));
    this.#talk.on({ kind: "turn", messages: [...this.messages] });
    if (turn.thrown) throw turn.thrown.error;
    return end;
  }

  /** A new tool costs the provider's cache once, which is cheaper than to offer it to every conversation. */
  #offer(tools: Talk<S>["tools"]): void {
    const added = tools.filter(({ name }) => !this.#talk.tools.some((tool) => tool.name === name));
    if (added.length === 0) return;
    this.#talk.tools.push(...added);
    this.#system = systemMessage(this.#talk);
  }

  /** A role that ends its turn while its children or jobs are at work is woken when one has ended. */
  async #awaitNews(): Promise<boolean> {
    const { backgrounds = [] } = this.#talk;
    for (;;) {
      this.#gatherNews();
      const pending = backgrounds.flatMap((background) => background.next() ?? []);
      if (this.#news.length > 0 || pending.length === 0 || this.#halt.aborted) return this.#news.length > 0;
      await raceWithAbortSignal(Promise.race(pending), this.#halt).catch(() => undefined);
    }
  }

  /** Marked, so that compaction does not keep a job's output as if a person had said it. */
  #gatherNews(): void {
    const news = (this.#talk.backgrounds ?? []).flatMap((background) => background.news());
    this.#news.push(...news.map((text) => this.#talk.redact(NEWS + text)));
  }

  #compact(): boolean {
    const shorter = compacted(this.messages, this.#talk.model.spec.contextWindow, this.#talk.pinned?.() ?? "");
    if (!shorter) return false;
    this.#talk.on({ kind: "compacted", before: this.messages });
    this.messages = shorter;
    this.#rereads.forget();
    return true;
  }

  async #recover(fault: Fault): Promise<Stop | undefined> {
    if (isContextOverflow(fault.reply) && fault.response?.status !== 429 && this.#compact()) return undefined;
    const remedy = remedyFor(fault, this.#talk.model, this.#retries++, (this.#talk.deadline - Date.now()) / 1000);
    if (remedy.kind === "failed") return remedy;
    this.#talk.on(remedy);
    return sleep(remedy.seconds * 1000, undefined, { signal: this.#halt }).catch(() => this.#halted());
  }

  /** Tells the model what was wrong with its turn, or fails when it has been told before. */
  #correct({ reply, results, submitted, thrown }: Turn<Static<S>>): Stop | undefined {
    if (reply.stopReason === "length") return this.#correctTruncation(totalOf(reply.usage));
    this.#truncations = 0;

    const invalid = submitted || thrown ? undefined : results.find((result) => result.toolName === SUBMIT);
    if (results.length > 0 && !invalid) return undefined;
    if (this.#warned) {
      const problem = invalid
        ? `submitted an invalid report after a warning. ${contentText(invalid.content).slice(0, 600)}`
        : "stopped without a report after a warning.";
      return { kind: "failed", reason: `${this.#talk.model.name} ${problem}` };
    }
    this.#warned = true;
    if (invalid) invalid.content = [{ type: "text", text: `${contentText(invalid.content)}\n${BAD_REPORT}` }];
    else this.messages.push(userMessage(NO_REPORT));
    return undefined;
  }

  #correctTruncation(contextTokens: number): Stop | undefined {
    const { model } = this.#talk;
    if (contextTokens > model.spec.contextWindow - WINDOW_MARGIN && !this.#compact())
      return { kind: "failed", reason: overflowOf(model) };
    if (++this.#truncations >= TRUNCATIONS_IN_A_ROW) {
      const remedy = `Lower the role's "thinking", or set another "model".`;
      return {
        kind: "failed",
        reason: `${model.name} hit its output limit ${this.#truncations} times in a row. ${remedy}`,
      };
    }
    this.messages.push(userMessage(TRUNCATED));
    return undefined;
  }
}
