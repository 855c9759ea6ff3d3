import { describe, it } from "vitest";
import { parseConfig } from "../../src/config/parse.ts";
import { linksIn } from "../../src/pipeline/links.ts";
import { newState } from "../../src/pipeline/state.ts";
import { startServerless } from "./route/setting.ts";
import { trackerFor } from "./setting.ts";

const FILES = { "cart.js": "one\r\ntwo\r\nthree\r\n", ".castleignore": "vault/\n", "vault/key.txt": "HIDDEN\n" };

async function open(t, options = {}) {
  const setting = await startServerless(t, { board: false, files: FILES, ...options });
  const { world, issue } = setting;
  const { tracker } = trackerFor(world, issue);
  await tracker.observe(newState(issue.number), parseConfig(undefined));
  /** What a role would get of one link, or why it gets nothing. */
  async function read(text: string) {
    const { links } = tracker.github;
    const linked = await links
      .read(linksIn(text, links.home)[0])
      .catch(({ message }) => ({ text: message, leftOut: [] }));
    return linked && [linked.text, ...linked.leftOut.map((part) => `LEFT OUT ${part}`)].join("\n");
  }
  return { ...setting, read, home: `${world.github.url}/acme/app` };
}

describe.concurrent("a link", () => {
  it("to an issue gives what writers wrote there and a reader can see", async (t) => {
    const { expect } = t;
    const { world, issue, read, home } = await open(t);
    const other = world.openIssue({ title: "Steps", body: "1. Add\n2. Round<!-- HIDDEN -->" });
    const first = await other.comment("Half up.", { by: "bob" });
    const theirs = await other.comment("HIDDEN", { by: "outsider" });
    await other.editComment(await other.comment("Fine"), "HIDDEN", { by: "outsider" });
    (await other.comment("HIDDEN")).minimized = true;
    await other.comment("/castle run");
    expect(await read("#2")).toBe(
      "Issue, open\n\nTitle: Steps\n1. Add\n2. Round\n\nbob: Half up.\nLEFT OUT an HTML comment\nLEFT OUT 3 comments hidden or not known to be a writer's",
    );
    expect(await read(`${home}/issues/2#issuecomment-${first.id}`)).toMatch(
      /Round\n\nThe linked comment\nbob: Half up/,
    );
    expect(await read(`${home}/issues/2#issuecomment-${theirs.id}`)).toMatch(
      /LEFT OUT the comment, which is hidden or/,
    );
    expect(await read(`${home}/issues/2#issuecomment-1`)).toContain("no longer exists");
    expect(await read("#99")).toContain("no such issue");
    expect(await read(`#${issue.number}`)).toBeUndefined();
  });

  it("to an outsider's issue gives it only as a writer approved it", async (t) => {
    const { expect } = t;
    const { world, read, record } = await open(t);
    const theirs = world.openIssue({ title: "THEIRS", body: "THEIRS [a](https://x.test/HIDDEN)", author: "outsider" });
    const renamed = world.openIssue({ body: "Ours" });
    await renamed.rename("THEIRS", { by: "outsider" });
    for (const link of ["#2", "#3"])
      expect(await read(link)).toMatch(/^Issue, open\nLEFT OUT its title and description/);

    await record(theirs, { issue: { number: 2, approvedAt: new Date(Date.now() - 30_000).toISOString() } });
    expect(await read("#2")).toMatch(/^Issue, open\n\nTitle: THEIRS\nTHEIRS \[a\]\(address left out\)/);
    await theirs.edit("Changed", { by: "outsider" });
    expect(await read("#2")).not.toMatch(/THEIRS|Changed/);
  });

  it("to a pull request gives its diff without hidden files, and no diff of a fork's", async (t) => {
    const { expect } = t;
    const { world, read, home } = await open(t, { private: false });
    const files = { "tax.js": "rate\n", "vault/key.txt": null, "moved.txt": "HIDDEN\n", "vault/new": "HIDDEN too\n" };
    const pull = await world.openPull({ files, title: "Add tax" });
    const review = await pull.review({ body: "Mostly.", comments: [{ path: "tax.js", line: 1, body: "Name it." }] });
    const text = await read("#2");
    expect(text).toMatch(/Pull request, open\n\nTitle: Add tax[^]*added: tax.js\n@@.*\n\+rate\nLEFT OUT 2 files/);
    expect(text).not.toMatch(/HIDDEN|vault/);
    expect(await read(`${home}/pull/2#pullrequestreview-${review.id}`)).toContain(": Mostly.");
    expect(await read(`${home}/pull/2/files#r${pull.threads[0].comments[0].id}`)).toMatch(/on tax.js:1\n\w+: Name it/);

    const fork = await world.openPull({ fork: true, files: { "evil.js": "THEIRS\n" }, title: "THEIRS" });
    expect(await read("#3")).toMatch(/^Pull request, open\nLEFT OUT its title.*\nLEFT OUT its diff.*$/);
    expect(await read(`${home}/blob/${fork.headSha}/evil.js`)).toContain("its commit is not on the default branch");
    expect(await read(`${home}/blob/refs/pull/3/head/evil.js`)).toContain("no such branch");
    expect(await read(`${home}/blob/${pull.headSha}/tax.js`)).toContain("1 rate");
  });

  it("to a file gives its lines, on any branch or tag or in the history", async (t) => {
    const { expect } = t;
    const { world, read, home } = await open(t);
    const { repository } = world;
    const old = await repository.git("rev-parse", "main");
    await repository.git("tag", "v1/rc", "main");
    await world.commit("main", { "cart.js": "new\n", "logo.png": Buffer.from([0, 1]) });
    await world.commit("fix/a/b", { "src/my file.js": "a\nb\n" });
    const blob = (place: string) => read(`${home}/blob/${place}`);
    expect(await blob(`${old}/cart.js#L2-L9`)).toBe(`cart.js at ${old.slice(0, 7)}:\n2 two\n3 three`);
    for (const revision of [old.slice(0, 8), "v1/rc"]) expect(await blob(`${revision}/cart.js#L1`)).toMatch(/\n1 one$/);
    for (const revision of ["HEAD", "main", "refs/heads/main"])
      expect(await blob(`${revision}/cart.js`)).toMatch(/1 new$/);
    expect(await blob("fix/a/b/src/my%20file.js#L2")).toMatch(/^src\/my file.js at \w+:\n2 b$/);
    expect(await blob("main/cart.js#L7")).toBe("the file has only 1 line");
    expect(await blob("main/logo.png")).toBe("it is not text");
    expect(await blob("main/nothing.js")).toBe("there is no such file");

    const vault = await repository.git("rev-parse", "main:vault");
    for (const place of ["main/vault/key.txt", `${old}/vault/key.txt`, "main/vault%2Fkey.txt"])
      expect(await blob(place)).toBe(".castleignore hides it");
    for (const place of [
      "main/a%2F..%2Fvault/key.txt",
      `${vault}/key.txt`,
      "main:vault/key.txt",
      "main//vault/key.txt",
    ])
      expect(await blob(place)).toMatch(/not a plain one|no such branch/);
  });

  it("to another repository leads only where that one is public, or has opened itself", async (t) => {
    const { expect } = t;
    const { world, github, read } = await open(t);
    const allowing = { ".github/castle.yml": "access: { allow: [acme/app] }", ".castleignore": "b.js" };
    const add = async (name: string, files: object, options = {}) => {
      const repository = await github.addRepository(name, { "a.js": "CODE", "b.js": "HIDDEN", ...files }, options);
      world.openIssue({ repository, body: "WORDS" });
      return [await read(`${name}#1`), await read(`${github.url}/${name}/blob/main/a.js`)];
    };
    const closed = await read("acme/nothing#1");
    expect(await add("acme/payroll", {})).toEqual([closed, closed]);
    expect((await add("acme/lib", allowing)).join()).toMatch(/WORDS[^]*CODE/);
    expect(await read(`${github.url}/acme/lib/blob/main/b.js`)).toBe(".castleignore hides it");
    expect((await add("acme/open", {}, { private: false })).join()).toMatch(/WORDS[^]*CODE/);
    expect((await add("bob/tool", {}, { private: false })).join()).toMatch(/WORDS,it is in another owner's/);
  });

  it("to an attached file gives its text, and sends no token for a private one", async (t) => {
    const { expect } = t;
    const { world, read } = await open(t, { private: false });
    const attached = (content) => read(world.attach(content, "text/plain"));
    expect(await attached("\uFEFFTypeError: é")).toBe("TypeError: é");
    expect(await attached(Buffer.from("\uFEFFTypeError: é", "utf16le"))).toBe("TypeError: é");
    expect(await attached(Buffer.from("PK\x03\x04\0\0"))).toBe("it is not text");
    expect(await attached(Buffer.alloc(5_000_001, "a"))).toBe("it is larger than 5 MB");
    world.repository.private = true;
    expect(await attached("HIDDEN")).toContain("only a browser can open");
  });
});
