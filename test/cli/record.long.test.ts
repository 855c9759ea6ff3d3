import { writeFile } from "node:fs/promises";
import { describe, it } from "vitest";
import { castle } from "../admin/records.ts";
import { conversations, FIXED, honest, mend } from "../e2e/shop.ts";
import { git } from "../rig/github/repository.ts";
import { fail, submit } from "../rig/model.ts";
import { needs } from "../rig/programs.ts";
import { BRANCH, ISSUE_TEXT, openProject } from "./project.ts";
import { rewrite } from "../git/rewrite.ts";

const config = { stages: { architecture: false, "test-design": false } };
const recordOf = (project) => project.git("for-each-ref", "--format=%(refname)", "refs/castle/local/");

describe.concurrent("a local record", () => {
  it("keeps its identifiers whole, and has no secret in them or in its prose", async (t) => {
    needs(t, "bwrap");
    const secret = "dummy7secret7value";
    const project = await openProject(t, { config, script: { developer: [mend, fail(401), submit()] } });
    await writeFile(project.issueFile, `${ISSUE_TEXT.replace("count\n", `count ${secret}\n`)}The key is ${secret}.\n`);
    const coincidences = {
      A_TOKEN: "ignore-the",
      B_TOKEN: "implementation",
      C_TOKEN: "call_0_0",
      D_TOKEN: "toolResult",
    };
    const env = { ...project.model.env(), ...coincidences, SHOP_SECRET: secret };
    await project.run([], { env });

    const branch = `${BRANCH}-redacted`;
    t.expect(await project.run([], { env })).toMatchObject({ code: 0, branch });
    t.expect(conversations(project)).toEqual(["researcher", "developer", "auditor"]);
    const calls = project.model.requests.length;
    t.expect((await project.start([], { env })).stdout).toContain(`Branch: ${branch}`);
    t.expect(project.model.requests).toHaveLength(calls);
    t.expect(await project.refs()).not.toContain(secret);
    t.expect(await project.git("show", "--text", await recordOf(project))).not.toContain(secret);
    t.expect((await castle({ cwd: project.root, env: {} }, "logs", project.issueFile)).code).toBe(0);
  });

  it("knows that its branch was merged by a squash and deleted, and pays nothing more", async (t) => {
    needs(t, "bwrap");
    const project = await openProject(t, { config });
    await project.run();
    const calls = project.model.requests.length;
    await project.commit({ "NOTES.md": "Other work\n" });
    await project.git("merge", "--squash", BRANCH);
    await project.commit({});
    await project.git("branch", "-D", BRANCH);
    await project.commit({ "cart.js": `${FIXED}// Later work\n` });

    const status = await castle({ cwd: project.root, env: {} }, "status", "--json");
    t.expect(JSON.parse(status.stdout).totals).toMatchObject({ pulls: 1, merged: 1 });
    const merged = { code: 0, status: "ready", reason: "Merged." };
    t.expect([await project.run(), await project.run()]).toMatchObject([merged, merged]);
    t.expect(project.model.requests).toHaveLength(calls);
  });

  it("is set aside when damaged, and a retry does again only what was lost", { timeout: 600_000 }, async (t) => {
    needs(t, "bwrap");
    const project = await openProject(t, { config, script: { developer: [mend, fail(401)] } });
    const { usage } = await project.run();
    const ref = await recordOf(project);
    const whole = await project.git("rev-parse", ref);
    const { transcript } = JSON.parse(await project.git("show", `${ref}:state.json`)).checkpoint;
    const cutShort = (bytes) => bytes.subarray(0, -30);
    const cases = [
      { file: "state.json", change: cutShort, stage: "Research" },
      { file: "state.json", change: (bytes) => `${bytes}`.replace('"title":', "<<<<<<<"), stage: "Research" },
      { file: "state.json", change: (bytes) => `${bytes}`.replace('"specs": [', '"specs": [7,'), stage: "Research" },
      { file: "state.json", change: () => null, stage: "Research", usd: 0 },
      { file: "reports/research.json", change: () => "[]", stage: "Research" },
      { file: transcript, change: cutShort, stage: "Implementation" },
      { file: "checkpoint/work.bundle", change: cutShort, stage: "Implementation", isFinished: true },
      { file: "state.json", change: () => "garbage", stage: "Research", usd: 0, isFinished: true },
    ];
    for (const { file, change, stage, usd = usage.usd, isFinished } of cases) {
      await project.git("update-ref", ref, whole);
      const damaged = await rewrite(project.root, ref, file, change);
      const calls = project.model.requests.length;

      const { code, reason, usage: counted } = await project.run();
      t.expect([code, project.model.requests.length]).toEqual([1, calls]);
      t.expect(reason).toMatch(new RegExp(`^The record was damaged · ${stage}[^]*${file}[^]*start afresh`));
      t.expect(await project.git("rev-parse", /refs\/castle\/damaged\/[\w-]+/.exec(reason)![0])).toBe(damaged);
      t.expect(counted.usd).toBe(usd);
      if (!isFinished) continue;
      project.model.script.developer = honest;
      const { branch } = await project.run();
      t.expect(await project.git("show", `${branch}:cart.js`)).toBe(FIXED.trim());
    }

    const blob = await git(project.root, ["rev-parse", "HEAD:cart.js"]);
    for (const each of [ref, "refs/castle/local-fleet"]) await project.git("update-ref", each, `${blob}`.trim());
    const status = await castle({ cwd: project.root, env: {} }, "status");
    t.expect(status).toMatchObject({ code: 0, stderr: t.expect.stringContaining(`${ref}:state.json is missing`) });
    const { reason, stderr } = await project.run();
    t.expect(reason).toMatch(/^The record was damaged/);
    t.expect(stderr).toContain("refs/castle/local-fleet is damaged");
  });
});
