import { it } from "vitest";
import { bundleFile } from "../../src/git/record.ts";
import { faultsOf } from "../../src/job/damage.ts";
import { HOME } from "../../src/pipeline/state.ts";
import { edit, finishRound, openRepositories } from "../workspace/repositories.ts";

it("takes a whole bundle for damage if it lacks the work's commit, but not after a round that was undone", async (t) => {
  const { commit, startJob } = await openRepositories(t);
  await commit("app", { "app.js": "old\n" });
  const first = await startJob();
  await edit(first, { "app.js": "abandoned\n" });
  await first.record.save();
  const abandoned = await first.record.read(bundleFile(HOME));
  await finishRound(first, { "app.js": "new\n" });
  await edit(first, { "app.js": "newer\n" });
  await edit(first, { "app.js": "new\n" });

  const second = await startJob(first);
  t.expect([second.record.doubtfulBundles, await faultsOf(second.repos)]).toEqual([[HOME], []]);

  second.record.put(bundleFile(HOME), () => abandoned!);
  t.expect(await faultsOf((await startJob(second)).repos)).toEqual([
    { loses: "commits", problem: t.expect.stringContaining("work.bundle does not hold the work's commit") },
  ]);
});
