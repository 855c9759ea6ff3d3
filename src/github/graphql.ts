import { GraphqlResponseError } from "@octokit/graphql";
import { once, type Api } from "./api.ts";

export interface Fault {
  type?: string;
  message: string;
  path?: readonly (string | number)[];
}

/** GraphQL answers with what it could read, and says beside that what it could not. */
export interface Answer<T> {
  data: T;
  faults: Fault[];
}

/** Text as a GraphQL string, for where a variable will not do. Its escapes are the same as JSON's. */
export const literal = (text: string): string => JSON.stringify(text);

/** Throws only if there is no data at all. */
export async function queryPartial<T>(api: Api, query: string, variables: object): Promise<Answer<T>> {
  try {
    return { data: await api.graphql<T>(query, { ...variables }), faults: [] };
  } catch (error) {
    if (error instanceof GraphqlResponseError && error.data)
      return { data: error.data as T, faults: error.errors ?? [] };
    throw error;
  }
}

export const isInaccessibleFault = ({ type = "" }: { type?: string }): boolean =>
  ["FORBIDDEN", "NOT_FOUND", "INSUFFICIENT_SCOPES"].includes(type);

/** Whether a GraphQL call failed because the token may not see something, or it does not exist. */
export const isInaccessible = (error: unknown): boolean =>
  error instanceof GraphqlResponseError && (error.errors ?? []).some(isInaccessibleFault);

/** As much of a query's answer as the token may see. */
export const accessiblePart = <T>(query: Promise<T>): Promise<T | undefined> =>
  query.catch((error: unknown) => (isInaccessible(error) ? (error as { data?: T }).data : Promise.reject(error)));

export const NEXT_PAGE = "pageInfo { hasNextPage endCursor }";

export interface Page<Node> {
  nodes: Node[];
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

type PageReader<Node> = (after: string | null) => Promise<Page<Node> | undefined>;

/** A connection's nodes, read a page at a time. `first` is its first page, if that has been read already. */
export async function* nodesOf<Node>(readPage: PageReader<Node>, first?: Page<Node>): AsyncGenerator<Node> {
  let page = first ?? (await readPage(null));
  while (page) {
    yield* page.nodes;
    page = page.pageInfo.hasNextPage ? await readPage(page.pageInfo.endCursor) : undefined;
  }
}

export async function allNodes<Node>(readPage: PageReader<Node>, first?: Page<Node>): Promise<Node[]> {
  const nodes: Node[] = [];
  for await (const node of nodesOf(readPage, first)) nodes.push(node);
  return nodes;
}

const STATUSES: Record<string, number> = { FORBIDDEN: 403, NOT_FOUND: 404, UNPROCESSABLE: 422, VALIDATION: 422 };

/** A failure in a GraphQL answer, with the status that REST would give it. */
export class GraphqlFault extends Error {
  readonly status: number;

  constructor({ type = "", message }: Fault) {
    super(message);
    this.status = STATUSES[type] ?? 500;
  }
}

interface Mutation {
  name: string;
  input: object;
  select?: string;
  /** A repeat would make a second one, so that is left to the caller. */
  creates?: boolean;
}

/** Sends one mutation, and returns what it selects. */
export async function mutate<T>(api: Api, { name, input, select = "clientMutationId", creates }: Mutation): Promise<T> {
  const type = name.replace(/^./, (letter) => letter.toUpperCase());
  const { data, faults } = await queryPartial<Record<string, T | null>>(
    api,
    `mutation ${type}($input: ${type}Input!) { ${name}(input: $input) { ${select} } }`,
    { input, ...(creates && once()) },
  );
  const payload = data[name];
  if (payload && faults.length === 0) return payload;
  throw new GraphqlFault(faults[0] ?? { message: `GitHub gave no answer to ${name}.` });
}
