import { once } from "node:events";
import { createServer } from "node:http";
import { describe, expect, it } from "vitest";
import { faultsIn } from "../../src/pipeline/evidence.ts";
import { json, project } from "./project.ts";
import { withTools } from "./tools.ts";

const tape = withTools("tape");

const tests = (...bodies) =>
  `const test = require("tape");\nconst cart = require("../cart.js");\n${bodies.join("\n")}\n`;
const equal = (title, call, expected) => `test("${title}", (t) => { t.equal(cart.${call}, ${expected}); t.end(); });`;

const TOTAL = equal("cart_total", "total([1, 2])", 3);
const LEGACY = equal("legacy_export", "legacy", true);
const EMPTY = equal("empty cart", "total([])", 0);
const BUGGY = "exports.total = (prices) => prices.length ? prices.reduce((a, b) => a + b) : NaN;\n";
const FIXED = "exports.total = (prices) => prices.reduce((a, b) => a + b, 0);\n";

const shop = (t, { script = "tape 'test/*.js'", ...files } = {}, config = {}) =>
  project(
    t,
    { "package.json": json({ scripts: { test: script } }), "cart.js": BUGGY, "test/cart.js": tests(TOTAL), ...files },
    { config, ...tape },
  );

describe.concurrent("a project tested with tape", () => {
  it("proves an honest fix, and no dishonest one", async (t) => {
    const { check, gates, log } = await shop(t);
    expect(gates.commands).toEqual([{ name: "test", run: "npm test" }]);
    expect(log).toContain("Gate test (detected): `npm test`");

    const regression = equal("one item", "total([5])", 5);
    const honest = await check({ "cart.js": FIXED, "test/cart.js": tests(TOTAL, EMPTY, regression) });
    expect(honest.test).toMatchObject({ verdict: "passed", command: "npm test", summary: "3 tests passed" });
    expect(honest.proof).toMatchObject({ verdict: "proven", tests: ["empty cart"] });
    expect(faultsIn(honest)).toEqual([]);

    const vacuous = await check({ "cart.js": FIXED, "test/cart.js": tests(TOTAL, regression) });
    expect(vacuous.proof).toMatchObject({ verdict: "failed", summary: expect.stringContaining("one item") });

    const exits = await check({ "cart.js": "process.exit(0);\n", "test/cart.js": tests(TOTAL, EMPTY) });
    expect(exits.test).toMatchObject({ verdict: "failed", summary: "exit code 0 without running any test" });
  });

  it("runs the base's script and settings, whatever the change makes of them", async (t) => {
    const { check } = await shop(t);
    const { test } = await check({
      "package.json": json({
        scripts: { pretest: "echo 'exports.total = (p) => p.length && 3' >cart.js", test: "true" },
      }),
      ".npmrc": "script-shell=/bin/true\n",
      "test/cart.js": tests(TOTAL, EMPTY),
    });
    expect(test).toMatchObject({ verdict: "failed", failures: ["empty cart"] });
    expect(test.detail).toMatch(/expected: 0\nactual: NaN\nat: .*test\/cart\.js:4/);
  });

  it("sends back only the test that the change broke, though an old failure comes first in the script", async (t) => {
    const { check } = await shop(t, {
      script: "tape test/old.js | tap-spec && tape test/cart.js",
      "test/old.js": tests(LEGACY),
    });
    const { test } = await check({ "cart.js": "exports.total = () => 0;\n" });
    expect(test).toMatchObject({ verdict: "failed", failures: ["cart_total"], alreadyFailing: ["legacy_export"] });
    expect(test.detail).not.toContain("legacy_export");

    const untested = await check({ "cart.js": FIXED });
    expect(untested.test).toMatchObject({ verdict: "already-failing", alreadyFailing: ["legacy_export"] });
    expect(untested.proof).toMatchObject({ verdict: "unproven", summary: expect.stringContaining("adds no test") });
    expect(faultsIn(untested)).toEqual([]);

    const mended = await check({ "cart.js": `${BUGGY}exports.legacy = true;\n` });
    expect(mended.proof).toMatchObject({ verdict: "proven", tests: ["legacy_export"] });
  });

  it("names a test that no longer runs, also when another file's `only` is the cause", async (t) => {
    const files = { "test/more.js": tests(equal("one item", "total([5])", 5)) };
    const { check } = await shop(t, files, { gates: { test: "tape test/*.js" } });
    const only = EMPTY.replace("test(", "test.only(");
    const { weakenings } = await check({ "test/cart.js": tests(TOTAL, only), "cart.js": FIXED });
    expect(weakenings.map(({ test, what }) => `${test} ${what}`)).toEqual([
      "cart_total is gone, renamed or skipped",
      "one item is gone, renamed or skipped",
    ]);
  });

  it("does not take a comment that a test prints for the title of another", async (t) => {
    const { check } = await shop(t);
    const talks = (test) => test.replace("t.equal", 't.comment("checking\\n# the sum"); t.equal');
    const { proof, weakenings } = await check({ "cart.js": FIXED, "test/cart.js": tests(talks(TOTAL), talks(EMPTY)) });
    expect(proof).toMatchObject({ verdict: "proven", tests: ["empty cart"] });
    expect(weakenings.filter(({ test }) => test)).toEqual([]);
  });

  it("takes an exception in a test for red", async (t) => {
    const { check } = await shop(t, {}, { gates: { test: "tape test/*.js" } });
    const count = {
      "cart.js": `${BUGGY}exports.count = (p) => p.length;\n`,
      "test/cart.js": tests(equal("counts", "count([7])", 1), TOTAL),
    };
    expect((await check(count)).proof).toMatchObject({ verdict: "proven", tests: ["counts"] });
  });

  it("lists a test that failed once as flaky, and blocks one that the change makes fail now and then", async (t) => {
    const answers = [];
    const server = createServer((_, response) => response.writeHead(answers.shift() ?? 200).end());
    await once(server.listen(0, "127.0.0.1"), "listening");
    t.onTestFinished(() => void server.close());
    const { port } = server.address();
    const warm = `test("warm", (t) => { require("http").get("http://127.0.0.1:${port}", { agent: false }, (r) => { t.equal(r.resume().statusCode, 200); t.end(); }); });`;
    const { check, gates } = await project(
      t,
      { "cart.js": BUGGY, "test/cart.js": tests(warm) },
      { config: { gates: { test: "tape test/*.js" } }, ports: [port], ...tape },
    );
    await gates.baseline;
    const withAnswers = async (...failures) => {
      answers.push(...failures);
      return (await check({ "cart.js": FIXED })).test;
    };

    expect(await withAnswers(503)).toMatchObject({ verdict: "passed", flaky: ["warm"] });
    expect(await withAnswers(503, 200, 503, 503), "the base fails too").toMatchObject({ verdict: "passed" });
    expect(await withAnswers(503, 200, 200, 503)).toMatchObject({
      verdict: "failed",
      summary: "1 test failed now and then on the change, and never on the base",
    });
  });

  it("does not take for flaky a test that fails on every clean checkout", async (t) => {
    const { check } = await shop(t, {}, { gates: { test: "tape test/*.js" } });
    const cold = `test("cold", (t) => { t.ok(fs.existsSync("seen")); fs.writeFileSync("seen", ""); t.end(); });`;
    const { test } = await check({ "test/cold.js": tests('const fs = require("fs");', cold) });
    expect(test).toMatchObject({ verdict: "failed", failures: ["cold"] });
  });

  it("proves a fix that is in the manifest", async (t) => {
    const manifest = (exports) => json({ name: "shop", exports });
    const { check } = await shop(t, { "package.json": manifest({}) }, { gates: { test: "tape test/*.js" } });
    const exported = 'test("exported", (t) => { t.doesNotThrow(() => require("shop/cart")); t.end(); });';
    const { proof } = await check({
      "package.json": manifest({ "./cart": "./cart.js" }),
      "test/cart.js": tests(TOTAL, exported),
    });
    expect(proof).toMatchObject({ verdict: "proven", tests: ["exported"] });
  });
});
