import { expect, it } from "vitest";
import { specsFrom, wholeIssue } from "../../src/pipeline/specs.ts";
import { newState } from "../../src/pipeline/state.ts";
import { pullBody } from "../../src/render/pull.ts";

const tests = Array.from({ length: 7 }, (_, index) => `case ${index + 1}`);
const evidence = {
  commit: "abc1234",
  tree: "t",
  hasTestCommand: true,
  gates: [{ name: "test", command: "npm test", verdict: "passed", summary: "9 tests passed" }],
  proof: { verdict: "proven", summary: "7 tests failed on the base's code", tests },
  weakenings: [],
  untested: { hunks: [], tried: 0, total: 0 },
};

function bodyOf({ specs = wholeIssue("Totals"), summary = "Totals count.", ...reports } = {}) {
  const head = { sha: "abc1234", tree: "t", evidence };
  const state = newState(1);
  Object.assign(state.issue, { title: "Totals", body: "- Count the pieces.\n- Repaint the shop." });
  state.repos["."] = { head, settled: head, approvedTree: "t", leftOut: [] };
  const audit = { summary, criteria: { "S1.1": { verdict: "met", test: "case 1" } } };
  return pullBody({ ...state, specs, done: Object.keys(reports) }, { ...reports, audit }, { reference: "#1" });
}

it("opens with the reading that Castle assumed and the parts that it dropped", () => {
  const body = bodyOf({
    research: { assumed: "Per piece" },
    architecture: { specs: [{}], dropped: [{ part: "P2", why: "Paint is not code." }] },
  });
  expect(body).toMatch(
    /^> \[!NOTE\]\n.*assumed:\*\* Per piece[^]*Repaint the shop\.: Paint is not code[^]*Totals count/,
  );
});

it("names the first tests that went from red to green, and says nothing twice or for nothing", () => {
  const body = bodyOf();
  expect(body).toMatch(/`case 5`\n\n<details>\n<summary>2 more[^]*`case 7`/);
  expect(body).toContain("✅ passed: 9 tests |");
  expect(body).not.toMatch(/Criterion|NOTE/);
});

it("keeps its tables however long the summary", () => {
  const specs = specsFrom([{ title: "Count", goal: "", change: "behaviour", criteria: ["Six"] }]);
  const body = bodyOf({ specs, summary: "Very many words. ".repeat(5000) });
  expect(body.slice(0, 4000)).toMatch(/S1\.1 Six.*✅ met[^]*`npm test`/);
  expect(body).toContain("Closes #1");
  expect(body.length).toBeLessThan(65_536);
});
