import { EventEmitter, once } from "node:events";
import pLimit from "p-limit";
import { claim, claimMoney } from "../pipeline/fleet.ts";
import {
  addUsage,
  amountOf,
  capOf,
  covers,
  NO_USAGE,
  NOTHING,
  plus,
  spent,
  type Amount,
  type CallUsage,
} from "../pipeline/spend.ts";
import type { StageId } from "../pipeline/stages.ts";
import type { State } from "../pipeline/state.ts";
import type { Job } from "./job.ts";

/** A dead run loses at most this share of the issue's cap, and at most a dollar unless one call needs more. */
const SLICE = { share: 0.1, usd: 1 };
/** With less than this many calls' worth left, the role is told to wrap up. */
const LAST_CALLS = 4;
/** A slice that was topped up to a sum can fall short of it in the last binary digit. */
const ROUNDING: Amount = { usd: 1e-9, tokens: 0 };

/** Hands back what is reserved and was not spent. */
export function dropSlice({ state: { spend }, fleet }: Job): void {
  fleet.giveBack(spend.reserved.usd);
  spend.reserved = NOTHING;
}

/** A stage's money. Nothing is spent that the record, and the fleet's day, do not already count. */
export class Purse {
  /** Set when it was the repository's limit that said no, not the issue's. */
  waitsFor: State["waitsFor"];
  readonly #job: Job;
  readonly #stage: StageId | "ask";
  readonly #started = Date.now();
  readonly #promised = new Map<object, Amount>();
  readonly #inTurn = pLimit(1);
  readonly #events = new EventEmitter();
  #overrun = 0;

  constructor(job: Job, stage: StageId | "ask") {
    this.#job = job;
    this.#stage = stage;
  }

  get #left(): Amount {
    const { spend } = this.#job.state;
    return plus(capOf(spend, this.#job.config), spent(spend), -1);
  }

  /** Takes a working slot and the first slice. */
  open(): Promise<boolean> {
    return this.#reserve(NOTHING);
  }

  /** For one conversation. Several can be waiting for a reply at once, and each must count what the others will owe. */
  account() {
    const key = {};
    const release = () => {
      if (this.#promised.delete(key)) this.#events.emit("released");
    };
    return {
      release,
      afford: (estimate: Amount) => {
        release();
        return this.#inTurn(() => this.#afford(key, estimate));
      },
      pay: (usage: CallUsage) => {
        release();
        this.#pay(usage);
      },
    };
  }

  async #afford(key: object, estimate: Amount): Promise<"yes" | "last" | "no"> {
    // Others are paid for during each wait, so every sum is taken again after it.
    for (;;) {
      if (!covers(this.#left, estimate)) return "no";
      const need = [...this.#promised.values()].reduce((sum, other) => plus(sum, other), estimate);
      // A call usually costs less than its estimate, so what the others leave may well be enough.
      if (!covers(this.#left, need)) await once(this.#events, "released");
      else if (covers(plus(this.#job.state.spend.reserved, ROUNDING), need)) {
        this.#promised.set(key, estimate);
        return covers(this.#left, plus(need, estimate, LAST_CALLS - 1)) ? "yes" : "last";
      } else if (!(await this.#reserve(need))) return "no";
    }
  }

  #pay(usage: CallUsage): void {
    this.#count({ ...usage, calls: 1 });
    const { spend } = this.#job.state;
    const rest = plus(spend.reserved, amountOf(usage), -1);
    this.#overrun += Math.max(0, -rest.usd);
    spend.reserved = { usd: Math.max(0, rest.usd), tokens: Math.max(0, rest.tokens) };
  }

  close(): void {
    const { spend } = this.#job.state;
    if (spend.stages[this.#stage]) this.#count({ seconds: Math.round((Date.now() - this.#started) / 1000) });
    this.#job.fleet.giveBack(-this.#overrun);
    dropSlice(this.#job);
  }

  #count(usage: Partial<typeof NO_USAGE>): void {
    const { stages } = this.#job.state.spend;
    stages[this.#stage] = addUsage(stages[this.#stage] ?? NO_USAGE, usage);
  }

  async #reserve(need: Amount): Promise<boolean> {
    const job = this.#job;
    const { spend, step } = job.state;
    const [cap, left, held] = [capOf(spend, job.config), this.#left, spend.reserved];
    const usd = Math.min(left.usd, Math.max(need.usd, Math.min(SLICE.usd, cap.usd * SLICE.share)));
    const tokens = Math.min(left.tokens, Math.max(need.tokens, Math.round(cap.tokens * SLICE.share)));
    const wanted = { issue: job.setting.issue, step, need: need.usd - held.usd, want: Math.max(0, usd - held.usd) };

    job.fleet.giveBack(-this.#overrun);
    this.#overrun = 0;
    // The day counts it first and the record second, so a run that dies in between has spent none of it.
    const answer = await job.fleet.change((fleet, now) =>
      job.setting.isHosted ? claim(fleet, wanted, job.config, now) : claimMoney(fleet, wanted, job.config),
    );
    this.waitsFor = "waitsFor" in answer ? answer.waitsFor : undefined;
    // Other conversations may have been paid for meanwhile.
    if ("usd" in answer)
      job.state.spend.reserved = plus(job.state.spend.reserved, { usd: answer.usd, tokens: tokens - held.tokens });
    await job.record.save();
    return !this.waitsFor;
  }
}
