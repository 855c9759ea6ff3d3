import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { readTrx } from "../../../src/languages/dotnet/results.ts";
import { readGo } from "../../../src/languages/go/results.ts";
import { readReport } from "../../../src/languages/javascript/results.ts";
import { readUnittest } from "../../../src/languages/python/results.ts";
import { readCargo } from "../../../src/languages/rust/results.ts";
import { newAmong, readDiagnostics } from "../../../src/gates/diagnostics.ts";
import { readTap } from "../../../src/languages/common/tap.ts";

/** What the real program printed. */
const recorded = (name) => readFileSync(join(import.meta.dirname, `recorded/${name}.txt`), "utf8");
const outcomes = (cases) => Object.fromEntries(cases.map(({ id, status, kind }) => [id, kind ?? status]));
const tap = (text) => readTap(text, true).cases;

it.for([
  [
    "go",
    (text) => readGo(text).cases,
    /got 1, want 2[^]*undefined: Rate|undefined: Rate[^]*got 1, want 2/,
    {
      "example.test/cart > TestAdds": "passed",
      "example.test/cart > TestLater": "skipped",
      "example.test/cart > TestFee/small": "failed",
      "example.test/cart > TestFee": "failed",
      "example.test/cart/tax": "group",
    },
  ],
  [
    "cargo",
    (text) => readCargo(text).cases,
    /left: 1/,
    {
      "src/lib.rs > adds": "passed",
      "src/lib.rs > later": "skipped",
      "src/lib.rs > fee_is_two": "failed",
      "doc > src/lib.rs - fee": "passed",
    },
  ],
  [
    "unittest",
    (text) => readUnittest(text).cases,
    /1 != 2/,
    {
      "test_cart.Cart.test_adds": "passed",
      "test_cart.Cart.test_later": "skipped",
      "test_cart.Cart.test_fee": "failed",
    },
  ],
  ["mocha", tap, /1 !== 2/, { "cart adds": "passed", "cart later": "skipped", "cart fee": "failed" }],
  [
    "node-test",
    tap,
    /1 !== 2[^]*Cannot find module/,
    { "cart > adds": "passed", "cart > later": "skipped", "cart > fee": "failed", "test/tax.test.js": "group" },
  ],
  [
    "jest",
    (text) => readReport(text).cases,
    /strictEqual/,
    {
      "test/cart.test.js > cart adds": "passed",
      "test/cart.test.js > cart later": "skipped",
      "test/cart.test.js > cart fee": "failed",
      "test/tax.test.js": "load",
    },
  ],
])("reads each test from %s", ([name, read, message, expected]) => {
  const cases = read(recorded(name));
  expect(outcomes(cases)).toEqual(expected);
  expect(cases.map((test) => test.message).join("")).toMatch(message);
});

it("reads the TRX format of dotnet test", () => {
  const cases = readTrx(`<TestRun><Results>
    <UnitTestResult testName="Cart.Adds" outcome="Passed"/><UnitTestResult testName="Cart.Later" outcome="NotExecuted"/>
    <UnitTestResult testName="Cart.Fee" outcome="Failed"><Output><ErrorInfo><Message>Expected: 2</Message></ErrorInfo></Output></UnitTestResult>
  </Results></TestRun>`);
  expect(outcomes(cases)).toEqual({ "Cart.Adds": "passed", "Cart.Later": "skipped", "Cart.Fee": "failed" });
  expect(cases[2].message).toContain("Expected: 2");
});

it("reads several TAP streams in one output, and notices one that ends early", () => {
  const { cases, isCutShort } = readTap(
    `${recorded("mocha")}ok 1 other\n1..1\nTAP version 13\n# last\nok 1 fine\n`,
    false,
  );
  expect(outcomes(cases)).toMatchObject({ "cart fee": "failed", other: "passed", last: "passed" });
  expect(isCutShort).toBe(true);
});

it.for([
  ["tsc", (line) => `src/a.ts(${line},7): error TS2322: Wrong type.`],
  ["eslint", (line) => `src/a.js\n  ${line}:7  error  'a' is unused  no-unused-vars\n`],
  ["go vet", (line) => `./a.go:${line}:2: unreachable code`],
  ["ruff", (line) => recorded("ruff").replace("a.py:1", `a.py:${line}`)],
])("tells a new problem of %s from an old one that has moved", ([, problemAt]) => {
  const before = readDiagnostics(problemAt(1));
  expect(newAmong(readDiagnostics(problemAt(5)), before)).toEqual([]);
  expect(newAmong(readDiagnostics(`${problemAt(1)}\n${problemAt(9)}`), before)).toMatchObject([
    { text: expect.stringMatching(/[(:]9[,:]/) },
  ]);
});
