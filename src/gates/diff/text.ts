import { diffLines } from "diff";
import type { Span, Text } from "./parse.ts";

/** Lines that a change replaced. `line` counts from 1 in the new version. */
export interface Hunk {
  before: Span;
  after: Span;
  line: number;
}

const MOST_LINES = 2000;

export const sliceOf = ({ bytes }: Text, span: Span | undefined): string =>
  span ? bytes.slice(span.start, span.end) : "";

export const readable = (bytes: string): string => Buffer.from(bytes, "latin1").toString();

export const encloses = (outer: Span, inner: Span): boolean => outer.start <= inner.start && inner.end <= outer.end;

export const overlaps = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;

export const lineAt = ({ bytes }: Text, offset: number): number => bytes.slice(0, offset).split("\n").length;

/** The text with these spans replaced. A span inside an earlier one is passed over. */
export function replaced<S extends Span>(bytes: string, spans: S[], by: (span: S) => string): string {
  let [result, at] = ["", 0];
  for (const span of spans.toSorted((a, b) => a.start - b.start)) {
    if (span.start < at) continue;
    result += bytes.slice(at, span.start) + by(span);
    at = span.end;
  }
  return result + bytes.slice(at);
}

/** The spans with the attributes and comments that stand before each. */
export function withPrefixes(text: Text, spans: Span[]): Span[] {
  const { prefix, comment = [] } = text.nodes;
  const blank = /\s*/y;
  const nextAfter = (end: number) => (blank.lastIndex = end) + (blank.exec(text.bytes)?.[0].length ?? 0);
  const before = new Map((prefix ? [...prefix, ...comment] : []).map(({ start, end }) => [nextAfter(end), start]));
  return spans.map(({ start, end }) => {
    while (before.has(start)) start = before.get(start) ?? 0;
    return { start, end };
  });
}

export function inlineTestsOf(text: Text): Span[] {
  let end = 0;
  const outermost = (text.nodes.inlineTests ?? []).filter((node) => node.start >= end && (end = node.end));
  return withPrefixes(text, outermost);
}

/** What runs of a source file: all but its comments, blank lines and inline tests. */
export const codeOf = (text: Text): string =>
  replaced(text.bytes, [...(text.nodes.comment ?? []), ...inlineTestsOf(text)], () => "\0")
    .split("\n")
    .map((line) =>
      line
        .split("\0")
        .map((part) => part.trimEnd())
        .join(""),
    )
    .filter(Boolean)
    .join("\n");

const compared = new WeakMap<Text, Hunk[]>();

export function hunksOf(before: Text, after: Text): Hunk[] {
  const hunks = compared.get(after) ?? compare(before, after);
  compared.set(after, hunks);
  return hunks;
}

/** Files that differ in too many lines to be lined up quickly are one hunk. */
function compare(before: Text, after: Text): Hunk[] {
  const whole = ({ bytes }: Text) => ({ start: 0, end: bytes.length });
  const parts = diffLines(before.bytes, after.bytes, { maxEditLength: MOST_LINES });
  if (!parts) return [{ before: whole(before), after: whole(after), line: 1 }];
  const hunks: Hunk[] = [];
  let [was, now, line] = [0, 0, 1];
  for (const { value, count, added, removed } of parts) {
    const last = hunks.at(-1);
    const isContinued = last?.before.end === was && last.after.end === now;
    if ((added || removed) && !isContinued)
      hunks.push({ before: { start: was, end: was }, after: { start: now, end: now }, line });
    if (!added) was += value.length;
    if (!removed) [now, line] = [now + value.length, line + count];
    const open = hunks.at(-1);
    if (open && (added || removed)) [open.before.end, open.after.end] = [was, now];
  }
  return hunks;
}
