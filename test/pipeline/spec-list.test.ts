import { expect, it } from "vitest";
import { accounting, partsOf, problemsOf } from "../../src/pipeline/spec-list.ts";
import type { Architecture } from "../../src/pipeline/reports.ts";

const parts = partsOf({ title: "Cart", body: "## Goal\n\nA cart.\n\n```js\ncart()\n```\n\n- Add\n- Remove" });

const cut = (carried: string[][], ...dropped: string[]): Architecture => ({
  outcome: "proceed",
  summary: "",
  approach: "",
  specs: carried.map((labels) => ({ title: "", goal: "", change: "behaviour", criteria: [], parts: labels })),
  dropped: dropped.map((part) => ({ part, why: "Done already" })),
});

it("keeps a heading and code with their paragraph, and parts list items", () => {
  expect(parts.map(({ text }) => text)).toEqual(["## Goal\n\nA cart.\n\n```js\ncart()\n```", "- Add", "- Remove"]);
});

it("takes the title for an issue without a body, and loses no text of a long one", () => {
  expect(partsOf({ title: "Cart", body: "" })).toEqual([{ id: "P1", text: "Cart" }]);
  const body = Array.from({ length: 60 }, (_, index) => `- wish ${index}`).join("\n");
  const texts = partsOf({ title: "", body }).map(({ text }) => text);
  expect([texts.length, texts.join("\n")]).toEqual([40, body]);
});

it("lets a lone spec carry all that is not dropped", () => {
  expect(accounting(cut([[]], "P3"), parts).map(({ specs }) => specs)).toEqual([["S1"], ["S1"], []]);
});

it("accepts a cut that accounts for every part, however it spells their labels", () => {
  expect(problemsOf(cut([["p1"], ["2"]], "[P3]"), parts)).toEqual([]);
});

it("ignores a lone spec's unknown labels, and wants at least one spec", () => {
  expect(problemsOf(cut([["P9"]], "P8"), parts)).toEqual([]);
  expect(problemsOf(cut([]), parts)).toEqual(["It has no spec."]);
});

it("names everything that is wrong with a cut", () => {
  expect(problemsOf(cut([["P1", "P2"], ["P9"]], "P2"), parts)).toEqual([
    "The issue has no such part: P9.",
    "Neither carried by a spec nor dropped: P3.",
    "Both carried and dropped: P2.",
    "Carries no part of the issue: S2.",
  ]);
});
