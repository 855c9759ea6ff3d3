import { nodesOf, parseMarkdown, spanOf } from "../pipeline/markdown.ts";
import { tokensOf } from "../pipeline/markdown-tokens.ts";

/** GitHub refuses a body of more than 65,536 characters; the rest is room for a marker. */
const MOST_CHARACTERS = 60_000;
/** A shorter piece of a detail says nothing. */
const SHORTEST_PIECE = 200;
const GAP = "\n\n";

export interface Body {
  /** The outcome, which is shortened only if it is too long by itself. */
  head: string;
  /** In order of importance: the last is shortened first. */
  details: readonly string[];
  /** The closing reference, which always stays. */
  tail: string;
}

/** Joins the parts into a body that GitHub accepts. `link` is where the whole text is: an address, or Markdown. */
export function fit({ head, details, tail }: Body, link?: string): string {
  const whole = join([head, ...details, tail]);
  if (whole.length < MOST_CHARACTERS) return whole;

  const place = link && /^https?:\/\/\S+$/.test(link) ? `[the full text](${link})` : link;
  const note = `_Cut to fit GitHub's size limit._${place ? ` For the rest, see ${place}.` : ""}`;
  const ending = join([note, cut(tail, MOST_CHARACTERS / 2)]);
  const kept: string[] = [];
  let room = MOST_CHARACTERS - ending.length - 1;
  for (const part of [head, ...details]) {
    const piece = cut(part, room - GAP.length);
    kept.push(piece);
    if (piece !== part) break;
    room -= piece.length + GAP.length;
  }
  return join([...kept, ending]);
}

const join = (parts: readonly string[]) => parts.filter(Boolean).join(GAP);

/** The start of some Markdown, with its fences and folds closed, in at most `room` characters. */
export function cut(markdown: string, room: number): string {
  if (markdown.length <= room) return markdown;
  for (let length = room; length >= SHORTEST_PIECE;) {
    const piece = closed(markdown.slice(0, cutPoint(markdown, length)));
    if (piece.length <= room) return piece;
    length -= Math.max(piece.length - room, SHORTEST_PIECE);
  }
  return "";
}

/** Half a code span would be read as Markdown again, so the text may end only in plain text, in a code block or between nodes. */
function cutPoint(markdown: string, length: number): number {
  const lineEnd = markdown.lastIndexOf("\n", length);
  const wordEnd = markdown.lastIndexOf(" ", length);
  const near = [lineEnd, wordEnd].find((end) => end > length - 2000 && end > 0) ?? length;
  const point = /[\uDC00-\uDFFF]/.test(markdown.charAt(near)) ? near - 1 : near;
  const block = blockAt(markdown, point);
  if (!block || point >= block.end) return point;
  const root = block.type === "paragraph_open" && parseMarkdown(markdown.slice(block.start, block.end));
  if (!root) return block.start;
  const within = point - block.start;
  const atom = nodesOf(root).find((node) => {
    const { start, end } = spanOf(node);
    // By itself, a paragraph of a nested list looks like indented code.
    return ["inlineCode", "link", "html", "code"].includes(node.type) && start < within && within < end;
  });
  return atom ? block.start + spanOf(atom).start : point;
}

/** The lines around a place that can hold code spans, links or tags. */
function blockAt(markdown: string, point: number): { type: string; start: number; end: number } | undefined {
  const gap = markdown.indexOf(GAP, point);
  const text = gap < 0 ? markdown : markdown.slice(0, gap);
  const starts = [0, ...[...text.matchAll(/\n/g)].map(({ index }) => index + 1)];
  return tokensOf(text)
    .tokens.filter(({ type }) => ["paragraph_open", "heading_open", "tr_open", "html_block"].includes(type))
    .map(({ type, map }) => ({
      type,
      start: starts[map?.[0] ?? 0] ?? 0,
      end: (starts[map?.[1] ?? 0] ?? text.length + 1) - 1,
    }))
    .findLast(({ start }) => start < point);
}

/** The Markdown with any open fence and `<details>` closed, so that what follows it stands outside them. */
export function closed(markdown: string): string {
  if (!/```|~~~|<details/.test(markdown)) return markdown;
  // A fence is open if it swallows a paragraph put after it.
  const { tokens } = tokensOf(`${markdown}${GAP}.`);
  const last = tokens.at(-1);
  const tags = tokens
    .flatMap((token) => token.children ?? token)
    .flatMap(({ type, content }) => (type.startsWith("html_") && content.match(/<\/?details\b/g)) || []);
  const depth = tags.reduce((open, tag) => (tag === "<details" ? open + 1 : Math.max(0, open - 1)), 0);
  return markdown + (last?.type === "fence" ? `\n${last.markup}` : "") + `${GAP}</details>`.repeat(depth);
}
