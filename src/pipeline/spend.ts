import { Type } from "typebox";
import type { Config } from "../config/schema.ts";
import type { StageId } from "./stages.ts";
import { byKey, Id, type Stored } from "./stored.ts";

/** What one call of a model takes. */
export const CallUsage = Type.Object({
  input: Type.Number(),
  output: Type.Number(),
  cacheRead: Type.Number(),
  cacheWrite: Type.Number(),
  usd: Type.Number(),
});
export type CallUsage = Stored<typeof CallUsage>;

export const Usage = Type.Object({
  ...CallUsage.properties,
  calls: Type.Number(),
  seconds: Type.Number(),
});
export type Usage = Stored<typeof Usage>;

export const Amount = Type.Object({
  usd: Type.Number(),
  tokens: Type.Number(),
});
export type Amount = Stored<typeof Amount>;

export const Spend = Type.Object({
  /** `ask` is what roles were asked outside the pipeline. */
  stages: byKey(Type.Unsafe<StageId | "ask">(Id), Usage),
  /** What the holder may still spend without asking. */
  reserved: Amount,
  /** What dead runs had reserved. It counts as spent. */
  lost: Amount,
  /** Set by `/castle budget`. */
  capUsd: Type.Optional(Type.Number()),
});
export type Spend = Stored<typeof Spend>;

export const NO_USAGE: Usage = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0, usd: 0, calls: 0, seconds: 0 };
export const NOTHING: Amount = { usd: 0, tokens: 0 };

export function addUsage(total: Usage, more: Partial<Usage>): Usage {
  const sum = { ...total };
  for (const key of Object.keys(NO_USAGE) as (keyof Usage)[]) sum[key] += more[key] ?? 0;
  return sum;
}

export const plus = (a: Amount, b: Amount, times = 1): Amount => ({
  usd: a.usd + times * b.usd,
  tokens: a.tokens + times * b.tokens,
});

export const covers = (have: Amount, need: Amount): boolean => have.usd >= need.usd && have.tokens >= need.tokens;

export const amountOf = (usage: CallUsage): Amount => ({
  usd: usage.usd,
  tokens: usage.input + usage.output + usage.cacheRead + usage.cacheWrite,
});

export const totalUsage = (spend: Spend): Usage =>
  Object.values(spend.stages).reduce<Usage>((total, usage = NO_USAGE) => addUsage(total, usage), NO_USAGE);

export const spent = (spend: Spend): Amount => plus(amountOf(totalUsage(spend)), spend.lost);

/** A dead run may have spent any part of what it had reserved. */
export const isUpperEstimate = ({ lost }: Spend): boolean => lost.usd > 0 || lost.tokens > 0;

/** The spend once its holder is known to be dead. */
export const withReserveLost = (spend: Spend): Spend => ({
  ...spend,
  lost: plus(spend.lost, spend.reserved),
  reserved: NOTHING,
});

/** `/castle budget` scales the token cap with the money cap, so that it also serves a free model. */
export function capOf(spend: Spend, { budget }: Config): Amount {
  const usd = spend.capUsd ?? budget.usd;
  return { usd, tokens: Math.round((budget.tokens * usd) / budget.usd) };
}
