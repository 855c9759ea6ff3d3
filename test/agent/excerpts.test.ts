import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { excerptsOf } from "../../src/agent/excerpts.ts";
import { readOnlyTools } from "../../src/tools/read-only.ts";
import { asRead, numbered, tree } from "../tools/tree.ts";

const TOTAL = "function total(items) {\n  if (!items) {\n    return 0;\n  }\n}";
const CART = `${numbered(100, (n) => `const a${n} = ${n};`)}${TOTAL}\n${numbered(100, (n) => `const b${n} = ${n};`)}`;

it("hands on the function around a cited line, once", async () => {
  const findings = ["The cause is at src/cart.js:103.", "See `src/cart.js:101`, and src/cart.js:7-8."];
  const { text } = await excerptsOf(findings, readOnlyTools(tree({ "src/cart.js": CART })));
  expect(text.split("\n").slice(1).join("\n")).toBe(
    `## src/cart.js:101-105\n${asRead(TOTAL, 101)}\n\n## src/cart.js:7-8\n7\tconst a7 = 7;\n8\tconst a8 = 8;`,
  );
});

it.each([
  ["src/cart.js:19-67", "src/cart.js"],
  ["(`src/cart.js:20`, and all of ./src/cart.js:19–67)", "src/cart.js"],
  ["src/cart.js#L19-L67", "src/cart.js"],
  ["`src/cart.js` (lines 19-67)", "src/cart.js"],
  ["src/cart.js:3, 19-67.", "src/cart.js"],
  ["(app/(shop)/[id]/+café.js:19-67)", "app/(shop)/[id]/+café.js"],
  ["Makefile:19-67", "Makefile"],
])("hands on the whole of %s", async (finding, path) => {
  const { text } = await excerptsOf([finding], readOnlyTools(tree({ [path]: CART })));
  expect(text).toContain(`## ${path}:19-67\n${asRead(CART.split("\n").slice(18, 67).join("\n"), 19)}`);
});

it("hands on the comment above cited code, and what lies between two ranges that are near", async () => {
  const code = `// Comma groups digits.\n//\n// It never rounds.\nfunc Comma() {\n${numbered(30, (n) => `\tstep(${n})`)}}`;
  const tools = readOnlyTools(tree({ "comma.go": `package main\n\n${code}\n` }));
  const { text } = await excerptsOf(["comma.go:6-8", "comma.go:28-37"], tools);
  expect(text.split("\n").slice(1).join("\n")).toBe(`## comma.go:3-37\n${asRead(code, 3)}`);
});

it("passes over a citation that leads nowhere, or out of the tree", async () => {
  const job = tree({ "tree/cart.js": CART, "key.txt": "dummy-secret" });
  symlinkSync("../key.txt", join(job, "tree/link.txt"));
  const findings = ["gone.js:1 cart.js:999 cart.js:0 ../key.txt:1 link.txt:1 https://example.com:443/a"];
  expect(await excerptsOf(findings, readOnlyTools(join(job, "tree")))).toEqual({ text: "", paths: [] });
});

it("stays short however much is cited, and gives nothing to a role that may not read", async () => {
  const tools = readOnlyTools(
    tree({ "cart.js": numbered(2000, (n) => `const price${n} = compute(${n}, "with a long argument");`) }),
  );
  const findings = Array.from({ length: 50 }, (_, n) => `cart.js:${n * 40 + 1}-${n * 40 + 39}`);
  const { text } = await excerptsOf(["cart.js:1-1500", ...findings], tools);
  expect(text.length).toBeLessThan(18_000);
  expect(text).toContain("no room to show them here: cart.js:1-1500, cart.js:");
  expect((await excerptsOf(findings, [])).text).toBe("");
});
