import { createHash } from "node:crypto";
import type { Issue } from "./issues.ts";
import { AUTOMATION_BOT, type Site } from "./site.ts";
import { covers, type Level, type Token } from "./tokens.ts";

export const COLUMNS = [
  "Backlog",
  "Research",
  "Architecture",
  "TestDesign",
  "Implementation",
  "Audit",
  "Review",
  "Needs input",
  "Done",
];

export interface Card {
  id: number;
  /** A draft has none. */
  issue?: Issue;
  creator: string;
  column?: string;
  /** Every column that it has been in, oldest first. */
  history: string[];
  archived: boolean;
  createdAt: string;
  updatedAt: string;
}

export interface Board {
  id: number;
  owner: string;
  number: number;
  columns: string[];
  /** Where the built-in workflows send a card. */
  automations: { closed?: string; linked?: string };
  cards: Card[];
  title?: string;
  closed?: boolean;
  /** The full names of the repositories that it is linked to. */
  repositories?: string[];
  /** The columns that were set by API, by name. */
  options?: Record<string, Option>;
  views?: string[];
}

interface Option {
  id: string;
  name: string;
  color: string;
  description: string;
}

export type BoardOptions = Partial<
  Pick<Board, "owner" | "number" | "columns" | "automations" | "title" | "closed" | "repositories">
>;

export function addBoard(site: Site, options: BoardOptions = {}) {
  const defaults = {
    owner: "acme",
    number: 3 + site.boards.length,
    columns: [...COLUMNS],
    automations: { closed: "Done" },
  };
  const board: Board = { ...defaults, ...options, id: site.nextId(), cards: [] };
  site.boards.push(board);
  return board;
}

export const boardUrl = (site: Site, board: Board) =>
  `${site.url}/${board.owner === "acme" ? "orgs" : "users"}/${board.owner}/projects/${board.number}`;

export const option = (board: Board, name: string): Option =>
  board.options?.[name] ?? {
    id: createHash("sha1").update(`${board.id} ${name}`).digest("hex").slice(0, 8),
    name,
    color: "GRAY",
    description: "",
  };

/** Replaces the whole list. A column that comes without its id is a new one, and the old one's cards lose their place. */
export function setColumns(site: Site, board: Board, given: (Omit<Option, "id"> & { id?: string })[]) {
  if (given.length === 0) return;
  const options = given.map((each) => ({ ...each, id: each.id ?? site.nextId().toString(16).padStart(8, "0") }));
  const renamed = (name?: string) => name && options.find(({ id }) => id === option(board, name).id)?.name;
  for (const card of board.cards) card.column = renamed(card.column);
  board.automations = { closed: renamed(board.automations.closed), linked: renamed(board.automations.linked) };
  board.columns = options.map(({ name }) => name);
  board.options = Object.fromEntries(options.map((each) => [each.name, each]));
}

/** An App reaches only an organization's boards, and a job's own token reaches none. */
export function mayUseBoard(token: Token, board: Board, level: Level) {
  const member = token.kind === "personal" ? token.login !== "outsider" : board.owner === "acme";
  return member && covers(token.permissions.organization_projects, level);
}

export const cardsOf = (site: Site, issue: Issue) =>
  site.boards.flatMap((board) => board.cards.filter((card) => card.issue === issue).map((card) => ({ board, card })));

export function addCard(
  site: Site,
  board: Board,
  { issue, column, by, at }: { issue?: Issue; column?: string; by: string; at?: string },
) {
  const existing = issue && board.cards.find((card) => card.issue === issue);
  if (existing) return existing;
  const createdAt = at ?? site.now();
  const place = { column, history: column ? [column] : [], archived: false };
  const card: Card = { id: site.nextId(), issue, creator: by, ...place, createdAt, updatedAt: createdAt };
  board.cards.push(card);
  site.announce({ type: "card", board, card, by });
  return card;
}

export interface MoveOptions {
  by?: string;
  /** Moved by one of the board's built-in workflows. */
  automation?: boolean;
  /** `false` leaves the move out of the issue's timeline, as GitHub sometimes does. */
  timeline?: boolean;
  /** A `bare` webhook has no field name, `from` or `to`. A `lost` one is never sent. */
  webhook?: "full" | "bare" | "lost";
}

export function moveCard(site: Site, board: Board, card: Card, to: string, options: MoveOptions = {}) {
  const { automation = false, by = automation ? AUTOMATION_BOT : "alice", timeline = true, webhook = "full" } = options;
  if (!board.columns.includes(to))
    throw new Error(`Board ${board.number} has no column "${to}" (it has: ${board.columns.join(", ")}).`);
  const from = card.column;
  if (from === to) return;
  site.rough.remember(card);
  Object.assign(card, { column: to, updatedAt: site.now() });
  card.history.push(to);
  if (timeline && !site.rough.losesMoveEvent())
    card.issue?.timeline.push({
      type: "ProjectV2ItemStatusChangedEvent",
      id: site.nextId(),
      actor: by,
      createdAt: card.updatedAt,
      board: board.id,
      previousStatus: from ?? "",
      status: to,
      wasAutomated: automation,
    });
  site.announce({ type: "move", board, card, from, to, by, payload: webhook });
}

export function automate(site: Site, issue: Issue, trigger: keyof Board["automations"]) {
  for (const { board, card } of cardsOf(site, issue)) {
    const column = board.automations[trigger];
    if (column && board.columns.includes(column)) moveCard(site, board, card, column, { automation: true });
  }
}
