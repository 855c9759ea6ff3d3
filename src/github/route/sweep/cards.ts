import type { BoardAddress } from "../../../config/board.ts";
import type { Config } from "../../../config/schema.ts";
import { stagesIn } from "../../../pipeline/stages.ts";
import { isSameRepo, nameOf, type Api, type Repo } from "../../api.ts";
import { boardFrom, boardSelection, lastMoveOf, MOVES, STATUS } from "../../board.ts";
import type { BoardAnswer, MoveEvent, Status } from "../../board.ts";
import { accessiblePart, allNodes, NEXT_PAGE, type Page } from "../../graphql.ts";
import { capabilitiesOf } from "../../capabilities.ts";
import { loginOf } from "../../snapshot/issue.ts";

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

const CARDS = `query SweptCards($board: ID!, $filter: String!, $after: String) {
  node(id: $board) { ... on ProjectV2 { items(first: 100, after: $after, query: $filter) {
    ${NEXT_PAGE}
    nodes { id ${STATUS} content { ... on Issue { number closed repository { nameWithOwner } ${MOVES} } } }
  } } }
}`;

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

type Cards = { node: { items: Page<Item | null> } | null };

/**
 * Reads the board's columns, and gives a function that lists the repository's cards in the stages' ones.
 * `undefined` when the token cannot see the board.
 */
export async function stagedCardsReader(
  api: Api,
  repo: Repo,
  address: BoardAddress,
  config: Config,
): Promise<(() => Promise<StagedCard[]>) | undefined> {
  const answer = await accessiblePart(api.graphql<BoardAnswer>(`query SweptBoard { ${boardSelection(address)} }`));
  const board = boardFrom(address, answer ?? {});
  if (!board) return undefined;
  const columns = board.columns.map(({ name }) => name).filter((name) => stagesIn(name, config).length > 0);
  const { moveEvents, cardFilter } = await capabilitiesOf(api);
  // An older Enterprise Server does not say who moved a card, and an unknown mover starts nothing.
  if (columns.length === 0 || !moveEvents || !cardFilter) return async () => [];

  const filter = filterFor(nameOf(repo).toLowerCase(), columns);
  const readPage = async (after: string | null) =>
    (await accessiblePart(api.graphql<Cards>(CARDS, { board: board.id, filter, after })))?.node?.items;
  const staged = ({ id, status, content }: Item): StagedCard | [] => {
    if (!content || content.closed || !isSameRepo(repo, content.repository?.nameWithOwner)) return [];
    if (!status || !columns.includes(status.name)) return [];
    const move = lastMoveOf(content.timelineItems.nodes, board.id, status);
    const mover = move && !move.wasAutomated && move.actor?.__typename === "User" ? loginOf(move.actor) : undefined;
    return { item: id, issue: content.number, column: status.name, at: status.updatedAt, mover, isOnTimeline: !!move };
  };
  return async () => (await allNodes(readPage)).flatMap((item) => (item ? staged(item) : []));
}

/** With this filter the cost does not grow with the board. Its syntax cannot hold a column name with a quote. */
function filterFor(repository: string, columns: string[]): string {
  const status = columns.some((name) => /["\\]/.test(name)) ? "" : ` status:"${columns.join('","')}"`;
  return `repo:${repository} is:issue is:open${status}`;
}
