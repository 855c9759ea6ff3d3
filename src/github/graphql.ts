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

/** Text as a GraphQL string, whose escapes are JSON's. For a selection that is put into several operations. */
export const literal = (text: string): string => JSON.stringify(text);

/** Throws only if there is no data at all. */
export async function askPartly<T>(api: Api, query: string, variables: object): Promise<Answer<T>> {
  try {
    return { data: await api.graphql<T>(query, { ...variables }), faults: [] };
  } catch (error) {
    if (error instanceof GraphqlResponseError && error.data)
      return { data: error.data as T, faults: error.errors ?? [] };
    throw error;
  }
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
  const { data, faults } = await askPartly<Record<string, T | null>>(
    api,
    `mutation ${type}($input: ${type}Input!) { ${name}(input: $input) { ${select} } }`,
    { input, ...(creates && once()) },
  );
  const payload = data[name];
  if (payload && faults.length === 0) return payload;
  throw new GraphqlFault(faults[0] ?? { message: `GitHub gave no answer to ${name}.` });
}
