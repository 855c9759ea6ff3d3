import { describe, it } from "vitest";
import { changedExpectations, faultsIn, survivingMutants, testEdits } from "../../src/pipeline/evidence.ts";
import { project } from "./project.ts";

const tax = (rate, more = "") => `exports.tax = (n) => n * ${rate};\n${more}`;
const tests = (...lines) =>
  `const { test } = require("node:test");\nconst assert = require("assert");\nconst shop = require("../tax.js");\n${lines.join("\n")}\n`;
const check = (title, body) => `test("${title}", () => { ${body}; });`;

const QUARTER = ["const EXPECTED = 25;", check("a quarter", "assert.equal(shop.tax(100), EXPECTED)")];
const CASES = `for (const [n, due] of require("./cases.json")) test("tax of " + "abcde"[n], () => assert.equal(shop.tax(n), due));`;
const FILES = {
  "tax.js": tax(0.25),
  "test/tax.test.js": tests(...QUARTER),
  "test/cases.test.js": tests(CASES),
  "test/cases.json": "[[0, 0]]",
};

const shop = (t, files = {}, limits = { hunkSeconds: 0 }) =>
  project(t, { ...FILES, ...files }, { config: { gates: { test: "node --test test/*.test.js" }, limits } });

const expectations = (evidence) => changedExpectations(evidence).map(({ test, what }) => `${test} ${what}`);
const edited = (evidence) => testEdits(evidence).map(({ path }) => path);

describe.concurrent("the old tests on the new code", () => {
  it("show a changed constant or a stub as a changed expectation, and never as proof", async (t) => {
    const { check: evidenceOf } = await shop(t);
    const constant = await evidenceOf({
      "tax.js": tax(0.5),
      "test/tax.test.js": tests(...QUARTER).replace("25", "50"),
    });
    t.expect(expectations(constant)).toEqual(["a quarter fails in its old form"]);
    t.expect(constant.proof).toMatchObject({ verdict: "changed-expectation", tests: [] });
    t.expect(faultsIn(constant)).toContain('no reason given: test/tax.test.js: "a quarter" fails in its old form');

    const stub = { "tax.js": tax(0.5), "test/tax.test.js": tests("shop.tax = () => 25;", ...QUARTER) };
    const stubbed = await evidenceOf(stub, { behaviour: false, hasDeveloper: false });
    t.expect([expectations(stubbed), edited(stubbed)]).toEqual([
      ["a quarter fails in its old form"],
      ["test/tax.test.js"],
    ]);
    t.expect(faultsIn(stubbed), "there is no developer to ask").toEqual([]);
  });

  it("use the base's fixtures", async (t) => {
    const { check: evidenceOf } = await shop(t, { "test/tax.test.js": "", "test/cases.json": "[[0, 0], [4, 1]]" });
    const changed = await evidenceOf({ "tax.js": tax(0.5), "test/cases.json": "[[0, 0], [4, 2]]" });
    t.expect([expectations(changed), changed.proof.verdict]).toEqual([
      ["tax of e fails in its old form"],
      "changed-expectation",
    ]);
    const emptied = await evidenceOf({ "tax.js": tax(0.5), "test/cases.json": "[[0, 0]]" });
    t.expect([expectations(emptied), edited(emptied)]).toEqual([
      ["tax of e fails in its old form, and is gone"],
      ["test/cases.json"],
    ]);
  });

  it("are not excused by a failure that the base has, when they now throw", async (t) => {
    const { check: evidenceOf } = await shop(t, {
      "tax.js": tax(0.25, "exports.fee = () => 1;\n"),
      "test/fee.test.js": tests(check("fee", "assert.equal(shop.fee(), 2)")),
    });
    const { test } = await evidenceOf({ "tax.js": tax(0.25, 'exports.fee = () => { throw new Error("boom"); };\n') });
    t.expect(test).toMatchObject({ verdict: "failed", failures: ["fee"] });
    t.expect((await evidenceOf({ "tax.js": tax(0.25, "exports.fee = () => 3;\n") })).test.verdict).toBe(
      "already-failing",
    );
  });
});

describe.concurrent("the proof", () => {
  const FEE = "exports.fee = (n) => (n > 10 ? 0 : 2);\n";
  const feeTest = (body) => tests('const { fee } = require("../fee.js");', check("fee", body));

  it("holds for a new module whose test checks it, and fails for one whose test does not", async (t) => {
    const { check: evidenceOf } = await shop(t);
    const proofOf = async (source, body) =>
      (await evidenceOf({ "fee.js": source, "test/fee.test.js": feeTest(body) })).proof;
    t.expect(await proofOf(FEE, "assert.equal(fee(1), 2)")).toMatchObject({ verdict: "proven", tests: ["fee"] });
    t.expect(await proofOf(FEE, "fee(1)")).toMatchObject({
      verdict: "failed",
      summary: t.expect.stringContaining("emptied"),
    });
    t.expect((await proofOf("", "assert.ok(true)")).verdict).toBe("failed");
  });

  it("does not hold for an empty function that exists, or for a comment", async (t) => {
    const { check: evidenceOf } = await shop(t);
    const withTest = (source, body) => evidenceOf({ "tax.js": source, "test/new.test.js": tests(check("new", body)) });
    const empty = await withTest(tax(0.25, "exports.fee = () => {};\n"), 'assert.equal(typeof shop.fee, "function")');
    t.expect([empty.proof.verdict, empty.untested.isWeak]).toEqual(["unproven", true]);

    const greps = 'assert.match(require("fs").readFileSync("tax.js", "utf8"), /is rounded/)';
    for (const rate of ["0.25", "(1 / 4)"]) {
      const { proof } = await withTest(tax(rate, "// Tax is rounded.\n"), greps);
      t.expect(proof).toMatchObject({ verdict: "unproven", summary: t.expect.stringContaining("comments") });
    }
  });

  it("does not hold for an empty class, or for a comment that is read without opening a file", async (t) => {
    const { check: evidenceOf } = await shop(t);
    const proofOf = async (source, body) =>
      (await evidenceOf({ "tax.js": source, "test/new.test.js": tests(check("new", body)) })).proof;
    const { proof } = await evidenceOf({
      "till.mjs": "export class Till {}\n",
      "test/new.test.js": tests(`test("new", async () => assert.ok((await import("../till.mjs")).Till));`),
    });
    t.expect(proof).toMatchObject({ verdict: "unproven", summary: t.expect.stringContaining("empty classes") });
    t.expect(await proofOf(tax("/* rounded */ (1 / 4)"), "assert.match(`${shop.tax}`, /rounded/)")).toMatchObject({
      verdict: "unproven",
      summary: t.expect.stringContaining("comments"),
    });
  });

  it("does not hold for a constant, an alias or a file that only exists", async (t) => {
    const { check: evidenceOf } = await shop(t);
    const verdictOf = async (change, body) =>
      (await evidenceOf({ ...change, "test/new.test.js": tests(check("new", body)) })).proof.verdict;
    const names = { "tax.js": tax(0.25, "\nexports.LIMIT = 5;\nexports.duty = exports.tax;\n") };
    t.expect(await verdictOf(names, "assert.ok(shop.LIMIT && shop.duty)")).toBe("unproven");
    t.expect(await verdictOf(names, "assert.equal(shop.LIMIT, 5)")).toBe("proven");
    t.expect(await verdictOf(names, "assert.equal(shop.duty(8), 2)")).toBe("proven");
    t.expect(await verdictOf({ "fee.js": "" }, 'assert.ok(require("fs").existsSync("fee.js"))')).toBe("unproven");
  });

  it("says so when the only new test is skipped", async (t) => {
    const { check: evidenceOf } = await shop(t);
    const later = check("on later versions", "").replace("test(", "test.skip(");
    const { proof } = await evidenceOf({ "tax.js": tax("1 / 4"), "test/tax.test.js": tests(...QUARTER, later) });
    t.expect([proof.verdict, proof.summary]).toEqual([
      "unproven",
      "the new tests (on later versions) are skipped on this machine, or assert nothing",
    ]);
  });

  it("does not rest on old tests that need an extracted helper", async (t) => {
    const { check: evidenceOf } = await shop(t);
    const proofOf = async (source, body) =>
      (await evidenceOf({ "tax.js": source, "test/tax.test.js": tests(...QUARTER, check("new", body)) })).proof;
    const helper = "const rate = () => 0.25;\n";
    const exists = await proofOf(tax("rate()", `${helper}exports.fee = () => {};\n`), "assert.ok(shop.fee)");
    t.expect(exists).toMatchObject({ verdict: "unproven", summary: t.expect.stringContaining("broken on purpose") });

    const mended = `exports.tax = (n) => (n < 0 ? 0 : n * rate());\n${helper}`;
    t.expect(await proofOf(mended, "assert.equal(shop.tax(-4), 0)")).toMatchObject({ verdict: "proven" });
  });

  it("does not rest on a mutant that only makes the new code crash", async (t) => {
    const { check: evidenceOf } = await shop(t);
    const source = "exports.rate = () => 0.25;\nexports.fee = (cart) => (cart === null ? 0 : cart.size);\n";
    const proofOf = async (body) => {
      const change = {
        "fee.js": source,
        "tax.js": tax('require("./fee.js").rate()'),
        "test/fee.test.js": feeTest(body),
      };
      return (await evidenceOf(change)).proof.verdict;
    };
    t.expect([await proofOf("fee(null)"), await proofOf("assert.equal(fee(null), 0)")]).toEqual(["unproven", "proven"]);
  });

  it("does not rest on a test that asserts nothing, and crashes on what an emptied function returns", async (t) => {
    const { check: evidenceOf } = await shop(t);
    const proofOf = async (body) => {
      const change = {
        "fee.js": "exports.fee = (n) => {\n  return { due: n };\n};\n",
        "test/fee.test.js": feeTest(body),
      };
      return (await evidenceOf(change)).proof.verdict;
    };
    t.expect([await proofOf("fee(1).due"), await proofOf("assert.equal(fee(1).due, 1)")]).toEqual([
      "unproven",
      "proven",
    ]);
  });

  it("does not rest on old tests that only share a file with a new import", async (t) => {
    const rows = "const ROWS = [[0, 0]];";
    const table = check("table", "for (const [n, due] of ROWS) assert.equal(shop.tax(n), due)");
    const { check: evidenceOf } = await shop(t, { "test/tax.test.js": tests(...QUARTER, rows, table) });
    const proofOf = async (rate, ...lines) => {
      const { proof } = await evidenceOf({
        "rate.js": `exports.rate = () => ${rate};\n`,
        "tax.js": tax('require("./rate.js").rate()'),
        "test/tax.test.js": tests('const { rate } = require("../rate.js");', ...lines),
      });
      return [proof.verdict, ...proof.tests];
    };
    t.expect(await proofOf(0.25, ...QUARTER, rows, table)).toEqual(["failed"]);
    t.expect(await proofOf(0.5, QUARTER[0].replace("25", "100 * rate()"), QUARTER[1], rows, table)).toEqual([
      "changed-expectation",
    ]);
    t.expect(await proofOf(0.25, ...QUARTER, "const ROWS = [[0, 0], [1, rate() ?? 1]];", table)).toEqual([
      "proven",
      "table",
    ]);
  });

  it("does not rest on old tests that are only laid out anew, in a suite that is titled after their subject", async (t) => {
    const suite = (...lines) => tests('require("node:test").describe("shop", () => {', ...lines, "});");
    const { check: evidenceOf } = await shop(t, { "test/tax.test.js": suite(...QUARTER) });
    const { proof } = await evidenceOf({
      "rate.js": "exports.rate = () => 0.25;\n",
      "tax.js": tax('require("./rate.js").rate()'),
      "test/tax.test.js": suite('require("../rate.js");', QUARTER[0], QUARTER[1].replace("), ", "),\n  ")),
    });
    t.expect(proof).toMatchObject({ verdict: t.expect.stringMatching(/unproven|failed/), tests: [] });
  });

  it("holds for an assertion that is added to an old test, and names the mutants that survive", async (t) => {
    const source = (floor, fee) => `exports.tax = (n) => ${floor};\n\nexports.fee = () => ${fee};\n`;
    const { check: evidenceOf } = await shop(t, { "tax.js": source("n * 0.25", 1) }, { hunkSeconds: 600 });
    const evidence = await evidenceOf({
      "tax.js": source("Math.max(0, n * 0.25)", 2),
      "test/tax.test.js": tests(...QUARTER).replace("EXPECTED);", "EXPECTED); assert.equal(shop.tax(-4), 0);"),
    });
    t.expect([evidence.proof.verdict, evidence.weakenings]).toEqual(["proven", []]);
    t.expect(survivingMutants(evidence).map(({ line }) => line)).toEqual([3, 3]);
  });
});

it("takes no proof from an old test that only timed out on the base", async (t) => {
  const slow = `test("is quick", { timeout: 500 }, () => shop.isIdle || new Promise((done) => setTimeout(done, 1000)));`;
  const { check: evidenceOf } = await shop(t, { "test/slow.test.js": tests(slow) });
  const { proof, gates } = await evidenceOf({ "tax.js": tax(0.25, "exports.isIdle = true;\n") });
  t.expect([gates[0].verdict, proof.verdict]).toEqual(["passed", "unproven"]);
});

it("says why a change that replaces the test runner fails", async (t) => {
  const files = { ...FILES, "bin/old": "#!/bin/sh\nnode --test test/tax.test.js\n" };
  const { check: evidenceOf } = await project(t, files, { config: { gates: { test: "bin/old" } } });
  const { test } = await evidenceOf({ "bin/old": null });
  t.expect(test).toMatchObject({ verdict: "failed", summary: t.expect.stringContaining("come from the base") });
});
