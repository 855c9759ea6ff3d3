import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, it } from "vitest";
import { WorkTree } from "../../src/git/work-tree.ts";
import { catchUp } from "../../src/workspace/catch-up.ts";
import { commitInRepo } from "../../src/workspace/commits.ts";
import { reposBrief } from "../../src/stages/briefs.ts";
import { dropUndone } from "../../src/workspace/replace.ts";
import { gitmodules } from "../e2e/repos/setting.ts";
import { writeAll } from "../git/store.ts";
import { pointerFor, TRACK_PNG } from "../rig/github/lfs.ts";
import { edit, finishRound, openRepositories, pushAll } from "./repositories.ts";

const BRANCH = "castle/1-count";
const WORDS = { title: "Count", body: "" };

async function openWithLib(t, { entry = "", ...options }: any = {}) {
  const setting = await openRepositories(t, options);
  const pin = await setting.commit("lib", { "a.js": "old\n" });
  await setting.commit(
    "app",
    { "app.js": "old\n", ".gitmodules": gitmodules({ lib: "../lib" }) + entry },
    { lib: pin },
  );
  return { ...setting, pin };
}

describe("a submodule", () => {
  it("that more people can read learns no word of the title from its branch", async (t) => {
    const { startJob } = await openWithLib(t, { title: "Issue with Initech's invoices", moreVisible: ["lib"] });
    const job = await startJob();
    await edit(job, { "lib/a.js": "new\n" });
    t.expect(job.state.repos.lib.branch).toBe("castle/1-issue");
  });

  it("gets no branch when a later round undoes its change", async (t) => {
    const { startJob, gitIn, pin } = await openWithLib(t);
    const job = await startJob();
    await finishRound(job, { "lib/a.js": "new\n", "app.js": "first\n" });
    await edit(job, { "lib/a.js": "old\n", "app.js": "second\n" });
    const { tree } = job.repos.home.work.head;
    await dropUndone(job.repos);
    await pushAll(await startJob(job));

    t.expect(job.repos.home.work.head.tree).toBe(tree);
    t.expect(gitIn("lib", "branch", "--format=%(refname:short)")).toBe("main");
    t.expect(gitIn("app", "rev-parse", `${BRANCH}:lib`, `${BRANCH}~:lib`)).toBe(`${pin}\n${pin}`);
    t.expect(gitIn("app", "show", `${BRANCH}:app.js`)).toBe("second");
  });

  it("keeps to the branch that .gitmodules names when it starts again after a merge", async (t) => {
    const { startJob, gitIn } = await openWithLib(t, { entry: "\tbranch = release\n" });
    gitIn("lib", "branch", "release");
    const first = await startJob();
    await finishRound(first, { "lib/a.js": "new\n" });
    await pushAll(first);
    gitIn("lib", "branch", "-f", "release", BRANCH);
    await edit(first, { "lib/b.js": "more\n" });
    first.state.repos.lib.landed = first.state.repos.lib.pushed;

    const job = await startJob(first);
    await catchUp(job.repos);
    t.expect(job.state.repos.lib).toMatchObject({ branch: `${BRANCH}-2`, target: "release" });
  });

  it("is pointed at again when a run died between its commit and its parent's", async (t) => {
    const { startJob, gitIn } = await openWithLib(t);
    const first = await startJob();
    await edit(first, { "lib/a.js": "first\n" });
    const lib = await first.repos.at("lib");
    const file = await first.repos.repository.store("a.js", "second\n");
    await commitInRepo(first.repos, lib, await first.repos.repository.treeWith(lib.work.head.sha, [file]), WORDS);

    const job = await startJob(first);
    await t.expect(pushAll(job)).rejects.toThrow("behind");
    await catchUp(job.repos);
    await pushAll(job);
    t.expect(gitIn("lib", "show", `${gitIn("app", "rev-parse", `${BRANCH}:lib`)}:a.js`)).toBe("second");
  });

  it("that was merged before its own submodule follows that one's squash with a second branch", async (t) => {
    const { startJob, gitIn, commit } = await openRepositories(t);
    const core = await commit("core", { "a.js": "old\n" });
    const lib = await commit("lib", { ".gitmodules": gitmodules({ core: "../core" }) }, { core });
    await commit("app", { ".gitmodules": gitmodules({ lib: "../lib" }) }, { lib });
    const job = await startJob();
    await finishRound(job, { "lib/core/a.js": "new\n" });
    await pushAll(job);

    job.state.repos.lib.landed = await commit("lib", {}, { core: job.state.repos["lib/core"].pushed });
    await catchUp(job.repos);
    const squashed = (job.state.repos["lib/core"].landed = await commit("core", { "a.js": "new\n" }));
    await catchUp(job.repos);
    await pushAll(job);
    t.expect(gitIn("lib", "rev-parse", `${gitIn("app", "rev-parse", `${BRANCH}:lib`)}:core`)).toBe(squashed);
  });

  it("does not hold up work that was recorded before Castle checked submodules out", async (t) => {
    const { startJob, gitIn } = await openWithLib(t);
    const first = await startJob();
    const file = await first.repos.repository.store("app.js", "new\n");
    await commitInRepo(
      first.repos,
      first.repos.home,
      await first.repos.repository.treeWith(first.repos.home.work.base, [file]),
      WORDS,
    );
    await pushAll(await startJob(first));
    t.expect(gitIn("app", "show", `${BRANCH}:app.js`)).toBe("new");
  });

  it("that is skipped is named to the developer before any work goes into it", async (t) => {
    const { startJob, commit } = await openWithLib(t);
    await commit("app", { ".github/castle.yml": "submodules: { skip: [lib] }\n" });
    const job = await startJob();
    await job.repos.base();
    t.expect(reposBrief(job.repos)).toContain("lib/ is a submodule that is left empty");
  });

  it("keeps as pointers the Git LFS files that it skips, and those that its parent does", async (t) => {
    const { startJob, commit, gitIn } = await openRepositories(t);
    const pictures = { ".gitattributes": TRACK_PNG, "own.png": pointerFor("real"), "parent.png": pointerFor("real") };
    const skipping = (path) => ({ ...pictures, ".github/castle.yml": `lfs: { skip: [${path}] }\n` });
    const lib = await commit("lib", { ...skipping("own.png"), "used.png": pointerFor("real") });
    await commit("app", { ...skipping("lib/parent.png"), ".gitmodules": gitmodules({ lib: "../lib" }) }, { lib });
    const [, oid] = /sha256:(\w+)/.exec(pointerFor("real"));
    const object = `lfs/objects/${oid.slice(0, 2)}/${oid.slice(2, 4)}/${oid}`;
    for (const name of ["app", "lib"])
      await writeAll(gitIn(name, "rev-parse", "--absolute-git-dir"), { [object]: "real" });

    const { repos, machine } = await startJob();
    const layout = { root: join(machine.dir, "work"), lfs: repos.lfsOf(repos.home) };
    const { root } = await WorkTree.checkOut(repos.repository, await repos.base(), layout);
    const paths = ["own.png", "lib/used.png", "lib/own.png", "lib/parent.png"];
    const contents = await Promise.all(paths.map((path) => readFile(join(root, path), "utf8")));
    t.expect(contents).toEqual(["real", "real", pointerFor("real"), pointerFor("real")]);
  });

  it("in the folder that is kept for siblings is only read", async (t) => {
    const { startJob, commit } = await openRepositories(t);
    const pin = await commit("lib", { "a.js": "old\n" });
    await commit("app", { ".gitmodules": gitmodules({ ".repos/lib": "../lib" }) }, { ".repos/lib": pin });
    const job = await startJob();
    t.expect(await job.repos.repository.read(await job.repos.toRead([]), [".repos/lib/a.js"])).toEqual(["old\n"]);
    t.expect(job.repos.readOnly.map(({ folder }) => folder)).toEqual([".repos/lib"]);
  });
});

it("gives the issue's repository no branch when only a sibling's change is left", async (t) => {
  const { startJob, commit, gitIn } = await openRepositories(t);
  await commit("api", { "a.js": "old\n" });
  await commit("app", { "app.js": "old\n", ".github/castle.yml": "repos: [acme/api]\n" });
  const first = await startJob();
  first.state.siblings = ["acme/api"];
  const job = await startJob(first);
  await finishRound(job, { "app.js": "new\n" });
  await edit(job, { "app.js": "old\n", ".repos/api/a.js": "new\n" });
  await dropUndone(job.repos);
  await pushAll(await startJob(job));
  t.expect(["app", "api"].map((name) => gitIn(name, "branch", "--list", "castle/*"))).toEqual(["", BRANCH]);
});
