import type { BoardAddress } from "../../config/board.ts";
import { once } from "../../github/api.ts";
import { capabilitiesOf } from "../../github/capabilities.ts";
import { isInaccessible } from "../../github/graphql.ts";
import { UsageError } from "../../local/usage-error.ts";
import type { Connection } from "../locate.ts";
import { DEFAULT_COLUMNS, findColumn } from "./columns.ts";

interface Column {
  id?: string;
  name: string;
  color: string;
  description: string;
}

export interface Board {
  id: string;
  title: string;
  url: string;
  closed: boolean;
  items: { totalCount: number };
  workflows: { nodes: ({ name: string; enabled: boolean } | null)[] };
  field: { id: string; options: Column[] } | null;
}

export interface RepositoryInfo {
  id: string;
  isPrivate: boolean;
  /** What it is a fork of. */
  parent: { nameWithOwner: string } | null;
  defaultBranchRef: { name: string } | null;
  owner: { id: string; __typename: string };
  /** The one that starts an issue. */
  label: { id: string } | null;
}

const BOARD = `id title url closed items { totalCount } workflows(first: 50) { nodes { name enabled } }
  field(name: "Status") { ... on ProjectV2SingleSelectField { id options { id name color description } } }`;

const REPOSITORY = `query InitHome($owner: String!, $repo: String!) {
  repository(owner: $owner, name: $repo) {
    id isPrivate parent { nameWithOwner } defaultBranchRef { name } owner { id __typename } label(name: "castle") { id }
  }
}`;
const LINKED = `query LinkedBoards($owner: String!, $repo: String!) {
  repository(owner: $owner, name: $repo) { projectsV2(first: 20) { nodes { ${BOARD} } } }
}`;
const NUMBERED = `query NumberedBoard($owner: String!, $number: Int!) {
  repositoryOwner(login: $owner) { ... on ProjectV2Owner { projectV2(number: $number) { ${BOARD} } } }
}`;
const CREATE = `mutation CreateBoard($input: CreateProjectV2Input!) { createProjectV2(input: $input) { projectV2 { ${BOARD} } } }`;
const ADD_VIEW = `mutation AddView($board: ID!) {
  createProjectV2View(input: { projectId: $board, name: "Board", layout: BOARD_LAYOUT }) { clientMutationId }
}`;
const SET_COLUMNS = `mutation SetColumns($field: ID!, $columns: [ProjectV2SingleSelectFieldOptionInput!]!) {
  updateProjectV2Field(input: { fieldId: $field, singleSelectOptions: $columns }) { clientMutationId }
}`;

export const columnsOf = (board: Board): string[] => board.field?.options.map(({ name }) => name) ?? [];

/** Turns GitHub's "cannot see" into what to do about it. */
const orRefused = (problem: string, remedy: string) => (error: unknown) => {
  if (!isInaccessible(error)) throw error;
  throw new UsageError(`${problem} ${remedy}`, { cause: error });
};

const scopeRemedy = ({ tokenSource }: Connection) =>
  `${tokenSource === "gh" ? 'Run "gh auth refresh --scopes project"' : `${tokenSource} needs the scope "project"`}, or give --no-board.`;

export async function readRepository({ api, repo, name, tokenSource }: Connection): Promise<RepositoryInfo> {
  const remedy = `Check the name, and that the token from ${tokenSource} may read it.`;
  const answer = await api
    .graphql<{ repository: RepositoryInfo }>(REPOSITORY, repo)
    .catch(orRefused(`Cannot see ${name}.`, remedy));
  return answer.repository;
}

/** The open boards that are linked to the repository. */
export async function linkedBoards(connection: Connection): Promise<Board[]> {
  const { repository } = await connection.api
    .graphql<{ repository: { projectsV2: { nodes: (Board | null)[] } } }>(LINKED, connection.repo)
    .catch(orRefused("The token cannot see boards.", scopeRemedy(connection)));
  return repository.projectsV2.nodes.flatMap((board) => (board && !board.closed ? board : []));
}

export async function numberedBoard(connection: Connection, { owner, number }: Omit<BoardAddress, "kind">) {
  const [problem, remedy] = [`Cannot see the board ${owner}/${number}.`, `If it exists: ${scopeRemedy(connection)}`];
  const answer = await connection.api
    .graphql<{ repositoryOwner: { projectV2: Board | null } | null }>(NUMBERED, { owner, number })
    .catch(orRefused(problem, remedy));
  const board = answer.repositoryOwner?.projectV2;
  if (!board) throw new UsageError(`${problem} ${remedy}`);
  if (board.closed) throw new UsageError(`The board ${board.url} is closed. Reopen it, or name another with --board.`);
  return board;
}

/** It is linked to the repository, which is how a later call finds it if this one is cut short. */
export async function createBoard(connection: Connection, repoInfo: RepositoryInfo, title: string): Promise<Board> {
  const input = { ownerId: repoInfo.owner.id, repositoryId: repoInfo.id, title };
  const { createProjectV2 } = await connection.api
    .graphql<{ createProjectV2: { projectV2: Board } }>(CREATE, { input, ...once() })
    .catch(orRefused(`The token may not create a board for ${connection.repo.owner}.`, scopeRemedy(connection)));
  return createProjectV2.projectV2;
}

const column = (name: string): Column => ({
  name,
  color: name === DEFAULT_COLUMNS["needs-input"] ? "RED" : name === DEFAULT_COLUMNS.review ? "YELLOW" : "BLUE",
  description: "",
});

export const BACKLOG = "Backlog";

/** For a board without cards. Its first and last column keep their ids, since the built-in workflows point at them. */
export async function layOut(connection: Connection, board: Board, names: string[]): Promise<void> {
  const [first, ...rest] = board.field?.options ?? [];
  const { columnIds } = await capabilitiesOf(connection.api);
  const old = columnIds ? [first, ...names.slice(1, -1).map(() => undefined), rest.at(-1)] : [];
  await setColumns(
    connection,
    board,
    names.map((name, index) => ({ ...column(name), ...old[index], name })),
  );
  // A new board opens as a table. Enterprise Server cannot add a view by API.
  if (!connection.isEnterpriseServer) await connection.api.graphql(ADD_VIEW, { board: board.id, ...once() });
}

/** GitHub replaces the whole list, and takes every card out of a column that is not sent back with its id. */
export async function addColumns(connection: Connection, board: Board, names: string[]): Promise<void> {
  const columns = [...(board.field?.options ?? [])];
  const fresh = names.filter((name) => !findColumn(columnsOf(board), name)).map(column);
  if (!(await capabilitiesOf(connection.api)).columnIds)
    throw new UsageError(
      `This server cannot add columns by API without clearing every card's column. Add ${names.join(", ")} on ${board.url}, then run "castle init" again.`,
    );
  const done = columns.findIndex(({ name }) => findColumn([DEFAULT_COLUMNS.done], name));
  columns.splice(done < 0 ? columns.length : done, 0, ...fresh);
  await setColumns(connection, board, columns);
}

async function setColumns(connection: Connection, board: Board, columns: Column[]): Promise<void> {
  await connection.api
    .graphql(SET_COLUMNS, { field: board.field?.id, columns })
    .catch(orRefused(`The token may not change the board ${board.url}.`, scopeRemedy(connection)));
}
