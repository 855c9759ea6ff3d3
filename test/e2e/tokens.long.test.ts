import { describe, it } from "vitest";
import { submit } from "../rig/model.ts";
import { ACTIONS_BOT } from "../rig/world.ts";
import { asks, FIXED, openShop, requestsOf, stagesRun } from "./shop.ts";

describe.concurrent("the job's token", () => {
  it("is a personal one: a manual run moves the card, and speaks OpenAI's format", async (t) => {
    const { expect } = t;
    const { world, issue } = await openShop(t, { auth: "personal", api: "openai" });
    await issue.dispatch({ stage: "implementation" });
    await world.settle();

    expect(issue.runs.map((run) => run.conclusion)).toEqual(["success", "success"]);
    expect(issue.columns).toEqual(["Backlog", "Implementation", "Audit", "Review"]);
    expect(world.pulls).toMatchObject([{ draft: false, author: "alice" }]);
    expect(await world.file(world.pulls[0].head, "cart.js")).toBe(FIXED);
    expect(world.model.requests.every(({ api, model }) => api !== "anthropic" && model.startsWith("gpt"))).toBe(true);
    expect(issue.runs.map((run) => run.log).join()).not.toContain(world.secrets.CASTLE_TOKEN);
  });

  it("is the default one: a small issue needs no App and no board", async (t) => {
    const { expect } = t;
    const { world, issue } = await openShop(t, {
      auth: "default",
      board: false,
      script: { researcher: submit({ size: "small", plan: { approach: "Multiply by the count." } }) },
    });
    await issue.dispatch();
    await world.settle();

    expect(stagesRun(issue)).toEqual(["research", "implementation", "audit"]);
    expect(requestsOf(world, "developer")[0].text).toContain("Multiply by the count.");
    expect(world.pulls).toMatchObject([{ draft: false, author: ACTIONS_BOT }]);
    expect(issue.status).toContain("Ready for review");
    expect(issue.comments.map(({ author }) => author)).toEqual([ACTIONS_BOT, ACTIONS_BOT, ACTIONS_BOT]);

    const typo = await issue.dispatch({ stage: "implementaton" });
    await world.settle();
    expect(typo.conclusion).toBe("failure");
    expect(typo.annotations[0].message).toContain("Try `/castle run implementation`");
  });

  it("cannot see the board: a move costs nothing and names the remedy, and a comment still works", async (t) => {
    const { expect } = t;
    const { world, issue } = await openShop(t, { appEnv: { CASTLE_BOARD_REPOS: "" }, script: { researcher: asks } });
    await issue.move("Research");
    await world.settle();

    expect(issue.runs.map((run) => run.conclusion)).toEqual(["failure"]);
    expect(issue.status).toMatch(/cannot see the board.*CASTLE_BOARD_REPOS.*`project` scope.*Comments and manual runs/);
    expect(world.model.requests).toEqual([]);

    await issue.comment("/castle retry");
    await world.settle();
    expect(issue.status).toMatch(/Needs your answer[^]*cannot see the board/);
    expect(issue.columns).toEqual(["Backlog", "Research"]);
  });
});
