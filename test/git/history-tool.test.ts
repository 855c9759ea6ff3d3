import { join } from "node:path";
import { expect, it } from "vitest";
import { historyTool } from "../../src/git/history-tool.ts";
import { Remote } from "../../src/git/remote.ts";
import { git, openStore, writeAll } from "./store.ts";

async function project({ canDeepen = true } = {}) {
  const { dir, repository } = await openStore();
  const origin = join(dir, "origin");
  git(dir, "init", "-q", origin);
  for (const [message, files] of Object.entries({
    "Add the cart": { "src/cart.js": "one\ntwo\nthree\n", "vault/key": "hunter2\n", "--output=x": "dash\n" },
    "Set the key to hunter3": { "vault/key": "hunter3\n" },
    "Round half up": { "src/cart.js": "one\n2\nthree\n" },
  })) {
    await writeAll(origin, files);
    git(origin, "add", ".");
    git(origin, "commit", "-qm", message, "--date=2024-05-06T12:00:00Z");
  }
  const remote = new Remote(repository.git, { url: `file://${origin}` });
  const commit = await remote.fetch("HEAD");
  const fetches = [];
  const deepen = async () => {
    if (!canDeepen) throw new Error("offline");
    fetches.push(await remote.fetch("HEAD", ["--depth=50"]));
  };
  const tool = historyTool({ repository, commit, deepen, isHidden: (path) => path.startsWith("vault/") });
  const text = async (args) => (await tool.call(args)).text.replace(/\b[0-9a-f]{8}\b/g, "SHA");
  return { text, fetches };
}

it("gives log and blame after one fetch, and nothing of a hidden path", async () => {
  const { text, fetches } = await project();
  expect(fetches).toEqual([]);
  const [round, add] = ["SHA 2024-05-06 Ada: Round half up", "SHA 2024-05-06 Ada: Add the cart"];
  expect(await text({})).toBe(`${round}\n  src/cart.js\n${add}\n  --output=x src/cart.js`);
  expect(await text({ path: "./src/cart.js" })).toBe(`${round}\n${add}`);
  expect(await text({ path: "src/cart.js", lines: "1-500" })).toBe(`${add}\n 1: one\n${round}\n 2: 2\nSHA\n 3: three`);
  expect(fetches).toHaveLength(1);

  for (const path of ["vault", "vault/key", "src/../vault//key", "v*/key", ":(glob)**/key", "none"]) {
    expect(await text({ path })).toMatch(/has no history\.$/);
    expect(await text({ path, lines: "1" })).toMatch(/has no history\.$/);
  }
  expect(await text({ path: "--output=x" })).toBe(add);
  expect(await text({ path: "--output=x", lines: "1" })).toBe(`${add}\n 1: dash`);
  expect(await text({ path: "../origin" })).toContain("not a path in the repository");
  expect(await text({ path: "src/cart.js", lines: "1,2:vault/key" })).toContain("such as 10-20");
  expect(await text({ path: "src/cart.js", lines: "9" })).toContain("has only 3 lines");
});

it("says so when older commits could not be fetched", async () => {
  const { text } = await project({ canDeepen: false });
  expect(await text({})).toContain("older history is not available");
  expect(await text({ path: "src/cart.js", lines: "1" })).toContain("older history is not available");
});
