import { nearest } from "../../config/nearest.ts";
import { parseConfig } from "../../config/parse.ts";
import type { Config } from "../../config/schema.ts";
import { STAGE_IDS } from "../../config/stages.ts";
import { UsageError } from "../../local/usage-error.ts";
import { sameName, stageNamed } from "../../pipeline/stages.ts";

export type Columns = Config["columns"];
type Id = keyof Columns;

export const DEFAULT_COLUMNS = parseConfig(undefined).columns;
export const COLUMN_IDS = Object.keys(DEFAULT_COLUMNS) as Id[];

/**
 * What boards call these columns. A move into a stage's column starts paid work, so "Ready" and "In progress", which
 * people use for their own cards, are never taken unasked.
 */
const OTHER_NAMES: Partial<Record<Id, string[]>> = {
  research: ["Castle", "Ready for Castle", "For Castle"],
  review: ["In review", "Code review", "Ready for review", "Needs review", "Reviewing"],
  "needs-input": ["Needs info", "Needs information", "Blocked", "Waiting", "On hold"],
  done: ["Completed", "Complete", "Shipped", "Merged", "Closed"],
};

export interface ColumnOptions {
  /** `stage=Name`, as typed. */
  pairs: string[];
  trigger?: string;
  addsColumns: boolean;
}

interface Mapping {
  columns: Columns;
  /** The names to add to the board. */
  added: string[];
}

export const findColumn = (names: string[], name: string) => names.find((each) => sameName(each, name));

/** Which of the board's columns stands for what. The config's own choices stand unless a flag overrides them. */
export function mapColumns(names: string[], configured: Columns, requested: ColumnOptions): Mapping {
  const chosen = chosenColumns(names, configured, requested);
  const columns = { ...configured };
  const added: string[] = [];
  for (const [index, id] of COLUMN_IDS.entries()) {
    const isShared = COLUMN_IDS.slice(0, index).some((earlier) => sameName(configured[earlier], configured[id]));
    const wanted = chosen[id] ?? (isShared && requested.addsColumns ? DEFAULT_COLUMNS[id] : configured[id]);
    const isDefault = wanted === DEFAULT_COLUMNS[id];
    const candidates = [wanted, ...(isDefault ? (OTHER_NAMES[id] ?? []) : [])];
    const found = candidates.flatMap((name) => findColumn(names, name) ?? [])[0];
    columns[id] = found === undefined || sameName(found, wanted) ? wanted : found;
    if (found !== undefined) continue;
    if (requested.addsColumns) added.push(...(findColumn(added, wanted) ? [] : [wanted]));
    else if (isDefault) columns[id] = stayingIn(id, columns, names) ?? wanted;
  }
  return { columns, added };
}

/** Where a stage has no column, the card stays in the previous one. Mapping that lets a move back into it resume the work. */
function stayingIn(id: Id, columns: Columns, names: string[]): string | undefined {
  const isOneColumn = STAGE_IDS.every((stage) => sameName(columns[stage], columns.research));
  if (id === "done" || (id === "needs-input" && !isOneColumn)) return undefined;
  const before = id === "needs-input" ? "research" : COLUMN_IDS[COLUMN_IDS.indexOf(id) - 1];
  return before && findColumn(names, columns[before]);
}

function chosenColumns(names: string[], configured: Columns, { pairs, trigger, addsColumns }: ColumnOptions) {
  const onBoard = (typed: string) => {
    const name = findColumn(names, typed) ?? (addsColumns ? typed.trim() : undefined);
    if (name) return name;
    throw new UsageError(
      `The board has no column ${JSON.stringify(typed)} (it has: ${names.join(", ")}). Name one of those, or give --add-columns.`,
    );
  };
  const chosen: Partial<Columns> = {};
  if (trigger !== undefined) {
    // The old trigger must not go on starting work through the stages that shared it.
    for (const id of COLUMN_IDS) if (sameName(configured[id], configured.research)) chosen[id] = DEFAULT_COLUMNS[id];
    chosen.research = onBoard(trigger);
  }
  for (const pair of pairs) {
    const [, key = pair, name] = /^([^=]*)=(.*\S.*)$/.exec(pair) ?? [];
    const id = COLUMN_IDS.find((each) => sameName(each, key) || each === stageNamed(key));
    if (!id || !name) {
      const close = id ?? nearest(key, COLUMN_IDS);
      const hint = close ? `Write it like ${close}="In progress".` : `The stages are ${COLUMN_IDS.join(", ")}.`;
      throw new UsageError(`--column takes stage=Name, not ${JSON.stringify(pair)}. ${hint}`);
    }
    chosen[id] = onBoard(name);
  }
  return chosen;
}

/** The board's columns into which a move starts work, in the stages' order. */
export const triggersOf = (names: string[], columns: Columns): string[] => [
  ...new Set(STAGE_IDS.flatMap((id) => findColumn(names, columns[id]) ?? [])),
];
