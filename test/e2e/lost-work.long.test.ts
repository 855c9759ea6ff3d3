import { execSync } from "node:child_process";
import { describe, it } from "vitest";
import { isLive } from "../rig/github/tokens.ts";
import { call, stall, submit } from "../rig/model.ts";
import { APP_BOT } from "../rig/world.ts";
import { conclusions, modelCall, NO_APP } from "./runs.ts";
import { conversations, COUNT_TEST, FIXED, mend, openShop, requestsOf, write } from "./shop.ts";

const look = call("read", { path: "cart.js" });

describe.concurrent("paid work", () => {
  it("is published with a renewed token when the App's runs out, and every token is revoked", async (t) => {
    const { world, issue } = await openShop(t);
    const { github } = world;
    const isBranchPush = ({ refs }) => refs?.some((ref) => ref.startsWith("refs/heads/"));
    const expire = () => github.tokens.expire(({ run, kind }) => kind === "installation" && !!run);
    github.intercept(isBranchPush, expire);
    github.intercept("POST /repos/{owner}/{repo}/pulls", expire);
    await issue.move("Implementation");
    await world.settle();

    const refused = github.requests.filter(({ status, run }) => status === 401 && run);
    t.expect(refused.map(({ route }) => route)).toEqual([
      t.expect.stringMatching(/^git /),
      t.expect.stringMatching(/^(POST|GET) /),
      ...refused.slice(2).map(() => "DELETE /installation/token"),
    ]);
    t.expect(world.pulls).toMatchObject([{ author: APP_BOT, draft: false }]);
    t.expect(world.events.filter(({ type, ref }: any) => type === "push" && /heads/.test(ref)).at(-1)).toMatchObject({
      by: APP_BOT,
    });
    t.expect(issue.status).toContain("Ready for review");
    t.expect(conclusions(issue)).toEqual(["success", "success"]);
    t.expect(github.tokens.all.filter((token) => token.run && isLive(token))).toEqual([]);
  });

  it("is kept at the turn cap, after an order to wrap up, and a retry redoes no stage", async (t) => {
    const { world, issue } = await openShop(t, {
      ...NO_APP,
      config: { roles: { developer: { maxTurns: 2 } } },
      script: { developer: [...mend, look, look, look, write("NOTES.md", "Counts count.\n"), submit()] },
    });
    await issue.dispatch({ stage: "test-design" });
    await world.settle();
    const toldToWrapUp = requestsOf(world, "developer").map(({ text }) => text.includes("nearly out of turns"));
    t.expect(toldToWrapUp).toEqual([false, false, true, true, true]);
    t.expect(issue.status).toMatch(/Unfinished · Implementation.*2 turns.*\/castle retry.*The work is kept/s);
    t.expect(await world.branches()).toEqual(["main"]);

    await issue.dispatch({ command: "retry" });
    await world.settle();
    t.expect(conversations(world)).toEqual(["test-designer", "developer", "auditor"]);
    t.expect(requestsOf(world, "developer")[5].text).toContain("no longer applies");
    const files = ["cart.js", "test/count.test.js", "NOTES.md"].map((path) => world.file(world.pulls[0].head, path));
    t.expect(await Promise.all(files)).toEqual([FIXED, COUNT_TEST, "Counts count.\n"]);
  });

  it("is kept when time runs out in the middle of a command", async (t) => {
    const slow = call("bash", { command: "echo half > NOTES.md; sleep 600", timeout: 600 });
    const { world, issue } = await openShop(t, {
      ...NO_APP,
      config: { limits: { stageMinutes: 0.25 } },
      script: { developer: [[...mend, slow], call("bash", { command: "cat NOTES.md cart.js" }), stall()] },
    });
    const run = await issue.dispatch({ stage: "implementation" });
    await world.settle();
    t.expect(issue.status).toMatch(/Unfinished · Implementation.*0\.25 minutes.*The work is kept/s);
    t.expect(run).toMatchObject({ conclusion: "failure", strays: [] });

    await issue.dispatch({ command: "retry" });
    const { last, conversation } = await modelCall(world, 3);
    t.expect(last).toContain(`half\n${FIXED.trim()}`);
    t.expect(conversation).toBe(0);
  });

  it("stays retrievable as a patch when the token may not write a workflow", async (t) => {
    const lint = "on: push\njobs: {}\n";
    const { world, issue } = await openShop(t, {
      ...NO_APP,
      config: { protect: false },
      script: { developer: [[...mend, write(".github/workflows/lint.yml", lint)], submit()] },
    });
    await issue.dispatch({ stage: "implementation" });
    await world.settle();
    t.expect(issue.status).toMatch(/Not published.*`\.github\/workflows\/lint\.yml`.*`workflows` permission/s);
    t.expect([issue.runs.at(-1).conclusion, world.pulls, await world.branches()]).toEqual(["failure", [], ["main"]]);

    const [command] = /git fetch origin .*/.exec(issue.status);
    const changed = execSync(`(${command}) | git apply --index && git diff --cached --name-only`, {
      cwd: await world.clone(),
      env: { PATH: process.env.PATH },
      stdio: "pipe",
    });
    t.expect(String(changed)).toBe(".github/workflows/lint.yml\ncart.js\ntest/count.test.js\n");
  });

  it("stays pushed when Actions may no longer open pull requests, and a retry only opens one", async (t) => {
    const { world, issue } = await openShop(t, NO_APP);
    const { github } = world;
    // The preflight would find the setting if it were off from the start.
    world.model.script.auditor = [() => void (github.settings.actionsMayCreatePulls = false), submit()];
    await issue.dispatch({ stage: "implementation" });
    await world.settle();
    const [branch] = await world.branches();
    t.expect(issue.status).toContain("Allow GitHub Actions to create and approve pull requests");
    t.expect(issue.status).toContain(`/acme/app/compare/main...${branch}`);
    t.expect([issue.runs.at(-1).conclusion, world.pulls]).toEqual(["failure", []]);

    const [calls, since] = [world.model.requests.length, github.requests.length];
    github.settings.actionsMayCreatePulls = true;
    await issue.dispatch({ command: "retry" });
    await world.settle();
    t.expect(world.pulls).toMatchObject([{ head: branch, draft: false }]);
    t.expect([world.model.requests.length, issue.runs.length]).toEqual([calls, 3]);
    t.expect(github.requests.slice(since).flatMap(({ refs = [] }) => refs)).not.toContain(`refs/heads/${branch}`);
    t.expect(issue.status).toContain("Ready for review");
  });
});
