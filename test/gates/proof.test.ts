import { expect, it } from "vitest";
import { proofOf, provenSince } from "../../src/gates/runs/proof.ts";
import { redIn } from "../../src/gates/runs/red.ts";
import { addedIn } from "../../src/gates/runs/trial.ts";

/** A run in which each test has that many faults. */
const run = (faults, more = {}) => ({
  tests: new Map(Object.entries(faults).map(([id, count]) => [id, { ran: 1, faults: count, message: "" }])),
  exitCode: Math.max(0, ...Object.values(faults)),
  flaky: [],
  ...more,
});

/** A branch whose new tests do this on the base's code, and pass on the change. */
function branch(onBase, { unloaded = [], base = run({}), red: more = {} } = {}) {
  const green = run(Object.fromEntries([...Object.keys(onBase), ...unloaded].map((id) => [id, 0])));
  const trial = { gate: {}, base, green };
  const red = redIn([trial], new Map([[trial.gate, run(onBase, more)]]));
  const findings = { red, added: addedIn(trial), altered: new Set(), renamed: 0, mutants: [], outcomes: [] };
  return { red, proof: proofOf(findings) };
}

const first = { count: 1, guard: 0 };

it.for([
  ["proven", "a test that fails on the base", branch({ ...first, fee: 1, more: 0 })],
  ["proven", "a real assertion in an earlier test", branch({ ...first, guard: 1 })],
  ["failed", "only a test that passes on the base", branch({ ...first, fee: 0 })],
  ["unproven", "a test that does not load on the base", branch(first, { unloaded: ["fee"] })],
  ["unproven", "no test", branch(first)],
])("calls a second spec %s when it brings %s", ([verdict, , second]) => {
  expect(provenSince(branch(first).proof.ids, second.proof, second.red).verdict).toBe(verdict);
});

it.for([
  ["a test that is flaky on the base", { base: run({ old: 0 }, { flaky: ["old"] }) }, "flaky"],
  ["a red run that timed out", { red: { timedOut: true } }, "no result in time"],
])("takes no proof from %s", ([, runs, summary]) => {
  const { proof } = branch({ old: 1, vacuous: 0 }, runs);
  expect(proof).toMatchObject({ verdict: "unproven", summary: expect.stringContaining(summary) });
});
