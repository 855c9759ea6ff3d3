import type { BuiltInRole } from "../../config/schema.ts";
import type { Architecture, Audit, Implementation, Research, TestDesign } from "../../pipeline/reports.ts";

/** One turn of a model: what it says, and the tools that it calls. */
export interface Reply {
  text?: string;
  calls: [tool: string, args: object][];
}

const read = (...paths: string[]): Reply => ({ calls: paths.map((path) => ["read", { path }]) });
const submit = (report: object): Reply => ({ calls: [["submit", report]] });

const research: Research = {
  outcome: "proceed",
  size: "normal",
  summary:
    "`split` rounds one share and gives it to everyone, so the rounding error is multiplied by the group's size.",
  findings: [
    "src/split.js:4 rounds `cents / people.length` once; nothing accounts for the remainder.",
    "src/receipt.js:7 is the only caller. It prints the bill as the total, which hides the gap.",
    "test/split.test.js:8 tries only a bill that divides evenly.",
  ],
};

const architecture: Architecture = {
  outcome: "proceed",
  summary: "Round each share down, then hand out the cents that are left, one each.",
  approach:
    "Change only `split`. Fewer cents are left than there are people, so one each to the first in the list keeps all shares within a cent. Giving them all to one person would not.",
  specs: [
    {
      title: "Hand out the leftover cents",
      goal: "`split` returns shares that add up to the bill.",
      change: "behaviour",
      criteria: ["The shares add up to the bill", "No two shares differ by more than a cent"],
    },
  ],
};

const testDesign: TestDesign = {
  outcome: "proceed",
  summary: "Two tests beside the existing ones, with the issue's own amounts.",
  tests: {
    "S1.1": 'test/cents.test.js, "shares add up to the bill": $100.00 among three is 33.34, 33.33 and 33.33.',
    "S1.2": 'test/cents.test.js, "spreads the leftover cents": $200.00 among three is 66.67, 66.67 and 66.66.',
  },
};

const NEW_TESTS = `import assert from "node:assert/strict";
import { test } from "node:test";
import { split } from "../src/split.js";

const amounts = (cents) => split(cents, ["Ana", "Ben", "Cho"]).map((share) => share.cents);

test("shares add up to the bill", () => {
  assert.deepEqual(amounts(10000), [3334, 3333, 3333]);
});

test("spreads the leftover cents", () => {
  assert.deepEqual(amounts(20000), [6667, 6667, 6666]);
});
`;

const BUG = `  const share = Math.round(cents / people.length);
  return people.map((name) => ({ name, cents: share }));`;
const FIX = `  const share = Math.floor(cents / people.length);
  const leftover = cents - share * people.length;
  return people.map((name, index) => ({ name, cents: index < leftover ? share + 1 : share }));`;

const implementation: Implementation = {
  outcome: "done",
  summary: "Shares are rounded down, and the leftover cents go one each to the first people in the list.",
};

const audit: Audit = {
  outcome: "approved",
  summary:
    "`split` rounded one share and charged it to everyone, so the shares could miss the bill. It now rounds down and hands out the leftover cents, one each.",
  criteria: {
    "S1.1": { verdict: "met", test: "shares add up to the bill" },
    "S1.2": { verdict: "met", test: "spreads the leftover cents" },
  },
  findings: [],
  lookFirst: ["src/split.js:6: the first people in the list always pay the extra cent."],
  // Asked for only where ast-grep cannot be downloaded, without which Castle calls no change proven.
  unproven: "Both new tests are a cent off with the old rounding.",
  unverified: ["No test splits a refund (a negative bill)."],
};

/** What each role answers on the sample, turn by turn. Castle carries the calls out as it would a real model's. */
export const REPLIES: Partial<Record<BuiltInRole, Reply[]>> = {
  researcher: [
    { calls: [["search", { pattern: "split\\(" }]] },
    read("src/split.js", "src/receipt.js", "test/split.test.js"),
    submit(research),
  ],
  architect: [read("src/split.js"), submit(architecture)],
  "test-designer": [read("test/split.test.js"), submit(testDesign)],
  developer: [
    read("src/split.js", "test/split.test.js"),
    {
      text: "The tests first, to see them fail.",
      calls: [
        ["write", { path: "test/cents.test.js", content: NEW_TESTS }],
        ["bash", { command: "node --test" }],
      ],
    },
    {
      text: "Both are a cent off, as the issue says. Now the fix.",
      calls: [
        ["edit", { path: "src/split.js", old: BUG, new: FIX }],
        ["bash", { command: "node --test" }],
      ],
    },
    submit(implementation),
  ],
  auditor: [read("src/split.js", "src/receipt.js"), submit(audit)],
};
