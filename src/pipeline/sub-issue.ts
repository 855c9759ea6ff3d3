import type { Config } from "../config/schema.ts";
import { epicOfOrder, orderPrefix, type Phase, type SubIssue } from "./epic.ts";
import type { Draft } from "./readonly.ts";
import { mainOf } from "./repos.ts";
import { capOf, spent } from "./spend.ts";
import { isActive, type State } from "./state.ts";
import type { Observed, Request } from "./tracker.ts";
import { enqueue } from "./transitions.ts";

// A sub-issue's side of an epic: it takes the orders that it finds in the epic's record, and wakes the epic with news.

export function phaseOf(state: State): Phase {
  const { status, end } = state;
  if (status === "running" || status === "queued") return "working";
  return status === "done" ? "merged" : end?.cause === "blocked" ? "blocked" : status;
}

/** What an epic's table takes from a sub-issue's record. */
export function progressOf(
  state: State,
  epic: number,
  config: Config,
): Pick<SubIssue, "standing" | "usd" | "capUsd" | "pull" | "overlaps" | "heard"> {
  const pull = mainOf(state);
  const heard = state.consumed.findLast((id) => id.startsWith(orderPrefix(epic)));
  const overlaps = state.overlaps?.map(({ issue }) => issue);
  return {
    standing: phaseOf(state),
    usd: spent(state.spend).usd,
    capUsd: capOf(state.spend, config).usd,
    ...(pull?.pull && !pull.repo && { pull: pull.pull.number }),
    ...(overlaps && { overlaps }),
    ...(heard && { heard }),
  };
}

/** The new orders, as requests. None approves anything, so an outsider's issue still waits for its own approval. */
export function takeOrders(state: Draft<State>, { orders = [] }: Observed): Request[] {
  return orders.flatMap(({ id, kind, at, by }) => {
    if (state.consumed.includes(id)) return [];
    const epics = [...new Set([...(state.partOf?.epics ?? []), epicOfOrder(id) ?? 0])];
    // The epic shows what it expects of its order, and is woken if it comes out otherwise.
    state.partOf = { epics, told: kind === "run" ? "working" : "idle" };
    if (kind === "watch" || (kind === "run" && isActive(state))) state.consumed.push(id);
    else if (kind === "run") return { id, at, by, command: { kind } };
    else return { id, at, by: `The epic #${epicOfOrder(id)}`, command: { kind } };
    return [];
  });
}

/** Wakes the issue's epics when it has reached another phase. */
export function tellEpics(state: Draft<State>): void {
  const { partOf, step, issue } = state;
  const phase = phaseOf(state);
  if (!partOf || partOf.told === phase) return;
  partOf.told = phase;
  const request = `sub-issue:${issue.number}:${step}:${phase}`;
  for (const epic of partOf.epics) enqueue(state, { kind: "wake", issue: epic, request });
}
