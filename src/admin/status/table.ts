import stringWidth from "string-width";
import { plural } from "../../pipeline/plural.ts";
import { titleOf } from "../../pipeline/stages.ts";
import { dollars, duration, tokens } from "../../render/figures.ts";
import { clipped, flat, padding, type Display, type Tone } from "./display.ts";
import { totalsOf, type PullRow, type Row } from "./row.ts";

interface Column {
  name: string;
  cell(row: Row): string;
  /** It goes to a second line on a terminal narrower than this. */
  from?: number;
  /** It may be cut down to this width. */
  least?: number;
  isFigure?: boolean;
}

export const TONES: Record<Row["status"], Tone> = {
  running: "cyan",
  queued: "dim",
  parked: "yellow",
  failed: "red",
  stopped: "dim",
  ready: "green",
  done: "magenta",
  idle: "dim",
};

export const nameOf = ({ id, source }: Row): string =>
  source === "local" ? id : id.includes("#") ? id.replace(/.*\//, "") : `#${id}`;

/** A model with no known price costs tokens but no dollars. */
export const spendOf = (row: Pick<Row, "usd" | "tokens" | "isUpperEstimate">) =>
  (row.isUpperEstimate ? "≤" : "") + (row.usd === 0 && row.tokens > 0 ? `${tokens(row.tokens)} tok` : dollars(row.usd));

export function pullName({ repo, number, branch }: PullRow): string {
  const name = repo?.replace(/.*\//, "") ?? "";
  return number === null ? `${name && `${name}:`}${branch ?? ""}` : `${name}#${number}`;
}

function activityOf({ activity, pulls }: Row): string {
  const names = pulls.map(
    (pull) => pullName(pull) + (pull.state === "open" || pulls.length === 1 ? "" : ` ${pull.state}`),
  );
  return pulls.length > 0 ? `${activity} (${names.join(", ")})` : activity;
}

const ONE_LINE_FROM = 116;
const COLUMNS: Column[] = [
  // The end of a local run's name tells it from the others, and its title says the rest.
  { name: "ISSUE", cell: (row) => (row.source === "local" ? row.id.slice(-8) : nameOf(row)) },
  { name: "TITLE", cell: ({ title }) => title, least: 10 },
  { name: "STATUS", cell: ({ status }) => status },
  { name: "STAGE", cell: ({ stage }) => titleOf(stage), from: 76, least: 14 },
  { name: "TIME", cell: ({ seconds }) => duration(seconds), from: 60, isFigure: true },
  { name: "SPEND", cell: spendOf, from: 41, isFigure: true },
  { name: "ACTIVITY", cell: activityOf, from: ONE_LINE_FROM, least: 10 },
];
const GAP = "  ";
const MOST_WIDTH = 100;

export const linesPerRow = ({ width }: Display): number => (width < ONE_LINE_FROM ? 2 : 1);

/** The heading, then the rows. What has no room on a row's line goes below it. `selected` is a row's index. */
export function tableOf(rows: Row[], display: Display, selected?: number): string[] {
  const columns = COLUMNS.filter(({ from = 0 }) => display.width >= from);
  const below = COLUMNS.filter((column) => !columns.includes(column));
  const cells = [columns.map(({ name }) => name), ...rows.map((row) => columns.map((each) => flat(each.cell(row))))];
  const [plain = "", marked = ""] = selected === undefined ? [] : ["  ", "> "];
  const widths = fitted(columns, cells, display.width - plain.length);
  const indent = plain + " ".repeat(below.length > 1 ? GAP.length : (widths[0] ?? 0) + GAP.length);
  return cells.flatMap((texts, line) => {
    const [row, isSelected] = [rows[line - 1], line - 1 === selected];
    const parts = columns.map(({ name, isFigure }, index) => {
      const width = widths[index] ?? 0;
      const text = clipped(texts[index] ?? "", width);
      const shown = row && name === "STATUS" && !isSelected ? display.paint(TONES[row.status], text) : text;
      return isFigure ? padding(text, width) + shown : shown + padding(text, width);
    });
    const text = parts.join(GAP);
    const first = isSelected ? display.paint("inverse", marked + text) : plain + text.trimEnd();
    if (!row) return display.paint("dim", first);
    const rest = below.map((column) => flat(column.cell(row))).join(" · ");
    return below.length > 0 ? [first, display.paint("dim", clipped(indent + rest, display.width))] : first;
  });
}

/** Each column's width: what its cells need, with the widest of those that may be cut giving way. */
function fitted(columns: Column[], cells: string[][], room: number): number[] {
  const widths = columns.map((_, index) =>
    cells.reduce((most, texts) => Math.max(most, stringWidth(texts[index]?.slice(0, MOST_WIDTH) ?? "")), 0),
  );
  const spare = (index: number) => (widths[index] ?? 0) - (columns[index]?.least ?? Infinity);
  for (let over = widths.reduce((sum, width) => sum + width + GAP.length, -GAP.length) - room; over > 0; over--) {
    const widest = widths.reduce((best, _, index) => (spare(index) > spare(best) ? index : best), 0);
    if (spare(widest) <= 0) break;
    widths[widest] = (widths[widest] ?? 0) - 1;
  }
  return widths;
}

export function totalsLine(rows: Row[]): string {
  const totals = totalsOf(rows);
  const { pulls, merged, usdPerMergedPull } = totals;
  return [
    plural(totals.issues, "issue"),
    spendOf(totals),
    pulls > 0 && `${merged} of ${pulls} merged (${Math.floor((100 * merged) / pulls)}%)`,
    usdPerMergedPull && `${totals.isUpperEstimate ? "≤" : ""}${dollars(usdPerMergedPull)} per merged PR`,
    plural(totals.rejections, "rejection"),
  ]
    .filter(Boolean)
    .join(" · ");
}

export const nothingIn = (name: string): string => `Castle has not worked on any issue in ${name} yet.`;
