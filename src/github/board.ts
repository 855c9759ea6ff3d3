import type { BoardAddress } from "../config/board.ts";
import { sameName } from "../pipeline/stages.ts";
import type { Api } from "./api.ts";
import { literal, mutate } from "./graphql.ts";
import { STATUS_TRIGGERS, type StatusTriggers } from "./issue-status.ts";
import type { Actor } from "./snapshot/issue.ts";

export interface Status {
  name: string;
  updatedAt: string;
}

export interface MoveEvent {
  createdAt: string;
  actor: Actor;
  status: string;
  wasAutomated: boolean;
  project: { id: string } | null;
}

export interface Item {
  id: string;
  project: { id: string };
  number: string;
  updatedAt: string;
  status: Status | null;
}

/** The configured board, and the issue's card on it if it has one. */
export interface Board {
  address: BoardAddress;
  id: string;
  field: { id: string; databaseId: number };
  columns: { id: string; name: string }[];
  /** The built-in workflows that are switched on. */
  automations: string[];
  card?: Item & { lastMove?: MoveEvent };
  /** What may have made GitHub itself move the card. */
  triggers?: StatusTriggers;
}

export const STATUS = `status: fieldValueByName(name: "Status") { ... on ProjectV2ItemFieldSingleSelectValue { name updatedAt } }`;

/** Fields of a query's root. The workflows are asked for separately, so that the board is read even if they are refused. */
export function boardSelection({ owner, number }: BoardAddress): string {
  const onBoard = (fields: string) =>
    `repositoryOwner(login: ${literal(owner)}) { ... on ProjectV2Owner { projectV2(number: ${number}) { ${fields} } } }`;
  return `
    board: ${onBoard(`id field(name: "Status") { ... on ProjectV2SingleSelectField { id databaseId options { id name } } }`)}
    automations: ${onBoard("workflows(first: 50) { nodes { name enabled } }")}`;
}

export interface BoardAnswer {
  board?: { projectV2: { id: string; field: (Board["field"] & { options: Board["columns"] }) | null } | null } | null;
  automations?: { projectV2: { workflows: { nodes: ({ name: string; enabled: boolean } | null)[] } } | null } | null;
}

/** `undefined` when the token cannot see the board. */
export function boardFrom(address: BoardAddress, { board, automations }: BoardAnswer): Board | undefined {
  const project = board?.projectV2;
  if (!project?.field) return undefined;
  const { options: columns, ...field } = project.field;
  const enabled = automations?.projectV2?.workflows.nodes.flatMap((each) => (each?.enabled ? each.name : []));
  return { address, id: project.id, field, columns, automations: enabled ?? [] };
}

export const CARD = `id number: fullDatabaseId updatedAt project { id } ${STATUS}`;

/** Fields of an issue. Its own cards are read, never the board's, so the board's size does not matter. */
export const CARDS = `projectItems(first: 100, includeArchived: false) { nodes { ${CARD} } } ${STATUS_TRIGGERS}`;

export const MOVES = `timelineItems(last: 20, itemTypes: [PROJECT_V2_ITEM_STATUS_CHANGED_EVENT]) { nodes {
  ... on ProjectV2ItemStatusChangedEvent { createdAt actor { __typename login } status wasAutomated project { id } }
} }`;

export interface CardsAnswer extends StatusTriggers {
  projectItems?: { nodes: (Item | null)[] } | null;
  moves?: { nodes: (MoveEvent | null)[] };
}

/** A move's timeline event is written within moments. An event further off in time belongs to an earlier move. */
const SAME_MOVE_MS = 60_000;

/** The event of the move that gave a card its status, if GitHub wrote one. */
export function lastMoveOf(events: (MoveEvent | null)[], board: string, status: Status | null): MoveEvent | undefined {
  const event = events.findLast((node) => node?.project?.id === board);
  if (!event || event.status !== status?.name) return undefined;
  return Math.abs(Date.parse(event.createdAt) - Date.parse(status.updatedAt)) < SAME_MOVE_MS ? event : undefined;
}

export function withCard(board: Board, { projectItems, moves, triggers, linked }: CardsAnswer): Board {
  const item = projectItems?.nodes.find((node) => node?.project.id === board.id);
  const card = item ? { ...item, lastMove: lastMoveOf(moves?.nodes ?? [], board.id, item.status) } : undefined;
  return { ...board, card, triggers: { triggers, linked } };
}

export const columnNamed = (board: Pick<Board, "columns">, name: string) =>
  board.columns.find((column) => sameName(column.name, name));

export async function moveCard(
  api: Api,
  board: Board,
  name: string,
): Promise<{ column: string; at: string } | undefined> {
  const { card } = board;
  const option = columnNamed(board, name);
  if (!card || !option) return undefined;
  const { projectV2Item } = await mutate<{ projectV2Item: { status: Status } }>(api, {
    name: "updateProjectV2ItemFieldValue",
    input: {
      projectId: board.id,
      itemId: card.id,
      fieldId: board.field.id,
      value: { singleSelectOptionId: option.id },
    },
    select: `projectV2Item { ${STATUS} }`,
  });
  return { column: projectV2Item.status.name, at: projectV2Item.status.updatedAt };
}
