import { appendFile } from "node:fs/promises";
import { describe, it } from "vitest";
import { BUGGY, conversations, COUNT_TEST, FIXED, honest, mend, requestsOf, write } from "../e2e/shop.ts";
import { fail, stall, submit } from "../rig/model.ts";
import { needs } from "../rig/programs.ts";
import { BRANCH, NO_PLANNING, openProject, pathWithoutSandbox } from "./project.ts";

describe.concurrent("castle run", () => {
  it("turns an issue file into a branch, and costs nothing when run again", async (t) => {
    needs(t, "bwrap");
    const project = await openProject(t);
    const { code, stdout, stderr } = await project.start();

    t.expect(code, stderr).toBe(0);
    t.expect(conversations(project)).toEqual(["researcher", "architect", "test-designer", "developer", "auditor"]);
    t.expect(stderr).toMatch(/Research Findings[^]*write cart\.js[^]*Gate test: passed[^]*Audit Approved/);
    t.expect(stderr).not.toContain("\x1b");
    t.expect(stdout).toMatch(new RegExp(`✅ proven[^]*Ready for review[^]*Branch: ${BRANCH}`));
    t.expect(await project.git("show", `${BRANCH}:cart.js`)).toBe(FIXED.trim());
    t.expect(await project.git("log", "--format=%an: %s", `main..${BRANCH}`)).toBe("Alice: Totals ignore the count");

    const [refs, calls] = [await project.refs(), project.model.requests.length];
    const again = await project.start(["--json"], { env: {} });
    t.expect(again.code).toBe(0);
    t.expect(JSON.parse(again.stdout)).toEqual({
      status: "ready",
      reason: "Ready for review.",
      branch: BRANCH,
      report: t.expect.stringContaining("✅ proven"),
      usage: t.expect.objectContaining({ calls, usd: t.expect.any(Number), tokens: t.expect.any(Number) }),
    });
    t.expect([await project.refs(), project.model.requests.length]).toEqual([refs, calls]);
  });

  it("keeps red work, writes it to a branch on --draft, and mends it on the next run", async (t) => {
    needs(t, "bwrap");
    const project = await openProject(t, {
      config: { ...NO_PLANNING, limits: { gateRetries: 0, hunkSeconds: 0 } },
      script: { developer: [write("test/count.test.js", COUNT_TEST), submit(), ...honest] },
    });
    const red = await project.run();
    t.expect(red).toMatchObject({ code: 1, status: "failed", branch: null, report: null });
    t.expect(red.reason).toMatch(/^Gates failed[^]*2 == 6[^]*What was tried[^]*--draft/);

    const draft = await project.run(["--draft"], { env: {} });
    t.expect(draft).toMatchObject({ code: 1, branch: BRANCH, report: t.expect.stringContaining("the gates failed") });
    t.expect(draft.reason).not.toContain("--draft");
    t.expect(await project.git("show", `${BRANCH}:cart.js`)).toBe(BUGGY.trim());

    t.expect(await project.run()).toMatchObject({ code: 0, status: "ready", branch: BRANCH });
    t.expect(await project.git("show", `${BRANCH}:cart.js`)).toBe(FIXED.trim());
    t.expect(conversations(project)).toEqual(["developer", "auditor"]);
  });

  it("resumes at the stage that failed, on the same base though HEAD has moved", async (t) => {
    needs(t, "bwrap");
    const project = await openProject(t, { config: NO_PLANNING, script: { auditor: [fail(401), submit()] } });
    const base = await project.git("rev-parse", "HEAD");
    const failed = await project.run();
    t.expect(failed).toMatchObject({
      code: 1,
      reason: t.expect.stringMatching(/^Failed · Audit[^]*ANTHROPIC_API_KEY/),
    });

    await project.commit({ "NOTES.md": "Later work\n" });
    t.expect(await project.run()).toMatchObject({ code: 0, branch: BRANCH });
    t.expect(requestsOf(project, "developer")).toHaveLength(honest.length);
    t.expect(await project.git("rev-parse", `${BRANCH}^`)).toBe(base);
  });

  it("keeps the developer's edits and conversation over a Ctrl-C", async (t) => {
    needs(t, "bwrap");
    const interrupt = () => (first.child.kill("SIGINT"), stall());
    const project = await openProject(t, { config: NO_PLANNING, script: { developer: [mend, interrupt] } });
    const first = project.start();
    t.expect(await first).toMatchObject({ code: 1, stdout: t.expect.stringMatching(/^Cancelled[^]*Run it again/) });

    project.model.script.developer = [write("cart.js", "a fresh conversation would start here"), submit()];
    t.expect(await project.run()).toMatchObject({ code: 0, status: "ready" });
    t.expect(await project.git("show", `${BRANCH}:cart.js`)).toBe(FIXED.trim());
  });

  it("parks with a question, and takes the answer from the issue file", async (t) => {
    needs(t, "bwrap");
    const readings = ["Multiply by the count", "List each piece"];
    const project = await openProject(t, {
      script: { researcher: [submit({ outcome: "two-readings", readings }), submit()], architect: fail(401) },
    });
    const parked = await project.run();
    t.expect(parked).toMatchObject({ code: 3, status: "parked", branch: null });
    t.expect(parked.reason).toMatch(/1\. Multiply by the count\n2\. List each piece\nAnswer in the issue file/);

    await appendFile(project.issueFile, "\nI mean the first: multiply.\n");
    t.expect((await project.run()).reason).toMatch(/^Failed · Architecture/);
    t.expect(requestsOf(project, "researcher")[1].last).toContain("I mean the first: multiply.");
  });

  it("parks at --budget, and goes on under a higher one with the model that --model names", async (t) => {
    needs(t, "bwrap");
    const project = await openProject(t, { config: { ...NO_PLANNING, model: "anthropic/claude-sonnet-4-6" } });
    const parked = await project.run(["--budget", "0.01"]);
    t.expect(parked).toMatchObject({ code: 3, reason: t.expect.stringMatching(/of \$0\.01[^]*higher --budget/) });
    t.expect(parked.usage.usd).toBeLessThanOrEqual(0.01);

    const before = project.model.requests.length;
    t.expect(await project.run(["--budget", "5", "--model", "anthropic/claude-haiku-4-5"])).toMatchObject({ code: 0 });
    const models = project.model.requests.slice(before).map(({ model }) => model);
    t.expect(new Set(models)).toEqual(new Set(["claude-haiku-4-5"]));
  });

  it("spends nothing without a sandbox, until told --sandbox off; here on a provider of the user's own", async (t) => {
    const project = await openProject(t);
    const providers = { lab: { baseUrl: `${project.model.url}/v1`, keyEnv: "LAB_KEY" } };
    await project.configure({ ...NO_PLANNING, providers, model: "lab/coder-7b" });
    const env = { PATH: await pathWithoutSandbox(project.folder), LAB_KEY: project.model.key };

    t.expect(await project.run([], { env })).toMatchObject({
      code: 1,
      reason: t.expect.stringContaining("--sandbox off"),
    });
    t.expect(project.model.requests).toEqual([]);

    const unboxed = await project.run(["--sandbox", "off"], { env });
    t.expect(unboxed, unboxed.reason).toMatchObject({ code: 0, branch: BRANCH });
    t.expect(project.model.requests[0]).toMatchObject({ model: "coder-7b", body: { stream: true } });
  });
});
