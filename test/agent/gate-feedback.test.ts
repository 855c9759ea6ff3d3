import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { faultsBrief } from "../../src/agent/evidence-briefing.ts";
import { readDiagnostics } from "../../src/gates/diagnostics.ts";
import { judge } from "../../src/gates/judge.ts";
import { Digester } from "../../src/tools/digest.ts";

const recorded = (name) => readFileSync(join(import.meta.dirname, `../tools/recorded/${name}.txt`), "utf8");
const timesIn = (text, part) => text.split(part).length - 1;

const green = {
  exitCode: 0,
  tests: new Map(),
  diagnostics: [],
  failedLinks: [],
  flaky: [],
  failedGitCalls: [],
  digest: "",
};

function gateThatPrints(output, name = "test", more = {}) {
  const digester = new Digester(10_000);
  digester.push(output);
  const run = {
    ...green,
    exitCode: 1,
    diagnostics: readDiagnostics(output),
    digest: digester.finish({ isBrief: true }),
  };
  return judge(
    { name, kind: name, run: `run ${name}`, dir: "." } as never,
    green as never,
    { ...run, ...more } as never,
  );
}

const told = (...gates) =>
  faultsBrief({ head: { evidence: { gates, proof: {}, weakenings: [] } }, leftOut: [] } as never);

it("tells a lint failure once, though two gates print it, and leaves out the passing tests and the coverage", () => {
  const text = told(gateThatPrints(recorded("eslint-c8"), "lint"), gateThatPrints(recorded("eslint-c8")));
  for (const part of ["no-unused-vars", "eqeqeq", "src/cart.js"]) expect(timesIn(text, part), part).toBe(1);
  expect(text).not.toMatch(/totals \d|% Stmts|All files|-----/);
});

it.each([
  ["vitest", '+   "total": 100', /reports an error for order \d+ when the payment fails\n/],
  ["jest", '+   "total": 100', /✓/],
  ["pytest", "{'total': 100} != {'total': 101}", /PASSED|rootdir/],
  ["pytest-cov", "assert 1 == 3", /Stmts|TOTAL|75%|coverage/],
  ["go", "total = 100, want 101", /TestReportsAnError/],
  ["cargo", "left: 100", /\.\.\. ok|Compiling/],
  ["maven", "Order30Test.java:6", /\[INFO]|Help 1/],
])("tells the failure in a real run of %s once, with no noise", (name, failure, noise) => {
  const text = told(gateThatPrints(recorded(name)));
  expect(timesIn(text, failure)).toBe(1);
  expect(text).not.toMatch(noise);
});

it("keeps the files that lack coverage when coverage is what failed", () => {
  const text = told(
    gateThatPrints(`${recorded("pytest-cov")}ERROR: Coverage failure: total of 86 is less than fail-under=90\n`),
  );
  expect(text).toMatch(/cart.py +4 +1 +75%[^]*fail-under=90/);
  expect(text).not.toMatch(/test_cart.py +3 +0/);
});

it("names each failed test once, those with no room for their message too", () => {
  const ids = Array.from({ length: 12 }, (_, n) => `totals order ${12 - n}`);
  const tests = new Map(ids.map((id) => [id, { ran: 1, faults: 1, message: "expected 3" }]));
  const text = `${told(gateThatPrints("", "test", { tests }))}\n`;
  for (const id of ids) expect(timesIn(text, `${id}\n`), id).toBe(1);
});

it("says that a busy machine can be the cause only when a test timed out", () => {
  const failing = (message) =>
    gateThatPrints("", "test", { tests: new Map([["slow", { ran: 1, faults: 1, message }]]) });
  for (const message of ["Error: Test timed out in 5000ms.", "Error: Timeout of 2000ms exceeded."])
    expect(told(failing(message))).toContain("submit again as it is");
  expect(told(failing("expected timeout to be 30"))).not.toContain("busy");
});
