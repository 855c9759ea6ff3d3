import { readFile, rename, rm, utimes } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { parseConfig } from "../../src/config/parse.ts";
import { LfsFiles } from "../../src/git/lfs/files.ts";
import { LfsStore } from "../../src/git/lfs/store.ts";
import { IssueRecord } from "../../src/git/record.ts";
import { Remote } from "../../src/git/remote.ts";
import { withoutSecrets } from "../../src/git/secrets.ts";
import { RefStore } from "../../src/git/ref-store.ts";
import { WorkTree } from "../../src/git/work-tree.ts";
import { Redactor } from "../../src/redact/redact.ts";
import { rulesFor } from "../../src/stages/index.ts";
import { pointerFor, TRACK_PNG } from "../rig/github/lfs.ts";
import { startWorld } from "../rig/world.ts";
import { git, openStore, writeAll } from "./store.ts";

const SECRET = "dummy-secret-of-the-job";
const redactor = new Redactor([SECRET]);

/** A repository on the rig whose `objects` are in its LFS store. */
async function site(t, files, objects = {}) {
  const pointers = Object.entries<string>(objects).map(([path, content]) => [path, pointerFor(content)]);
  const world = await startWorld(t, { auth: "personal", files: { ...files, ...Object.fromEntries(pointers) } });
  for (const content of Object.values<string>(objects)) world.github.lfs.put("acme/app", content);
  return world;
}

/** What one job has of it. `lib/` stands for a submodule. */
async function job(world, { skip = [], isHidden = undefined, writable = true } = {}) {
  const { dir, repository } = await openStore();
  const token = async () => world.github.tokens.personal("alice").value;
  const [remote, lib] = ["app", "lib"].map(
    (name) => new Remote(repository.git, { url: `${world.github.url}/acme/${name}.git`, token }),
  );
  const ref = "refs/castle/issues/1";
  const [base, stored] = await remote.fetchWith("HEAD", [ref]);
  const record = await IssueRecord.load(
    new RefStore(repository, remote, ref).hold(stored),
    1,
    redactor,
    rulesFor(parseConfig(undefined)),
  );
  const warnings = [];
  const store = new LfsStore(repository, record, (message) => warnings.push(message));
  const remoteOf = (path) => (path.startsWith("lib/") ? lib : remote);
  const lfs = new LfsFiles(store, remoteOf, (path) => skip.some((folder) => path.startsWith(folder)));
  const tree = await WorkTree.checkOut(repository, base, { root: join(dir, "work"), lfs, isHidden });
  async function commit() {
    const taken = await tree.snapshot();
    const clean = await withoutSecrets(repository, base, taken.tree, redactor, store);
    const all = await repository.changes(base, clean.tree);
    for (const owner of writable ? [remote, lib] : [remote]) {
      const own = all.filter(({ path }) => remoteOf(path) === owner);
      await store.keep(owner, base, await repository.treeWith(base, own));
    }
    const paths = all.map(({ path }) => path);
    const texts = await repository.read(clean.tree, paths);
    return {
      ...clean,
      changes: Object.fromEntries(paths.map((path, index) => [path, texts[index]])),
      leftOut: Object.fromEntries(taken.leftOut.map(({ path, why }) => [path, why])),
    };
  }
  const at = (path) => join(tree.root, path);
  const read = (...paths) => Promise.all(paths.map((path) => readFile(at(path), "utf8")));
  const write = (files) => writeAll(tree.root, files);
  return { repository, remote, base, record, store, tree, warnings, at, read, write, commit };
}

const uploaded = (world, name = "app") => world.github.lfs.objectsOf(`acme/${name}`).toSorted();

describe("files that Git LFS tracks", () => {
  it("have their content in the work tree, and pointers in the commit", async (t) => {
    const many = Object.fromEntries(Array.from({ length: 101 }, (_, n) => [`many/${n}.png`, `tile ${n}`]));
    const objects = { "logo.png": "old", "moved.png": "same", "touched.png": "still", "hidden.png": "mine", ...many };
    const world = await site(t, { ".gitattributes": TRACK_PNG }, objects);
    const { remote, base, tree, at, read, write, commit } = await job(world, {
      isHidden: (path) => path === "hidden.png",
    });
    await tree.addGit({ address: remote.address, base, target: "main", submodules: [] });
    expect(await read("logo.png", "many/100.png")).toEqual(["old", "tile 100"]);
    expect(git(tree.root, "status", "-s")).toBe("");

    const large = "x".repeat(10_000_001);
    await write({ "logo.png": "new", "a b/é.png": large, "empty.png": "" });
    await rename(at("moved.png"), at("there.png"));
    await utimes(at("touched.png"), 0, 0);
    const { changes, leftOut } = await commit();
    expect(leftOut).toEqual({});
    expect(changes).toStrictEqual({
      "logo.png": pointerFor("new"),
      "a b/é.png": pointerFor(large),
      "empty.png": "",
      "moved.png": undefined,
      "there.png": pointerFor("same"),
    });
    expect(uploaded(world).includes(large) && uploaded(world).includes("new")).toBe(true);
    await commit();
    expect(world.github.requests.filter(({ route }) => route === "git lfs upload")).toHaveLength(2);
  });

  it("are those that git would name, by the .gitattributes as the change leaves them", async (t) => {
    const world = await site(t, {
      ".gitattributes":
        '[attr]big filter=lfs\r\n*.png big\r\n"a b.dat" filter=lfs\nassets filter=lfs\n# *.txt filter=lfs\n',
      "icons/.gitattributes": "*.png !filter\n",
      "old/.gitattributes": "*.txt filter=lfs\n",
      "lib/.gitattributes": "*.psd filter=lfs\n",
    });
    await world.github.addRepository("acme/lib", { a: "" });
    const { at, write, commit } = await job(world);
    await rm(at("old/.gitattributes"));
    await commit();
    const pointers = ["deep/a.png", "a b.dat", "new/a.wav", "lib/a.psd"];
    const plain = ["icons/a.png", "assets/a", "a.txt", "A.PNG", "old/a.txt", "lib/a.png"];
    await write({ "new/.gitattributes": "*.wav filter=lfs\n" });
    await write(Object.fromEntries([...pointers, ...plain].map((path) => [path, path])));
    const { changes } = await commit();
    expect(pointers.map((path) => changes[path])).toEqual(pointers.map(pointerFor));
    expect(plain.map((path) => changes[path])).toEqual(plain);
    expect(uploaded(world, "lib")).toEqual(["lib/a.psd"]);
    expect(uploaded(world)).toEqual(["a b.dat", "deep/a.png", "new/a.wav"]);
  });

  it("never go to a submodule that Castle only reads, though it was given a copy", async (t) => {
    const world = await site(t, { ".gitattributes": TRACK_PNG, "lib/.gitattributes": TRACK_PNG });
    await world.github.addRepository("acme/lib", { a: "" });
    const { write, commit } = await job(world, { writable: false });
    await write({ "logo.png": "ours", "lib/logo.png": "ours" });
    await commit();
    expect([uploaded(world), uploaded(world, "lib")]).toEqual([["ours"], []]);
  });

  it("keep their conflict markers in sight until one side is chosen", async (t) => {
    const marked = `<<<<<<< ours\n${pointerFor("ours")}=======\n${pointerFor("theirs")}>>>>>>> theirs\n`;
    const world = await site(t, { ".gitattributes": TRACK_PNG, "logo.png": marked });
    const { at, write, commit } = await job(world);
    await utimes(at("logo.png"), 0, 0);
    expect((await commit()).changes).toEqual({});
    await write({ "logo.png": pointerFor("theirs") });
    expect((await commit()).changes).toEqual({ "logo.png": pointerFor("theirs") });
  });

  it("are searched for secrets before anything is uploaded", async (t) => {
    const world = await site(t, { ".gitattributes": TRACK_PNG });
    const { write, commit } = await job(world);
    await write({ "shot.png": `key: ${SECRET}` });
    const { found, changes } = await commit();
    const blanked = redactor.redact(`key: ${SECRET}`);
    expect(found).toEqual([expect.stringMatching(/^shot.png/)]);
    expect([changes, uploaded(world)]).toEqual([{ "shot.png": pointerFor(blanked) }, [blanked]]);
  });

  it("stay pointers when skipped or lost, and no new pointer leads nowhere", async (t) => {
    const files = { ".gitattributes": TRACK_PNG, "lost.png": pointerFor("lost") };
    const world = await site(t, files, { "film/a.png": "long" });
    const { at, read, write, commit, warnings } = await job(world, { skip: ["film/"] });
    expect(await read("lost.png", "film/a.png")).toEqual([pointerFor("lost"), pointerFor("long")]);
    expect(warnings).toEqual([expect.stringContaining("no content for lost.png,")]);
    await rename(at("film/a.png"), at("film/b.png"));
    await write({ "made-up.png": pointerFor("never stored") });
    expect(await commit()).toMatchObject({
      changes: { "film/b.png": pointerFor("long") },
      leftOut: { "made-up.png": "a Git LFS pointer to an unknown object" },
    });
  });

  it("are left out where clones would look for them on another server", async (t) => {
    const world = await site(t, { ".gitattributes": TRACK_PNG }, { "logo.png": "old" });
    await world.commit("main", { ".lfsconfig": `[lfs]\n\turl = ${world.github.url}/acme/app-other.git/info/lfs\n` });
    const { write, commit } = await job(world);
    await write({ "logo.png": "new" });
    expect((await commit()).leftOut).toEqual({ "logo.png": expect.stringContaining(".lfsconfig") });
    expect(world.github.requests.filter(({ path }) => path.includes("other"))).toEqual([]);

    await world.commit("main", { ".lfsconfig": `[lfs]\r\n\turl = "${world.github.url}/Acme/app.git/info/lfs"\r\n` });
    const own = await job(world);
    await own.write({ "logo.png": "new" });
    expect((await own.commit()).leftOut).toEqual({});
  });

  it("arrive whole through an expired token and a damaged answer, or the job says why not", async (t) => {
    const world = await site(t, { ".gitattributes": TRACK_PNG }, { "logo.png": "old" });
    world.github.intercept("git lfs batch", { status: 401 });
    world.github.intercept("git lfs download", { status: 200, body: "odd" });
    expect(await (await job(world)).read("logo.png")).toEqual(["old"]);
    world.github.lfs.overBudget = ["download"];
    await expect(job(world)).rejects.toThrow(/exceeded its LFS budget.*`lfs.skip`/);
  });

  it("wait in the record while the server refuses them, and hold up the push", async (t) => {
    const world = await site(t, { ".gitattributes": TRACK_PNG });
    world.github.lfs.overBudget = ["upload"];
    const first = await job(world);
    await first.write({ "logo.png": "new" });
    const author = { name: "Castle", email: "castle@localhost" };
    const { tree } = await first.commit();
    const head = await first.repository.commit({ tree, parents: [first.base], message: "Logo", author });
    await first.record.save();

    const next = await job(world);
    await next.repository.unbundle(await first.repository.bundle([first.base], head));
    await next.tree.switchTo(head);
    expect(await next.read("logo.png")).toEqual(["new"]);
    await next.store.beforePush(next.remote, next.base, [next.base]);
    const push = () => next.store.beforePush(next.remote, head, [next.base]);
    await expect(push()).rejects.toThrow(/Nothing was pushed.*exceeded its LFS budget/);
    world.github.lfs.overBudget = [];
    await push();
    expect(uploaded(world)).toEqual(["new"]);
  });
});
