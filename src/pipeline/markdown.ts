import type { Nodes, Root } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { gfmAutolinkLiteralFromMarkdown } from "mdast-util-gfm-autolink-literal";
import { gfmFootnoteFromMarkdown } from "mdast-util-gfm-footnote";
import { gfmTableFromMarkdown } from "mdast-util-gfm-table";
import { gfmAutolinkLiteral } from "micromark-extension-gfm-autolink-literal";
import { gfmFootnote } from "micromark-extension-gfm-footnote";
import { gfmTable } from "micromark-extension-gfm-table";
import { MOST_NESTING, tokensOf } from "./markdown-tokens.ts";

interface Span {
  start: number;
  end: number;
}

/** Text to put in the place of a span of the source. Editing the source keeps the rest as its author typed it. */
export interface Edit extends Span {
  text: string;
}

const GITHUB_SYNTAX = {
  extensions: [gfmAutolinkLiteral(), gfmFootnote(), gfmTable()],
  mdastExtensions: [
    // Its transform would add nodes that have no position in the source.
    { ...gfmAutolinkLiteralFromMarkdown(), transforms: [] },
    gfmFootnoteFromMarkdown(),
    gfmTableFromMarkdown(),
  ],
};

/** The parser's time grows with the square of these, and stays under a second up to the limits. */
const MOST = { tokens: 5000, marksTimesLength: 5_000_000 };

function isTooIntricate(source: string): boolean {
  const { tokens } = tokensOf(source);
  const work = tokens.reduce(
    (sum, { type, content }) =>
      type === "inline" ? sum + content.replace(/[^*_[\]<`\\&\n]/g, "").length * content.length : sum,
    0,
  );
  // A list takes two levels.
  const isDeep = tokens.some(({ level }) => level > 2 * MOST_NESTING);
  return isDeep || tokens.length > MOST.tokens || work > MOST.marksTimesLength;
}

/** A tree with positions in the source. Nothing, for text that would take too long. */
export const parseMarkdown = (source: string): Root | undefined =>
  isTooIntricate(source) ? undefined : fromMarkdown(source, GITHUB_SYNTAX);

/** A tree's nodes in source order, without the insides of those that `isOpaque` picks. */
export function nodesOf(root: Nodes, isOpaque: (node: Nodes) => boolean = () => false): Nodes[] {
  const nodes: Nodes[] = [];
  const waiting = [root];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    nodes.push(node);
    if ("children" in node && !isOpaque(node)) for (const child of node.children.toReversed()) waiting.push(child);
  }
  return nodes;
}

export const spanOf = ({ position }: Nodes): Span => ({
  start: position?.start.offset ?? 0,
  end: position?.end.offset ?? 0,
});

/** Where edits overlap, the one that starts first wins and takes the other's span with it. */
export function applyEdits(source: string, edits: readonly Edit[]): string {
  let result = "";
  let done = 0;
  for (const { start, end, text } of edits.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    if (start >= done) result += source.slice(done, start) + text;
    done = Math.max(done, end);
  }
  return result + source.slice(done);
}

/** An edit for each match of a global pattern within a span. */
export function editMatches(source: string, span: Span, pattern: RegExp, replace: (match: string) => string): Edit[] {
  return [...source.slice(span.start, span.end).matchAll(pattern)].flatMap(({ 0: match, index }) => {
    const text = replace(match);
    return text === match ? [] : { start: span.start + index, end: span.start + index + match.length, text };
  });
}
