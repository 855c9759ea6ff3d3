import { join } from "node:path";
import { describe, it } from "vitest";
import { BRANCH as LOCAL_BRANCH, openProject } from "../../cli/project.ts";
import { submit } from "../../rig/model.ts";
import { needs } from "../../rig/programs.ts";
import { BRANCH, openWithSiblings, openWithSubmodule } from "../repos/setting.ts";
import { conversations, FIXED, honest, openShop, requestsOf, write } from "../shop.ts";

// Records that a released build wrote, each finished by this one. make.ts says how they were made.

const BUNDLE = join(import.meta.dirname, "0.3.0.bundle");
const restore = (repository, name, as) =>
  repository.git("fetch", "--update-head-ok", BUNDLE, `+refs/${name}/${as}/*:refs/*`);

const ROLES = ["researcher", "architect", "test-designer", "developer", "auditor"];
const from = (role) => ROLES.slice(ROLES.indexOf(role));
const RESUMES = [write("cart.js", "a fresh conversation would start here"), submit()];

describe.concurrent("a record of Castle 0.3.0", () => {
  it.for([
    { name: "research", roles: from("researcher") },
    { name: "architecture", roles: from("architect") },
    { name: "test-design", roles: from("test-designer") },
    { name: "implementation", roles: from("developer") },
    { name: "gates", roles: from("developer") },
    { name: "audit", roles: from("auditor") },
    { name: "approved", roles: [] },
    { name: "parked", roles: from("researcher") },
    { name: "conversation", roles: from("developer"), developer: RESUMES },
    { name: "siblings", roles: from("developer"), developer: RESUMES, open: openWithSiblings, changed: "api" },
    { name: "submodule", roles: from("developer"), developer: RESUMES, open: openWithSubmodule, changed: "shared" },
  ])("is finished from $name", async ({ name, roles, developer = honest, open = openShop, changed }: any, t) => {
    const { world, issue, ...others } = await open(t, { board: false, script: { developer } });
    // Every world numbers its runs alike, and a new run must not pass for the first one, which holds this record.
    if (name === "research") await issue.dispatch({ command: "stop" }).then(() => world.settle());
    for (const [as, repository] of Object.entries({ app: world.repository, ...others }))
      await restore(repository, name, as);
    const before = await issue.record();

    await issue.dispatch({ command: "retry" });
    await world.settle();

    const after = await issue.record();
    t.expect([after.status, world.pulls.map(({ head, draft }) => [head, draft])]).toEqual(["ready", [[BRANCH, false]]]);
    t.expect(conversations(world).filter((role) => role !== "explorer")).toEqual(roles);
    t.expect(await (others[changed] ?? world).file(BRANCH, changed === "shared" ? "total.js" : "cart.js")).toBe(FIXED);
    for (const stage of before.done.filter((each) => each !== before.stage))
      t.expect(after.spend.stages[stage]).toEqual(before.spend.stages[stage]);
    t.expect(after.spend.lost).toEqual(before.spend.reserved);
  });

  it.for([
    { name: "local-conversation", calls: 1 },
    { name: "local-ready", calls: 0 },
  ])("is finished from $name", async ({ name, calls }, t) => {
    needs(t, "bwrap");
    const project = await openProject(t, { script: { developer: RESUMES } });
    await restore(project, name, "app");
    await project.git("reset", "--hard");

    t.expect(await project.run()).toMatchObject({ code: 0, status: "ready", branch: LOCAL_BRANCH });
    t.expect(await project.git("show", `${LOCAL_BRANCH}:cart.js`)).toBe(FIXED.trim());
    t.expect(requestsOf(project, "developer")).toHaveLength(calls);
  });
});
