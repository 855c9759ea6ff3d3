import { describe, it } from "vitest";
import { stall } from "../rig/model.ts";
import { ACTIONS_BOT, APP_BOT } from "../rig/world.ts";
import { conclusions, HAND_BACK, modelCall, NO_APP } from "./runs.ts";
import { conversations, openShop } from "./shop.ts";

describe.concurrent("while the App is down", () => {
  it("the stages go on, and the push, the pull request and the move wait for its return", async (t) => {
    const { world, issue } = await openShop(t);
    await world.app.stop();
    await issue.dispatch({ stage: "implementation" });
    await world.settle();
    t.expect(conclusions(issue)).toEqual(["success", "failure"]);
    t.expect([issue.runs[1].actor, ...issue.comments.map(({ author }) => author)]).toEqual(Array(3).fill(ACTIONS_BOT));
    t.expect(issue.status).toContain("Waiting until it is back: the push, the pull request, the card's move.");
    t.expect([await world.branches(), world.pulls, issue.column]).toEqual([["main"], [], "Backlog"]);

    await world.app.start();
    await world.until(() => issue.runs[2]);
    await world.settle();
    t.expect(world.pulls).toMatchObject([{ author: APP_BOT, draft: false }]);
    t.expect([issue.column, issue.comments.length]).toEqual(["Review", 2]);
    t.expect(issue.status).toContain("Ready for review");
    t.expect(conversations(world)).toEqual(["developer", "auditor"]);
  });

  it("a move that its job could not see is taken up on its return, and so is an end in mid-outage", async (t) => {
    async function goDown() {
      await world.app.stop();
      world.github.tokens.expire();
    }
    const { world, issue } = await openShop(t, { script: { researcher: [goDown, HAND_BACK] } });
    const { runner } = world.github;
    runner.pause();
    await issue.move("Research");
    await world.settle();
    await world.app.stop();
    runner.resume();
    await world.settle();
    t.expect([conclusions(issue), world.model.requests]).toEqual([["failure"], []]);

    await world.app.start();
    await world.until(() => issue.runs[1]);
    await world.settle();
    t.expect(issue.status).toMatch(/Cannot be implemented.*Waiting until it is back: the card's move/s);
    t.expect(issue.column).toBe("Research");

    await world.app.start();
    await world.until(() => issue.runs[2]);
    await world.settle();
    t.expect([issue.column, world.model.requests.length]).toEqual(["Needs input", 1]);
    t.expect(issue.status).not.toContain("Owed");
  });
});

describe.concurrent("while GitHub is in trouble", () => {
  it("a job waits out rate limits and 5xx, and holds on to a result that it has paid for", async (t) => {
    function breakGit() {
      // The result's push lands, but git hears nothing of that for longer than it tries by itself.
      github.intercept("git push", async (_, proceed) => {
        await proceed();
        github.intercept("git refs", { status: 503 }, { times: 4 });
        return { status: 502 };
      });
    }
    const { world, issue } = await openShop(t, { ...NO_APP, script: { researcher: [breakGit, HAND_BACK] } });
    const { github } = world;
    const limit = { status: 403, headers: { "retry-after": "1" }, body: { message: "secondary rate limit" } };
    github.intercept("Thread", limit);
    github.intercept("git fetch", { status: 429 });
    github.intercept(issue.recordRef, { when: "after", drop: true });
    github.intercept("addComment", { when: "after", drop: true });
    const run = await issue.dispatch();
    await world.settle();

    t.expect(github.requests.filter(({ status }) => status === 503)).toHaveLength(4);
    t.expect(run).toMatchObject({ conclusion: "success", outputs: { status: "parked" } });
    t.expect(run.log).toContain("rate limit is reached. Waiting 1 s.");
    t.expect([world.model.requests.length, issue.comments.length]).toEqual([1, 3]);
  });

  it("a stop is not lost because the one look at it failed", async (t) => {
    const { world, issue } = await openShop(t, { ...NO_APP, script: { researcher: [stall()] } });
    const { github } = world;
    const run = await issue.dispatch();
    await modelCall(world, 1);
    github.intercept("Thread", { status: 400 });
    await issue.comment("/castle stop");
    await world.settle();

    t.expect(run.log).toContain("Looking for requests failed");
    t.expect(issue.status).toContain("alice asked Castle to stop.");
    t.expect(world.model.requests).toHaveLength(1);
  });
});
