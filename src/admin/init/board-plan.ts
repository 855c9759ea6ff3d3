import { parseBoard } from "../../config/board.ts";
import type { Config } from "../../config/schema.ts";
import { UsageError } from "../../local/usage-error.ts";
import type { Connection } from "../locate.ts";
import {
  addColumns,
  BACKLOG,
  columnsOf,
  createBoard,
  layOut,
  linkedBoards,
  numberedBoard,
  type Board,
  type RepositoryInfo,
} from "./boards.ts";
import { COLUMN_IDS, DEFAULT_COLUMNS, findColumn, mapColumns, type ColumnOptions, type Columns } from "./columns.ts";
import { hasBoard } from "./config-text.ts";
import type { Asker, Choice, InitOptions } from "./options.ts";

/** What init will do with the board. */
export interface BoardPlan {
  /** Missing until it is created. */
  board?: Board;
  title: string;
  isPersonal: boolean;
  /** Castle's own board, which has no cards yet and gets all its columns. */
  isFresh: boolean;
  /** Its columns afterwards, and which of them are new. */
  names: string[];
  added: string[];
  columns: Columns;
}

interface BoardInputs {
  connection: Connection;
  repoInfo: RepositoryInfo;
  config: Config;
  options: InitOptions;
  asker?: Asker;
}

const OWN_COLUMN = "Ready for Castle";
const NUMBER = /^#?\d{1,9}$/;

const titleFor = ({ repo }: Connection) => `Castle: ${repo.repo}`;

export async function planBoard(given: BoardInputs): Promise<BoardPlan | undefined> {
  const { connection, repoInfo, config, options } = given;
  const board = await chooseBoard(given);
  if (board === "none") return undefined;
  const title = titleFor(connection);
  const requested = { pairs: options.column ?? [], trigger: options.trigger, addsColumns: options.addColumns === true };
  if (board === "new" || isHalfMade(board, given)) {
    const { columns } = mapColumns([], config.columns, { ...requested, addsColumns: true });
    const names = [...new Set([BACKLOG, ...COLUMN_IDS.map((id) => columns[id])])];
    const isPersonal = repoInfo.owner.__typename === "User";
    return { ...(board !== "new" && { board }), title, isPersonal, isFresh: true, names, added: names, columns };
  }
  if (!board.field) throw new UsageError(`The board ${board.url} has no field "Status". Castle reads columns from it.`);
  const has = columnsOf(board);
  // Another board's names mean nothing on this one.
  const known = config.board === undefined || hasBoard(config, board.url) ? config.columns : DEFAULT_COLUMNS;
  // Castle's own column is the default only on a board that is new to it. Enterprise Server may be unable to add one.
  const mayAdd = !hasBoard(config, board.url) && !connection.isEnterpriseServer;
  const { adds = [], ...wanted } = await withTrigger(has, known, requested, mayAdd, given.asker);
  const { columns, added } = mapColumns([...has, ...adds], known, wanted);
  added.unshift(...adds);
  const isPersonal = parseBoard(board.url).kind === "users";
  return { board, title: board.title, isPersonal, isFresh: false, names: [...has, ...added], added, columns };
}

/** An earlier call created it and was cut short before it had set the columns. */
const isHalfMade = (board: Board, { connection, config }: BoardInputs) =>
  !config.board &&
  board.title === titleFor(connection) &&
  board.items.totalCount === 0 &&
  columnsOf(board).join() === "Todo,In Progress,Done";

async function chooseBoard({ connection, config, options, asker }: BoardInputs): Promise<Board | "new" | "none"> {
  if (options.board === false) return "none";
  const named = options.board?.trim() ?? config.board;
  if (named !== undefined && named.toLowerCase() !== "new") return boardNamed(named, connection);
  const linked = await linkedBoards(connection);
  const own = linked.find(({ title }) => title === titleFor(connection));
  if (own ?? named) return own ?? "new";
  if (asker) {
    const choice = await asker.choose<Board | "new" | "other" | "none">("Which board?", [
      ...linked.map((board) => ({ value: board, label: `${board.title} (${board.url})` })),
      { value: "new", label: "Create one" },
      { value: "other", label: "Another that exists" },
      { value: "none", label: "None: start issues by comment or label" },
    ]);
    if (choice !== "other") return choice;
    return askForBoard(connection, asker);
  }
  if (linked.length < 2) return linked[0] ?? "new";
  const list = linked.map(({ title, url }) => `\n  ${url}  ${title}`).join("");
  throw new UsageError(`${connection.name} has several boards. Give --board with one of these, or with "new":${list}`);
}

/** Asks again until the answer names a board that can be used. */
async function askForBoard(connection: Connection, asker: Asker, problem = ""): Promise<Board> {
  const fits = (typed: string) => NUMBER.test(typed) || URL.canParse(typed);
  const typed = await asker.text(
    `${problem}Its address or number?`,
    fits,
    "Give a number such as 3, or the board's URL.",
  );
  return boardNamed(typed, connection).catch((error: Error) => askForBoard(connection, asker, `${error.message}\n`));
}

async function boardNamed(named: string, connection: Connection): Promise<Board> {
  if (NUMBER.test(named))
    return numberedBoard(connection, { owner: connection.repo.owner, number: Number(named.replace("#", "")) });
  if (URL.canParse(named) && new URL(named).origin === connection.serverUrl)
    return numberedBoard(connection, parseBoard(named));
  throw new UsageError(
    `A board is named by its number or its address on ${connection.serverUrl}, not ${JSON.stringify(named)}. "--board new" creates one.`,
  );
}

type Wanted = ColumnOptions & { adds?: string[] };

/** Chooses the column that starts an issue, where none of the board's does. */
async function withTrigger(
  has: string[],
  known: Columns,
  requested: ColumnOptions,
  mayAdd: boolean,
  asker?: Asker,
): Promise<Wanted> {
  const { columns } = mapColumns(has, known, requested);
  if (requested.addsColumns || findColumn(has, columns.research)) return requested;
  const own = { adds: [OWN_COLUMN], trigger: OWN_COLUMN };
  if (!asker) return mayAdd && requested.pairs.length === 0 ? { ...requested, ...own } : requested;
  const free = has.filter((name) => !findColumn(Object.values(columns), name));
  const choices: Choice<Partial<Wanted>>[] = [
    { value: own, label: `A new one, ${OWN_COLUMN}` },
    ...free.map((trigger) => ({ value: { trigger }, label: trigger })),
    { value: { addsColumns: true }, label: "Add a column for each stage" },
    { value: {}, label: "None for now" },
  ];
  return { ...requested, ...(await asker.choose("A move into which column starts Castle?", choices)) };
}

export async function applyBoardPlan(
  plan: BoardPlan,
  connection: Connection,
  repoInfo: RepositoryInfo,
): Promise<Board> {
  const board = plan.board ?? (await createBoard(connection, repoInfo, plan.title));
  if (plan.isFresh) await layOut(connection, board, plan.names);
  // The person may have taken a while to say yes, and a column that was added meanwhile must not be dropped.
  else if (plan.added.length > 0)
    await addColumns(connection, await numberedBoard(connection, parseBoard(board.url)), plan.added);
  return board;
}
