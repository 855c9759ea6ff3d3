import { readFileSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Output } from "../../src/tools/bash.ts";
import { digest, Digester } from "../../src/tools/digest.ts";
import { numbered, tree } from "./tree.ts";

const passes = numbered(20_000, (n) => `ok ${n} - reports an error when the request fails`);
const chatter = numbered(3000, (n) => `GET /orders/${n} 200`);

it("leaves short output as it is, without colour", () => {
  expect(digest("\u001b[31mred\u001b[0m\nplain")).toBe("red\nplain");
});

it.each([
  ["TAP", "not ok 7 - rounds half up", "    expected: 3"],
  ["Vitest", "\u001b[31m FAIL\u001b[0m  cart.test.ts > rounds half up", "- Expected 3"],
  ["Jest", "  ● cart › rounds half up", "    Expected: 3"],
  ["Mocha", "  1) rounds half up", "     + expected - actual"],
  ["pytest", "E       assert rounds half up == 3", "cart_test.py:9: in test_total"],
  ["Go", "--- FAIL: rounds half up (0.00s)", "    cart_test.go:9: got 2"],
  ["Cargo", "thread 'rounds half up' panicked at src/lib.rs:9:5:", "  left: 2"],
  ["tsc", "cart.ts(9,5): error TS2322: rounds half up", "  Type 'string' is not 'number'."],
  ["a crash", "TypeError: rounds half up", "    at total (cart.js:9:5)"],
])("finds one failure from %s in the middle of 2 MB", (_, failure, detail) => {
  const output = `${passes}${failure}\n${detail}\n${passes}# pass 40000\n# fail 1\n`;
  for (const text of [digest(output), digest(chatter + output)]) {
    expect(text).toMatch(/rounds half up[^]*# pass 40000\n# fail 1\n$/);
    expect(text).toContain(`${detail}\n`);
    expect(text).not.toContain("reports an error");
    expect(text.length).toBeLessThan(2000);
  }
});

/** What the bash tool answers when a command prints this. */
function shown(output, command = "npm test", home = tree()) {
  const result = new Output({ root: "/home/dev/shop", home }, command);
  for (const piece of [output].flat()) result.push(piece);
  return result.finish();
}

// Recorded from the programs themselves. Each run but tsc's has one failure among passes that speak of errors.
describe.each([
  [
    "vitest",
    ["FAIL  cart.test.js > rounds half a cent up", '+   "total": 100', "cart.test.js:82:43"],
    "1 failed | 159 passed",
  ],
  ["jest", ["● rounds half a cent up", '+   "total": 100', "cart.test.js:81:43"], "1 failed, 159 passed"],
  ["node-test", ["✖ rounds half a cent up", "+   total: 100", "cart.test.js:82:10"], "ℹ fail 1"],
  ["node-test-tap", ["not ok 80 - rounds half a cent up", "+   total: 100", "cart.test.js:81:1"], "# fail 1"],
  ["tape", ["# rounds half a cent up\nnot ok 80", "{ total: 100 }", "cart.test.js:82:5"], "# fail  1"],
  [
    "pytest",
    ["test_rounds_half_a_cent_up", "{'total': 100} != {'total': 101}", "test_cart.py:241"],
    "1 failed, 159 passed",
  ],
  ["go", ["--- FAIL: TestRoundsHalfACentUp", "cart_test.go:85: total = 100, want 101"], "FAIL\tshop"],
  ["cargo", ["rounds_half_a_cent_up ... FAILED", "left: 100\n right: 101", "src/lib.rs:82:5"], "159 passed; 1 failed"],
  [
    "maven",
    ["roundsHalfACentUp", "expected: <101> but was: <100>", "Order30Test.java:6"],
    "Tests run: 60, Failures: 1",
  ],
  ["tsc", ["src/order1.ts:3:7 - error TS2345", "Type 'string' is not assignable to type 'number'"], "Found 80 errors"],
])("a real run of %s", (name, facts, summary) => {
  const output = readFileSync(join(import.meta.dirname, `recorded/${name}.txt`), "utf8");

  it("keeps what failed, why and where, and the summary, in under half the room", () => {
    const home = tree();
    const text = shown(output, "npm test", home);
    for (const fact of [...facts, summary]) expect(text).toContain(fact);
    expect(text.length).toBeLessThan(output.length / 2);
    expect(readFileSync(join(home, /\[full log: ~(.*)]$/.exec(text)[1]), "utf8")).toBe(
      stripVTControlCharacters(output),
    );
  });

  it("keeps them when the run is buried in other output", () => {
    const text = shown(chatter + output + chatter);
    for (const fact of [...facts, summary]) expect(text).toContain(fact);
  });
});

// The failures have values that are very wide (A), very tall (B), or hold `ok` (C) or "PASSED" (D).
it.each([
  ["vitest", 'ACTUAL_A", WANT_A", ACTUAL_B, WANT_B, "ok": true, Received: "PASSED", 4 failed | 200 passed'],
  ["jest", 'ACTUAL_A", WANT_A", ACTUAL_B, WANT_B, "ok": true, Received: "PASSED", 4 failed'],
  ["node-test", "ACTUAL_A, WANT_A, ACTUAL_B, WANT_B, \n      ok: true\n, actual: 'PASSED', fail 4"],
  ["tape", "ACTUAL_A, WANT_A, ACTUAL_B, WANT_B, actual:   'PASSED', # fail  4"],
  ["pytest", "xACTUAL_A, xWANT_A, ok = compute(3), + PASSED, DEBUG_C value=7\n, 4 failed"],
  ["go", "ACTUAL_A, WANT_A, ACTUAL_B WANT_B, status = PASSED, --- FAIL: TestBeta/sub"],
  ["cargo", 'ACTUAL_A, WANT_A, DEBUG_C, left: "PASSED", 3 failed'],
  ["maven", "ACTUAL_A, WANT_A, IllegalStateException: ACTUAL_C, but was: <PASSED>, Failures: 2"],
  ["pytest-crash", "Segmentation fault, line 902 in test_boom"],
  ["go-crash", "--- FAIL: TestBoom, assignment to entry in nil map, a_test.go:303"],
])("keeps every failure of a real run of %s, however it arrives", (name, facts) => {
  const output = readFileSync(join(import.meta.dirname, `recorded/several/${name}.txt`), "utf8");
  const byLine = output.split(/(?<=\n)/);
  for (const pieces of [output, output.replaceAll("\n", "\r\n"), [chatter, ...byLine, chatter]]) {
    const text = shown(pieces);
    for (const fact of facts.split(", ")) expect(text).toContain(fact);
  }
});

it("follows a long diff to its end", () => {
  const failure = `not ok 7 - totals\n${numbered(80, (n) => `    key${n}: same`)}    total: 2 is not 3\n`;
  expect(shown(chatter + failure + chatter)).toContain("total: 2 is not 3");
});

it("names the test that was running when the run hung", () => {
  const run = numbered(300, (n) => `=== RUN   TestOrder${n}\n--- PASS: TestOrder${n} (0.00s)`);
  expect(shown(`${run}=== RUN   TestHangs\n`)).toContain("]\n=== RUN   TestHangs\n");
});

it("keeps the place in a library that threw, and names the repository's files as the tools do", () => {
  const frames = numbered(12, (n) => `    at step${n} (/home/dev/shop/node_modules/money/index.js:${n}:1)`);
  const failure = `TypeError: no rate for /home/dev/shop/a.csv\n${frames}    at file:///home/dev/shop/cart.js:9:5\n`;
  expect(shown(passes + failure)).toContain(
    "for /home/dev/shop/a.csv\n    at step1 (node_modules/money/index.js:1:1)\n    at cart.js:9:5\n",
  );
});

describe("a run that would fit", () => {
  const few = numbered(40, (n) => `ok ${n} - reports an error when the request fails`);

  it("loses its passes, and keeps what it printed, skipped and summed up", () => {
    expect(shown(`# cart\n${few}debug: 3\nok 41 - refunds # SKIP\n# pass 41\n`)).toMatch(
      /^\[41 lines left out: .*]\ndebug: 3\nok 41 - refunds # SKIP\n# pass 41\n\[full log: /,
    );
  });

  it("keeps a summary that also speaks of passes, and a package's coverage", () => {
    const ending = "ok  \tshop\t0.1s\tcoverage: 80.0% of statements\n40 PASSED, 1 FAILED\n";
    expect(shown(few + ending)).toContain(ending);
  });

  it("does not put a failure under a suite that has ended", () => {
    expect(shown(`${few}▶ refunds\n  ✔ in full\n✔ refunds\n✖ totals\n`)).toContain("]\n✖ totals\n");
    expect(shown(`${few}▶ refunds\n  ✔ in full\n  ✖ in part\n`)).toContain("]\n▶ refunds\n  ✖ in part\n");
  });

  it("is whole when it is no test run", () => {
    const answers = numbered(40, (n) => `{\n  ok: ${n % 2 === 0},\n  status: 'PASSED'\n}`);
    expect(shown(answers, "node probe.js")).toBe(answers.trimEnd());
  });

  it("is whole when those lines are what the command asked for", () => {
    expect(shown(few, "grep -E '^ok|^# ' run.log | head -n 50")).toBe(few.trimEnd());
    expect(shown(few, "npm test 2>&1 | grep request")).toBe(few.trimEnd());
  });
});

it("shows the first page of a long diff, and where to go on", () => {
  const diff = numbered(2000, (n) => `+  if (n === ${n}) throw new Error("FAIL");`);
  const [, page, offset] = /^([^]*)\[cut here; read the log from offset (\d+)]\n\[full log/.exec(
    shown(diff, "git diff"),
  );
  expect(diff.startsWith(page)).toBe(true);
  expect(diff.split("\n").length - diff.slice(page.length).split("\n").length + 1).toBe(Number(offset));
  expect(page.length).toBeGreaterThan(9000);
});

it("pages a search for console.log like any other", () => {
  expect(shown(chatter, "grep -rn console.log src")).toContain("[cut here");
});

it("is not distracted by errors that a healthy run logs", () => {
  const noise = numbered(5000, (n) => `ERROR retry ${n.toString(36)} of the mock connection`);
  expect(digest(`${noise}not ok 7 - rounds half up\n  got: 2\n${noise}done\n`)).toContain("rounds half up\n  got: 2");
});

it("names many failures, explains the first, and drops frames of libraries", () => {
  const failure = (n) =>
    `not ok ${n} - case ${n}\n  got: ${n}\n    at run (node_modules/tape/index.js:1:1)\n${"  more\n".repeat(30)}`;
  const text = digest(passes + numbered(60, failure) + passes);
  expect(text).toContain("not ok 60 - case 60");
  expect(text).toContain("not ok 1 - case 1\n  got: 1\n");
  expect(text).not.toContain("node_modules");
});

it("gives the same digest however the output was cut up", () => {
  const output = `${passes}setting up\nnot ok 7 - é\n  got: 2\n${passes}end`;
  const digester = new Digester(6000);
  for (let at = 0; at < output.length; at += 777) digester.push(output.slice(at, at + 777));
  expect(digester.finish()).toBe(digest(output));
});

it("never passes its limit or splits a character", () => {
  const piece = fc.constantFrom("\n", "FAIL ", "error ", "ok ", "\r", "😀".repeat(400), "word");
  const property = fc.property(fc.array(piece, { size: "large" }), fc.integer({ min: 1, max: 3000 }), (pieces, max) => {
    const text = digest(pieces.join(""), max);
    expect(text.length).toBeLessThanOrEqual(max);
    expect(text.isWellFormed()).toBe(true);
  });
  fc.assert(property, { seed: 1 });
});

it.each([40, 4000])("ends a run of %i passing tests with its verdict", (count) => {
  const digester = new Digester(6000);
  for (let n = 0; n < count; n++) digester.push(`=== RUN   TestComma${n}\n--- PASS: TestComma${n} (0.00s)\n`);
  digester.push("PASS\nok  \texample.com/shop\t0.004s\n");
  expect(digester.finish({ isBrief: true })).toBe(
    `[${count * 2 + 1} lines left out: passing tests and library frames]\nok  \texample.com/shop\t0.004s\n`,
  );
});
