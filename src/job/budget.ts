import { EventEmitter, once } from "node:events";
import pLimit from "p-limit";
import type { Account } from "../agent/role/context.ts";
import type { Config } from "../config/schema.ts";
import type { QuotaStore } from "../git/quota-store.ts";
import type { IssueRecord } from "../git/record.ts";
import { claim, claimMoney } from "../pipeline/quota.ts";
import { capOf, covers, NOTHING, plus, spent, type Amount, type CallUsage, type Spend } from "../pipeline/spend.ts";
import type { StageId } from "../pipeline/stages.ts";
import type { State } from "../pipeline/state.ts";

/** A dead run loses at most this share of the issue's cap, and at most a dollar unless one call needs more. */
const SLICE = { share: 0.1, usd: 1 };
/** With less than this many calls' worth left, the role is told to wrap up. */
const LAST_CALLS = 4;
/** A reservation that was raised to a sum can fall short of it in the last binary digit. */
const ROUNDING: Amount = { usd: 1e-9, tokens: 0 };

interface Ledgers {
  record: IssueRecord;
  quota: QuotaStore;
}

interface BudgetOptions extends Ledgers {
  config: Config;
  issue: number;
  isHosted: boolean;
}

/** Hands back what is reserved and was not spent. */
export function returnReserve({ record, quota }: Ledgers): void {
  quota.giveBack(record.state.spend.reserved.usd);
  record.apply({ kind: "reserve-returned" });
}

/** A stage's money, reserved a small amount at a time. Nothing is spent that the record and the day's quota do not already count. */
export class Budget {
  /** Set when it was the repository's limit that said no, not the issue's. */
  waitsFor: State["waitsFor"];
  readonly #options: BudgetOptions;
  readonly #stage: StageId | "ask";
  readonly #started = Date.now();
  readonly #promised = new Map<object, Amount>();
  readonly #inTurn = pLimit(1);
  readonly #events = new EventEmitter();

  constructor(options: BudgetOptions, stage: StageId | "ask") {
    this.#options = options;
    this.#stage = stage;
  }

  get #spend(): Spend {
    return this.#options.record.state.spend;
  }

  get #left(): Amount {
    return plus(capOf(this.#spend, this.#options.config), spent(this.#spend), -1);
  }

  /** Takes a working slot and reserves the first amount. */
  open(): Promise<boolean> {
    return this.#reserve(NOTHING);
  }

  /** For one conversation. Several can be waiting for a reply at once, and each must count what the others will cost. */
  account(): Account {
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
      else if (covers(plus(this.#spend.reserved, ROUNDING), need)) {
        this.#promised.set(key, estimate);
        return covers(this.#left, plus(need, estimate, LAST_CALLS - 1)) ? "yes" : "last";
      } else if (!(await this.#reserve(need))) return "no";
    }
  }

  #pay(usage: CallUsage): void {
    const { record, quota } = this.#options;
    // A call can cost more than was reserved for it, and the day must count that too.
    quota.giveBack(Math.min(0, this.#spend.reserved.usd - usage.usd));
    record.apply({ kind: "used", stage: this.#stage, usage: { ...usage, calls: 1 } });
  }

  close(): void {
    const seconds = Math.round((Date.now() - this.#started) / 1000);
    if (this.#spend.stages[this.#stage])
      this.#options.record.apply({ kind: "used", stage: this.#stage, usage: { seconds } });
    returnReserve(this.#options);
  }

  async #reserve(need: Amount): Promise<boolean> {
    const { record, quota, config, issue, isHosted } = this.#options;
    const [cap, left, held] = [capOf(this.#spend, config), this.#left, this.#spend.reserved];
    const usd = Math.min(left.usd, Math.max(need.usd, Math.min(SLICE.usd, cap.usd * SLICE.share)));
    const tokens = Math.min(left.tokens, Math.max(need.tokens, Math.round(cap.tokens * SLICE.share)));
    const wanted = { issue, step: record.state.step, need: need.usd - held.usd, want: Math.max(0, usd - held.usd) };

    // The day counts it first and the record second, so a run that dies in between has spent none of it.
    const answer = await quota.change((today, now) =>
      isHosted ? claim(today, wanted, config, now) : claimMoney(today, wanted, config),
    );
    this.waitsFor = "waitsFor" in answer ? answer.waitsFor : undefined;
    if ("usd" in answer) record.apply({ kind: "reserved", amount: { usd: answer.usd, tokens: tokens - held.tokens } });
    await record.save();
    return !this.waitsFor;
  }
}
