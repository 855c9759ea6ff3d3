import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, it } from "vitest";
import { Rereads } from "../../src/agent/rereads.ts";
import { toolboxOf } from "../../src/tools/call.ts";
import { readOnlyTools } from "../../src/tools/read-only.ts";
import { asRead, numbered, tree } from "../tools/tree.ts";

const CART = numbered(200, (n) => `const a${n} = ${n};`);

async function afterOneRead() {
  const [root, rereads] = [tree({ "cart.js": CART }), new Rereads()];
  const { call } = toolboxOf(rereads.watching(readOnlyTools(root)));
  const read = async (more = {}) => (await call("read", { path: "cart.js", ...more })).text;
  expect(await read()).toBe(asRead(CART));
  return { read, rereads, save: (text) => writeFileSync(join(root, "cart.js"), text) };
}

it("does not send an unchanged file again, unless asked for a few lines or after a compaction", async () => {
  const { read, rereads } = await afterOneRead();
  expect(await read({ path: "./cart.js" })).toMatch(
    /a3 = 3;\n\[lines 4-197 are as you last read them]\n198\tconst a198/,
  );
  expect(await read({ offset: 101, limit: 60 })).toMatch(/a103 = 103;\n\[lines 104-157 are as .*]\n158\tconst a158/);
  expect(await read({ offset: 1, limit: 40 })).toContain(asRead(numbered(40, (n) => `const a${n} = ${n};`)));
  rereads.forget();
  expect(await read()).toBe(asRead(CART));
});

it("sends it all when a shortened read is repeated", async () => {
  const { read } = await afterOneRead();
  expect(await read()).toContain("repeat this call");
  expect(await read()).toBe(asRead(CART));
  expect(await read()).toContain("as you last read them");
});

it("sends only the new part of a range that overlaps an earlier one", async () => {
  const { read, rereads } = await afterOneRead();
  rereads.forget();
  await read({ offset: 1, limit: 80 });
  const text = await read({ offset: 41, limit: 80 });
  expect(text).toContain("[lines 44-77 are as you last read them]");
  for (let n = 78; n <= 120; n++) expect(text).toContain(`const a${n} = ${n};`);
});

it("gives the new line numbers of a large file that has grown", async () => {
  const { read, save } = await afterOneRead();
  const large = numbered(60, (n) => `function f${n}() {\n${"  work();\n".repeat(30)}}`);
  save(large);
  expect(await read()).toContain("\n1569: function f50()");
  save(large.replace("f40() {", "f40() {\n  more();"));
  const moved = (by) =>
    `more as in the last whole outline]\n1249: function f40()\n${1281 + by}: function f41()\n` +
    `[18 more as in the last whole outline, each at +${by} lines]\n${1889 + by}: function f60()`;
  expect(await read()).toContain(moved(1));
  save(large.replace("f40() {", "f40() {\n  more();\n  more();"));
  expect(await read()).toContain(moved(2));
});

it("shows what was changed, removed and changed back, each in its place", async () => {
  const { read, save } = await afterOneRead();
  save(CART.replace("a50 = 50", "a50 = 0").replace("const a120 = 120;\n", ""));
  const text = await read();
  expect(text).toContain("[lines 4-46 are as you last read them]\n47\tconst a47 = 47;");
  expect(text).toContain(asRead("const a49 = 49;\nconst a50 = 0;\nconst a51 = 51;", 49));
  expect(text).toContain(asRead("const a119 = 119;\nconst a121 = 121;", 119));
  expect(text.length).toBeLessThan(CART.length / 4);
  save(CART);
  expect(await read()).toMatch(/const a50 = 50;[^]*const a120 = 120;/);
});

it("shows a change that was undone after only a few lines were read", async () => {
  const { read, save } = await afterOneRead();
  save(CART.replace("a50 = 50", "a50 = 0"));
  await read({ offset: 48, limit: 5 });
  save(CART);
  expect(await read()).toContain("const a50 = 50;");
});

it("shows a change that makes a function like its twin", async () => {
  const { read, save } = await afterOneRead();
  const twin = (name, rate) => `function ${name}() {\n${numbered(60, (n) => `  step(${n === 8 ? rate : n});`)}}\n`;
  save(twin("gross", "GROSS") + twin("net", "NET"));
  await read();
  save(twin("gross", "GROSS") + twin("net", "GROSS"));
  expect(await read({ offset: 63 })).toContain("step(GROSS)");
});

it("never says what is not so, whatever is edited and read", async () => {
  const change = fc.record({ at: fc.nat(150), remove: fc.nat(20), from: fc.nat(150), copy: fc.nat(40) });
  const turn = fc.record({ change, offset: fc.integer({ min: 1, max: 60 }), limit: fc.integer({ min: 1, max: 200 }) });
  const property = fc.asyncProperty(fc.array(turn, { maxLength: 6 }), async (turns) => {
    const [file, known] = [CART.trimEnd().split("\n"), []];
    let [page, shown] = [[], ""];
    const [tool] = new Rereads().watching([{ name: "read", call: async () => ({ text: shown }) }] as never);
    for (const { change, offset, limit } of turns) {
      file.splice(change.at, change.remove, ...file.slice(change.from, change.from + change.copy));
      page = file.slice(offset - 1, offset - 1 + limit);
      shown = asRead(page.join("\n"), offset);
      const { text } = await tool.call({ path: "cart.js", offset } as never);
      const understood = text.split("\n").flatMap((line) => {
        const [, from, to] = /.*lines (\d+)-(\d+)/.exec(line) ?? [];
        return from ? known.slice(+from - 1, +to) : line.startsWith("[") ? [] : line.replace(/^\d+\t/, "");
      });
      expect(understood).toEqual(page);
      page.forEach((line, at) => (known[offset - 1 + at] = line));
    }
  });
  await fc.assert(property, { seed: 1 });
});
