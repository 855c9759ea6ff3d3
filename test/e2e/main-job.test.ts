import { describe, expect, it } from "vitest";
import { APP_BOT } from "../rig/world.ts";
import { conversations, FIXED, openShop } from "./shop.ts";

describe("a card moved on the board", () => {
  it("ends as a ready pull request, one job a stage", async (t) => {
    const { world, issue } = await openShop(t);
    await world.settle();
    await issue.move("Research");
    await world.settle();

    expect(issue.runs.map((run) => [run.outputs.stage, run.conclusion])).toEqual(
      ["research", "architecture", "test-design", "implementation", "audit"].map((stage) => [stage, "success"]),
    );
    expect(conversations(world)).toEqual(["researcher", "architect", "test-designer", "developer", "auditor"]);
    expect(issue.columns).toEqual([
      "Backlog",
      "Research",
      "Architecture",
      "TestDesign",
      "Implementation",
      "Audit",
      "Review",
    ]);
    expect(issue.comments.map(({ body }) => /^#+ (.*)/m.exec(body)?.[1])).toEqual([
      "Ready for review",
      "Research Findings",
      "Architecture Approach",
      "Test Plan",
      "Audit Approved",
    ]);
    expect(world.pulls).toMatchObject([{ draft: false, author: APP_BOT, head: "castle/1-totals-ignore-the-count" }]);
    expect(world.pulls[0].body).toContain("Closes #1");
    expect(await world.file(world.pulls[0].head, "cart.js")).toBe(FIXED);
    expect(issue.runs.at(-1).outputs).toMatchObject({ status: "ready", "pull-request": "2" });
    expect(issue.runs.at(-1).summary).toContain("Ready for review");
  });
});
