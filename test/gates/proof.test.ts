import { expect, it } from "vitest";
import { proofOf, provenSince } from "../../src/gates/proof.ts";

/** A run in which each test has that many faults. */
const run = (faults) => ({
  tests: new Map(Object.entries(faults).map(([id, count]) => [id, { ran: 1, faults: count }])),
  flaky: [],
});

/** A branch whose new tests do this on the base's code, and pass on the change. */
function trials(onBase, unloaded = []) {
  const green = Object.fromEntries([...Object.keys(onBase), ...unloaded].map((id) => [id, 0]));
  return [{ gate: {}, base: run({}), green: run(green), red: run(onBase) }];
}

const first = { count: 1, guard: 0 };

it.for([
  ["proven", "a test that fails on the base", trials({ ...first, fee: 1, more: 0 })],
  ["proven", "a real assertion in an earlier test", trials({ ...first, guard: 1 })],
  ["failed", "only a test that passes on the base", trials({ ...first, fee: 0 })],
  ["unproven", "a test that does not load on the base", trials(first, ["fee"])],
  ["unproven", "no test", trials(first)],
])("calls a second spec %s when it brings %s", ([verdict, , second]) => {
  const earlier = proofOf(trials(first), false);
  expect(provenSince(earlier.ids, proofOf(second, false), second).verdict).toBe(verdict);
});
