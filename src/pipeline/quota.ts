import { Type, type Static } from "typebox";
import type { Config } from "../config/schema.ts";
import { Touched } from "./overlap.ts";
import type { State } from "./state.ts";
import { Damage, Id, Ids, parseStored, salvage } from "./stored.ts";

export const QUOTA_REF = "refs/castle/fleet";
/** The local runs of a repository share only the day's money. */
export const LOCAL_QUOTA_REF = "refs/castle/local-fleet";
export const QUOTA_FILE = "fleet.json";

/** What a repository's issues share: working slots and the day's money. */
export const RepoQuota = Type.Object({
  format: Type.Literal(1),
  /** The issues that hold a slot, and when each was last heard from. */
  active: Type.Record(Id, Id),
  /** Oldest first. An entry is woken with the request `next:<step>`. */
  queue: Type.Array(Type.Object({ issue: Type.Number(), step: Type.Number(), wokenAt: Type.Optional(Id) })),
  day: Id,
  usd: Type.Number(),
  /** An issue was refused money today under this cap. */
  exhaustedAt: Type.Optional(Type.Number()),
  /** The lines that each issue at work changes. */
  touched: Type.Optional(Touched),
  /** The ids of the latest changes, from which a job can tell that its own has landed. */
  writes: Type.Optional(Ids),
});
export type RepoQuota = Static<typeof RepoQuota>;

export const EMPTY_QUOTA: RepoQuota = { format: 1, active: {}, queue: [], day: "", usd: 0 };

/** A damaged quota must not stop every issue, so it is read as far as it can be. `damage` then says what is wrong. */
export function parseQuota(text: string | undefined): { quota: RepoQuota; damage?: string } {
  try {
    return { quota: text === undefined ? EMPTY_QUOTA : parseStored(RepoQuota, text, QUOTA_FILE) };
  } catch (error) {
    if (!(error instanceof Damage)) throw error;
    return { quota: { ...EMPTY_QUOTA, ...salvage(RepoQuota, text) }, damage: error.message };
  }
}

const HOUR = 3_600_000;
// No job runs longer, so a slot this quiet belongs to a run that died and was never started again.
const SLOT_HOURS = 6;
// A woken issue that has not come for its slot must not hold up the others.
const WOKEN_HOURS = 1;
// No job may have seen the issue close.
const TOUCHED_HOURS = 14 * 24;

/** The quota as of `now`: a new day has new money, and abandoned places are free. */
export function current(quota: RepoQuota, now: string): RepoQuota {
  const within = (hours: number, at = now) => Date.parse(now) - Date.parse(at) < hours * HOUR;
  const day = now.slice(0, 10);
  return {
    ...(quota.day === day ? quota : { ...EMPTY_QUOTA, day }),
    active: Object.fromEntries(Object.entries(quota.active).filter(([, at]) => within(SLOT_HOURS, at))),
    queue: quota.queue.filter(({ wokenAt }) => within(WOKEN_HOURS, wokenAt)),
    ...(quota.touched && {
      touched: Object.fromEntries(Object.entries(quota.touched).filter(([, { at }]) => within(TOUCHED_HOURS, at))),
    }),
  };
}

function closedFor(quota: RepoQuota, config: Config): State["waitsFor"] {
  if (config.paused) return "unpause";
  return quota.usd >= config.budget.dailyUsd || quota.exhaustedAt === config.budget.dailyUsd ? "day" : undefined;
}

const freeSlots = (quota: RepoQuota, config: Config) =>
  Math.max(0, config.limits.issues - Object.keys(quota.active).length);

/** The queued issues that could start now. `quota` must be `current`. */
export const due = (quota: RepoQuota, config: Config): RepoQuota["queue"] =>
  closedFor(quota, config) ? [] : quota.queue.slice(0, freeSlots(quota, config));

/** Gives up an issue's slot and its place in the queue. */
export function leave(quota: RepoQuota, issue: number): void {
  delete quota.active[issue];
  quota.queue = quota.queue.filter((entry) => entry.issue !== issue);
}

interface Claim {
  issue: number;
  step: number;
  /** The least money that is of use, and the amount that is wanted. */
  need: number;
  want: number;
}

type Granted = { usd: number } | { waitsFor: NonNullable<State["waitsFor"]> };

/** Takes a slot and reserves some of the day's money, or a place in the queue. Changes `quota`. */
export function claim(quota: RepoQuota, { issue, step, need, want }: Claim, config: Config, now: string): Granted {
  const found = quota.queue.findIndex((entry) => entry.issue === issue);
  const place = issue in quota.active ? 0 : found < 0 ? quota.queue.length : found;
  const hasSlot = issue in quota.active || place < freeSlots(quota, config);
  const waitsFor = config.paused ? "unpause" : !hasMoney(quota, need, config) ? "day" : hasSlot ? undefined : "slot";
  leave(quota, issue);
  if (waitsFor) {
    if (waitsFor === "day") quota.exhaustedAt = config.budget.dailyUsd;
    quota.queue.splice(place, 0, { issue, step });
    return { waitsFor };
  }
  quota.active[issue] = now;
  return claimMoney(quota, { need, want }, config);
}

const hasMoney = ({ usd }: RepoQuota, need: number, { budget }: Config) =>
  usd < budget.dailyUsd && budget.dailyUsd - usd >= need;

/** Only reserves some of the day's money, as a local run does: it needs no slot, and nothing would wake it. */
export function claimMoney(quota: RepoQuota, { need, want }: Pick<Claim, "need" | "want">, config: Config): Granted {
  if (!hasMoney(quota, need, config)) return { waitsFor: "day" };
  const usd = Math.min(want, config.budget.dailyUsd - quota.usd);
  quota.usd += usd;
  return { usd };
}

/** Returns the unspent part of what was reserved; a negative one is an overrun. */
export function refund(quota: RepoQuota, usd: number): void {
  quota.usd = Math.max(0, quota.usd - usd);
  if (usd > 0) delete quota.exhaustedAt;
}
