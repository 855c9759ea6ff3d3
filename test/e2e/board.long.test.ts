import { describe, it } from "vitest";
import { stringify } from "yaml";
import { stall } from "../rig/model.ts";
import { asks, conversations, openShop, SHOP_CONFIG, stagesRun } from "./shop.ts";

describe.concurrent("a repository's own board and config", () => {
  it("has a mistake, which costs nothing and is reported with its line, key and nearest name", async (t) => {
    const { expect } = t;
    const config = "shortcut: true\nlimits:\n  rejectons: 2";
    const { world, issue } = await openShop(t, { config, script: { researcher: asks } });
    await issue.move("Research");
    await world.settle();

    const mistake = /castle\.yml:3: limits\.rejectons: .*rejections/;
    expect(issue.runs.map((run) => run.conclusion)).toEqual(["failure"]);
    expect(issue.status).toMatch(mistake);
    expect(issue.runs[0].annotations[0].message).toMatch(mistake);
    expect(world.model.requests).toEqual([]);

    const text = await world.file("main", ".github/castle.yml");
    await world.commit("main", { ".github/castle.yml": text.replace("rejectons", "rejections") });
    await issue.comment("/castle retry");
    await world.settle();
    expect(conversations(world)).toEqual(["researcher"]);
    expect(issue.column).toBe("Needs input");
  });

  it("drops a stage, and renames, shares and lacks columns; a card dropped in a later one starts there", async (t) => {
    const { expect } = t;
    const columns = { research: "Explore", architecture: "Plan", "test-design": "Plan", implementation: "In progress" };
    const { world, issue } = await openShop(t, {
      board: { columns: ["Todo", "Explore", "📐 PLAN", "🚧 In Progress", "review 👀", "Done"] },
      config: stringify({ ...SHOP_CONFIG, columns, stages: { architecture: false } }),
    });
    await issue.move("📐 PLAN");
    await world.settle();

    expect(stagesRun(issue)).toEqual(["test-design", "implementation", "audit"]);
    expect(issue.runs).toHaveLength(3);
    expect(issue.columns).toEqual(["Todo", "📐 PLAN", "🚧 In Progress", "review 👀"]);
    expect(issue.status).toContain('has no column "Audit", "Needs input"');
    expect(issue.status).toMatch(/➖ Research.*\n\| ✅ TestDesign/);
    expect(world.pulls).toMatchObject([{ draft: false }]);
  });

  it("has an automation that moves the card, which is undone once and stops nothing", async (t) => {
    const { expect } = t;
    const { world, issue } = await openShop(t, { script: { researcher: stall() } });
    const seen = async () => (await issue.record()).card.column;
    await issue.move("Research");
    await world.until(() => world.model.requests.length);

    await issue.move("Backlog", { automation: true });
    await world.until(async () => (await issue.record()).card.undone);
    await expect.poll(() => issue.column, { timeout: 30_000 }).toBe("Research");

    await issue.move("Done", { automation: true });
    await world.until(async () => (await seen()) === "Done");
    expect(await issue.record()).toMatchObject({ status: "running", owed: [] });
    expect(issue.columns).toEqual(["Backlog", "Research", "Backlog", "Research", "Done"]);
    expect(issue.runs).toHaveLength(1);
  });
});
