import type { Config } from "../../config/schema.ts";
import { stagesIn } from "../../pipeline/stages.ts";
import { HOME, isActive, type State } from "../../pipeline/state.ts";
import type { Card, Request } from "../../pipeline/tracker.ts";
import { moveRequest, splitRequest } from "../../pipeline/wake.ts";
import type { Board } from "../board.ts";
import { SOME_WRITER } from "./displaced-runs.ts";
import { leaveRequest, requesterOf, type Invocation } from "../invocation.ts";
import { isStatusSync } from "../issue-status.ts";
import type { Trusts } from "../people.ts";
import type { IssueRun } from "../runs.ts";
import { loginOf } from "../snapshot/issue.ts";

/** What may tell who moved a card, besides the issue's timeline. */
interface MoveSources {
  invocation: Invocation;
  appLogin: string | undefined;
  runs: IssueRun[];
}

export async function cardOf(
  board: Board | undefined,
  trusts: Trusts,
  { invocation, appLogin, runs }: MoveSources,
): Promise<Card | undefined> {
  const { id, status, lastMove } = board?.card ?? {};
  if (!id || !status) return undefined;
  const card = { item: id, column: status.name, at: status.updatedAt };
  if (isStatusSync(board?.triggers ?? {}, card.column, card.at)) return { ...card, mover: { kind: "automation" } };
  const move = moveRequest(id, card.at);
  const isThisRunsMove = splitRequest(invocation.inputs.request).id === move;
  const login = (isThisRunsMove ? requesterOf(invocation, appLogin) : undefined) ?? loginOf(lastMove?.actor ?? null);
  if (!lastMove?.wasAutomated && (await trusts(login))) return { ...card, mover: { kind: "writer", login } };
  // The App starts a run only for a writer's move.
  if (login === "" && runs.some(({ actor, requestId }) => actor === appLogin && requestId === move))
    return { ...card, mover: { kind: "writer", login: SOME_WRITER } };
  return { ...card, mover: { kind: lastMove?.wasAutomated || login.endsWith("[bot]") ? "automation" : "unknown" } };
}

/** `false` for a stop that the App forwards, if GitHub itself made that move. */
export const isPersonsMove = ({ command, at }: Request, board: Board | undefined): boolean =>
  command.kind !== "leave" || !isStatusSync(board?.triggers ?? {}, command.column, at);

/**
 * When GitHub does not say who moved a card out of the stage columns, the work stops, since it may have been a writer.
 * Not so once there is a pull request, because then the board's automations move cards too.
 */
export function stopByUnknownMover(card: Card | undefined, state: State, config: Config): Request[] {
  if (card?.mover.kind !== "unknown" || !isActive(state) || state.repos[HOME]?.pull) return [];
  const hasLeft = stagesIn(card.column, config).length === 0;
  return hasLeft ? leaveRequest(moveRequest(card.item, card.at), "Someone", card.column) : [];
}
