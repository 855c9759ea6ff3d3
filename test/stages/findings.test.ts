import { expect, it } from "vitest";
import { newState } from "../../src/pipeline/state.ts";
import { reviewOf } from "../../src/render/their-pull.ts";
import { isRepeat, place } from "../../src/stages/pull/findings.ts";
import { openStore } from "../git/store.ts";
import { evidenceOf } from "../pipeline/simulation/roles.ts";

const lines = (changed = {}, end = "\n") =>
  Array.from({ length: 40 }, (_, at) => `${changed[at + 1] ?? `  step(${at + 1});`}${end}`).join("");

async function placed(...submitted) {
  const { repository, treeOf } = await openStore();
  const base = await treeOf({
    "a.js": lines(),
    "old name.js": lines({ 1: "// old" }),
    "win.js": lines({}, "\r\n"),
    "same.js": "one\n",
    "gone.js": "x\n",
  });
  const head = await treeOf({
    "a.js": lines({ 10: "  twice();", 30: "  twice();" }),
    "ñew name.js": lines({ 1: "// old", 20: "  moved();" }),
    "win.js": lines({ 5: "  crlf();" }, "\r\n"),
    "same.js": "one\n",
    "added.md": "Title\n",
  });
  return place(
    repository,
    { base, head },
    submitted.map((each) => ({ kind: "defect", problem: "Wrong.", ...each })),
  );
}

it("puts a finding where its quotation is, and inline only where GitHub's diff shows all of it", async () => {
  const cases = [
    [
      { path: "a.js", line: 27, quote: "twice();" },
      { from: 30, to: 30, isInDiff: true },
    ],
    [
      { path: "./a.js:10", quote: "  step(9);\n  twice();\n" },
      { path: "a.js", from: 9, to: 10, isInDiff: true },
    ],
    [
      { path: "a.js", quote: "step(13);\nstep(14);" },
      { from: 13, to: 14, isInDiff: false },
    ],
    [
      { path: "ñew name.js", line: 20 },
      { from: 20, isInDiff: true },
    ],
    [
      { path: "ñew name.js", line: 2 },
      { from: 2, isInDiff: false },
    ],
    [
      { path: "win.js", quote: "crlf();\r\nstep(6);" },
      { from: 5, to: 6, isInDiff: true },
    ],
    [{ path: "added.md", line: 1 }, { isInDiff: true }],
    [{ path: "added.md", line: 2 }, { isInDiff: false }],
    [
      { path: "same.js", line: 1 },
      { from: 1, isInDiff: false },
    ],
    [{ path: "gone.js", line: 1 }, { isInDiff: false }],
    [{ path: "../no\nsuch", line: 1 }, { isInDiff: false }],
  ];
  expect(await placed(...cases.map(([given]) => given))).toMatchObject(cases.map(([, expected]) => expected));
});

it("offers a suggestion only for lines that were quoted, and only as it was written", async () => {
  const findings = await placed(
    { path: "a.js", line: 10, quote: "twice();", suggestion: "once();" },
    { path: "a.js", line: 10, quote: "  twice();", suggestion: "" },
    { path: "a.js", line: 10, quote: "  twice();", suggestion: "  md('```');\n" },
    { path: "a.js", line: 10, quote: "twi", suggestion: "once();" },
    { path: "a.js", line: 10, quote: "  twice();", suggestion: "  once(\u202e);" },
    { path: "a.js", line: 10, problem: "@bob\n\n```suggestion\nrm();\n```" },
  );
  const reviewed = { base: "b", head: "h", summary: "", criteria: [], findings, open: [], fixed: 0, unverified: [] };
  const { comments } = reviewOf(newState(1), reviewed, evidenceOf("h", "passed"), { isInline: true });
  expect(comments.map(({ body }) => /^`+suggestion[^]*/m.exec(body)?.[0])).toEqual([
    "```suggestion\n  once();\n```",
    "```suggestion\n```",
    "````suggestion\n  md('```');\n````",
    undefined,
    undefined,
    undefined,
  ]);
});

it("knows an earlier finding in other words, but not another fault of the same line", async () => {
  const [first, ...later] = await placed(
    { path: "a.js", line: 10, problem: "Calling twice() charges the card a second time." },
    { path: "a.js", line: 30, problem: "The card is charged a second time by twice()." },
    { path: "a.js", line: 10, problem: "Its promise is never awaited." },
    { path: "a.js", line: 11, problem: "The card is charged a second time here too." },
  );
  expect(later.map((each) => isRepeat(each, first))).toEqual([true, false, false]);
});
