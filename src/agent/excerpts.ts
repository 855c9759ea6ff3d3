import { parsePage, withLineNumber } from "../tools/lines.ts";
import { blocksIn } from "../tools/outline.ts";
import type { Tool } from "../tools/toolbox.ts";
import { brief, section } from "./briefing.ts";

const RANGE = String.raw`L?(\d{1,7})(?:(?:[-–—]|\.\.| to )L?(\d{1,7}))?`;
/** Brackets belong to a path only around a whole name, as in app/(shop)/[id].tsx. */
const PATH = String.raw`(?:[\p{L}\d_@.+$/-]|\[[\w.]+\]|(?<=/)\([\w.-]+\)){1,300}`;
/** path:19-67, path:19,25-30, path#L19-L67, or path (lines 19-67). */
const CITATION = new RegExp(
  String.raw`(?<![\p{L}\d_@.+$/:-])(?<path>${PATH})(?::|#(?=L)|\x60?,? \(?lines? )(?<ranges>${RANGE}(?:, ?${RANGE}(?![\w.]*[a-z/]| [a-z]))*)`,
  "gu",
);
const LOOKS_LIKE_A_FILE = /\.\p{L}|\/|file$/u;
const MOST_CITATIONS = 40;
/** The longest block that is shown for a single cited line. */
const BLOCK_LINES = 60;
/** Around a line that is in no block short enough to show. */
const NEARBY = 3;
/** Two ranges with at most this many lines between them are shown as one. */
const GAP_LINES = 25;
/** A comment, decorator or attribute, which belongs to the code below it. */
const LEAD_IN = /^\s*(?:\/\/|\/?\*|#[ ![]|#$|@\w|--)/;
/** Cached text costs less than the turn in which each later role would read it. */
const EXCERPTS_CHARS = 16_000;

interface Citation {
  path: string;
  first: number;
  last: number;
}

/** `text` is missing when the lines are more than one read gives. */
type Excerpt = Citation & { text?: string };

/**
 * The code that `texts` cite, so that a role need not look for it again. A cited range is given whole, or named as left
 * out. It comes through the role's own `read`, so it is the tree as it stands, and nothing that the role could not open.
 */
export async function excerptsOf(texts: string[], tools: Tool[]): Promise<{ text: string; paths: string[] }> {
  const read = tools.find(({ name }) => name === "read");
  if (!read) return { text: "", paths: [] };
  const shown: Excerpt[] = [];
  const leftOut = new Set<string>();
  let room = EXCERPTS_CHARS;
  for (const [at, cited] of joinNearRanges(citationsIn(texts.join("\n"))).entries()) {
    if (shown.some(({ path, first, last }) => path === cited.path && first <= cited.first && cited.last <= last))
      continue;
    const excerpt: Excerpt | undefined = at < MOST_CITATIONS ? await excerptFor(read, cited) : cited;
    if (excerpt?.text !== undefined && excerpt.text.length <= room) {
      room -= excerpt.text.length;
      shown.push(excerpt);
    } else if (excerpt) leftOut.add(nameOf(excerpt));
  }
  const names = [...leftOut].slice(0, MOST_CITATIONS).join(", ");
  const rest = names && `Also cited, with no room to show them here: ${names}`;
  return {
    text: section(
      "The cited code, as it is now (data)",
      brief(...shown.map((each) => `## ${nameOf(each)}\n${each.text}`), rest),
    ),
    paths: shown.map(({ path }) => path),
  };
}

const nameOf = ({ path, first, last }: Citation) => `${path}:${first}-${last}`;

function citationsIn(text: string): Citation[] {
  return [...text.matchAll(CITATION)]
    .flatMap(({ groups: { path = "", ranges = "" } = {} }) =>
      [...ranges.matchAll(new RegExp(RANGE, "g"))].map(([, from, to = from]) => ({
        path: path.replace(/^\.\//, ""),
        first: Number(from),
        last: Math.max(Number(from), Number(to)),
      })),
    )
    .filter(({ path, first }) => first > 0 && LOOKS_LIKE_A_FILE.test(path));
}

/** Parts of one function are hard to follow without what lies between. A join is never longer than two blocks. */
function joinNearRanges(citations: Citation[]): Citation[] {
  const joined: Citation[] = [];
  for (const cited of citations) {
    const near = joined.slice(0, MOST_CITATIONS).find((other) => areNear(other, cited));
    if (near) Object.assign(near, spanOf(near, cited));
    else joined.push(cited);
  }
  return joined;
}

const spanOf = (a: Citation, b: Citation) => ({ first: Math.min(a.first, b.first), last: Math.max(a.last, b.last) });

function areNear(a: Citation, b: Citation): boolean {
  const { first, last } = spanOf(a, b);
  const gap = Math.max(a.first, b.first) - Math.min(a.last, b.last) - 1;
  return (
    a.path === b.path && a.last > a.first && b.last > b.first && gap <= GAP_LINES && last - first < 2 * BLOCK_LINES
  );
}

async function excerptFor(read: Tool, cited: Citation): Promise<Excerpt | undefined> {
  const margin = cited.last > cited.first ? 0 : BLOCK_LINES;
  const offset = Math.max(1, cited.first - margin - GAP_LINES);
  const limit = cited.last + margin + 2 - offset;
  const { text, isError } = await read.call({ path: cited.path, offset, limit } as never);
  const { lines, after } = parsePage(text);
  const at = cited.first - offset;
  if (isError || lines.length === 0) return undefined;
  if (offset + lines.length <= cited.last && after.length > 0) return cited;
  if (lines[at] === undefined) return undefined;

  const block = blocksIn(lines).find(({ first, last }) => first <= at && at <= last && last - first < BLOCK_LINES);
  const around = block ?? { first: Math.max(0, at - NEARBY), last: at + NEARBY };
  const { first: start, last } = margin === 0 ? { first: at, last: cited.last - offset } : around;
  let first = start;
  while (start - first < GAP_LINES && LEAD_IN.test(lines[first - 1] ?? "")) first--;
  const shown = lines.slice(first, last + 1).map((line, index) => withLineNumber(line, offset + first + index));
  return { path: cited.path, first: offset + first, last: offset + first + shown.length - 1, text: shown.join("\n") };
}
