import { Type, type Static } from "typebox";
import type { Config } from "../config/schema.ts";
import type { State } from "./state.ts";
import { Damage, Id, Ids, parseStored, salvage } from "./stored.ts";

export const FLEET_REF = "refs/castle/fleet";
/** The local runs of a repository share only the day's money. */
export const LOCAL_FLEET_REF = "refs/castle/local-fleet";
export const FLEET_FILE = "fleet.json";

/** What a repository's issues share: working slots and the day's money. */
export const Fleet = Type.Object({
  format: Type.Literal(1),
  /** The issues that hold a slot, and when each was last heard from. */
  active: Type.Record(Id, Id),
  /** Oldest first. An entry is woken with the request `next:<step>`. */
  queue: Type.Array(Type.Object({ issue: Type.Number(), step: Type.Number(), wokenAt: Type.Optional(Id) })),
  day: Id,
  usd: Type.Number(),
  /** An issue was refused money today under this cap. */
  exhaustedAt: Type.Optional(Type.Number()),
  /** The ids of the latest changes, from which a job can tell that its own has landed. */
  writes: Type.Optional(Ids),
});
export type Fleet = Static<typeof Fleet>;

export const EMPTY_FLEET: Fleet = { format: 1, active: {}, queue: [], day: "", usd: 0 };

/** A damaged fleet must not stop every issue, so it is read as far as it can be. `damage` then says what is wrong. */
export function parseFleet(text: string | undefined): { fleet: Fleet; damage?: string } {
  try {
    return { fleet: text === undefined ? EMPTY_FLEET : parseStored(Fleet, text, FLEET_FILE) };
  } catch (error) {
    if (!(error instanceof Damage)) throw error;
    return { fleet: { ...EMPTY_FLEET, ...salvage(Fleet, text) }, damage: error.message };
  }
}

const HOUR = 3_600_000;
// No job runs longer, so a slot this quiet belongs to a run that died and was never started again.
const SLOT_HOURS = 6;
// A woken issue that has not come for its slot must not hold up the others.
const WOKEN_HOURS = 1;

/** The fleet as of `now`: a new day has new money, and abandoned places are free. */
export function current(fleet: Fleet, now: string): Fleet {
  const within = (hours: number, at = now) => Date.parse(now) - Date.parse(at) < hours * HOUR;
  const day = now.slice(0, 10);
  return {
    ...(fleet.day === day ? fleet : { ...EMPTY_FLEET, day }),
    active: Object.fromEntries(Object.entries(fleet.active).filter(([, at]) => within(SLOT_HOURS, at))),
    queue: fleet.queue.filter(({ wokenAt }) => within(WOKEN_HOURS, wokenAt)),
  };
}

function closedFor(fleet: Fleet, config: Config): State["waitsFor"] {
  if (config.paused) return "unpause";
  return fleet.usd >= config.budget.dailyUsd || fleet.exhaustedAt === config.budget.dailyUsd ? "day" : undefined;
}

const freeSlots = (fleet: Fleet, config: Config) =>
  Math.max(0, config.limits.issues - Object.keys(fleet.active).length);

/** The queued issues that could start now. `fleet` must be `current`. */
export const due = (fleet: Fleet, config: Config): Fleet["queue"] =>
  closedFor(fleet, config) ? [] : fleet.queue.slice(0, freeSlots(fleet, config));

/** Gives up an issue's slot and its place in the queue. */
export function leave(fleet: Fleet, issue: number): void {
  delete fleet.active[issue];
  fleet.queue = fleet.queue.filter((entry) => entry.issue !== issue);
}

interface Claim {
  issue: number;
  step: number;
  /** The least money that is of use, and the slice that is wanted. */
  need: number;
  want: number;
}

type Granted = { usd: number } | { waitsFor: NonNullable<State["waitsFor"]> };

/** Takes a slot and a slice of the day's money, or a place in the queue. Changes `fleet`. */
export function claim(fleet: Fleet, { issue, step, need, want }: Claim, config: Config, now: string): Granted {
  const found = fleet.queue.findIndex((entry) => entry.issue === issue);
  const place = issue in fleet.active ? 0 : found < 0 ? fleet.queue.length : found;
  const hasSlot = issue in fleet.active || place < freeSlots(fleet, config);
  const waitsFor = config.paused ? "unpause" : !hasMoney(fleet, need, config) ? "day" : hasSlot ? undefined : "slot";
  leave(fleet, issue);
  if (waitsFor) {
    if (waitsFor === "day") fleet.exhaustedAt = config.budget.dailyUsd;
    fleet.queue.splice(place, 0, { issue, step });
    return { waitsFor };
  }
  fleet.active[issue] = now;
  return claimMoney(fleet, { need, want }, config);
}

const hasMoney = ({ usd }: Fleet, need: number, { budget }: Config) =>
  usd < budget.dailyUsd && budget.dailyUsd - usd >= need;

/** Takes a slice of the day's money alone, as a local run does: it needs no slot, and nothing would wake it. */
export function claimMoney(fleet: Fleet, { need, want }: Pick<Claim, "need" | "want">, config: Config): Granted {
  if (!hasMoney(fleet, need, config)) return { waitsFor: "day" };
  const usd = Math.min(want, config.budget.dailyUsd - fleet.usd);
  fleet.usd += usd;
  return { usd };
}

/** Returns the unspent part of a slice; a negative one is an overrun. */
export function refund(fleet: Fleet, usd: number): void {
  fleet.usd = Math.max(0, fleet.usd - usd);
  if (usd > 0) delete fleet.exhaustedAt;
}
