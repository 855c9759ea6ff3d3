import type { Span, Text } from "./parse.ts";
import { inlineTestsOf, replaced, sliceOf, withPrefixes } from "./text.ts";

/** Past this many ways to line the two versions up, the edit is taken for more than an addition. */
const MOST_ALIGNMENTS = 50;

/** The code without what a formatter may change: spaces, commas, semicolons and the kind of quotes. */
export const squeezed = (code: string) =>
  code.replace(/("[^"\n]*"|'[^'\n]*')|[\s,;]+/g, (_, quoted = "") => quoted).replaceAll("'", '"');

/** Of an import, only the names that it brings in. */
const namesIn = (code: string) => code.replace(/^from\s[^]*?\simport\s|\b(as|type)\s/g, " ").match(/[\w$]+/g) ?? [];

const spaces = ({ start, end }: Span) => " ".repeat(end - start);

/** The test code of a file, with all else blanked, so that offsets still hold. */
function testCodeOf(text: Text, isInline: boolean): string {
  const code = replaced(text.bytes, text.nodes.comment ?? [], spaces);
  if (!isInline) return code;
  const edges = [0, ...inlineTestsOf(text).flatMap(({ start, end }) => [start, end]), code.length];
  const between = edges.flatMap((start, at) => (at % 2 === 0 ? { start, end: edges[at + 1] ?? start } : []));
  return replaced(code, between, spaces);
}

/** Reads part of the test code without its layout. Where indentation makes blocks, each assertion keeps its depth. */
function readerOf(text: Text, code: string): (start: number, end: number) => string {
  const assertions = text.syntax?.isIndented ? (text.nodes.assertion ?? []) : [];
  const depths = new Map(assertions.map(({ start }) => [start, start - text.bytes.lastIndexOf("\n", start)]));
  return (start, end) =>
    squeezed(code.slice(start, end).replace(/\b\w/g, (first, at: number) => `${depths.get(start + at) ?? ""}${first}`));
}

/**
 * Whether taking whole tests, assertions, imports, rows and new names out of `after` gives `before`, apart from
 * layout and comments. With `isInline`, only the tests inside a source file are compared.
 */
export function onlyAddsTests(before: Text, after: Text, isInline: boolean): boolean {
  const [oldCode, newCode] = [testCodeOf(before, isInline), testCodeOf(after, isInline)];
  const old = readerOf(before, oldCode)(0, oldCode.length);
  if (old === "") return true;
  const read = readerOf(after, newCode);
  const names = new Set(oldCode.match(/[\w$]+/g));
  // Nothing inside an assertion counts as a mere addition, since one more value there can make it accept more.
  const isAsserted = new Uint8Array(newCode.length);
  for (const { start, end } of after.nodes.assertion ?? []) isAsserted.fill(1, start + 1, end);
  const additions = withPrefixes(
    after,
    (after.nodes.addition ?? []).filter(
      ({ start, parts }) => !isAsserted[start] && !namesIn(sliceOf(after, parts.NAME)).some((name) => names.has(name)),
    ),
  );

  // For each offset at which an addition starts or ends: the lengths of old code that the new code up to there can
  // match.
  const edges = [...new Set([0, newCode.length, ...additions.flatMap(({ start, end }) => [start, end])])];
  const reached = new Map(edges.sort((a, b) => a - b).map((edge) => [edge, new Set<number>(edge === 0 ? [0] : [])]));
  const endsFrom = new Map<number, number[]>();
  for (const { start, end } of additions) endsFrom.set(start, [...(endsFrom.get(start) ?? []), end]);
  for (const [at, edge] of edges.slice(0, -1).entries()) {
    const next = edges[at + 1] ?? edge;
    const piece = read(edge, next);
    const furthest = [...(reached.get(edge) ?? [])].sort((a, b) => b - a).slice(0, MOST_ALIGNMENTS);
    reached.delete(edge);
    for (const matched of furthest) {
      if (old.startsWith(piece, matched)) reached.get(next)?.add(matched + piece.length);
      for (const end of endsFrom.get(edge) ?? []) reached.get(end)?.add(matched);
    }
  }
  return reached.get(newCode.length)?.has(old.length) ?? false;
}

/** For data and snapshots: whether every old line is still there, in order. */
export function onlyAddsLines(before: Text, after: Text): boolean {
  const linesOf = ({ bytes }: Text) => bytes.split("\n").map((line) => line.trimEnd().replace(/,$/, ""));
  const old = linesOf(before).filter(Boolean);
  let kept = 0;
  for (const line of linesOf(after)) if (line === old[kept]) kept++;
  return kept === old.length;
}
