import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, it } from "vitest";
import { castle } from "../admin/records.ts";
import { FIXED, honest, mend, requestsOf, write } from "../e2e/shop.ts";
import { call, stall, submit } from "../rig/model.ts";
import { needs } from "../rig/programs.ts";
import { BRANCH, CASTLE, NO_PLANNING, openProject } from "./project.ts";

/** Finishes only the conversation in which `mend` was the first turn, and only if its edits are there. */
const RESUMES = [write("cart.js", "a fresh conversation would start here"), submit()];

describe.concurrent("castle run", () => {
  it.for([
    { when: "its terminal closes", interrupt: (child) => (child.kill("SIGHUP"), child.kill("SIGHUP")) },
    { when: "its output pipe closes", interrupt: (child) => (child.stdout.destroy(), child.stderr.destroy()) },
  ])("keeps the edits and the conversation when $when", async ({ interrupt }, t) => {
    needs(t, "bwrap");
    const developer = [mend, () => (interrupt(first.child), call("read", { path: "cart.js" })), stall()];
    const project = await openProject(t, { config: NO_PLANNING, script: { developer } });
    const first = project.start();
    t.expect((await first).code).toBe(1);

    project.model.script.developer = RESUMES;
    t.expect(await project.run()).toMatchObject({ code: 0, usage: { lostUsd: 0, isUpperEstimate: false } });
    t.expect(await project.git("show", `${BRANCH}:cart.js`)).toBe(FIXED.trim());
  });

  it("refuses an issue that a live run has, takes it from a dead one, and reports what that may have cost", async (t) => {
    needs(t, "bwrap");
    let reached;
    const isWorking = new Promise((resolve) => (reached = resolve));
    const project = await openProject(t, { config: NO_PLANNING, script: { developer: () => (reached(), stall()) } });
    const first = project.start();
    t.onTestFinished(() => void first.child.kill("SIGKILL"));
    await isWorking;
    first.child.kill("SIGSTOP");

    const refs = await project.refs();
    t.expect(await project.run()).toMatchObject({ code: 2, reason: t.expect.stringContaining("already working on") });
    t.expect([await project.refs(), project.model.requests.length]).toEqual([refs, 1]);

    first.child.kill("SIGKILL");
    await first;
    project.model.script.developer = honest;
    const { usage, report } = await project.run();
    t.expect(usage).toMatchObject({ lostUsd: 1, isUpperEstimate: true });
    t.expect(usage.usd).toBeGreaterThan(1);
    t.expect(report).toMatch(/at most \$1\.\d\d, counting \$1\.00 that dead runs had reserved/);
    const terminal = { cwd: project.root, env: {} };
    t.expect((await castle(terminal, "status")).stdout).toMatch(/≤\$1\.\d\d/);
    t.expect((await castle(terminal, "logs", project.issueFile)).stdout).toMatch(/≤\$1\.\d\d/);
  });

  it("keeps runs at the same time within the day's budget, and goes on under a higher one", async (t) => {
    const script = { researcher: () => call("read", { path: "cart.js" }, { usage: { output: 6000 } }) };
    const project = await openProject(t, { config: { budget: { dailyUsd: 1.5 } }, script });
    const run = async (title) => {
      const issueFile = join(project.folder, `${title}.md`);
      await writeFile(issueFile, `# ${title}\n`);
      const { code, stdout } = await castle(
        { cwd: project.root, env: project.model.env() },
        "run",
        issueFile,
        "--json",
        "--sandbox=off",
      );
      return { code, ...JSON.parse(stdout) };
    };

    const results = await Promise.all(["One", "Two", "Three"].map(run));
    for (const result of results)
      t.expect(result).toMatchObject({
        code: 3,
        status: "parked",
        reason: t.expect.stringContaining("budget.dailyUsd"),
      });
    const total = results.reduce((sum, { usage }) => sum + usage.usd, 0);
    t.expect(total).toBeGreaterThan(0);
    t.expect(Number(total.toFixed(6))).toBeLessThanOrEqual(1.5);
    t.expect(JSON.parse(await project.git("show", "refs/castle/local-fleet:fleet.json")).usd).toBeCloseTo(total);

    await project.configure({ budget: { dailyUsd: 50 } });
    project.model.script.researcher = () => submit({ outcome: "refused" });
    t.expect((await run("One")).reason).toMatch(/^Refused/);
  });

  it.for([
    { what: "a log outside the work tree", fill: "cat /dev/zero > ~/filler" },
    { what: "small files in the work tree", fill: "mkdir out; cd out; split -b 200000 -a 4 /dev/urandom" },
  ])(
    "ends with the cause when $what fills the disk, with the conversation no further than the edits",
    async ({ fill }, t) => {
      needs(t, "bwrap");
      const developer = [mend, call("bash", { command: fill }), write("NOTES.md", "Paid for in vain")];
      const project = await openProject(t, { config: NO_PLANNING, script: { developer } });
      const disk = join(project.folder, "disk");
      await mkdir(disk);
      const onSmallDisk = ["bwrap", "--dev-bind", "/", "/", "--size", "12000000", "--tmpfs", disk, ...CASTLE];

      const full = await project.run([], { castle: onSmallDisk, env: { ...project.model.env(), TMPDIR: disk } });
      t.expect(full).toMatchObject({ code: 1, reason: t.expect.stringMatching(/disk is full/) });
      t.expect(requestsOf(project, "developer")).toHaveLength(2);

      // Whether it resumes or starts anew, the developer makes the edits only if its conversation lacks them.
      project.model.script.developer = [mend, submit()];
      const again = await project.run();
      t.expect(again.code, again.reason).toBe(0);
      t.expect(await project.git("show", `${BRANCH}:cart.js`)).toBe(FIXED.trim());
    },
  );
});
