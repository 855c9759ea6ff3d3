import { describe, expect, it } from "vitest";
import { json } from "../gates/project.ts";
import { needs } from "../rig/programs.ts";
import { suite, withRunners } from "./suite.ts";

const HEADS = {
  jest: "",
  mocha: "const test = it;",
  vitest: "",
  node: 'const { test } = require("node:test");',
  ava: 'const test = (name, body) => require("ava")(name, (t) => { body(); t.pass(); });',
  tape: 'const test = (name, body) => require("tape")(name, (t) => { t.doesNotThrow(body); t.end(); });',
  uvu: 'const test = require("uvu").suite();',
};

const testFile = (runner, tests) =>
  [
    `const assert = require("assert"); ${HEADS[runner]}`,
    ...Object.entries(tests).map(([name, body]) => `test("${name}", () => { ${body} });`),
    runner === "uvu" ? "test.run();" : "",
  ].join("\n");

const filesFor = (runner, scripts) => ({
  "package.json": json({ name: "cart", scripts }),
  "test/a.test.js": testFile(runner, { adds: "", fee: 'assert.equal("Cannot find module", "x")' }),
  "test/b.test.js": testFile(runner, { rounds: "" }),
});
const byName = (table) =>
  Object.fromEntries(Object.entries(table).map(([id, value]) => [id.split(" > ").at(-1), value]));
const WHOLE = { adds: "passed", fee: "failed", rounds: "passed" };
const open = (t, files, config = {}) => suite(t, files, { ...withRunners(t), config: { setup: false, ...config } });

describe("JavaScript's runners", () => {
  it.for([
    ["jest", "NODE_OPTIONS=--no-warnings jest --bail=1 --watchAll", true],
    ["vitest", "vitest run --globals --reporter=dot", true],
    ["mocha", "c8 --100 --all mocha -R spec --bail 'test/*.js'", false],
    ["node", "node --test", true],
    ["ava", "ava", true],
    ["tape", "tape test/*.js", false],
    ["uvu", "uvu test --bail", false],
  ])("reads %s test by test, runs chosen files, and tells a load error", async ([runner, unit, isolatesFiles], t) => {
    const scripts = { pretest: "npm run lint", lint: "test ! -e dirty", test: "npm run unit", unit };
    const { gate, run } = await open(t, filesFor(runner, scripts));
    expect(gate.isolatesFiles).toBe(isolatesFiles);
    const whole = await run();
    expect(byName(whole.outcomes), whole.digest).toEqual(WHOLE);
    expect(whole).toMatchObject({ isPartial: false, isCutShort: false });
    if (!["ava", "tape"].includes(runner)) expect(byName(whole.files).rounds).toBe("test/b.test.js");

    const partial = await run(["test/b.test.js"], { dirty: "" });
    expect(partial, partial.digest).toMatchObject({ isPartial: true, exitCode: 0 });
    expect([...partial.tests.keys()]).toEqual([...whole.tests.keys()].filter((id) => id.endsWith("rounds")));

    const broken = await run(["test/c d.test.js"], { "test/c d.test.js": 'require("../tax.js");' });
    expect(broken.isPartial).toBe(true);
    expect(new Set(Object.values(broken.outcomes)), broken.digest).toEqual(new Set(["load"]));
  });

  it.for(["jest", "mocha"])("shows %s's tests the arguments and package.json of a plain run", async (runner, t) => {
    const test = `echo lint && ${runner}`;
    const { run } = await open(t, {
      "package.json": json({ scripts: { test } }),
      "test/a.test.js": `const args = process.argv.slice(2);\n${testFile(runner, {
        argv: "assert.equal(args.length + process.argv.length, 2)",
        options: "assert.equal(process.env.NODE_OPTIONS, undefined)",
        manifest: `assert.equal(require("../package.json").scripts.test, "${test}")`,
        prints: 'process.stdout.write("TAP version 13\\nnot ok 1 printed\\nok")',
      })}`,
    });
    const { outcomes, digest } = await run();
    expect(byName(outcomes), digest).toEqual({
      argv: "passed",
      options: "passed",
      manifest: "passed",
      prints: "passed",
    });
  });

  it.for([
    ["jest", "./test.sh", { "test.sh": "#!/bin/sh\nexport NODE_OPTIONS=--no-warnings\njest\n" }],
    ["mocha", "node run.js", { "run.js": 'require("child_process").execSync("mocha", { stdio: "inherit" });' }],
    ["node", "make test", { Makefile: ".PHONY: test\ntest:\n\tnode --test\n" }],
  ])("reads %s behind `%s`", async ([runner, test, wrapper], t) => {
    const { run } = await open(t, { ...filesFor(runner, { test }), ...wrapper });
    const { outcomes, isPartial, digest } = await run(["test/b.test.js"]);
    expect([byName(outcomes), isPartial], digest).toEqual([WHOLE, false]);
  });

  it.for([
    ["pnpm", {}],
    ["yarn", { ".yarnrc.yml": "enableTelemetry: false\nenableImmutableInstalls: false\n" }],
  ])("goes on after a failed link, and runs chosen files, under %s", async ([manager, settings], t) => {
    if (manager === "pnpm") needs(t, "pnpm");
    const files = { ...filesFor("jest", { test: "node lint.js && jest" }), "lint.js": "process.exit(3)", ...settings };
    const { run } = await open(t, files, { setup: `${manager} install`, gates: { test: `${manager} test` } });
    const whole = await run();
    expect(byName(whole.outcomes), whole.digest).toEqual(WHOLE);
    expect(whole.failedLinks).toEqual(["0-node-lint-js", "last"]);
    expect(byName((await run(["test/b.test.js"])).outcomes)).toEqual({ rounds: "passed" });
  });

  it.for([
    ["tape", 'require("tape")("dies", (t) => { t.pass(); setTimeout(() => null.x); });'],
    ["mocha", 'it("dies", () => process.exit(1));'],
  ])("names the test in which %s died", async ([runner, text], t) => {
    const files = { "package.json": json({ scripts: { test: `${runner} test/*.js` } }), "test/a.js": text };
    const { outcomes, digest } = await (await open(t, files)).run();
    expect(outcomes, digest).toEqual({ dies: "failed" });
  });

  it("takes --fix from a lint script", async (t) => {
    const scripts = { test: "sh lint.sh --fix && node --test" };
    const { run } = await open(t, { ...filesFor("node", scripts), "lint.sh": 'test "$1" = --fix' });
    expect((await run()).failedLinks).toContain("0-sh-lint-sh");
  });

  it("runs a command as it is written once Castle's additions have made it fail", async (t) => {
    const { run, asWritten, log } = await open(t, {
      "package.json": json({ scripts: { test: "mocha -R dot" } }),
      "test/a.js":
        'it("leaves no report", () => { if (require("fs").existsSync(`${process.env.HOME}/.castle/mocha.cjs`)) throw new Error(); });',
    });
    expect((await run()).exitCode).toBe(1);
    expect(await asWritten()).toMatchObject({ exitCode: 0 });
    expect(log.at(-1)).toContain("runs as written from now on");
    expect(await run(["test/a.js"])).toMatchObject({ exitCode: 0, isPartial: false });
  });
});
