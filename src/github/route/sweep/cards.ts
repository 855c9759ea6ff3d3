import type { BoardAddress } from "../../../config/board.ts";
import type { Config } from "../../../config/schema.ts";
import { stagesIn } from "../../../pipeline/stages.ts";
import type { Api, Repo } from "../../api.ts";
import { lastMoveOf, MOVES, STATUS, type MoveEvent, type Status } from "../../board.ts";
import { seenOf } from "../../client.ts";
import { offersOf } from "../../offers.ts";
import { loginOf } from "../../thread.ts";
import { nameOf } from "../elsewhere.ts";

/** An open issue's card in a stage column. */
export interface StagedCard {
  item: string;
  issue: number;
  column: string;
  at: string;
  /** Who put it there, if the issue's timeline names a person. */
  mover?: string;
  /** Whether the timeline has the move at all. */
  isOnTimeline: boolean;
}

const COLUMNS = `query SweptBoard($login: String!, $number: Int!) {
  repositoryOwner(login: $login) { ... on ProjectV2Owner { projectV2(number: $number) {
    id field(name: "Status") { ... on ProjectV2SingleSelectField { options { name } } }
  } } }
}`;

const CARDS = `query SweptCards($board: ID!, $filter: String!, $after: String) {
  node(id: $board) { ... on ProjectV2 { items(first: 100, after: $after, query: $filter) {
    pageInfo { hasNextPage endCursor }
    nodes { id ${STATUS} content { ... on Issue { number closed repository { nameWithOwner } ${MOVES} } } }
  } } }
}`;

interface Columns {
  repositoryOwner: { projectV2: { id: string; field: { options: { name: string }[] } | null } | null } | null;
}

interface Item {
  id: string;
  status: Status | null;
  content: {
    number: number;
    closed: boolean;
    repository?: { nameWithOwner: string };
    timelineItems: { nodes: (MoveEvent | null)[] };
  } | null;
}

interface Page {
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
  nodes: (Item | null)[];
}

type Cards = { node: { items: Page } | null };

/** The repository's cards in stage columns, or `undefined` when the token cannot see the board. */
export async function stagedCards(
  api: Api,
  repo: Repo,
  address: BoardAddress,
  config: Config,
): Promise<StagedCard[] | undefined> {
  const answer = await seenOf(api.graphql<Columns>(COLUMNS, { login: address.owner, number: address.number }));
  const board = answer?.repositoryOwner?.projectV2;
  if (!board?.field) return undefined;
  const columns = board.field.options.map(({ name }) => name).filter((name) => stagesIn(name, config).length > 0);
  const { moveEvents, cardFilter } = await offersOf(api);
  // An older Enterprise Server does not say who moved a card, and an unknown mover starts nothing.
  if (columns.length === 0 || !moveEvents || !cardFilter) return [];

  const name = nameOf(repo);
  return (await readItems(api, board.id, filterFor(name, columns))).flatMap(({ id, status, content }) => {
    if (content?.repository?.nameWithOwner.toLowerCase() !== name || content.closed) return [];
    if (!status || !columns.includes(status.name)) return [];
    const move = lastMoveOf(content.timelineItems.nodes, board.id, status);
    const mover = move && !move.wasAutomated && move.actor?.__typename === "User" ? loginOf(move.actor) : undefined;
    return { item: id, issue: content.number, column: status.name, at: status.updatedAt, mover, isOnTimeline: !!move };
  });
}

/** It keeps the cost apart from the board's size. The board's filter syntax has no way to quote a quote. */
function filterFor(repository: string, columns: string[]): string {
  const status = columns.some((name) => /["\\]/.test(name)) ? "" : ` status:"${columns.join('","')}"`;
  return `repo:${repository} is:issue is:open${status}`;
}

async function readItems(api: Api, board: string, filter: string): Promise<Item[]> {
  const items: Item[] = [];
  for (let after: string | null = null, more = true; more;) {
    const answer: Cards | undefined = await seenOf(api.graphql<Cards>(CARDS, { board, filter, after }));
    const page: Page | undefined = answer?.node?.items;
    items.push(...(page?.nodes.filter((item) => item !== null) ?? []));
    [after, more] = [page?.pageInfo.endCursor ?? null, page?.pageInfo.hasNextPage ?? false];
  }
  return items;
}
