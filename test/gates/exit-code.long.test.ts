import { describe, expect, it } from "vitest";
import { faultsIn } from "../../src/pipeline/evidence.ts";
import { json, project } from "./project.ts";

const script = (...lines) =>
  `const assert = require("assert");\nconst add = require("./add.js");\n${lines.join("\n")}\n`;
const plain = (add, ...asserts) => ({ "add.js": `module.exports = ${add};\n`, "test.js": script(...asserts) });
const config = { gates: { test: "node test.js" } };
const ZERO = "assert.equal(add(0, 0), 0);";
const SUM = "assert.equal(add(1, 2), 3);";

describe.concurrent("a test command that gives only an exit code", () => {
  it("proves a fix, but not code that ends the process before the tests", async (t) => {
    const { check } = await project(t, plain("(a, b) => a * b", ZERO), { config });
    const honest = await check(plain("(a, b) => a + b", ZERO, SUM));
    expect(honest.test).toMatchObject({ verdict: "passed", summary: "exit code 0" });
    expect(honest.proof.verdict).toBe("proven");

    const { test } = await check(plain("process.exit(0)", ZERO, SUM));
    expect(test).toMatchObject({ verdict: "failed", summary: "exit code 0 without running the tests to their end" });
  });

  it("has to pass even when it fails on the base", async (t) => {
    const { check } = await project(t, plain("(a, b) => a * b", SUM), { config });
    const broken = await check({ "add.js": "module.exports = () => -1;\n" });
    expect(faultsIn(broken)).toEqual([expect.stringContaining("test: exit code 1; the base fails too")]);
    expect(broken.test.detail).toContain("-1 == 3");
    expect((await check({ "add.js": "module.exports = (a, b) => a + b;\n" })).proof.verdict).toBe("proven");
  });

  it("keeps what one check's code did from the next", async (t) => {
    const setup = "mkdir -p node_modules/a node_modules/b && echo a >node_modules/a/x && echo b >node_modules/b/x";
    const state = "cat node_modules/*/x keep.txt; ls -A ~/.cache; ls -A . node_modules; cat ~/.gitconfig; exit 1";
    const files = { "state.sh": state, "keep.txt": "kept\n", "lint.sh": "" };
    const { check } = await project(t, files, {
      config: { setup, gates: { state: "sh state.sh", lint: "sh lint.sh" } },
    });
    const before = await check({});
    await check({
      "new/file": "",
      "keep.txt": null,
      "lint.sh": `cd node_modules; touch -r a/x ../time; echo z >a/x; touch -r ../time a/x; mv a c; mv b a; mv c b; ln -s / d
        mkdir -p ~/.cache/own; chmod 0 ~/.cache/own; echo '[x]' >>~/.gitconfig`,
    });
    expect(before.state.detail).toMatch(/^a\nb\nkept\n/);
    expect((await check({})).state.detail).toBe(before.state.detail);
  });

  it("runs a gate in its folder, for its paths and within its time", async (t) => {
    const gates = { slow: { run: "sh wait.sh", dir: "api/", paths: ["api/*", "!*.md"], timeout: 3 } };
    const { check } = await project(t, { "api/wait.sh": "" }, { config: { gates } });
    expect((await check({ "api/README.md": "" })).gates).toEqual([]);
    const { slow } = await check({ "api/wait.sh": "echo waiting; sleep 600" });
    expect(slow).toMatchObject({ verdict: "failed", summary: "no result within 3 s", detail: "waiting" });
  });

  it("reads a JUnit file that the command writes", async (t) => {
    const report = (body) => `echo '<testsuite><testcase name="adds">${body}</testcase></testsuite>' >junit.xml`;
    const { check } = await project(t, { "run.sh": report("") }, { config: { gates: { test: "sh run.sh" } } });
    const { test } = await check({ "run.sh": report('<failure message="1 &lt; 2"/>') });
    expect(test).toMatchObject({ verdict: "failed", failures: ["adds"], detail: "FAILED adds\n1 < 2" });
  });

  it("says so when there is no test command", async (t) => {
    const scripts = { test: 'echo "Error: no test specified" && exit 1' };
    const { check, log } = await project(t, { "package.json": json({ scripts }) });
    expect(await check({ "a.js": "1" })).toMatchObject({ hasTestCommand: false, proof: { verdict: "not-applicable" } });
    expect(log).toContain("No test command was found. Name one under `gates.test`.");
  });
});

describe.concurrent("the preflight", () => {
  it.for([
    [
      "set-up",
      {},
      { setup: "echo 'no ``` space'; exit 3" },
      /`setup` command .* exit code 3.*\n\n````\nno ``` space\n````$/,
    ],
    ["a gate's program", { "package.json": json({ scripts: { lint: "X=1 lintr ." } }) }, {}, /`lint`.* needs `lintr`/],
    ["a missing tsc", { "package.json": json({ scripts: { typecheck: "tsc" } }) }, {}, /needs `tsc`.*Add `typescript`/],
    ["a gate's folder", {}, { gates: { test: { run: "true", dir: "web" } } }, /needs the folder `web`/],
    ["the probe", {}, { probe: "echo refused; false" }, /`probe` command .*`services`.*\n\n```\nrefused/],
  ])("names %s", async ([, files, config, message], t) => {
    const PATH = `${process.env.PATH}`.replace(/[^:]*node_modules[^:]*:/g, "");
    const error = await project(t, { README: "", ...files }, { config, env: { PATH } }).catch((error) => error);
    expect(error).toMatchObject({ name: "PreflightError", kind: "setup", message: expect.stringMatching(message) });
  });

  it("parks when the base's tests cannot start", async (t) => {
    const { gates } = await project(
      t,
      { "a.test.js": 'require("left-pad");' },
      { config: { gates: { test: "node --test" } } },
    );
    const message = expect.stringMatching(/before any test ran[^]*Cannot find module 'left-pad'/);
    await expect(gates.baseline).rejects.toMatchObject({ kind: "baseline", message });
  });

  it("closes without waiting for the baseline", async (t) => {
    const { gates } = await project(t, { README: "" }, { config: { gates: { test: "sleep 600" } } });
    await gates.close();
    await expect(gates.baseline).resolves.toBeUndefined();
  });
});
