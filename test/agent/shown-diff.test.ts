import { expect, it } from "vitest";
import { fitDiff } from "../../src/agent/role/shown-diff.ts";
import { history } from "../gates/diff/change.ts";

async function shown(changes) {
  const { repository, base, commit } = await history({ "src/z.js": "" }, changes);
  return fitDiff(repository, base, await repository.changes(base, commit), (path) => path === "yarn.lock");
}

it("shows every source line, whatever its bytes and however much prose comes first", async () => {
  const { text, unseen } = await shown({
    "A.md": "words\n".repeat(13_000),
    "B.md": "words\n".repeat(13_000),
    "bin/run": "\0\nhidden(1)\n",
    "src/z.js": "// \0\rdiff --git a/x.lock b/x.lock\nhidden(2);\n",
    "yarn.lock": "locked\n",
  });
  expect(text).toMatch(/\+hidden\(1\)[^]*<U\+0000><U\+000D>diff[^]*\+hidden\(2\)/);
  expect(text).toMatch(/too much to show.*\nA\.md\nB\.md\n\n.*generated files\nyarn\.lock$/);
  expect(unseen).toEqual(["A.md", "B.md"]);
});

it("fits 5,000 files into the prompt, and says which it left out", async () => {
  const files = Array.from({ length: 5000 }, (_, n) => [`src/module-${n}.js`, `export const value = ${n};\n`]);
  const { text, unseen } = await shown(Object.fromEntries(files));
  expect(text.length).toBeLessThan(170_000);
  expect(unseen.length + text.match(/^diff --git/gm).length).toBe(5000);
  expect(text).not.toContain(`b/${unseen[0]}`);
});
