import { expect, it } from "vitest";
import { LeftOutFiles } from "../../src/job/left-out-files.ts";
import { atHead } from "../../src/job/repos/repos.ts";
import { Round } from "../../src/job/round.ts";
import { openRepositories } from "./setting.ts";

it("keeps its last snapshot when a checkpoint falls due as the work tree is being removed", async (t) => {
  const { commit, startJob } = await openRepositories(t);
  await commit("app", { "cart.js": "buggy" });
  const job = await startJob();
  const { repository } = job;
  const base = await repository.treeOf(await job.repos.whole(atHead));
  const mended = await repository.treeWith(base, [await repository.store("cart.js", "mended")]);
  const trees = [mended, await repository.git.text(["write-tree"])];
  const workshop: any = {
    snapshot: async () => ({ tree: trees.shift(), leftOut: [] }),
    leftOut: new LeftOutFiles(job, "/"),
  };
  const round = new Round({ job } as any, workshop);

  await Promise.all([round.close(), round.keep()]);
  expect(await repository.read(job.work.head.sha, ["cart.js"])).toEqual(["mended"]);
});
