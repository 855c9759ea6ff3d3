import { describe, it } from "vitest";
import { faultsOf } from "../../src/job/damage.ts";
import { catchUp } from "../../src/workspace/catch-up.ts";
import { purgedCommitBehind } from "../../src/workspace/purged.ts";
import { finishRound, openRepositories, pushAll } from "./repositories.ts";

const BRANCH = "castle/1-count";

/** Castle has pushed its branch, and main has a leak: since then, or with `isInBase` since before the work began. */
async function openPushed(t, { isInBase = false } = {}) {
  const { commit, gitIn, startJob } = await openRepositories(t);
  const git = (...args) => gitIn("app", ...args);
  const clean = await commit("app", { "app.js": "old\n" });
  const addLeak = () => commit("app", { "leak.txt": "PURGED\n" });
  const early = isInBase && (await addLeak());
  let job = await startJob();
  await finishRound(job, { "app.js": "new\n" });
  await pushAll(job);
  const leak = early || (await addLeak());
  git("branch", "backup");
  return {
    git,
    leak,
    purge: () => git("reset", "--hard", clean),
    /** A person runs this on the branch, and adds a file. */
    async onBranch(...args) {
      git("checkout", BRANCH);
      git(...args);
      await commit("app", { "NOTES.md": "Ada's\n" });
      git("checkout", "main");
    },
    notice: () => purgedCommitBehind(job.repos.repository, job.repos.home, git("rev-parse", BRANCH)),
    async nextJob() {
      job = await startJob(job);
      t.expect(await faultsOf(job.repos)).toEqual([]);
      await catchUp(job.repos);
      await pushAll(job);
    },
    expectPurged() {
      t.expect(git("rev-list", BRANCH)).not.toContain(leak);
      t.expect(git("diff", "--name-only", "main", BRANCH)).toBe("NOTES.md\napp.js");
    },
  };
}

describe("a purged commit that a person brings onto Castle's branch", () => {
  it("is taken out when they merged the target before the purge", async (t) => {
    const { onBranch, purge, notice, leak, nextJob, expectPurged } = await openPushed(t);
    await onBranch("merge", "main");
    purge();
    t.expect(await notice()).toBe(leak);
    await nextJob();
    expectPurged();
  });

  it("is taken out when they rebased onto the target, and Castle saw that before the purge", async (t) => {
    const { onBranch, purge, notice, nextJob, expectPurged } = await openPushed(t);
    await onBranch("rebase", "main");
    t.expect(await notice()).toBeUndefined();
    purge();
    await nextJob();
    expectPurged();
  });

  it("is taken out again when they merge their old copy of the branch", async (t) => {
    const { git, onBranch, purge, nextJob, expectPurged } = await openPushed(t, { isInBase: true });
    git("branch", "old-copy", BRANCH);
    purge();
    await nextJob();
    await onBranch("merge", "old-copy");
    await nextJob();
    expectPurged();
  });

  it("is not confused with another branch that they merge", async (t) => {
    const { git, onBranch, purge, nextJob } = await openPushed(t);
    git("branch", "feature/main");
    purge();
    await onBranch("merge", "feature/main");
    const theirs = git("rev-parse", BRANCH);
    await nextJob();
    t.expect(git("rev-parse", BRANCH)).toBe(theirs);
  });
});
