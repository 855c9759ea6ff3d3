import type { Config } from "../config/schema.ts";
import { BUILD_STAGE } from "../config/stages.ts";
import type { Draft } from "./readonly.ts";
import { columnOf, sameName, stagesIn, type ColumnId } from "./stages.ts";
import { isActive, type State } from "./state.ts";
import type { Observed, Request } from "./tracker.ts";
import { enqueueMove, isPending } from "./transitions.ts";
import { moveRequest } from "./wake.ts";

/** Compares the card with the record. A move is a request only if it is new, a writer made it, and Castle was not about to make it. */
export function takeCard(state: Draft<State>, observed: Observed, config: Config): Request | undefined {
  const { card, issue } = observed;
  const seen = state.card;
  if (!card || (seen && (card.at < seen.at || (card.at === seen.at && card.column === seen.column)))) return undefined;
  const wouldStart =
    state.status === "idle" && card.mover.kind === "writer" && stagesIn(card.column, config).length > 0;
  if (wouldStart && !isCalledFor(state, observed)) return undefined;
  const isOurs =
    state.status !== "stopped" &&
    state.owed.some((effect) => effect.kind === "move" && sameName(columnOf(effect.column, config), card.column));
  // An unknown mover is not marked as seen: the App may yet name them.
  if (!isOurs && card.mover.kind === "unknown") return undefined;
  state.card = { ...seen, column: card.column, at: card.at };
  // The card was already in this column when a command started the work.
  if (isOurs || (!seen && card.at < (state.startedAt ?? ""))) return undefined;
  if (card.mover.kind === "writer") {
    const command = { kind: "move", column: card.column } as const;
    return { id: moveRequest(card.item, card.at), at: card.at, by: card.mover.login, command };
  }
  const column = issue.open ? columnHeld(state) : undefined;
  if (column && seen?.undone !== state.step && !isPending(state, "move")) {
    state.card.undone = state.step;
    enqueueMove(state, column, config);
  }
  return undefined;
}

/**
 * Whether the card of an issue that has not started counts. The router dispatches no move from before installation, and
 * none for an issue with a person's pull request, and a run that came for something else must not take those up.
 */
const isCalledFor = ({ consumed }: State, { wake, requests }: Observed) =>
  wake.startsWith("move:") ||
  requests.some(({ id, command }) => ["run", "retry", "approve"].includes(command.kind) && !consumed.includes(id));

/** Where Castle keeps the card against an automation. */
function columnHeld(state: State): ColumnId | undefined {
  if (isActive(state) || state.end?.cause === "blocked") return state.stage;
  if (state.status === "parked") return state.end?.cause === "sub-issues" ? BUILD_STAGE : "needs-input";
  return state.status === "ready" && !state.suspended ? "review" : undefined;
}
