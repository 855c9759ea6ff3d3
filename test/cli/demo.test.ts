import { describe, it } from "vitest";
import { git } from "../rig/github/repository.ts";
import { fail, startModel } from "../rig/model.ts";
import { needs } from "../rig/programs.ts";
import { CASTLE, pathWithoutSandbox, scratchFolder, start } from "./project.ts";

const demo = (folder: string, env: object, ...args: string[]) =>
  start([...CASTLE, "demo", ...args], { cwd: folder, env: { HOME: folder, TMPDIR: folder, ...env } });

describe.concurrent("castle demo", () => {
  it("mends the sample with scripted replies, and says so, even with no sandbox and the user's key set", async (t) => {
    const [folder, model] = [await scratchFolder(t), await startModel()];
    t.onTestFinished(() => model.close());
    const env = { PATH: await pathWithoutSandbox(folder), ...model.env("openai"), ...model.env("anthropic") };
    const { code, stdout, stderr } = await demo(folder, env);

    t.expect(code, stdout + stderr).toBe(0);
    t.expect(stderr).toMatch(/replies are scripted[^]*scripted commands run without one/);
    t.expect(stdout).toMatch(/✅ passed[^]*✅ proven[^]*Ready for review/);
    t.expect(model.requests).toEqual([]);
    const [, repository, args] = /git -C "(.+)" (.+)/.exec(stdout)!;
    t.expect(String(await git(repository, args.split(" ")))).toContain("+  const leftover =");
  });

  it("gives a real model the sample, but never without a sandbox or a key", async (t) => {
    needs(t, "bwrap");
    const [folder, model] = [await scratchFolder(t), await startModel({ researcher: fail(402) })];
    t.onTestFinished(() => model.close());
    const real = (env: object) => demo(folder, env, "--model", "anthropic/claude-haiku-4-5");

    t.expect(await real({})).toMatchObject({ code: 2, stderr: t.expect.stringContaining("ANTHROPIC_API_KEY") });
    const bare = await real({ ...model.env(), PATH: await pathWithoutSandbox(folder) });
    t.expect(bare).toMatchObject({ code: 1, stdout: t.expect.stringContaining("needs bubblewrap") });
    t.expect(model.requests).toEqual([]);

    t.expect((await real(model.env())).stderr).not.toContain("scripted");
    t.expect(model.requests).toMatchObject([{ model: "claude-haiku-4-5", last: t.expect.stringContaining("$33.33") }]);
  });
});
