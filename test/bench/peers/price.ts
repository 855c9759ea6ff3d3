import { createHash } from "node:crypto";
import { tokensIn, tokensOf, type Block } from "./count.ts";

/** Claude Sonnet 5.6's, as multiples of its price for plain input. A write costs by the lifetime that it asks for. */
const PRICES = { read: 0.05, write: { 300: 1.25, 3600: 2 }, output: 5 };
const LEAST_CACHED = 1024;
/** How many blocks before a mark Anthropic looks for a cached prefix. */
const LOOK_BACK = 20;
const SECONDS_A_REQUEST = 10;

type Provider = "anthropic" | "openai";

/** Each start of a request: its hash, and its tokens. */
function prefixesOf(blocks: Block[]) {
  let [key, tokens] = ["", 0];
  return blocks.map(({ text, settings = "", mark }) => {
    key = createHash("sha256").update(`${key}${settings}\0${text}`).digest("hex");
    return { key, tokens: (tokens += tokensIn(text)), mark };
  });
}

/** A provider's prompt cache, which starts empty, and what it makes an issue's requests cost in plain input tokens. */
export class Meter {
  readonly #provider: Provider;
  readonly #expiries = new Map<string, number>();
  #now = 0;

  constructor(provider: Provider) {
    this.#provider = provider;
  }

  /** The cost of a conversation that starts so many seconds after the last request. */
  charge({ requests, output }: { requests: Block[][]; output: number }, afterSeconds = 0): number {
    this.#now += afterSeconds;
    return requests.reduce((cost, blocks) => cost + this.#send(blocks), output * PRICES.output);
  }

  #send(blocks: Block[]): number {
    // OpenAI needs no marks and finds any earlier request's prefix. Its writes are counted as plain input.
    const isAutomatic = this.#provider === "openai";
    const prefixes = prefixesOf(isAutomatic ? blocks.with(-1, { ...blocks.at(-1)!, mark: 300 }) : blocks);
    const marks = [...prefixes.keys()].filter((at) => prefixes[at].mark && prefixes[at].tokens >= LEAST_CACHED);
    const isInReach = (at: number) => marks.some((mark) => at <= mark && (isAutomatic || mark - at < LOOK_BACK));
    const hit = prefixes.findLast(({ key }, at) => isInReach(at) && (this.#expiries.get(key) ?? -1) >= this.#now);

    let paidFor = hit?.tokens ?? 0;
    let cost = paidFor * PRICES.read;
    for (const { key, tokens, mark } of marks.map((at) => prefixes[at])) {
      cost += Math.max(0, tokens - paidFor) * (isAutomatic ? 1 : PRICES.write[mark!]);
      paidFor = Math.max(paidFor, tokens);
      this.#expiries.set(key, this.#now + mark!);
    }
    this.#now += SECONDS_A_REQUEST;
    return cost + tokensOf(blocks) - paidFor;
  }
}
