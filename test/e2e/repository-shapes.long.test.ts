import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, it } from "vitest";
import { BRANCH, NO_PLANNING, openProject } from "../cli/project.ts";
import { pointerFor, TRACK_PNG } from "../rig/github/lfs.ts";
import { git } from "../rig/github/repository.ts";
import { call, submit } from "../rig/model.ts";
import { needs } from "../rig/programs.ts";
import { developerWill, toldTo } from "./pull/ready.ts";
import { conversations, FIXED, mend, openShop, testFile, write } from "./shop.ts";

const WITH_GIT_LFS = ["process=git-lfs filter-process", "required=true"].flatMap((set) => ["-c", `filter.lfs.${set}`]);

const logoIs = (content) =>
  testFile(`the logo is ${content}`, `assert.equal(require("fs").readFileSync("art/logo.png", "utf8"), "${content}");`);
const ART = {
  ".gitattributes": TRACK_PNG,
  "page.js": 'exports.logo = "art/logo.png";\n',
  "test/font.test.js": logoIs("font").replace("logo.png", "font.png"),
};
const redraw = [
  call("bash", { command: "cat art/logo.png" }),
  [
    write("art/logo.png", "a red cart"),
    write("art/new.png", "a basket"),
    write("test/logo.test.js", logoIs("a red cart")),
  ],
  submit(),
];

async function news(commit, count) {
  for (let n = 0; n < count; n++) await commit({ "news.txt": `News ${n}\n` });
}

describe.concurrent("a repository with Git LFS and a default branch named trunk", () => {
  it("gets a pull request whose clone has the new files, though the first upload is refused", async (t) => {
    const { expect } = t;
    needs(t, "git-lfs");
    const { world, issue } = await openShop(t, {
      defaultBranch: "trunk",
      files: { ...ART, "art/logo.png": pointerFor("a blue cart"), "art/font.png": pointerFor("font") },
      config: { setup: "grep -qx font art/font.png" },
      script: { developer: redraw },
    });
    const { lfs, requests } = world.github;
    for (const content of ["a blue cart", "font"]) lfs.put("acme/app", content);
    lfs.overBudget = ["upload"];
    await issue.move("TestDesign");
    await world.settle();
    const batches = requests.filter(({ route }) => route === "git lfs batch");
    const granted = batches.filter(({ status }) => status === 200);
    expect(granted.map(({ run }) => run.outputs.stage)).toEqual(["implementation"]);
    expect(toldTo(world, "developer")).toContain("a blue cart");
    expect(issue.status).toMatch(/Nothing was pushed.*exceeded its LFS budget/);
    expect(await world.branches()).toEqual(["trunk"]);

    lfs.overBudget = [];
    await issue.comment("/castle retry");
    await world.settle();
    expect(conversations(world)).toEqual(["test-designer", "developer", "auditor"]);
    const pull = world.pull();
    expect([issue.column, pull.data.base]).toEqual(["Review", "trunk"]);
    expect((await issue.record()).repos["."].head.evidence).toMatchObject({
      gates: [{ verdict: "passed" }],
      proof: { verdict: "proven" },
    });
    expect(await world.file(pull.head, "art/logo.png")).toBe(pointerFor("a red cart"));

    const url = world.github.url.replace("//", `//alice:${world.github.tokens.personal("alice").value}@`);
    const clone = ["clone", "--depth=1", `--branch=${pull.head}`, `${url}/acme/app.git`, "clone"];
    await git(world.folder, [...WITH_GIT_LFS, ...clone], { env: { HOME: world.folder } });
    const read = (name) => readFile(join(world.folder, "clone/art", name), "utf8");
    expect(await Promise.all(["logo.png", "new.png", "font.png"].map(read))).toEqual([
      "a red cart",
      "a basket",
      "font",
    ]);
  });

  it("shows only the issue's changes once trunk is 30 commits past the branch", async (t) => {
    const { expect } = t;
    const { world, issue } = await openShop(t, {
      defaultBranch: "trunk",
      files: { ".gitattributes": TRACK_PNG },
      script: { developer: [[...mend, write("new.png", "a basket")], submit()] },
    });
    await issue.move("Implementation");
    await world.settle();
    const pull = world.pull();
    const routes = world.github.requests.map(({ route, refs }) =>
      refs?.[0] === `refs/heads/${pull.head}` ? "push" : route,
    );
    expect(routes.filter((route) => ["push", "git lfs verify"].includes(route))).toEqual(["git lfs verify", "push"]);

    await news((files) => world.commit("trunk", files), 30);
    developerWill(world, call("bash", { command: "cat new.png" }), write("cart.js", `// In cents.\n${FIXED}`));
    await pull.comment("/castle fix Name the unit.");
    await world.settle();
    expect(issue.column).toBe("Review");
    expect(toldTo(world, "developer")).toContain("a basket");
    expect(toldTo(world, "auditor")).toContain("+// In cents.");
    expect(toldTo(world, "auditor")).not.toContain("news.txt");
    const changed = await world.repository.git("diff", "--name-only", `trunk...${pull.head}`);
    expect(changed).toBe("cart.js\nnew.png\ntest/count.test.js");
  });

  it("works with castle run in a clone of depth 1, and puts new objects in its LFS store", async (t) => {
    const { expect } = t;
    needs(t, "bwrap", "git-lfs");
    const project = await openProject(t, { config: NO_PLANNING, script: { developer: redraw } });
    const cwd = join(project.folder, "shallow");
    const run = async (folder, ...args) =>
      `${await git(folder, [...WITH_GIT_LFS, ...args], { env: { HOME: project.folder } })}`.trim();
    await project.git("branch", "--move", "trunk");
    await project.write({ ...ART, "art/logo.png": "a blue cart", "art/font.png": "font" });
    await run(project.root, "add", ".");
    await run(project.root, "commit", "--message=Art");
    await run(project.folder, "clone", "--depth=1", `file://${project.root}`, cwd);

    const result = await project.run([], { cwd });
    expect(result, result.stderr).toMatchObject({ status: "ready", branch: BRANCH });
    expect(toldTo(project, "developer")).toContain("a blue cart");
    expect(await run(cwd, "status", "--short")).toBe("");
    expect(await run(cwd, "diff", "--name-only", `trunk...${BRANCH}`)).toBe(
      "art/logo.png\nart/new.png\ntest/logo.test.js",
    );
    await run(cwd, "switch", BRANCH);
    expect(await readFile(join(cwd, "art/logo.png"), "utf8")).toBe("a red cart");
    expect(await run(cwd, "lfs", "fsck")).toBe("Git LFS fsck OK");
  });
});
