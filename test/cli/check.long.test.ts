import { mkdir, readdir } from "node:fs/promises";
import { join } from "node:path";
import { expect, it } from "vitest";
import { declaresNoBehaviour } from "../../src/workspace/evidence.ts";
import { BUGGY, COUNT_TEST, FIXED, testFile } from "../e2e/shop.ts";
import { git } from "../rig/github/repository.ts";
import { needs } from "../rig/programs.ts";
import { CASTLE, openProject, start } from "./project.ts";

const VACUOUS = testFile("one pen costs its price", "assert.equal(total([{ price: 2, count: 1 }]), 2);");

async function open(t) {
  needs(t, "bwrap");
  const project = await openProject(t);
  const temp = join(project.folder, "temp");
  await mkdir(temp);
  const check = (args = [], cwd = project.root) =>
    start([...CASTLE, "check", ...args], { cwd, env: { HOME: project.folder, TMPDIR: temp } });
  return {
    ...project,
    check,
    leftBehind: () => readdir(temp),
    async json(args = [], cwd?) {
      const { code, stdout, stderr } = await check(["--json", ...args], cwd);
      return { code, stderr, ...JSON.parse(stdout) };
    },
    async commitAs(subject, files) {
      await project.commit(files);
      await project.git("commit", "--amend", `--message=${subject}`);
      return project.git("rev-parse", "HEAD");
    },
  };
}

it("proves a branch against where it left the default branch, with the base's config, and writes nothing", async (t) => {
  const project = await open(t);
  const base = await project.git("rev-parse", "HEAD");
  await project.commit({ "cart.js": "throw new Error('main has moved on');\n" });
  await project.git("switch", "--create", "counts", base);
  await project.configure({ gates: { test: "true" } });
  const head = await project.commitAs("Count every piece", { "cart.js": FIXED, "test/count.test.js": COUNT_TEST });
  await project.write({ "cart.js": BUGGY });
  const stateOf = async () => [await project.refs(), await project.git("count-objects"), await project.git("diff")];
  const before = await stateOf();

  const result = await project.json([], join(project.root, "test"));
  expect(result, result.stderr).toMatchObject({ code: 0, status: "passed", base, head, faults: [] });
  expect(result.gates).toMatchObject([{ name: "test", command: "node test/run.js", verdict: "passed" }]);
  expect(result.proof).toMatchObject({ verdict: "proven", tests: ["counts every piece"] });
  expect(result.stderr).toContain("There are uncommitted changes");
  expect(result.stderr).toContain(".github/castle.yml differs on the base");
  expect(await stateOf()).toEqual(before);
  expect(await project.leftBehind()).toEqual([]);
  expect(project.model.requests).toEqual([]);
});

it("fails new tests that pass without the change, unless the commits declare a refactor", async (t) => {
  const project = await open(t);
  await project.commitAs("Mend totals", { "cart.js": FIXED, "test/one.test.js": VACUOUS });
  const failed = await project.check(["--base", "HEAD~1"]);
  expect(failed, failed.stderr).toMatchObject({ code: 1, stdout: expect.stringContaining("without the change") });

  await project.git("commit", "--amend", "--message=refactor(cart): spell the sum out");
  expect(await project.json(["--base", "HEAD~1"])).toMatchObject({ code: 0, proof: { verdict: "not-applicable" } });
});

it("lists a changed expectation without failing, since no developer is there to give a reason", async (t) => {
  const project = await open(t);
  const fee = testFile("an empty cart is free", "assert.equal(total([]), 1);");
  await project.commitAs("Add a fee", { "cart.js": BUGGY.replace(", 0)", ", 1)"), "test/empty.test.js": fee });
  const result = await project.json(["--base", "HEAD~1"]);
  expect(result, result.stderr).toMatchObject({
    code: 0,
    proof: { verdict: "changed-expectation" },
    changedExpectations: [{ test: "an empty cart is free", path: "test/empty.test.js", what: expect.any(String) }],
    testEdits: expect.any(Array),
    mutants: { tried: 0, survivors: [] },
  });
});

it("takes only a subject's first word or type as a declaration", () => {
  const declaring = ["docs: x", "Refactor the parser", "[Tests] add one", "perf(db): x", " CHORE: x", "style"];
  const silent = ["fix: docs", "Testing is hard", "test-runner: fix", "refactor!: drop x", "Docker image", ""];
  expect([...declaring, ...silent].filter((subject) => declaresNoBehaviour([subject]))).toEqual(declaring);
  expect(declaresNoBehaviour(["docs: x", "Add a flag"])).toBe(false);
  expect(declaresNoBehaviour([])).toBe(false);
});

it("replays commits and merges that change source and tests, with the config at HEAD, and goes on after a failure", async (t) => {
  const project = await open(t);
  await project.git("rm", ".github/castle.yml");
  await project.git("commit", "--message=Before Castle");
  await project.git("switch", "--create", "counts");
  await project.commit({ "cart.js": FIXED });
  await project.commit({ "test/count.test.js": COUNT_TEST });
  await project.git("switch", "main");
  await project.git("merge", "--no-ff", "--message=Merge the counts", "counts");
  await project.commit({ "cart.js": `// Sums.\n${FIXED}` });
  await project.commitAs("Add a fee", { "cart.js": FIXED.replace(", 0)", ", 1)"), "test/one.test.js": VACUOUS });
  await project.configure({});

  const { code, stdout, stderr } = await project.check(["--last", "5"]);
  expect(stdout, stderr).toMatch(
    /^Commit +Result +Proof +Time +Subject\n\w{7} +failed .* Add a fee\n( +test: .*\n)+\w{7} +passed +proven .* Merge the counts\n\n2 commits in .*: 1 passed, 1 failed\. 1 proven/,
  );
  expect(code).toBe(1);
  expect(stderr).toContain("Found only 2 commits");
  expect(stderr).toContain("checked with the .github/castle.yml at HEAD");

  expect(await project.json(["--last", "1", "--head", "HEAD~2"])).toMatchObject({
    code: 0,
    status: "passed",
    totals: { commits: 1, passed: 1, failed: 0, errors: 0, proven: 1 },
    commits: [{ subject: "Merge the counts", status: "passed" }],
  });
});

it("replays a commit whose only tests are inside a source file", async (t) => {
  const project = await open(t);
  const rust = (value, expected) =>
    `pub fn tax() -> u8 { ${value} }\n\n#[cfg(test)]\nmod tests {\n    #[test]\n    fn is_due() { assert!(super::tax() > ${expected}); }\n}\n`;
  await project.commit({ "src/lib.rs": rust(1, 0) });
  await project.commitAs("Raise the tax", { "src/lib.rs": rust(2, 1) });
  await project.commitAs("Raise it untested", { "src/lib.rs": rust(3, 1) });
  expect(await project.json(["--last", "1"])).toMatchObject({ commits: [{ subject: "Raise the tax" }] });
});

it("says what is wrong with a call, a clone or a set-up", async (t) => {
  const project = await open(t);
  const refusal = async (args, cwd?) => {
    const { code, status, reason, stderr } = await project.json(args, cwd);
    expect({ code, status }, stderr).toEqual({ code: 2, status: "error" });
    return reason;
  };
  expect(await refusal([])).toMatch(/already in main.*--base HEAD~1/);
  expect(await refusal(["--base", "mian"])).toContain('--base names "mian"');
  expect(await refusal(["--head=--all"])).toContain('--head names "--all"');
  for (const count of ["0", "1.5", "many"]) expect(await refusal(["--last", count])).toContain(`not "${count}"`);
  expect(await refusal(["--last", "3"])).toContain("changes both source and tests");
  expect(await refusal([], project.folder)).toContain("inside a git repository");

  await project.configure({ setup: "exit 3" });
  await project.commit({ "cart.js": FIXED });
  expect(await refusal(["--base", "HEAD~1"])).toContain("exit code 3");
  await project.configure({ gaets: {} });
  await project.commit({ "cart.js": BUGGY });
  expect(await refusal(["--base", "HEAD~1"])).toContain("gaets");

  await git(project.folder, ["clone", "--depth=1", `file://${project.root}`, "shallow"]);
  for (const args of [
    ["--base", "HEAD~1"],
    ["--last", "1"],
  ])
    expect(await refusal(args, join(project.folder, "shallow"))).toContain("git fetch --unshallow");

  await project.git("checkout", "--orphan", "other");
  await project.git("commit", "--message=Afresh");
  expect(await refusal([])).toContain("no history in common with main");
  await project.git("branch", "--move", "main", "stable");
  expect(await refusal([])).toContain("--base <branch>");
  expect(await project.leftBehind()).toEqual([]);
});

it("cleans up after Ctrl-C, and gives no verdict", async (t) => {
  const project = await open(t);
  await project.configure({ gates: { test: "sleep 600" } });
  await project.commit({ "cart.js": FIXED });
  const running = project.check(["--json", "--base", "HEAD~1"]);
  await new Promise((resolve) => running.child.stderr.on("data", (text) => /sleep 600/.test(text) && resolve(true)));
  running.child.kill("SIGINT");
  const { code, stdout } = await running;
  expect({ code, ...JSON.parse(stdout) }).toEqual({ code: 130, status: "error", reason: "The check was interrupted." });
  expect(await project.leftBehind()).toEqual([]);
});
