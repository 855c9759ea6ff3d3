import { appendFile, chmod, readFile, rename, utimes, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, it } from "vitest";
import { WorkTree } from "../../src/git/work-tree.ts";
import { git, openStore, writeAll } from "./store.ts";

async function checkOut(files, layout = {}) {
  const { dir, repository, treeOf, upstreamOf } = await openStore();
  const base = await treeOf(files);
  const tree = await WorkTree.checkOut(repository, base, { root: join(dir, "work"), ...layout });
  async function snapshot() {
    const { tree: made, leftOut } = await tree.snapshot();
    const paths = (await repository.changes(base, made)).map(({ path }) => path);
    const texts = await repository.read(made, paths);
    return {
      made,
      changes: Object.fromEntries(paths.map((path, index) => [path, texts[index] ?? "deleted"])),
      leftOut: Object.fromEntries(leftOut.map(({ path, why }) => [path, why])),
    };
  }
  const at = (path) => join(tree.root, path);
  const read = (path, encoding = "utf8") => readFile(at(path), encoding);
  const addGit = async () => tree.addGit(await upstreamOf(base));
  return { tree, at, read, snapshot, addGit, write: (more) => writeAll(tree.root, more) };
}

it("checks text out and stores it as git would", async () => {
  const { tree, at, read, write, snapshot, addGit } = await checkOut({
    ".gitattributes":
      "* text=auto\r\n*.bat text eol=crlf\n*.c ident\n*.rc working-tree-encoding=UTF-16LE\n*.raw -text\n",
    "a b.bat": "one\n",
    "mixed.bat": "one\r\ntwo\n",
    "main.c": "$Id$\n",
    "app.rc": "é\n",
    "dos.txt": "one\r\n",
  });
  expect([await read("a b.bat"), await read("app.rc", "utf16le")]).toEqual(["one\r\n", "é\n"]);
  expect(await read("main.c")).toMatch(/^\$Id: \w{40} \$\n$/);
  await addGit();
  expect(git(tree.root, "diff", "--name-only", "--", ":!mixed.bat")).toBe("");

  await utimes(at("mixed.bat"), 0, 0);
  await appendFile(at("a b.bat"), "two\r\n");
  await appendFile(at("main.c"), "int x;\n");
  await appendFile(at("app.rc"), "ü\n", "utf16le");
  await appendFile(at("dos.txt"), "two\r\n");
  await write({
    "new/.gitattributes": "*.md text\r\n",
    "new/notes.txt": "one\r\n",
    "kept.raw": "one\r\n",
    "binary.dat": "\0\r\n",
    "odd.rc": "odd",
  });
  const { changes, leftOut } = await snapshot();
  expect(changes).toEqual({
    "a b.bat": "one\ntwo\n",
    "main.c": "$Id$\nint x;\n",
    "app.rc": "é\nü\n",
    "dos.txt": "one\r\ntwo\r\n",
    "new/.gitattributes": "*.md text\n",
    "new/notes.txt": "one\n",
    "kept.raw": "one\r\n",
    "binary.dat": "\0\r\n",
  });
  expect(leftOut).toEqual({ "odd.rc": expect.stringContaining("not in UTF-16LE") });
});

it("applies each repository's attributes to its own files alone", async () => {
  const { read, write, snapshot } = await checkOut(
    {
      ".gitattributes": "*.bat eol=crlf\n*.env filter=git-crypt\n",
      "lib/.gitattributes": "[attr]dos text eol=crlf\n/*.cmd dos\n",
      "lib/a.bat": "one\n",
      "lib/b.cmd": "one\n",
    },
    { submodules: ["lib"] },
  );
  expect([await read("lib/a.bat"), await read("lib/b.cmd")]).toEqual(["one\n", "one\r\n"]);
  await write({ "lib/c.bat": "one\r\n", "lib/d.cmd": "one\r\n", "lib/e.env": "one\n" });
  expect((await snapshot()).changes).toEqual({ "lib/c.bat": "one\r\n", "lib/d.cmd": "one\n", "lib/e.env": "one\n" });
});

it("leaves out what needs a filter, whatever the work does to .gitattributes", async () => {
  const { tree, at, write, snapshot } = await checkOut({
    ".gitattributes": "vault/** filter=git-crypt diff=git-crypt\nvault/README !filter\n",
    "vault/changed": "\0GITCRYPT\0a",
    "vault/moved": "\0GITCRYPT\0b",
    "vault/run": "\0GITCRYPT\0c",
  });
  await write({
    ".gitattributes": "*.ipynb filter=strip\n",
    "vault/.gitattributes": "* -filter\n",
    "vault/README": "Hi",
  });
  await write({ "vault/new": "CLEAR", "vault/changed": "CLEAR", "book.ipynb": "CLEAR" });
  await rename(at("vault/moved"), at("vault/there"));
  await chmod(at("vault/run"), 0o755);
  const { made, changes, leftOut } = await snapshot();
  expect(Object.keys(changes)).toEqual([".gitattributes", "vault/README", "vault/moved", "vault/run", "vault/there"]);
  expect(Object.keys(leftOut)).toEqual(["book.ipynb", "vault/.gitattributes", "vault/changed", "vault/new"]);
  expect(leftOut["vault/new"]).toContain("the filter git-crypt");

  // As in a later job, whose tree starts from a checkpoint that has the edited .gitattributes.
  await tree.switchTo(made);
  await writeFile(at("vault/later"), "CLEAR");
  expect(Object.keys((await snapshot()).leftOut)).toContain("vault/later");
});
