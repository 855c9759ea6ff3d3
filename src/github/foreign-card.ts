import type { Api, Repo } from "./api.ts";
import { CARD, type Board, type Item } from "./board.ts";
import { seenOf } from "./client.ts";
import { offersOf } from "./offers.ts";

// `Issue.projectItems` leaves out, with no error, a board whose owner is not the repository's.

export const isForeign = ({ address }: Board, { owner }: Repo): boolean =>
  address.owner.toLowerCase() !== owner.toLowerCase();

const CONTENT = "content { ... on Issue { id } }";

type Found = Item & { isArchived: boolean; content: { id?: string } | null };

interface Page {
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
  nodes: (Found | null)[];
}

/** An issue's card on such a board. The board is searched at most once, and after that the card is read by its id. */
export class ForeignCard {
  readonly #api: Api;
  readonly #repo: Repo;
  #id: string | undefined;
  #hasSearched = false;

  constructor(api: Api, repo: Repo) {
    this.#api = api;
    this.#repo = repo;
  }

  /** `hint` is the id that the card had when it was last moved. */
  async read(board: Board, issue: string, hint: string | undefined): Promise<Item | undefined> {
    const isIt = (card: Found | null | undefined): card is Found =>
      card?.content?.id === issue && card.project.id === board.id && !card.isArchived;
    const id = this.#id ?? hint;
    const known = id ? await this.#byId(id) : undefined;
    const card = isIt(known) ? known : this.#hasSearched ? undefined : await this.#search(board, isIt);
    this.#id = card?.id;
    return card;
  }

  async #byId(id: string): Promise<Found | null | undefined> {
    const query = `query Card($id: ID!) { node(id: $id) { ... on ProjectV2Item { ${CARD} isArchived ${CONTENT} } } }`;
    return (await seenOf(this.#api.graphql<{ node: Found | null }>(query, { id })))?.node;
  }

  async #search(board: Board, isIt: (card: Found | null) => card is Found): Promise<Found | undefined> {
    const { owner, repo } = this.#repo;
    const filter = (await offersOf(this.#api)).cardFilter ? `query: "repo:${owner}/${repo} is:issue"` : "";
    const query = `query BoardCards($board: ID!, $after: String) { node(id: $board) { ... on ProjectV2 {
      items(first: 100 after: $after ${filter}) { pageInfo { hasNextPage endCursor } nodes { ${CARD} isArchived ${CONTENT} } }
    } } }`;
    type Answer = { node: { items: Page } | null };
    let page: Page | undefined;
    let card: Found | undefined;
    do {
      const after = page?.pageInfo.endCursor;
      page = (await seenOf(this.#api.graphql<Answer>(query, { board: board.id, after })))?.node?.items;
      card = page?.nodes.find(isIt);
    } while (!card && page?.pageInfo.hasNextPage);
    this.#hasSearched = true;
    return card;
  }
}
