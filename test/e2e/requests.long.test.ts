import { expect, it } from "vitest";
import { parseConfig } from "../../src/config/parse.ts";
import { nextProgressAt } from "../../src/job/stage-run.ts";
import { newState } from "../../src/pipeline/state.ts";
import { trackerFor } from "../github/setting.ts";
import { HOURLY_LIMITS, isProgress, quotaUsedBy } from "../rig/cost.ts";
import { timestamp } from "../rig/github/site.ts";
import { NO_APP } from "./runs.ts";
import { openShop, takingSeconds } from "./shop.ts";

const ISSUES = 10;
const HOUR = 3_600_000;

it(
  "ten issues that work for an hour use at most half of each of GITHUB_TOKEN's limits",
  { timeout: 600_000 },
  async (t) => {
    const config = { limits: { issues: ISSUES } };
    const { world, issue } = await openShop(t, { ...NO_APP, triggers: true, config, script: takingSeconds(11) });
    const { github } = world;
    async function usedBy(act) {
      const before = github.requests.length;
      await act();
      await world.settle();
      return quotaUsedBy(github.requests.slice(before));
    }
    const active = Object.fromEntries(Array.from({ length: ISSUES - 1 }, (_, index) => [100 + index, timestamp()]));
    const quota = { format: 1, active, queue: [], day: timestamp().slice(0, 10), usd: 0 };
    await world.commit("refs/castle/fleet", { "fleet.json": JSON.stringify(quota) });

    // One of the ten, from its command to its pull request. Each stage lasts long enough to be watched.
    const stages = await usedBy(() => issue.comment("/castle run"));
    expect(world.pulls).toMatchObject([{ draft: false }]);
    expect(github.requests.filter(isProgress)).toEqual([]);
    const sweep = await usedBy(() => github.runner.schedule());

    // On top comes an hour in one stage, where progress is shown most often. Only its clock is simulated.
    const { tracker } = trackerFor(world, issue);
    const look = () => tracker.observe(newState(issue.number), parseConfig(undefined));
    const { comments } = await issue.record();
    await look();
    const watching = await usedBy(async () => {
      const start = Date.now();
      for (let now = start, shownAt; now < start + HOUR; now += 5000) {
        github.now = () => timestamp(now);
        if (await tracker.changed()) await look();
        if (now < nextProgressAt(start, shownAt, ISSUES)) continue;
        await tracker.github.showProgress(comments.status, `Working at ${(shownAt = now)}`);
      }
    });
    expect(watching.content).toBeGreaterThan(0);

    for (const [name, limit] of Object.entries(HOURLY_LIMITS)) {
      const used = ISSUES * (stages[name] + watching[name]) + 4 * sweep[name];
      await t.annotate(
        `${name}: ${used} of ${limit} (stages ${stages[name]}, watching ${watching[name]}, sweep ${sweep[name]})`,
      );
      expect.soft(used, name).toBeLessThanOrEqual(limit / 2);
    }
  },
);
