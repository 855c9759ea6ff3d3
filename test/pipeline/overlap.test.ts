import { expect, it } from "vitest";
import { overlapsWith, packed, placesIn } from "../../src/pipeline/overlap.ts";

const BASE = "a\n{\n}\n\nb\n{\n}\n\n{\n}\n\n{\n}\n\n{\n}\n\nc\nd\ne\nf\n";

/** As git writes it with no context: an insertion names the line before it. */
function change(before: string, at: number, removed: number, path = "a.js") {
  const diff = `@@ -${removed === 0 ? at - 1 : at},${removed} +${at} @@\n`;
  return [{ path, places: placesIn(path, before, diff) }];
}
const overlap = (theirs, ours) => overlapsWith({ 5: { at: "", places: packed(theirs) } }, ours);

it.each([
  ["the same line", change(BASE, 19, 1), change(BASE, 19, 1)],
  ["neighbouring lines", change(BASE, 19, 1), change(BASE, 20, 1)],
  ["an insertion within a removed block", change(BASE, 18, 4), change(BASE, 20, 0)],
  ["two additions at the end", change(BASE, 22, 0), change(BASE, 22, 0)],
  ["the same line, after the target has gained lines", change(BASE, 19, 1), change(`x\ny\n${BASE}`, 21, 1)],
  ["the same new file", change("", 1, 0), change("", 1, 0)],
])("warns of %s", (_, theirs, ours) => expect(overlap(theirs, ours)).toEqual([{ issue: 5, paths: ["a.js"] }]));

it.each([
  ["lines with one between them", change(BASE, 18, 1), change(BASE, 20, 1)],
  ["lines that only look alike", change(BASE, 10, 1), change(BASE, 13, 1)],
  ["the same lines of another file", change(BASE, 19, 1), change(BASE, 19, 1, "b.js")],
])("does not warn of %s", (_, theirs, ours) => expect(overlap(theirs, ours)).toEqual([]));
