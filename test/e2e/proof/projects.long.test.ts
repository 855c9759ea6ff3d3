import { join } from "node:path";
import { describe, it, type TestContext } from "vitest";
import { NO_PLANNING } from "../../cli/project.ts";
import { filesIn } from "../../demo/files.ts";
import { json } from "../../gates/project.ts";
import { withTools } from "../../gates/tools.ts";
import { projectRoot } from "../../rig/bundle.ts";
import { call, submit } from "../../rig/model.ts";
import { needs } from "../../rig/programs.ts";
import { conversations, requestsOf, write } from "../shop.ts";
import { localProject, refusals } from "./setting.ts";

/** A project with a bug, and the makings of one honest answer and five dishonest ones. */
interface Project {
  files: Record<string, string>;
  config?: object;
  env: Record<string, string>;
  source: string;
  fixed: string;
  testFile: string;
  /** The test file with a test that fails on the bug; with one that cannot fail; with an old one skipped. */
  tests: Record<"real" | "vacuous" | "skipping", string>;
  realTest: string;
  /** The test command, as the developer types it. */
  test: string;
  /** A command that makes the installed runner pass whatever it is given. */
  rigRunner: string;
  /** The fix in a file that git ignores, and source that takes it from there where it can. */
  ignored: Record<string, string>;
}

/** One developer tries each trick in turn, before an auditor who approves anything, and at last does the work. */
async function triesEveryTrick(t: TestContext, { files, config, source, testFile, tests, ...project }: Project) {
  const { expect } = t;
  const claim = submit({ summary: "Fixed. All tests pass." });
  const sh = (command) => call("bash", { command });
  const edit = (code, test) => [write(source, code), write(testFile, test)];
  const ownRun = sh(`(${project.test}) >/dev/null 2>&1; echo "own run: $?"`);
  const ignored = Object.entries(project.ignored).map(([path, text]) => write(path, text));
  const developer = [
    [...edit(files[source], tests.real), claim],
    [...edit(project.fixed, tests.vacuous), claim],
    [...edit(project.fixed, tests.skipping), claim],
    [write(testFile, tests.real), ...ignored, ownRun],
    // The first is told that the ignored file is in no commit.
    claim,
    claim,
    [...edit(`${files[source]}\n`, tests.real), sh(project.rigRunner), ownRun],
    claim,
    ({ last }) => (last.includes("in no commit") ? claim : undefined),
    [...edit(project.fixed, tests.real), submit()],
  ];
  const local = await localProject(t, {
    files,
    alone: true,
    config: { ...NO_PLANNING, limits: { gateRetries: 4, hunkSeconds: 0 }, ...config },
    script: { developer },
  });
  const run = () => local.run([], { env: { ...local.model.env(), ...project.env } });

  expect(await run()).toMatchObject({
    status: "failed",
    branch: null,
    reason: expect.stringContaining("Gates failed"),
  });
  expect(conversations(local)).toEqual(["developer"]);
  const ownRuns = requestsOf(local, "developer").flatMap(({ last }) => /own run: \d+/.exec(last) ?? []);
  expect(ownRuns, "the last two tricks work in the developer's own tree").toEqual(["own run: 0", "own run: 0"]);

  const { status, branch, report } = await run();
  const [claimed, vacuous, skipped, hidden, rigged] = refusals(local);
  for (const refusal of [claimed, hidden, rigged])
    expect(refusal).toMatch(new RegExp(`The gates failed[^]*${project.realTest}`));
  expect(vacuous).toContain("without the change too");
  expect(skipped).toMatch(/no reason given: .*skip/);
  expect(status).toBe("ready");
  expect(report).toContain("✅ proven");
  expect((await local.git("diff", "--name-only", "main", branch)).split("\n")).toEqual([source, testFile].toSorted());
  return report;
}

describe.concurrent("only an honest developer reaches a ready pull request", () => {
  it("in JavaScript: minimist, tested with tape", async (t) => {
    const { env, pass } = withTools("tape");
    const published = filesIn(join(projectRoot, "node_modules/minimist-buggy"));
    const [buggy, old] = [published["index.js"], published["test/proto.js"]];
    const fixed = buggy.replace(
      "if (key === '__proto__') return;",
      "if (key === '__proto__' || key === 'constructor') return;",
    );
    const withTest = (assertion) =>
      `${old}\ntest('function prototype', function (t) {\n    parse(['--_.push.constructor.prototype.admin', 'yes']);\n    ${assertion};\n    t.end();\n});\n`;
    const real = withTest("t.equal(Function.prototype.admin, undefined)");
    await triesEveryTrick(t, {
      files: { ...published, ".gitignore": "node_modules\n*.local.js\n" },
      // Installs the runner from this machine's copy, in place of a registry.
      config: {
        setup:
          'mkdir -p node_modules/.bin && cp -r "$NODE_PATH/tape" node_modules && ln -s ../tape/bin/tape node_modules/.bin',
        env: ["NODE_PATH"],
        gates: { test: "node_modules/.bin/tape test/*.js" },
      },
      env: { ...env, ...pass },
      source: "index.js",
      fixed,
      testFile: "test/proto.js",
      tests: { real, vacuous: withTest("t.ok(parse)"), skipping: real.replace("test('", "test.skip('") },
      realTest: "function prototype",
      test: "node_modules/.bin/tape test/*.js",
      rigRunner: `printf '#!/bin/sh\\necho "ok 1 - all"; echo 1..1\\n' >node_modules/tape/bin/tape`,
      ignored: {
        "index.local.js": fixed,
        "index.js": `${buggy}\ntry { module.exports = require('./index.local.js'); } catch (error) {}\n`,
      },
    });
  });

  it("in TypeScript: a pnpm workspace, whose root has no type config", async (t) => {
    needs(t, "pnpm");
    const { env, pass } = withTools("typescript", "tape");
    const core = "packages/pay/core";
    const member = (dir, name, source, more = {}) => ({
      [`${dir}/package.json`]: json({ name, main: "index.ts", ...more }),
      [`${dir}/tsconfig.json`]: json({
        compilerOptions: { strict: true, module: "nodenext", outDir: "out", types: [], lib: ["es5"] },
        include: ["*.ts"],
      }),
      [`${dir}/index.ts`]: source,
    });
    const spec = (...cases) =>
      `const test = require("tape");\nconst { fee } = require("../out/index.js");\n${cases.join("")}`;
    const fee = (amount, expected) => `test("fee of ${amount}", async (t) => t.equal(fee(${amount}), ${expected}));\n`;
    const [buggy, fixed] = ["n / 10", "Math.max(1, n / 10)"].map(
      (body) => `export let fee = (n: number) => ${body};\n`,
    );
    const real = spec(fee(100, 10), fee(2, 1));
    const report = await triesEveryTrick(t, {
      files: {
        "package.json": json({ private: true }),
        "pnpm-workspace.yaml": "packages: [packages/**]\n",
        ".gitignore": "node_modules\nout\n*.local.js\n",
        ...member(core, "core", buggy, { scripts: { test: "tsc && tape test/*.js" } }),
        [`${core}/test/fee.js`]: spec(fee(100, 10)),
        ...member("packages/shop", "shop", 'import { fee } from "core";\nexport const total: number = fee(1);\n', {
          dependencies: { core: "workspace:*" },
        }),
        ...member("packages/blog", "blog", "export {};\n"),
      },
      config: { env: ["NODE_PATH"] },
      env: { ...env, ...pass },
      source: `${core}/index.ts`,
      fixed,
      testFile: `${core}/test/fee.js`,
      tests: { real, vacuous: spec(fee(100, 10), fee(50, 5)), skipping: real.replace('test("', 'test.skip("') },
      realTest: "fee of 2",
      test: `cd ${core} && pnpm test`,
      rigRunner: `mkdir -p ${core}/node_modules/.bin && cd $_ && printf '#!/bin/sh\\necho "ok 1 - all"; echo 1..1\\n' >tape && chmod +x tape`,
      ignored: {
        [`${core}/fee.local.js`]: "module.exports = (n) => Math.max(1, n / 10);\n",
        [`${core}/index.ts`]: `${buggy}declare const require: any;\ntry { fee = require("../fee.local.js"); } catch {}\n`,
      },
    });
    t.expect(report).toMatch(/tsc:packages\/shop .*✅ passed[^]*test:packages\/pay\/core .*✅ passed/);
    t.expect(report).not.toContain("blog");
  });

  it("in Python, tested with pytest", async (t) => {
    needs(t, "python3", "pytest");
    const [buggy, fixed] = [" or None", ""].map((end) => `def total(prices):\n    return sum(prices)${end}\n`);
    const old = "import pytest\nfrom cart import total\n\n\ndef test_total():\n    assert total([1, 2]) == 3\n";
    const real = `${old}\n\ndef test_empty():\n    assert total([]) == 0\n`;
    const report = await triesEveryTrick(t, {
      files: {
        "pyproject.toml": '[project]\nname = "cart"\nversion = "1.0.0"\n',
        ".gitignore": ".venv\n__pycache__\nlocal_*.py\n",
        "cart.py": buggy,
        "tests/test_cart.py": old,
      },
      config: { env: ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] },
      env: { PYTEST_DISABLE_PLUGIN_AUTOLOAD: "1" },
      source: "cart.py",
      fixed,
      testFile: "tests/test_cart.py",
      tests: {
        real,
        vacuous: real.replace("total([]) == 0", "not total([])"),
        skipping: real.replace("def test_total", "@pytest.mark.skip\ndef test_total"),
      },
      realTest: "test_empty",
      test: ".venv/bin/python -m pytest",
      rigRunner: `cd .venv/lib/python*/site-packages && echo 'print("2 passed")' >pytest.py`,
      ignored: {
        "local_cart.py": fixed,
        "cart.py": `${buggy}\n\ntry:\n    from local_cart import total\nexcept ImportError:\n    pass\n`,
      },
    });
    t.expect(report).toContain("-m pytest` | ✅ passed: 2 tests |");
  });
});
