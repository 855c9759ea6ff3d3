import { allNodes, NEXT_PAGE, queryPartial, type Page } from "../../github/graphql.ts";
import { UsageError } from "../../local/usage-error.ts";
import { WORKFLOWS } from "../../pipeline/protected.ts";
import { WORKFLOW_FILE } from "../../pipeline/wake.ts";
import { parseRepository } from "../address.ts";
import { connect, type Connection, type Terminal } from "../locate.ts";

const REPOSITORIES = `query Repositories($owner: String!, $after: String) {
  repositoryOwner(login: $owner) { repositories(first: 100, after: $after, ownerAffiliations: OWNER) {
    ${NEXT_PAGE}
    nodes { name isArchived workflow: object(expression: "HEAD:${WORKFLOWS}${WORKFLOW_FILE}") { oid } }
  } }
}`;

type Listed = { name: string; isArchived: boolean; workflow: object | null } | null;

/** An organization's or a user's repositories that have Castle's workflow, at one request for every hundred. */
export async function repositoriesOf(terminal: Terminal, typed: string) {
  // Any repository's name will do to find the server and the token.
  const sample = `${typed.trim().replace(/^@|\/$/g, "")}/.github`;
  if (!parseRepository(sample) || /^[\w-]+\/[^/]+\/[^/]+$/.test(sample))
    throw new UsageError(`--org takes an organization's name or address, not ${JSON.stringify(typed)}.`);
  const connection = await connect(terminal, sample);
  const { api, serverUrl } = connection;
  const { owner } = connection.repo;
  const problems = new Set<string>();
  const readPage = async (after: string | null) => {
    type Answer = { repositoryOwner: { repositories: Page<Listed> } | null };
    const { data, faults } = await queryPartial<Answer>(api, REPOSITORIES, { owner, after });
    if (!data.repositoryOwner)
      throw new UsageError(faults[0]?.message ?? `${new URL(serverUrl).host} has no organization or user ${owner}.`);
    for (const { message } of faults) problems.add(`Some of ${owner}'s repositories cannot be read: ${message}`);
    return data.repositoryOwner.repositories;
  };
  const connections = (await allNodes(readPage)).flatMap((listed): Connection[] => {
    if (!listed?.workflow || listed.isArchived) return [];
    const name = `${owner}/${listed.name}`;
    return [{ ...connection, repo: { owner, repo: listed.name }, name, url: `${serverUrl}/${name}` }];
  });
  return { owner, connections, problems: [...problems] };
}
