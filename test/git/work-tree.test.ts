import { existsSync } from "node:fs";
import { appendFile, chmod, readdir, readFile, rm, symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { WorkTree } from "../../src/git/work-tree.ts";
import { git, openStore, writeAll } from "./store.ts";

async function checkOut(files: Record<string, string>, isHidden?: (path: string) => boolean) {
  const { dir, repository, treeOf, upstreamOf } = await openStore();
  const base = await treeOf(files);
  const tree = await WorkTree.checkOut(repository, base, { root: join(dir, "work"), isHidden });
  /** Each changed path with its new mode and content, and the reason for each that was left out. */
  async function snapshot() {
    const taken = await tree.snapshot();
    const changes = await repository.changes(base, taken.tree);
    const blobs = await repository.objects(changes.map(({ sha }) => sha));
    const told = changes.map(({ path, mode }, index) => [path, blobs[index] ? `${mode} ${blobs[index]}` : "deleted"]);
    const leftOut = taken.leftOut.map(({ path, why }) => [path, why]);
    return { changes: Object.fromEntries(told), leftOut: Object.fromEntries(leftOut) };
  }
  const at = (path: string) => join(tree.root, path);
  const addGit = async () => tree.addGit(await upstreamOf(base));
  return { dir, base, tree, addGit, at, snapshot, write: (more: Record<string, string>) => writeAll(tree.root, more) };
}

describe("a snapshot", () => {
  it("keeps modes, line ends and odd names as they are", async () => {
    const files = { "dos.txt": "a\r\n", "run.sh": "x", gone: "x" };
    const { at, write, snapshot } = await checkOut(files);
    await appendFile(at("dos.txt"), "b\r\n");
    await chmod(at("run.sh"), 0o755);
    await rm(at("gone"));
    await write({ ":(glob)* é\n.txt": "x" });
    expect((await snapshot()).changes).toEqual({
      "dos.txt": "100644 a\r\nb\r\n",
      "run.sh": "100755 x",
      gone: "deleted",
      ":(glob)* é\n.txt": "100644 x",
    });
  });

  it("follows a file that becomes a folder, and folders that become a file and a link", async () => {
    const { at, write, snapshot } = await checkOut({ a: "x", "b/x": "x", "c/x": "x", "d/x": "other" });
    for (const path of ["a", "b", "c"]) await rm(at(path), { recursive: true });
    await write({ "a/x": "x", b: "x" });
    await symlink("d", at("c"));
    expect((await snapshot()).changes).toEqual({
      a: "deleted",
      "a/x": "100644 x",
      b: "100644 x",
      "b/x": "deleted",
      c: "120000 d",
      "c/x": "deleted",
    });
  });

  it("sees an edit of the same size, at once and later on, and takes in no name that git refuses", async (t) => {
    const { write, snapshot } = await checkOut({ a: "x", b: "x" });
    await write({ a: "y", ".GIT/config": "x" });
    expect((await snapshot()).changes).toEqual({ a: "100644 y" });
    await write({ a: "x", b: "y" });
    vi.setSystemTime(Date.now() + 60_000);
    t.onTestFinished(() => void vi.useRealTimers());
    expect((await snapshot()).changes).toEqual({ b: "100644 y" });
  });

  it("reads nothing through a folder that became a link to outside", async () => {
    const { dir, at, snapshot } = await checkOut({ "a/x": "x" });
    await writeAll(dir, { "outside/x": "private" });
    await rm(at("a"), { recursive: true });
    await symlink("../outside", at("a"));
    expect(await snapshot()).toEqual({
      changes: { "a/x": "deleted" },
      leftOut: { a: expect.stringMatching("outside") },
    });
  });

  it("keeps hidden paths unchanged, and the work tree never holds them", async () => {
    const isHidden = (path: string) => path.endsWith(".private");
    const { addGit, tree, at, write, snapshot } = await checkOut(
      { "a.private": "x", "b/c.private": "x", d: "x" },
      isHidden,
    );
    await addGit();
    expect(await readdir(tree.root)).toEqual([".git", "d"]);
    expect([git(at("."), "ls-tree", "-r", "--name-only", "HEAD"), git(at("."), "status", "-s")]).toEqual(["d", ""]);
    await write({ "a.private": "mine", b: "mine", "new.private": "mine" });
    const { changes, leftOut } = await snapshot();
    expect([changes, Object.keys(leftOut)]).toEqual([{}, ["a.private", "b", "new.private"]]);
  });

  it("leaves out what does not belong in a commit, and says why", async () => {
    const { write, snapshot } = await checkOut({ ".gitignore": "out/\n", "kept.bak": "x" });
    await write({ "node_modules/a/b.js": "x", ".env": "x", ".env.example": "x", "debug_it.js": "x", "out/a": "x" });
    await write({ "kept.bak": "y", "big.bin": "x".repeat(10_000_001) });
    expect(await snapshot()).toEqual({
      changes: { ".env.example": "100644 x", "kept.bak": "100644 y" },
      leftOut: {
        "node_modules/": "dependencies or build output",
        ".env": "credentials",
        "debug_it.js": "scratch",
        "big.bin": "larger than 10 MB",
      },
    });
  });

  it.runIf(process.platform === "linux")("survives a file whose name is not UTF-8", async () => {
    const { at, write, snapshot } = await checkOut({ a: "x" });
    await writeFile(Buffer.concat([Buffer.from(at("caf")), Buffer.from([0xe9])]), "x");
    await write({ a: "y" });
    const { changes, leftOut } = await snapshot();
    expect([changes, Object.keys(leftOut)]).toEqual([{ a: "100644 y" }, ["caf\ufffd"]]);
  });

  it("ignores what set-up made, changed or deleted until the developer changes it", async () => {
    const { tree, at, write, snapshot } = await checkOut({ lock: "x", "build/.keep": "x", a: "x" });
    await write({ lock: "set-up", generated: "set-up" });
    await rm(at("build"), { recursive: true });
    await tree.forgetSetup();
    expect(await snapshot()).toEqual({ changes: {}, leftOut: {} });
    await write({ lock: "mine" });
    await rm(at("a"));
    expect((await snapshot()).changes).toEqual({ lock: "100644 mine", a: "deleted" });
  });
});

it("passes over the folder of other repositories' work trees", async () => {
  const { dir, repository, treeOf, upstreamOf } = await openStore();
  const base = await treeOf({ a: "x" });
  const isHidden = (path: string) => path.endsWith(".private");
  const tree = await WorkTree.checkOut(repository, base, { root: join(dir, "work"), nested: ".repos", isHidden });
  await tree.addGit(await upstreamOf(base));
  await writeAll(tree.root, { ".repos/lib/b.private": "x" });
  await tree.forgetSetup();
  await writeAll(tree.root, { ".repos/lib/c": "x" });
  expect(await tree.snapshot()).toEqual({ tree: base, leftOut: [] });
  expect(await readdir(join(tree.root, ".repos/lib"))).toEqual(["b.private", "c"]);
  expect(git(tree.root, "status", "-s")).toBe("");
});

it("runs nothing that is planted in the work tree", async () => {
  const { dir, base, tree, addGit, at, write, snapshot } = await checkOut({ a: "x" });
  const [script, mark] = [join(dir, "planted.sh"), join(dir, "ran")];
  const body = `#!/bin/sh\ntouch ${mark}\n`;
  await writeAll(dir, { "planted.sh": body }, 0o755);
  await addGit();
  git(tree.root, "init", "nested");
  git(at("nested"), "commit", "--allow-empty", "-m", "Nested");
  for (const root of [tree.root, at("nested")]) {
    const filter = `[filter "planted"]\nclean = ${script}\nsmudge = ${script}\n`;
    await appendFile(join(root, ".git/config"), `[core]\nfsmonitor = ${script}\n${filter}`);
    await writeAll(root, { ".git/hooks/post-index-change": body, ".git/hooks/post-checkout": body }, 0o755);
    await writeAll(root, { ".gitattributes": "* filter=planted\n" });
  }
  await write({ a: "changed" });

  expect(await snapshot()).toMatchObject({
    changes: { ".gitattributes": "100644 * filter=planted\n" },
    leftOut: { a: expect.stringContaining("the filter planted"), "nested/": "a nested repository" },
  });
  await tree.switchTo(base);
  expect([await readFile(at("a"), "utf8"), existsSync(mark)]).toEqual(["x", false]);

  git(tree.root, "status");
  expect(existsSync(mark), "plain git does run it").toBe(true);
});
