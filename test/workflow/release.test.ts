import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { it, type TestContext } from "vitest";
import { parse } from "yaml";
import { scratchFolder, start } from "../cli/project.ts";
import { projectRoot } from "../rig/bundle.ts";

const { jobs } = parse(readFileSync(join(projectRoot, ".github/workflows/release.yml"), "utf8"));
const scriptOf = (job: string, id: string) => jobs[job].steps.find((step) => step.id === id).run;

async function openShell(t: TestContext) {
  const cwd = await scratchFolder(t);
  const shell = (script: string, env = {}) =>
    start(["bash", "-ec", script], { cwd, env: { PATH: process.env.PATH, HOME: cwd, ...env } });
  return { cwd, shell };
}

it.for([
  ["1.2.0", "main", 0, "version=1.2.0"],
  ["1.2.0", "topic", 1, "Release from main"],
  ["1.3.0", "main", 1, 'no heading "## 1.3.0"'],
  ["1.2.0-rc.1", "main", 1, "three numbers"],
] as const)("checks version %s on %s", async ([version, branch, code, said], t) => {
  const { cwd, shell } = await openShell(t);
  writeFileSync(join(cwd, "package.json"), JSON.stringify({ version }));
  writeFileSync(join(cwd, "CHANGELOG.md"), "# Changelog\n\n## 1.2.0\n");
  const env = { GITHUB_REF: `refs/heads/${branch}`, DEFAULT_BRANCH: "main", GITHUB_OUTPUT: "output" };

  const result = await shell(`${scriptOf("check", "version")}cat output`, env);
  t.expect(result).toMatchObject({ code, stdout: t.expect.stringContaining(said) });
});

it("moves the major tag with each new version, and never moves a version's own tag", async (t) => {
  const { shell } = await openShell(t);
  await shell("git init --bare origin.git && git init && git remote add origin origin.git");
  const commit = (subject: string) =>
    shell(`git -c user.name=A -c user.email=a@b.c commit --allow-empty -m ${subject}`);
  const release = async (VERSION: string) => (await shell(scriptOf("tag", "push"), { VERSION })).code;
  const tags = async () => (await shell("git -C origin.git tag --format='%(refname:short) %(subject)'")).stdout;

  await commit("first");
  t.expect([await release("1.2.0"), await release("1.2.0")]).toEqual([0, 0]);
  await commit("second");
  t.expect([await release("1.2.0"), await tags()]).toEqual([1, "v1 first\nv1.2.0 first\n"]);
  t.expect([await release("1.3.0"), await tags()]).toEqual([0, "v1 second\nv1.2.0 first\nv1.3.0 second\n"]);
});
