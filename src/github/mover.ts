import type { Config } from "../config/schema.ts";
import { stagesIn } from "../pipeline/stages.ts";
import { HOME, isActive, type State } from "../pipeline/state.ts";
import type { Card, Request } from "../pipeline/tracker.ts";
import { moveRequest, splitRequest } from "../pipeline/wake.ts";
import type { Board } from "./board.ts";
import { SOME_WRITER } from "./displaced.ts";
import { leaveRequest, requesterOf, type Invocation } from "./invocation.ts";
import { isStatusSync } from "./issue-status.ts";
import type { Trusts } from "./people.ts";
import type { IssueRun } from "./runs.ts";
import { loginOf } from "./thread.ts";

/** Those who may know who moved a card, besides the issue's timeline. */
interface Witnesses {
  invocation: Invocation;
  appLogin: string | undefined;
  runs: IssueRun[];
}

export async function cardOf(
  board: Board | undefined,
  trusts: Trusts,
  { invocation, appLogin, runs }: Witnesses,
): Promise<Card | undefined> {
  const { id, status, lastMove } = board?.card ?? {};
  if (!id || !status) return undefined;
  const card = { item: id, column: status.name, at: status.updatedAt };
  if (isStatusSync(board?.triggers ?? {}, card.column, card.at)) return { ...card, mover: { kind: "automation" } };
  const move = moveRequest(id, card.at);
  const isWake = splitRequest(invocation.inputs.request).id === move;
  const login = (isWake ? requesterOf(invocation, appLogin) : undefined) ?? loginOf(lastMove?.actor ?? null);
  if (!lastMove?.wasAutomated && (await trusts(login))) return { ...card, mover: { kind: "writer", login } };
  // The App starts a run only for a writer's move.
  if (login === "" && runs.some(({ actor, request }) => actor === appLogin && request === move))
    return { ...card, mover: { kind: "writer", login: SOME_WRITER } };
  return { ...card, mover: { kind: lastMove?.wasAutomated || login.endsWith("[bot]") ? "automation" : "unknown" } };
}

/** `false` for a stop that the App forwards, if GitHub itself made that move. */
export const isPersonsMove = ({ command, at }: Request, board: Board | undefined): boolean =>
  command.kind !== "leave" || !isStatusSync(board?.triggers ?? {}, command.column, at);

/**
 * For a move of which GitHub does not say who made it. Then anyone's move out of the stage columns stops the work, or a
 * writer's could lose the race against a push. Once there is a pull request, the board's automations move cards too.
 */
export function namelessStop(card: Card | undefined, state: State, config: Config): Request[] {
  if (card?.mover.kind !== "unknown" || !isActive(state) || state.repos[HOME]?.pull) return [];
  const hasLeft = stagesIn(card.column, config).length === 0;
  return hasLeft ? leaveRequest(moveRequest(card.item, card.at), "Someone", card.column) : [];
}
