import { isSameBoard, parseBoard } from "../../config/board.ts";
import type { Config } from "../../config/schema.ts";
import { columnOf, sameName, stagesIn } from "../../pipeline/stages.ts";
import { isActive, type State } from "../../pipeline/state.ts";
import { moveRequest, type Dispatch } from "../../pipeline/wake.ts";
import type { Api } from "../api.ts";
import { trustedAmong } from "../people.ts";
import { readUntil } from "../read-until.ts";
import { readCard, type Card } from "./card.ts";
import { dispatch, type Cause } from "./dispatch.ts";
import type { CardEvent } from "./event-types.ts";
import { NO_COLUMN } from "./events.ts";
import { reply } from "./reply.ts";
import { configFrom, readRecord } from "./stored.ts";

/** Where a person put a card, and when. */
interface Move {
  column: string;
  at: string;
  wanted: Dispatch;
}

/**
 * A move younger than this is checked for repeats only in memory, since listing the runs for each card of a burst is
 * slow. If two copies of the App both dispatch it, the second run finds nothing to do.
 */
const NEW_MS = 60_000;

export async function routeCard(api: Api, event: CardEvent, recent: Set<string>): Promise<string> {
  const card = await readUntil(
    () => readCard(api, event.item, event.by),
    (read) => !read || !isOlderThan(read, event),
  );
  if (!card) return "The card is not that of an open issue which Castle can see.";
  const { repo } = card.issueRepo;
  const { config, board, isBroken } = configFrom(card.configText);
  if (!isBroken && !isSameBoard(board, parseBoard(card.boardUrl)))
    return `${card.boardUrl} is not the board in the repository's config.`;

  const start = startIn(event, card, config);
  const move = start ?? (isBroken ? undefined : stopIn(event, card, config));
  // An error makes the App ask GitHub to deliver the webhook again.
  if (!move && event.to !== undefined && card.status && isOlderThan(card, event) && card.status.at < event.at)
    throw new Error(`GitHub still shows the card of #${card.issue} as it was before its move to ${event.to}.`);
  if (!move) return "The move neither starts nor stops a stage.";

  // Castle moves cards only out of its own columns, so the usual start, from a backlog, needs no record.
  const mayBeOwn = event.from !== undefined && isCastlesColumn(event.from, config);
  const [isTrusted, record] = await Promise.all([
    trustedAmong(api, repo, config, card.writers)(event.by),
    mayBeOwn || !start || card.competingPull ? readRecord(api, repo, card.issue) : undefined,
  ]);
  const state = record?.state;
  if (!isTrusted) return `${event.by} has no write permission.`;
  if (state && isKnown(move, state, config)) return "The record already has this move.";
  if (!start && event.from === undefined && !(state && isActive(state))) return "There is no work to stop.";
  if (start && card.competingPull && (state?.status ?? "idle") === "idle") return explainCompetingPull(api, card);
  // A late webhook may be a repeat. The record or the list of runs tells, and reading one of them is enough.
  const isNew = record !== undefined || Date.now() - Date.parse(move.at) < NEW_MS;
  return dispatchMove(api, card, { ...move, isNew }, recent);
}

/** Whether the card was read as it was before this event. */
function isOlderThan({ status }: Card, { at, field, from, to }: CardEvent): boolean {
  if (field === undefined || field !== (status?.field ?? field)) return false;
  if (!status) return to !== undefined && to !== NO_COLUMN;
  return status.column !== to && (status.at < at || (status.at === at && status.column === from));
}

/** A team may move its own work through the same columns, so an issue that has a person's pull request is not started. */
async function explainCompetingPull(api: Api, { issueRepo, issue, competingPull }: Card): Promise<string> {
  const text = `#${competingPull} is open for this issue, so moving the card has not started Castle. \`/castle run\` does.`;
  await reply(api, issueRepo.repo, { issue, request: `rival:${competingPull}`, text });
  return `Pull request ${competingPull} is open for the issue, so it starts only by command.`;
}

const isCastlesColumn = (column: string, config: Config) =>
  stagesIn(column, config).length > 0 || Object.values(config.columns).some((name) => sameName(name, column));

/** The card's column, if this event put it there. A later move has its own webhook and its own mover to check. */
function statusBy({ to, at, field }: CardEvent, { status }: Card): Card["status"] {
  if (!status || (field ?? status.field) !== status.field) return undefined;
  const movedLater = Date.parse(status.at) - Date.parse(at);
  // An event that does not say what changed may be about a card that was placed long ago.
  if (to === undefined) return movedLater <= 0 && movedLater > -NEW_MS ? status : undefined;
  // A webhook that is delivered late may find that the card has left its column and come back.
  return to === status.column && movedLater < NEW_MS ? status : undefined;
}

function startIn(event: CardEvent, card: Card, config: Config): Move | undefined {
  const status = statusBy(event, card);
  const [stage] = status ? stagesIn(status.column, config) : [];
  if (!status || !stage) return undefined;
  const request = moveRequest(event.item, status.at);
  return { ...status, wanted: { issue: card.issue, request, stage, requester: event.by } };
}

/** Goes by the payload: the last write to a card wins, so Castle may have overwritten the move unseen. */
function stopIn(event: CardEvent, card: Card, config: Config): Move | undefined {
  const { item, at, by, from, to, field } = event;
  const column = to ?? (field === undefined ? undefined : statusBy(event, card)?.column);
  const isStage = (name: string) => stagesIn(name, config).length > 0;
  if (column === undefined || isStage(column) || (from !== undefined && !isStage(from))) return undefined;
  const request = moveRequest(item, at);
  return { column, at, wanted: { issue: card.issue, request, command: "stop", stage: column, requester: by } };
}

/** Under a personal token, Castle's own moves look like a person's. */
function isKnown({ column, at }: Move, { card, holder, owed }: State, config: Config): boolean {
  if (card?.column === column && Date.parse(card.at) >= Date.parse(at)) return true;
  return !!holder && owed.some((effect) => effect.kind === "move" && sameName(columnOf(effect.column, config), column));
}

async function dispatchMove(
  api: Api,
  { issueRepo }: Card,
  { wanted, ...cause }: Move & Cause,
  recent: Set<string>,
): Promise<string> {
  const key = `${wanted.request} ${wanted.stage}`;
  if (recent.has(key)) return `${wanted.request} was routed a moment ago.`;
  recent.add(key);
  setTimeout(() => recent.delete(key), NEW_MS).unref();
  try {
    return await dispatch(api, issueRepo, wanted, cause);
  } catch (error) {
    recent.delete(key);
    throw error;
  }
}
