import { execSync } from "node:child_process";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { expect, it } from "vitest";
import { FOLDER } from "../../src/git/modes.ts";
import { Remote } from "../../src/git/remote.ts";
import { WorkTree } from "../../src/git/work-tree.ts";
import { ENV, git, openStore, writeAll } from "./store.ts";

async function repositoryAt(root, ...commits) {
  await mkdir(root);
  git(root, "init", "-b", "main");
  for (const { tag, ...files } of commits) {
    await writeAll(root, files);
    git(root, "add", "-A");
    git(root, "commit", "-m", `Write ${Object.keys(files)}`);
    if (tag) git(root, "tag", ...tag.split(" "));
  }
  return { address: { url: `file://${root}` }, base: git(root, "rev-parse", "HEAD"), submodules: [] };
}

const sh = (cwd, script) => execSync(script, { cwd, env: ENV, encoding: "utf8", stdio: "pipe" }).trim();
const allContents = "git cat-file --batch-all-objects --batch | tr -d '\\0'";

it("has the target's commits and tags, and contents only for the base and the work", async () => {
  const { dir, repository } = await openStore();
  const source = join(dir, "source");
  const upstream = await repositoryAt(
    source,
    { a: "DELETED SECRET", tag: "-a v1.0 -m One" },
    { a: "second", tag: "light" },
    { a: "third", "x.private": "HIDDEN SECRET" },
  );
  git(source, "commit", "--allow-empty", "-m", "LATER COMMIT");
  git(source, "tag", "-a", "v2.0", "-m", "LATER TAG");
  git(source, "branch", "other");
  const { base } = upstream;
  await new Remote(repository.git, upstream.address).fetch(base, ["--depth=10"]);
  const isHidden = (path) => path.endsWith(".private");
  const tree = await WorkTree.checkOut(repository, base, { root: join(dir, "work"), isHidden });
  const change = await repository.treeWith(base, [await repository.store("b", "new")]);
  await writeAll(tree.root, { b: "new" });
  await tree.addGit({ ...upstream, target: "release/1" }, [{ tree: change, message: "Add b" }]);
  const run = (script) => sh(tree.root, script);

  expect(run("git diff-index HEAD; git status -s; git fetch -q origin release/1")).toBe("");
  expect(run("git for-each-ref --format='%(refname:short)' refs/heads refs/remotes refs/tags").split("\n")).toEqual([
    "castle-work",
    "release/1",
    expect.stringMatching(/^origin(\/HEAD)?$/),
    "origin/release/1",
    "light",
    "v1.0",
  ]);
  expect(run("git describe --dirty")).toMatch(/^v1\.0-3-g\w+$/);
  expect(run("git describe origin/HEAD")).toBe(git(source, "describe", base));
  expect(run("git merge-base origin/release/1 HEAD")).toBe(base);
  expect(run("git diff --name-only origin/HEAD...HEAD")).toBe("b");
  expect(run("git log --format=%s -- a")).toBe("Write a,x.private\nWrite a\nWrite a");
  expect(run("git ls-files; git archive HEAD | tar t")).toBe("a\nb\na\nb");
  expect(run(allContents)).not.toMatch(/SECRET|LATER|second/);
});

it("is one commit deep where the server cannot leave contents out", async () => {
  const { dir, repository } = await openStore();
  const upstream = await repositoryAt(join(dir, "source"), { a: "DELETED SECRET" }, { a: "now" });
  git(join(dir, "source"), "config", "uploadpack.allowFilter", "false");
  await new Remote(repository.git, upstream.address).fetch(upstream.base);
  const tree = await WorkTree.checkOut(repository, upstream.base, { root: join(dir, "work") });
  await tree.addGit({ ...upstream, target: "main" });
  expect(sh(tree.root, "git fsck --full; git log --format=%H origin/main")).toBe(upstream.base);
  expect(sh(tree.root, allContents)).not.toContain("SECRET");
});

it("gives a submodule its own history, and its parent a pointer", async () => {
  const { dir, repository } = await openStore();
  const lib = await repositoryAt(join(dir, "lib"), { c: "1", tag: "-a v7 -m Seven" }, { c: "2" });
  const app = await repositoryAt(join(dir, "app"), { a: "1", tag: "-a v1 -m One" });
  git(join(dir, "app"), "-c", "protocol.file.allow=always", "submodule", "add", lib.address.url, "vendor/lib");
  git(join(dir, "app"), "commit", "-m", "Add lib");
  app.base = git(join(dir, "app"), "rev-parse", "HEAD");
  for (const { address, base } of [lib, app]) await new Remote(repository.git, address).fetch(base);
  const folder = { path: "vendor/lib", mode: FOLDER, sha: await repository.treeOf(lib.base) };
  const laid = await repository.treeWith(app.base, [folder]);
  const tree = await WorkTree.checkOut(repository, laid, { root: join(dir, "work") });
  const change = await repository.treeWith(laid, [await repository.store("vendor/lib/c", "3")]);
  await writeAll(tree.root, { "vendor/lib/c": "3" });
  const submodules = [{ ...lib, path: "vendor/lib" }];
  await tree.addGit({ ...app, target: "main", submodules }, [{ tree: change, message: "Change c" }]);

  const run = (script) => sh(tree.root, script);
  expect(run("git submodule update --init >/dev/null; git status -s; git replace")).toBe("");
  expect(run("git diff --name-only origin/main")).toBe("vendor/lib");
  expect(run("git submodule status")).toMatch(/^\w{40} vendor\/lib \(v7-2-g\w+\)$/);
  await writeAll(tree.root, { "vendor/lib/d": "new" });
  const changes = await repository.changes(laid, (await tree.snapshot()).tree);
  expect(changes.map(({ path }) => path)).toEqual(["vendor/lib/c", "vendor/lib/d"]);
});
