import { symlink } from "node:fs/promises";
import { join } from "node:path";
import { describe, it } from "vitest";
import { CASTLE, openProject, start } from "./project.ts";

const ROLES = ".github/castle/agents";
const agents = (project, ...args) => start([...CASTLE, "agents", ...args], { cwd: project.root, env: {} });

describe.concurrent("the roster, at a terminal", () => {
  it("is listed with each role's access and where it was defined", async (t) => {
    const [project, org] = await Promise.all([
      openProject(t, { config: { roles: { explorer: { enabled: false } } } }),
      openProject(t),
    ]);
    await org.commit({ [`${ROLES}/security.md`]: "---\ndescription: Finds holes\n---\nLook." });
    await project.commit({
      [`${ROLES}/security.md`]: "---\nmodel: openai/gpt-5\n---\n",
      [`${ROLES}/README.md`]: "Ours.",
    });
    await project.write({ [`${ROLES}/draft.md`]: "Later." });
    const { code, stdout, stderr } = await agents(project, "--org", org.root);

    t.expect(code).toBe(0);
    t.expect(stdout).toMatch(/^researcher +read, web +default +built-in +Finds/m);
    t.expect(stdout).toMatch(/^csharp-coder +write /m);
    t.expect(stdout).toMatch(/^explorer +off +default +built-in < config /m);
    t.expect(stdout).toMatch(/^security +read +openai\/gpt-5 +organisation < repository +Finds holes$/m);
    t.expect(stdout).not.toMatch(/readme|draft/);
    t.expect(stderr).toContain(`${ROLES}/draft.md has uncommitted changes`);
    t.expect(await agents(project, "--org", "nowhere")).toMatchObject({ code: 2, stdout: "" });
  });

  it("stops a run before any spend on a mistake, with its file, line and key", async (t) => {
    const project = await openProject(t);
    const refused = async (reason) =>
      t.expect(await project.run()).toMatchObject({ code: 2, reason: t.expect.stringMatching(reason) });
    const configure = (text) => project.commit({ ".github/castle.yml": text });

    await configure(
      "roles:\n  develper: { maxTurns: 5 }\nassign:\n  audit:\n    - role: auditor\n    - role: developer\ncontext: [NO.md]\n",
    );
    await refused(
      /yml:2: roles\.develper: .*developer\?\n.*yml:6: assign\.audit\.role: .*\n.*yml:7: context: .*NO\.md/,
    );
    await configure("web: { search: { provider: brave, keyEnv: SEARCH_KEY } }");
    await refused(/web\.search\.keyEnv: SEARCH_KEY is not set/);
    await project.write({ [`${ROLES}/README.md`]: "" });
    await symlink("README.md", join(project.root, ROLES, "auditor.md"));
    await project.commit({});
    await refused(/auditor\.md: this is a link/);
    t.expect(project.model.requests).toEqual([]);
    t.expect(await project.refs()).not.toContain("refs/castle");
  });
});
