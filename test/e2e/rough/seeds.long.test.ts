import { describe, it } from "vitest";
import { conversations, FIXED, openShop } from "../shop.ts";

// `npm run test:rough` runs every seed, and `npm run test:rough -- -t "seed 7 with the App"` one.
const SEEDS = process.env.ROUGH_SEEDS === "all" ? Array.from({ length: 20 }, (_, index) => index + 1) : [1];

const MODES = {
  "the workflow alone": { auth: "default", board: false, triggers: true },
  "a personal token": { auth: "personal", board: { owner: "alice" }, triggers: true },
  "the App": { auth: "app" },
} as const;

const QUESTION = "GitHub has not recorded who moved it";

describe.each(SEEDS)("on a rough GitHub, seed %i", (rough) => {
  it.for(Object.entries(MODES))("with %s", { timeout: 900_000 }, async ([, mode], t) => {
    // The sandbox asks nothing of GitHub, and costs time.
    const { world, issue } = await openShop(t, { ...mode, rough, with: { sandbox: "off" } });
    const { runner } = world.github;
    const questions = () => issue.comments.filter(({ body }) => body.includes(QUESTION));
    async function sweep() {
      await runner.schedule();
      await world.settle();
    }
    // In one stage come a sweep and a late wake-up. Both read the runs just when a list of them is most out of date.
    world.on("event", (event) => {
      const isThatStage = event.type === "job" && event.run.inputs.request === `next:${2 + (rough % 4)}`;
      if (!isThatStage || event.action !== "started") return;
      void issue.dispatch({ request: "checks:0" });
      if (mode.auth !== "app") void runner.schedule();
    });

    if (mode.auth === "default") await issue.comment("/castle run");
    else await issue.move("Research");
    const isNameless = mode.auth === "personal" && issue.data.timeline.length === 0;
    await world.settle();
    // A sweep that comes too early to see the move leaves it to the next.
    if (mode.auth === "personal") while (issue.runs.length + questions().length === 0) await sweep();
    if (isNameless) {
      await sweep();
      t.expect(world.model.requests).toEqual([]);
      await issue.comment(/`(\/castle .+)`/.exec(questions()[0].body)[1]);
      await world.settle();
    }
    if (mode.auth !== "app") await sweep();

    t.expect(world.runs.filter(({ conclusion }) => !["success", "skipped"].includes(conclusion))).toEqual([]);
    t.expect(world.pulls).toMatchObject([{ draft: false, state: "open" }]);
    t.expect(await world.file(world.pulls[0].head, "cart.js")).toBe(FIXED);
    t.expect(conversations(world)).toEqual(["researcher", "architect", "test-designer", "developer", "auditor"]);
    // A stage that went on from a checkpoint is the same conversation, so only the count of calls shows a repeated one.
    const { spend } = await issue.record();
    const calls = Object.values<any>(spend.stages).reduce((sum, usage) => sum + usage.calls, 0);
    t.expect([calls, spend.lost.usd]).toEqual([world.model.requests.length, 0]);
    t.expect(questions()).toHaveLength(isNameless ? 1 : 0);
    t.expect(issue.comments.filter(({ body }) => body.startsWith("<!-- castle:"))).toHaveLength(isNameless ? 6 : 5);
    t.expect(issue.status).toContain("Ready for review");
    t.expect(JSON.stringify(issue.comments)).not.toContain("died");
    t.expect(issue.column).toBe(mode.auth === "default" ? undefined : "Review");
  });
});
