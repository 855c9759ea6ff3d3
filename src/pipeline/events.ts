import type { Config } from "../config/schema.ts";
import { advance, type Conclude, type Result } from "./advance.ts";
import { afterDamage, type Fault } from "./damage.ts";
import { decide } from "./decide.ts";
import { rework } from "./follow-up.ts";
import { takeOverlaps } from "./overlap-notice.ts";
import type { Overlap } from "./overlap.ts";
import { draftOf, type Draft } from "./readonly.ts";
import { afterReceipt, type Receipt } from "./receipts.ts";
import { settleAll } from "./repos.ts";
import { currentSpec } from "./specs.ts";
import { addUsage, amountOf, NO_USAGE, NOTHING, plus, type Amount, type Usage } from "./spend.ts";
import type { StageId } from "./stages.ts";
import { isActive, type Effect, type LedgerEntry, type State, type Try } from "./state.ts";
import type { PullTask } from "./their-pull.ts";
import type { Observed } from "./tracker.ts";
import { enqueue, notify, stop } from "./transitions.ts";
import type { Work } from "./work.ts";

/** Everything that can change an issue's state. */
export type Event =
  // The job
  | { kind: "observed"; observed: Observed }
  | { kind: "stage-ended"; result: Result }
  | { kind: "effect-tried"; effect: Effect; receipt: Receipt }
  | { kind: "damage-found"; faults: Fault[]; keptAs: string; observed: Observed }
  | { kind: "cancelled" }
  | { kind: "target-rewritten" }
  | { kind: "warned"; warnings: string[] }
  | { kind: "answered"; id: string; role: string; text: string }
  // Money
  | { kind: "reserved"; amount: Amount }
  | { kind: "used"; stage: StageId | "ask"; usage: Partial<Usage> }
  | { kind: "reserve-returned" }
  // Conversations
  | { kind: "comment-taken"; comment: State["taken"][number] }
  | { kind: "attachment-unread"; entry: string }
  | { kind: "link-read"; link: string; problem?: string }
  | { kind: "ledger-noted"; entry: LedgerEntry }
  | { kind: "checkpoint-reached"; step: number; checkpoint: NonNullable<State["checkpoint"]> }
  | { kind: "checkpoint-dropped" }
  | { kind: "handback-answered" }
  | { kind: "sent-back-by-gates" }
  | { kind: "gates-failed"; tried: Try }
  | { kind: "spec-reviewed"; isContested: boolean }
  // Branches
  | { kind: "work-started"; folder: string; work: Work }
  | { kind: "work-updated"; folder: string; change: Partial<Work> }
  /** Keeps the work of these folders only, in this order. */
  | { kind: "work-kept"; folders: string[] }
  | { kind: "work-settled" }
  | { kind: "overlaps-found"; overlaps: Overlap[] }
  | { kind: "base-purged" }
  | { kind: "draft-due" }
  | { kind: "patch-kept"; patch: PullTask["patch"] }
  | { kind: "fix-outdated" }
  | { kind: "pull-landed"; url: string };

/** What `reduce` needs besides the state and the event. */
export interface Rules {
  config: Config;
  conclude: Conclude;
}

const MOST_LEDGER_ENTRIES = 40;
const KEPT_ANSWERS = 2;

/** The state after an event. */
export function reduce(state: State, event: Event, now: string, { config, conclude }: Rules): State {
  switch (event.kind) {
    case "observed":
      return decide(state, event.observed, config).state;
    case "stage-ended":
      return advance(state, event.result, now, config, conclude);
    case "effect-tried":
      return afterReceipt(state, event.effect, event.receipt, now, config);
    case "damage-found":
      return afterDamage(state, event.faults, event.keptAs, event.observed, config);
    default: {
      const draft = draftOf(state);
      change(draft, draftOf(event), now, config);
      return draft;
    }
  }
}

type SmallEvent = Exclude<Event, { kind: "observed" | "stage-ended" | "effect-tried" | "damage-found" }>;

function change(state: Draft<State>, event: Draft<SmallEvent>, now: string, config: Config): void {
  const { spend } = state;
  switch (event.kind) {
    case "cancelled":
      return stop(state, "cancelled", "The run was cancelled.", now, config);
    case "target-rewritten":
      rework(state, {}, config);
      return enqueue(state, { kind: "pull" });
    case "warned":
      state.warnings = event.warnings;
      return;
    case "answered":
      state.answers = [
        ...(state.answers ?? []),
        ...state.asks.flatMap(({ id, task, words }) =>
          id === event.id ? { task: words ?? task, text: event.text } : [],
        ),
      ].slice(-KEPT_ANSWERS);
      state.asks = state.asks.filter(({ id }) => id !== event.id);
      enqueue(state, { ...event, kind: "answer" });
      if (!isActive(state)) enqueue(state, { kind: "release" });
      if (state.status !== "idle") enqueue(state, { kind: "status" });
      return;

    case "reserved":
      spend.reserved = plus(spend.reserved, event.amount);
      return;
    case "used": {
      spend.stages[event.stage] = addUsage(spend.stages[event.stage] ?? NO_USAGE, event.usage);
      const rest = plus(spend.reserved, amountOf({ ...NO_USAGE, ...event.usage }), -1);
      spend.reserved = { usd: Math.max(0, rest.usd), tokens: Math.max(0, rest.tokens) };
      return;
    }
    case "reserve-returned":
      spend.reserved = NOTHING;
      return;

    case "comment-taken": {
      const known = state.taken.find(({ id }) => id === event.comment.id);
      if (known) Object.assign(known, event.comment);
      else state.taken.push(event.comment);
      return;
    }
    case "attachment-unread":
      if (!state.unread.includes(event.entry)) state.unread.push(event.entry);
      return;
    case "link-read":
      state.unread = state.unread.filter((entry) => !entry.startsWith(`${event.link} (`));
      if (event.problem) state.unread.push(`${event.link} (${event.problem})`);
      return;
    case "ledger-noted": {
      state.ledger.push(event.entry);
      // Only progress is dropped. The pull request shows the rest.
      const oldest = state.ledger.findIndex(({ kind }) => kind === "progress");
      if (state.ledger.length > MOST_LEDGER_ENTRIES && oldest >= 0) state.ledger.splice(oldest, 1);
      return;
    }
    case "checkpoint-reached":
      // After a request to redo the work, this conversation is not the one to resume.
      if (state.step === event.step || state.checkpoint?.transcript === event.checkpoint.transcript)
        state.checkpoint = event.checkpoint;
      return;
    case "checkpoint-dropped":
      delete state.checkpoint;
      return;
    case "handback-answered":
      delete state.handback;
      return;
    case "sent-back-by-gates":
      state.counters.gateRetries++;
      state.counters.gateFailures = (state.counters.gateFailures ?? 0) + 1;
      return;
    case "gates-failed":
      state.tries = [...(state.tries ?? []), event.tried];
      return;
    case "spec-reviewed":
      Object.assign(currentSpec(state.specs) ?? {}, { contested: event.isContested });
      return;

    case "work-started":
      state.repos[event.folder] = event.work;
      return;
    case "work-updated":
      Object.assign(state.repos[event.folder] ?? {}, event.change);
      return;
    case "work-kept":
      state.repos = Object.fromEntries(
        event.folders.flatMap((folder) => (state.repos[folder] ? [[folder, state.repos[folder]]] : [])),
      );
      return;
    case "work-settled":
      return settleAll(state);
    case "overlaps-found":
      return takeOverlaps(state, event.overlaps);
    case "base-purged":
      state.repos = {};
      for (const spec of state.specs) spec.status = "open";
      delete state.checkpoint;
      return notify(
        state,
        "The commit that the work began at has been purged, so the developer starts again from the target.",
      );
    case "patch-kept":
      Object.assign(state.theirPull?.task ?? {}, { patch: event.patch });
      return;
    case "fix-outdated":
      Object.assign(state.rework ?? {}, { open: true });
      delete state.checkpoint;
      return;
    case "draft-due":
      return enqueue(state, { kind: "push", commit: "settled" }, { kind: "pull" });
    case "pull-landed":
      state.merged = [...(state.merged ?? []), event.url];
  }
}
