import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "vitest";
import { scratchFolder, start } from "../cli/project.ts";
import { bundle, projectRoot } from "../rig/bundle.ts";
import { fail, startModel } from "../rig/model.ts";
import { needs } from "../rig/programs.ts";

async function demo(t, env: object = {}, ...args: string[]) {
  const HOME = await scratchFolder(t);
  return start(["npm", "run", "--silent", "--no-update-notifier", "demo", "--", ...args], {
    cwd: projectRoot,
    env: { HOME, CASTLE_DIST: bundle, ...env },
  });
}

describe.concurrent("npm run demo", () => {
  it("shows the webhook, the App, five jobs, the card, the comments and the diff, with no key", async (t) => {
    const { code, stdout, stderr } = await demo(t);

    t.expect(code, stdout + stderr).toBe(0);
    t.expect(stdout).toMatch(/replies are scripted[^]*Webhook +projects_v2_item\.edited[^]*App +alice may write/);
    t.expect(stdout.match(/Job \d +ends: success/g)).toHaveLength(5);
    t.expect(stdout).toMatch(/Research Findings[^]*Architecture Approach[^]*Test Plan[^]*Audit Approved/);
    t.expect(stdout).toContain("Backlog → Research → Architecture → TestDesign → Implementation → Audit → Review");
    const words = (text) =>
      text
        .replace(/^ *[>│]/gm, "")
        .replace(/on `\w{7}`/, "")
        .replace(/\s+/g, " ");
    const readme = readFileSync(join(projectRoot, "README.md"), "utf8");
    t.expect(words(stdout), "The README quotes the demo").toContain(words(readme.match(/^>.*\n/gm).join("")));
    t.expect(stdout).toMatch(/✅ proven[^]*Closes #1[^]*\n\+ {2}const leftover =/);
  });

  it("hands the job the user's key for the model that --model names", async (t) => {
    needs(t, "bwrap");
    const model = await startModel({ researcher: fail(402) });
    t.onTestFinished(() => model.close());
    const { code, stdout } = await demo(t, model.env("openai"), "--model", "openai/coder-7b");

    t.expect(model.requests).toMatchObject([{ role: "researcher", model: "coder-7b" }]);
    t.expect(model.violations).toEqual([]);
    t.expect(code).toBe(1);
    t.expect(stdout).toContain("Failed · Research");
    t.expect(stdout).not.toContain(model.key);
  });
});
