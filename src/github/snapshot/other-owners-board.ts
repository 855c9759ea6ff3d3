// `Issue.projectItems` leaves out, with no error, a board whose owner is not the repository's.
// So the card on such a board is found from the board's side.
import type { Api } from "../api.ts";
import { CARD, type Board, type Item } from "../board.ts";
import { capabilitiesOf } from "../capabilities.ts";
import { accessiblePart, NEXT_PAGE, nodesOf, type Page } from "../graphql.ts";
import type { IssueAnswer } from "./issue.ts";

const FIELDS = `${CARD} isArchived content { ... on Issue { id } }`;

type Candidate = (Item & { isArchived: boolean; content: { id?: string } | null }) | null;

const isCardOf = (card: Candidate | undefined, board: Board, issue: IssueAnswer): card is NonNullable<Candidate> =>
  card?.content?.id === issue.id && card.project.id === board.id && !card.isArchived;

export async function cardById(api: Api, board: Board, issue: IssueAnswer, id?: string): Promise<Item | undefined> {
  const query = `query Card($id: ID!) { node(id: $id) { ... on ProjectV2Item { ${FIELDS} } } }`;
  const card = id ? (await accessiblePart(api.graphql<{ node: Candidate }>(query, { id })))?.node : undefined;
  return isCardOf(card, board, issue) ? card : undefined;
}

export async function searchBoard(api: Api, board: Board, issue: IssueAnswer): Promise<Item | undefined> {
  const { cardFilter } = await capabilitiesOf(api);
  const filter = cardFilter ? `query: "repo:${issue.repository.nameWithOwner} is:issue"` : "";
  const query = `query BoardCards($board: ID!, $after: String) { node(id: $board) { ... on ProjectV2 {
    items(first: 100 after: $after ${filter}) { ${NEXT_PAGE} nodes { ${FIELDS} } }
  } } }`;
  type Answer = { node: { items: Page<Candidate> } | null };
  const readPage = async (after: string | null) =>
    (await accessiblePart(api.graphql<Answer>(query, { board: board.id, after })))?.node?.items;
  for await (const card of nodesOf(readPage)) if (isCardOf(card, board, issue)) return card;
  return undefined;
}
