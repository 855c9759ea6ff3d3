import {
  evaluateCacheWarming,
  getCacheWarmingDelayMs,
  getCacheWarmingRequestOptions,
  getPromptCacheTtlMs,
  isCacheWarmingReplayable,
  type AssistantMessage,
} from "@earendil-works/pi-ai";
import type { TSchema } from "typebox";
import type { ConversationOptions } from "./conversation-options.ts";
import { isFinished } from "./history.ts";
import type { StreamFn } from "./model-auth.ts";
import { inputOf, totalOf, usageOf } from "./spend.ts";

type Request = Parameters<StreamFn>;
type Owner = Pick<ConversationOptions<TSchema>, "afford" | "on">;

const REFRESH_TIMEOUT_MS = 60_000;
/** A report that passes the gates needs no cache again, so refreshes may cost only this share of what a miss would. */
const SHARE_OF_MISS = 0.5;

/** Keeps the provider's prompt cache alive during long gates and commands, by repeating the last request for one token. */
export class CacheWarmer {
  readonly #owner: Owner;
  readonly #signal: AbortSignal;
  #timer: NodeJS.Timeout | undefined;
  #refreshing: Promise<void> | undefined;
  #latest: Request | undefined;

  constructor(owner: Owner, signal: AbortSignal) {
    this.#owner = owner;
    this.#signal = signal;
  }

  /** The same stream. Each request that it completes is kept warm until `stop`. */
  watching(stream: StreamFn): StreamFn {
    return (...request) => {
      const sentAt = Date.now();
      this.#latest = request;
      const events = stream(...request);
      void events.result().then((reply) => this.#schedule(stream, request, reply, sentAt, 0));
      return events;
    };
  }

  /** Waits for a refresh that is under way, since it has to be paid for. */
  async stop(): Promise<void> {
    this.#latest = undefined;
    clearTimeout(this.#timer);
    await this.#refreshing;
  }

  #schedule(stream: StreamFn, request: Request, reply: AssistantMessage, sentAt: number, spent: number): void {
    const [spec, context, options] = request;
    const lifetime = getPromptCacheTtlMs(spec, options) ?? 0;
    const delay = getCacheWarmingDelayMs(lifetime);
    const tokens = inputOf(reply.usage);
    const { action, warmCost, missCost } = evaluateCacheWarming(spec, tokens, "streaming");
    const pays = action === "warm" && spent + warmCost <= missCost * SHARE_OF_MISS;
    if (this.#latest !== request || !isFinished(reply) || !delay || !pays || !isCacheWarmingReplayable(spec, options))
      return;

    const refresh = async () => {
      const mayPay = (await this.#owner.afford({ usd: warmCost, tokens })) === "yes";
      if (!mayPay || this.#latest !== request || Date.now() > sentAt + lifetime) return this.#release();
      const began = Date.now();
      const signal = AbortSignal.any([this.#signal, AbortSignal.timeout(REFRESH_TIMEOUT_MS)]);
      // The callbacks belong to the call that has ended.
      const quiet = { ...options, onResponse: undefined, onProviderStreamEvent: undefined };
      const answer = await stream(spec, context, getCacheWarmingRequestOptions(quiet, signal)).result();
      if (answer.stopReason === "error" && totalOf(answer.usage) === 0) return this.#release();
      const usage = usageOf(spec, context.messages, answer);
      this.#owner.on({ kind: "usage", usage });
      this.#schedule(stream, request, answer, began, spent + usage.usd);
    };
    // A fault in the budget or the record would stop the next real call too, and is reported there.
    const start = () => (this.#refreshing = refresh().catch(() => undefined));
    this.#timer = setTimeout(() => void start(), Math.max(0, sentAt + delay - Date.now()));
  }

  /** Money that was set aside for a refresh and not spent must not keep a subagent waiting. */
  async #release(): Promise<void> {
    await this.#owner.afford({ usd: 0, tokens: 0 });
  }
}
