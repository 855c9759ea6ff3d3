import { existsSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { perform } from "../../src/tools/perform.ts";
import { tree } from "./tree.ts";

const call = (root, name, args) => perform({ root, env: {} }, { name, args });

/** Contents are Latin-1 strings here: one character, one byte. */
async function edit(content, args) {
  const root = tree({ file: Buffer.from(content, "latin1") });
  const result = await call(root, "edit", { path: "file", ...args });
  return { ...result, after: readFileSync(join(root, "file"), "latin1") };
}

describe("edit", () => {
  it.each([
    ["a BOM and invalid UTF-8", "\xef\xbb\xbfa\xff\xfe b", "b", "é", "\xef\xbb\xbfa\xff\xfe \xc3\xa9"],
    ["CRLF, given LF", "a\r\nb\r\nc\r\n", "a\nb", "a\nx\ny", "a\r\nx\r\ny\r\nc\r\n"],
    ["CRLF when one line becomes two", "a\r\nb", "b", "b\nc", "a\r\nb\r\nc"],
    ["CRLF when new spells it out", "a\r\nb\r\n", "a\n", "x\r\n", "x\r\nb\r\n"],
    ["CRLF, given CRLF", "a\r\nb\r\n", "a\r\nb", "x\r\ny", "x\r\ny\r\n"],
    ["mixed line ends", "a\r\nb\nc\r\n", "a\nb\nc\n", "a\nx\ny\nc\n", "a\r\nx\ny\nc\r\n"],
    ["dollar signs", "price", "price", "$& $1 $$", "$& $1 $$"],
  ])("keeps %s", async (_, before, old, next, after) => {
    expect(await edit(before, { old, new: next })).toEqual({ text: "Edited file.", isError: false, after });
  });

  it("equals a plain replacement, whichever line ends the file has", async () => {
    const text = (minLength) => fc.string({ unit: fc.constantFrom("a", "b", "\n"), minLength, maxLength: 5 });
    const stories = fc.tuple(text(0), text(1), text(0), text(0), fc.constantFrom("\n", "\r\n"));
    const property = fc.asyncProperty(stories, async ([before, old, after, next, end]) => {
      const file = `${before}${old}${after}.\n`;
      const edited = await edit(file.replaceAll("\n", end), { old, new: next, all: true });
      expect(edited.after).toBe(file.replaceAll(old, next).replaceAll("\n", end));
    });
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it("names the lines of an ambiguous match and changes nothing", async () => {
    expect(await edit("x\ny\nx\n", { old: "x", new: "z" })).toEqual({
      text: "old occurs 2 times in file (lines 1, 3). Add surrounding text, or set all.",
      isError: true,
      after: "x\ny\nx\n",
    });
  });

  it.each([
    [
      "spaces for tabs",
      "\tif (a) {\r\n\t\tb();\r\n\t}\r\n",
      "if (a) {\n  b();",
      "if (a) {\n  if (c)\n    b();",
      "\tif (a) {\r\n\t\tif (c)\r\n\t\t\tb();\r\n\t}\r\n",
    ],
    [
      "too much indentation",
      "def f():\n    a()\n",
      "        a()\n",
      "        if b:\n            a()\n",
      "def f():\n    if b:\n        a()\n",
    ],
    ["a trailing space", "a \nb\nc\n", "a\nb\n", "", "c\n"],
    ["read's line numbers", "a\n\tb\n\nc\n", "2\t\tb\n3\t\n4\tc", "2\t\tx\n\ty\n4\tc", "a\n\tx\n\ty\nc\n"],
  ])("forgives %s in old, and says so", async (_, before, old, next, after) => {
    expect(await edit(before, { old, new: next })).toMatchObject({
      text: expect.stringContaining("apart from"),
      after,
    });
  });

  it.each([
    ["matches twice apart from indentation", "\ta\n\tb\n\t\ta\n\t\tb\n", "a\nb"],
    ["is nested otherwise than the file", "if a:\n    b()\nc()\n", "if a:\n  b()\n  c()"],
    ["is a row of a table with another number", "13\tapple\n", "12\tapple"],
  ])("refuses an old that %s", async (_, before, old) => {
    expect(await edit(before, { old, new: "x" })).toMatchObject({ isError: true, after: before });
  });

  it("makes all of several replacements, or none", async () => {
    const change = (old) => ({ old: "a", new: "x", more: [{ old, new: "y" }] });
    expect((await edit("a b", change("b"))).after).toBe("x y");
    expect(await edit("a b", change("c"))).toMatchObject({
      text: expect.stringContaining("replacement 2 failed"),
      after: "a b",
    });
  });

  it("shows the closest text when old is not there", async () => {
    const { text } = await edit("start\nif (apple) {\n\treturn 1;\n}\n", { old: "if (apple) {\n\treturn 2;", new: "" });
    expect(text).toMatch(/^old is not in file.*\n2\tif \(apple\) {\n3\t\treturn 1;$/);
    expect((await edit("start\n", { old: "other", new: "" })).text).toContain("Read the file");
    expect((await edit("start\n", { old: "", new: "a" })).text).toContain("use write");
  });
});

describe("write", () => {
  it("makes folders, and leaves a script executable as edit does", async () => {
    const root = tree({ "run.sh": "#!/bin/sh\n" });
    expect((await call(root, "write", { path: "a/b/c", content: "new" })).text).toBe("Created a/b/c.");
    expect((await call(root, "write", { path: "run.sh", content: "one" })).text).toBe("Overwrote run.sh.");
    await call(root, "edit", { path: "run.sh", old: "one", new: "two" });
    expect(readFileSync(join(root, "run.sh"), "utf8")).toBe("two");
    expect(statSync(join(root, "run.sh")).mode & 0o100).toBeTruthy();
    expect((await call(root, "write", { path: "run.sh/x", content: "" })).text).toContain("is a file, not a folder");
  });

  it("creates nothing outside through a dangling link", async () => {
    const [root, outside] = [tree(), tree()];
    symlinkSync(join(outside, "planted"), join(root, "link"));
    for (const path of ["link", "link/deeper"]) {
      expect((await call(root, "write", { path, content: "x" })).text).toContain("leads outside");
    }
    expect(existsSync(join(outside, "planted"))).toBe(false);
  });
});
