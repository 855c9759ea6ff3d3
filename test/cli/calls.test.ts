import { writeFile } from "node:fs/promises";
import { describe, it } from "vitest";
import { BRANCH, CASTLE, openProject, start } from "./project.ts";

describe.concurrent("castle run, before any spend", () => {
  it("shows the plan on --dry-run, with no model call and no ref written", async (t) => {
    const project = await openProject(t, { config: { setup: "make deps", stages: { architecture: false } } });
    const refs = await project.refs();
    const plan = await project.run(["--dry-run", "--budget", "3", "--model", "anthropic/claude-haiku-4-5"]);

    t.expect(plan).toMatchObject({ code: 0, title: "Totals ignore the count", branch: BRANCH, budgetUsd: 3 });
    t.expect(plan.stages).toEqual(
      ["research", "test-design", "implementation", "audit"].map((stage) => ({
        stage,
        model: "anthropic/claude-haiku-4-5",
      })),
    );
    const keyless = await project.start(["--dry-run"], { env: {} });
    t.expect(keyless.code).toBe(0);
    t.expect(keyless.stdout).toMatch(/Set-up: +make deps\nGate: +test: node test\/run\.js[^]*Missing: No model key/);
    t.expect([await project.refs(), project.model.requests]).toEqual([refs, []]);
  });

  it("names a config mistake's line, key and nearest name", async (t) => {
    const project = await openProject(t);
    await project.commit({ ".github/castle.yml": "limits:\n  rejectons: 2\n" });
    const refs = await project.refs();
    const result = await project.run();

    t.expect(result).toMatchObject({ code: 2, status: "failed", branch: null, report: null, usage: null });
    t.expect(result.stderr).toMatch(/castle\.yml:2[^]*rejectons[^]*rejections/);
    t.expect([await project.refs(), project.model.requests]).toEqual([refs, []]);
  });

  it("says what is wrong with a call, exits with 2 and records nothing", async (t) => {
    const project = await openProject(t);
    const refs = await project.refs();
    const refused = async (result: Promise<object>, reason: RegExp) =>
      t.expect(await result).toMatchObject({ code: 2, status: "failed", reason: t.expect.stringMatching(reason) });

    await refused(project.run([], { env: {} }), /Set ANTHROPIC_API_KEY/);
    await refused(project.run(["--model", "antropic/claude-haiku-4-5"]), /Did you mean "anthropic"/);
    await refused(project.run(["--budget", "lots"]), /US dollars/);
    await refused(project.run(["--sandbox", "maybe"]), /on, off/);
    await refused(project.run(["--draft"]), /no work/);
    await refused(project.run([], { cwd: project.folder }), /inside a git repository/);
    await writeFile(project.issueFile, "\n\n");
    await refused(project.run(), /ISSUE\.md is empty/);
    t.expect([await project.refs(), project.model.requests]).toEqual([refs, []]);
  });

  it("asks for a first commit, and for an issue file that exists", async (t) => {
    const project = await openProject(t);
    await project.git("checkout", "--orphan", "fresh");
    t.expect(await project.run()).toMatchObject({ code: 2, reason: t.expect.stringContaining("no commit yet") });
    const missing = await start([...CASTLE, "run", "nope.md"], { cwd: project.root, env: {} });
    t.expect(missing).toMatchObject({ code: 2, stdout: "", stderr: t.expect.stringContaining("no issue file") });
  });
});
