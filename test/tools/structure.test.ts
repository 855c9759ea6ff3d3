import { existsSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { findAstGrep, requireAstGrep } from "../../src/tools/ast-grep/install.ts";
import { toolboxOf } from "../../src/tools/call.ts";
import { structureTools } from "../../src/tools/read-only.ts";
import { astGrep, registryWith } from "./ast-grep.ts";
import { numbered, tree } from "./tree.ts";

function tools(files, issueText = "") {
  const root = tree(files);
  const { call } = toolboxOf(structureTools({ astGrep, root, issueText }));
  return { root, call, text: async (name, args = {}) => (await call(name, args)).text };
}

it("maps what the issue is about first, within a budget", async () => {
  const filler = numbered(30, (n) => `export function step${n}(input) {}`);
  const { text } = tools(
    {
      ...Object.fromEntries(Array.from({ length: 60 }, (_, at) => [`lib/part${at}.js`, filler])),
      "src/shop/basket.ts": `${filler}export class Basket {\n  applyCoupon(code: string) {\n  }\n}\n`,
      "test/basket.test.ts": "function applyCoupon() {}",
      "node_modules/coupon/index.js": "function applyCoupon() {}",
    },
    "Coupons are applied twice in the basket",
  );
  const map = await text("map");
  expect(map).toMatch(/^src\/shop\/basket.ts \[\d+ more]\n[^/]*31: class Basket\n 32: applyCoupon\(code: string\)\n/);
  expect(map).toMatch(/\[\d+ more files; give a path: lib\/ \d+]$/);
  expect(map).not.toContain("node_modules");
  expect(map.length).toBeLessThan(8000);
  expect((await text("map", { path: "src/shop/basket.ts" })).split("\n")).toHaveLength(33);
});

it("finds code by its shape, grouped by file, and explains a bad call", async () => {
  const { text } = tools({
    "a.js": "// round(x, 2)\nround(\n  total,\n  2);\nround(total);\n",
    "b.py": numbered(25, (n) => `round(${n}, 2)`),
  });
  const search = (args) => text("structural_search", { pattern: "round($A, 2)", ...args });
  expect(await search({ lang: "js" })).toBe("a.js\n2: round( total, 2)");
  expect(await search()).toMatch(/^a.js\n.*\n\nb.py\n[^]*\n25: round\(25, 2\)$/);
  expect(await search({ pattern: "a; b", lang: "js" })).toContain("Multiple AST nodes");
  expect(await search({ pattern: "function (", lang: "js" })).toContain("valid code");
  expect(await search({ lang: "cobol" })).toContain("not supported");
  expect(await search({ pattern: "--help" })).toContain("No matches");
  expect(await search({ path: "none" })).toContain("does not exist");
});

it("stays inside the tree, and obeys no config in it", async () => {
  const outside = tree({ "key.js": "function secret() {}" });
  const { root, text } = tools({ "a.js": "function open() {}", "sgconfig.yml": "{{ not even YAML", ".ignore": "*" });
  symlinkSync(outside, join(root, "folder"));
  symlinkSync(join(outside, "key.js"), join(root, "file.js"));
  expect(await text("map")).toBe("a.js\n1: function open() {}");
  expect(await text("structural_search", { pattern: "secret" })).toContain("No matches");
  for (const path of ["folder", "file.js", outside, ".."]) expect(await text("map", { path })).toContain("outside");
});

it("takes an ast-grep that can outline from PATH, and otherwise one in the user's cache", async () => {
  const old = tree({ "ast-grep": "#!/bin/sh\necho '  run  Search'" });
  const HOME = tree();
  expect(await requireAstGrep({ PATH: `${old}:${join(astGrep, "..")}` })).toBe(astGrep);
  expect(await findAstGrep({ PATH: old, HOME })).toContain(`${HOME}/.cache/castle/programs/ast-grep-cli-`);
  await expect(requireAstGrep({ PATH: old, HOME })).rejects.toThrow(/\(npm is not on PATH\)\. Put ast-grep .* on PATH/);
});

it("downloads at the first call, and refuses a package that is not the pinned one", async () => {
  const { env, asked } = await registryWith(`@ast-grep/cli-linux-${process.arch}-gnu`, "#!/bin/sh\n");
  const PATH = env.PATH.split(":").filter((folder) => !existsSync(join(folder, "ast-grep")));
  const promised = await findAstGrep({ ...env, PATH: PATH.join(":") });
  const [map] = structureTools({ astGrep: promised, root: tree(), issueText: "" });
  expect(asked).toEqual([]);
  expect(await map.call({})).toEqual({
    text: expect.stringContaining("does not match its pinned hash"),
    isError: true,
  });
  expect(existsSync(promised)).toBe(false);
});
