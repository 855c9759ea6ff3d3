import { describe, it } from "vitest";
import { call, stall, submit } from "../rig/model.ts";
import { asks, conversations, openShop, requestsOf, sentToModels } from "./shop.ts";

describe.concurrent("a person who steps in", () => {
  it("steers and stops a running stage, which watches at no cost, and then closes the issue", async (t) => {
    const { expect } = t;
    const { world, issue } = await openShop(t);
    const polls = (status) => world.github.requests.filter((request) => request.status === status);
    const reads = () => world.github.requests.filter(({ operation }) => operation === "Thread").length;
    const steer = async () => {
      await world.until(() => polls(304).some(({ path }) => path.includes("projectsV2")));
      const before = reads();
      await issue.comment("Mind the rounding.");
      await world.until(() => reads() > before && !world.github.requests.some(({ status }) => !status));
      await issue.record();
      return call("read", { path: "cart.js" });
    };
    world.model.script.researcher = [steer, call("find", { glob: "*.js" }), stall({ times: 2 })];
    await issue.move("Research");
    await world.until(() => world.model.requests.length === 3);

    expect(polls(304).map(({ path }) => path)).toContainEqual(expect.stringMatching(/projectsV2\/3\/items/));
    expect(world.model.requests[2].text).toContain("alice: Mind the rounding.");

    await issue.comment("/castle stop", { by: "bob" });
    await world.settle();
    expect(issue.status).toMatch(/Stopped · Research\n\nbob asked Castle to stop[^]*`\/castle retry`/);
    expect(issue.runs.map((run) => [run.conclusion, run.outputs.status])).toEqual([
      ["success", "stopped"],
      ["success", "idle"],
    ]);

    await issue.comment("/castle retry");
    await world.until(() => world.model.requests.length === 4);
    expect(world.model.requests[3].turn).toBe(2);
    await issue.close();
    await world.settle();
    expect(issue.status).toContain("The issue was closed.");
    expect(world.model.requests).toHaveLength(4);
    expect(issue.columns).toEqual(["Backlog", "Research", "Done"]);
  });

  it("moves the card away just before an approval: nothing is pushed until they move it back", async (t) => {
    const { expect } = t;
    const { world, issue } = await openShop(t);
    world.model.script.auditor = [() => issue.move("Backlog"), submit()];
    await issue.move("Implementation");
    await world.settle();

    expect(issue.status).toMatch(/Stopped · Audit\n\nalice moved the card to Backlog/);
    expect(issue.columns).toEqual(["Backlog", "Implementation", "Audit", "Backlog"]);
    expect(await world.branches()).toEqual(["main"]);
    expect(world.pulls).toEqual([]);

    await issue.move("Audit");
    await world.settle();
    expect(conversations(world)).toEqual(["developer", "auditor"]);
    expect(world.pulls).toMatchObject([{ draft: false, state: "open" }]);
    expect(issue.column).toBe("Review");
    expect(await world.file("main", "cart.js")).not.toContain("count");
  });

  it("moves the card away a moment before Castle moves it on, which still stops the work", async (t) => {
    const { expect } = t;
    const { world, issue } = await openShop(t);
    world.github.intercept("updateProjectV2ItemFieldValue", async () => {
      await issue.move("Backlog", { by: "bob" });
      await world.until(() => issue.runs.length === 2);
    });
    await issue.move("Architecture");
    await world.settle();

    expect(issue.columns).toEqual(["Backlog", "Architecture", "Backlog", "TestDesign"]);
    expect(issue.status).toMatch(/Stopped · TestDesign\n\nbob moved the card to Backlog/);
    expect(conversations(world)).toEqual(["architect"]);
  });

  it("answers a question, while an outsider's answer leaves the issue parked", async (t) => {
    const { expect } = t;
    const { world, issue } = await openShop(t, { script: { researcher: [asks, submit()] } });
    await issue.move("Research");
    await world.settle();
    expect(issue.column).toBe("Needs input");
    expect(issue.status).toMatch(/Needs your answer[^]*Reply with the reading/);
    expect(issue.comments[1].body).toMatch(/1\. Per piece.*\n2\. Per box/);

    await issue.comment("Per crate.", { by: "outsider" });
    await world.settle();
    expect(issue.runs).toHaveLength(1);

    world.on("event", (event) => event.type === "move" && event.to === "Architecture" && world.github.runner.pause());
    await issue.comment("Per box, please.", { by: "bob" });
    await world.settle();
    expect(requestsOf(world, "researcher").at(-1)).toMatchObject({ conversation: 0, turn: 1 });
    expect(sentToModels(world)).toContain("bob: Per box, please.");
    expect(sentToModels(world)).not.toContain("Per crate");
    expect(issue.columns).toEqual(["Backlog", "Research", "Needs input", "Research", "Architecture"]);
  });
});
