import type { Config } from "../config/schema.ts";
import { Cache } from "../git/cache.ts";
import { found, type Api, type Repo } from "./api.ts";
import { literal, queryPartial } from "./graphql.ts";

const MOST_REMEMBERED = 5000;

export type Trusts = (login: string) => Promise<boolean>;

/**
 * Tells whose text and commands count: people with write permission, and those listed in `trusted`.
 * Give a bot's login as REST spells it, `name[bot]`. GraphQL drops the suffix, which leaves some person's name.
 * `writers` are known to have that permission, and are not asked about again.
 */
export function trustedAmong(api: Api, repo: Repo, config: Pick<Config, "trusted">, writers: string[] = []): Trusts {
  const listed = new Set([...config.trusted, ...writers].map(normalised));
  const answers = new Cache<boolean>(MOST_REMEMBERED);

  // `author_association` would be free, but a member may be read-only and a writer may show as NONE.
  async function mayWrite(username: string): Promise<boolean> {
    const answer = await found(api.rest.repos.getCollaboratorPermissionLevel({ ...repo, username }));
    return answer?.data.permission === "admin" || answer?.data.permission === "write";
  }

  return async (login) => {
    const name = normalised(login);
    if (listed.has(name)) return true;
    if (name === "" || name.endsWith("[bot]")) return false;
    return answers.get(name, () => mayWrite(name));
  };
}

/**
 * Those of these people who are certain to be writers. One GraphQL query answers for all, where `GITHUB_TOKEN`'s hourly
 * limit would not cover a REST request for each person in each job. A token may be shown only some collaborators, so
 * `trustedAmong` still asks about anyone who is not returned.
 */
export async function writersAmong(api: Api, repo: Repo, logins: string[]): Promise<string[]> {
  const fields = writersSelection(logins);
  const query = `query Writers($owner: String!, $repo: String!) { repository(owner: $owner, name: $repo) { ${fields} } }`;
  const answer = fields && (await queryPartial<{ repository: object | null }>(api, query, repo).catch(() => undefined));
  return writersFrom((answer && answer.data.repository) || {});
}

/** Fields of a repository: the permissions of the first 20 of these people. */
export const writersSelection = (logins: string[]): string =>
  [...new Set(logins.map(normalised))]
    .filter((name) => name !== "" && !name.endsWith("[bot]"))
    .slice(0, 20)
    .map(
      (name, index) =>
        `person${index}: collaborators(login: ${literal(name)}, first: 1) { edges { permission node { login } } }`,
    )
    .join("\n");

type Collaborators = { edges: ({ permission: string; node: { login: string } } | null)[] | null } | null;

export const writersFrom = (repository: object): string[] =>
  Object.entries(repository)
    .flatMap(([key, value]) => (/^person\d+$/.test(key) && (value as Collaborators)?.edges) || [])
    .flatMap((edge) => (edge && ["ADMIN", "MAINTAIN", "WRITE"].includes(edge.permission) ? edge.node.login : []));

const normalised = (login: string) => login.trim().replace(/^@/, "").toLowerCase();

/** Whether this is the login of a workflow's own `GITHUB_TOKEN`. */
export const isWorkflowLogin = (login: string): boolean => /^github-actions(\[bot\])?$/.test(login);
