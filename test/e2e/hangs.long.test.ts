import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "vitest";
import { call, fail, stall, submit } from "../rig/model.ts";
import { conclusions, HAND_BACK, modelCall, NO_APP } from "./runs.ts";
import { conversations, COUNT_TEST, FIXED, mend, openShop, requestsOf, write } from "./shop.ts";

/** Mends the bug, hangs, and adds the test once it is resumed. */
const interrupted = (...onResume) => [
  write("cart.js", FIXED),
  stall(),
  ...onResume,
  write("test/count.test.js", COUNT_TEST),
  submit(),
];

describe.concurrent("a stage that would hang", () => {
  it("ends the watcher that its agent left running", async (t) => {
    const watcher = call("bash", { command: "nohup tail -f cart.js >/dev/null 2>&1 & echo watching" });
    const { world, issue } = await openShop(t, { ...NO_APP, script: { developer: [[...mend, watcher], submit()] } });
    const run = await issue.dispatch({ stage: "implementation" });
    world.github.runner.pause();
    await world.settle();

    t.expect(requestsOf(world, "developer")[1].last).toContain("watching");
    t.expect(run).toMatchObject({ conclusion: "success", strays: [] });
    t.expect((await issue.record()).done).toEqual(["implementation"]);
  });

  it("ends, with the gates' sandbox, when its work tree can no longer be read", async (t) => {
    const spoilIndexes = () => {
      for (const path of readdirSync(world.folder, { recursive: true, encoding: "utf8" }))
        if (/\/git\/index-[\w-]+$/.test(path)) writeFileSync(join(world.folder, path), "A disk fault");
    };
    const { world, issue } = await openShop(t, { ...NO_APP, script: { developer: [mend, spoilIndexes, submit()] } });
    const run = await issue.dispatch({ stage: "implementation" });
    await world.settle();

    t.expect(run).toMatchObject({ conclusion: "failure", strays: [] });
    t.expect(issue.status).toMatch(/Failed · Implementation.*index/s);
  });

  it("stops at its limit when the model's stream stalls, and names the stage and the way on", async (t) => {
    const { world, issue } = await openShop(t, {
      ...NO_APP,
      config: { limits: { stageMinutes: 0.2 } },
      script: { architect: [stall()] },
    });
    const run = await issue.dispatch({ stage: "architecture" });
    await world.settle();

    t.expect(world.model.requests).toHaveLength(1);
    t.expect(conclusions(issue)).toEqual(["failure"]);
    t.expect(run.annotations.at(-1).message).toMatch(/Architecture.*0\.2 minutes/);
    t.expect(issue.status).toMatch(/Unfinished · Architecture.*limits\.stageMinutes.*\/castle retry/s);
  });

  it("fails at once on a refused key or an empty account, and only the latest run's re-run is a retry", async (t) => {
    const { world, issue } = await openShop(t, { script: { researcher: [fail(401), fail(402), HAND_BACK] } });
    await issue.move("Research");
    await world.settle();
    t.expect(issue.status).toMatch(/Failed · Research.*key .* was refused\. Check ANTHROPIC.?_API.?_KEY/s);
    t.expect([world.model.requests.length, conclusions(issue), issue.column]).toEqual([1, ["failure"], "Research"]);

    await issue.comment("/castle retry");
    await world.settle();
    t.expect(issue.status).toMatch(/no credit left\. Add credit, or change ANTHROPIC.?_API.?_KEY/);
    t.expect([world.model.requests.length, issue.runs.length, issue.column]).toEqual([2, 2, "Research"]);

    const [older, latest] = issue.runs;
    const before = await issue.record();
    const stale = older.rerun();
    await world.settle();
    t.expect(stale).toMatchObject({ conclusion: "success", outputs: { status: "idle" } });
    t.expect(await issue.record()).toEqual(before);

    const again = latest.rerun();
    await world.settle();
    t.expect(again).toMatchObject({ conclusion: "success", outputs: { stage: "research", status: "parked" } });
  });
});

describe.concurrent("a run that is cut off", () => {
  it("by a cancel says so, stays stopped, and goes on mid-stage after a retry", async (t) => {
    const { world, issue } = await openShop(t, { grace: [60_000, 2500], script: { developer: interrupted() } });
    await issue.move("Implementation");
    await modelCall(world, 2);
    await issue.runs[0].cancel();
    await world.settle();
    t.expect(issue.status).toMatch(/Cancelled · Implementation.*\/castle retry.*The work is kept/s);
    t.expect([conclusions(issue), issue.runs[0].strays]).toEqual([["cancelled"], []]);

    await issue.comment("/castle retry");
    await world.settle();
    t.expect(conversations(world)).toEqual(["developer", "auditor"]);
    t.expect(await world.file(world.pulls[0].head, "cart.js")).toBe(FIXED);
    t.expect((await issue.record()).spend.lost.usd).toBe(0);
    t.expect(issue.column).toBe("Review");
  });

  it("by a kill is shown as dead, and the next wake-up resumes from the timer's checkpoint", async (t) => {
    let shown;
    const { world, issue } = await openShop(t, {
      ...NO_APP,
      config: { limits: { checkpointMinutes: 0.01 } },
      script: { developer: interrupted(() => void (shown = issue.status)) },
    });
    const run = await issue.dispatch({ stage: "implementation" });
    await modelCall(world, 2);
    await world.until(async () => {
      const { checkpoint, repos } = await issue.record();
      return checkpoint && repos["."].head.sha !== repos["."].base;
    });
    await run.kill();
    await world.settle();
    const { reserved } = (await issue.record()).spend;

    await issue.dispatch();
    await world.settle();
    t.expect(shown).toMatch(/The last run died.*that dead runs had reserved/s);
    t.expect(conversations(world)).toEqual(["developer", "auditor"]);
    t.expect(await world.file(world.pulls[0].head, "cart.js")).toBe(FIXED);
    t.expect((await issue.record()).spend.lost).toEqual(reserved);
    t.expect(issue.status).not.toContain("The last run died");
  });

  it("between checkpoints is not resumed with a conversation that tells of edits which are gone", async (t) => {
    // The first reply uses up the slice, so the record is written again before the second.
    const costly = call("write", { path: "cart.js", content: FIXED }, { usage: { output: 105_000 } });
    const { world, issue } = await openShop(t, { ...NO_APP, script: { developer: [costly, stall()] } });
    const run = await issue.dispatch({ stage: "implementation" });
    await modelCall(world, 2);
    await run.kill();

    const { checkpoint, repos, spend } = await issue.record();
    t.expect(spend.stages.implementation.calls).toBe(1);
    t.expect(checkpoint !== undefined).toBe(repos["."].head.sha !== repos["."].base);
  });

  it("again and again is restarted twice by the App, each slice counting as spent", async (t) => {
    const die = async () => (await issue.runs.at(-1).kill(), stall());
    const { world, issue } = await openShop(t, { script: { researcher: die } });
    await issue.move("Research");
    await world.settle();

    t.expect(issue.runs.map(({ outputs }) => outputs.status)).toEqual([undefined, undefined, undefined, "failed"]);
    t.expect(world.model.requests).toHaveLength(3);
    t.expect(issue.comments.slice(1)).toMatchObject([{ body: t.expect.stringMatching(/@alice .*died 3 times/s) }]);
    t.expect(issue.status).toMatch(/Failed · Research.*died 3 times.*\/castle retry.*\$3\.00 of \$10/s);
    t.expect(issue.status).not.toContain("started it again");
    t.expect(JSON.parse(await world.file("refs/castle/fleet", "fleet.json"))).toMatchObject({ usd: 3, active: {} });
  });

  it("by a cancel that it has no time to record is marked cancelled by the App, not restarted", async (t) => {
    const { world, issue } = await openShop(t, { script: { researcher: [stall()] } });
    await issue.move("Research");
    await modelCall(world, 1);
    await Promise.all([issue.runs[0].cancel(), issue.runs[0].kill()]);
    await world.settle();

    t.expect(issue.status).toContain("Cancelled · Research");
    t.expect([world.model.requests.length, conclusions(issue)]).toEqual([1, ["cancelled", "success"]]);
  });

  it("from its record by another writer stops, and writes nothing more", async (t) => {
    let taken, since;
    async function takeOver() {
      const state = { ...(await issue.record()), holder: { id: "7", attempt: 1, step: 1 } };
      taken = await world.commit(issue.recordRef, { "state.json": JSON.stringify(state) });
      since = world.github.requests.length;
    }
    const { world, issue } = await openShop(t, {
      ...NO_APP,
      config: { limits: { checkpointMinutes: 0.01 } },
      script: { researcher: [takeOver, call("read", { path: "cart.js" }), stall()] },
    });
    const run = await issue.dispatch();
    await world.settle();

    t.expect(conclusions(issue)).toEqual(["failure"]);
    t.expect(run.annotations.at(-1).message).toContain("Another run has taken over");
    t.expect(world.github.requests.slice(since).filter(({ write }) => write)).toEqual([]);
    t.expect((await world.repository.refs()).get(issue.recordRef)).toBe(taken);
  });
});
