import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { perform } from "../../src/tools/perform.ts";
import { asRead, tree } from "./tree.ts";

function fileOf(bytes) {
  const root = tree({ "src/file": bytes, "other.txt": "plain\n" });
  const call = (name, args) =>
    perform({ root, env: { PATH: process.env.PATH } }, { name, args: { path: "src/file", ...args } });
  return { call, bytes: () => readFileSync(join(root, "src/file")) };
}

/** Encodes by Node's own decoder's table, so that the library under test is not its own judge. */
function encoder(label) {
  const decoder = new TextDecoder(label);
  const table = new Map();
  for (let code = 0xffff; code >= 0x8140; code--)
    table.set(decoder.decode(Uint8Array.of(code >> 8, code & 255)), [code >> 8, code & 255]);
  for (let code = 0; code < 256; code++) table.set(decoder.decode(Uint8Array.of(code)), [code]);
  return (text) => Buffer.from([...text].flatMap((char) => table.get(char)));
}
const latin1 = (text) => Buffer.from(text, "latin1");
const utf16 = (text) => Buffer.from(text, "utf16le");

describe.each([
  ["ISO-8859-1", latin1, "café", "grün"],
  ["Shift_JIS", encoder("shift_jis"), "合計を表示する", "ソフト"],
  ["windows-1251", encoder("windows-1251"), "Это функция, которая считает сумму всех товаров в корзине", "итог"],
  ["UTF-16LE", (text) => utf16(`\ufeff${text}`), "café", "合計"],
  ["UTF-16BE", (text) => utf16(text).swap16(), "café", "合計"],
  ["", (text) => Buffer.from(`\ufeff${text}`), "café", "合計"],
])("a file with CRLF in %s", (name, encode, word, added) => {
  const textWith = (comment) => `// ${comment}\nconst total = 1;\n`;
  const bytesWith = (comment) => encode(textWith(comment).replaceAll("\n", "\r\n"));

  it("is read and searched as the text that it is", async () => {
    const { call } = fileOf(bytesWith(word));
    const note = name && `[This file is in ${name}. edit and write keep that; shell commands do not.]\n`;
    expect((await call("read", {})).text).toBe(note + asRead(textWith(word)));
    for (const path of [".", "src", "src/file"])
      expect((await call("search", { pattern: `${word}$`, path })).text).toBe(`src/file\n1: // ${word}`);
    expect((await call("search", { pattern: "total", path: "." })).text).toBe("src/file\n2: const total = 1;");
  });

  it("keeps its encoding and line ends through edit and write", async () => {
    const { call, bytes } = fileOf(bytesWith(word));
    await call("edit", { old: word, new: `${word}\n// ${added}` });
    expect(bytes()).toEqual(bytesWith(`${word}\n// ${added}`));
    await call("write", { content: textWith(added) });
    expect(bytes()).toEqual(bytesWith(added));
  });
});

it.each([
  ["that Latin-1 lacks", latin1("café"), "合", "is in ISO-8859-1, so 合 cannot be written"],
  ["where the encoding cannot be told", latin1("caf \xb6\xe6"), "ü", "its encoding cannot be told"],
  ["to a binary file", latin1("caf\0\0\x01"), "ü", "is a binary file"],
])("refuses a character %s, and says why", async (_, before, char, reason) => {
  const { call, bytes } = fileOf(before);
  expect(await call("edit", { old: "caf", new: char })).toEqual({
    text: expect.stringContaining(reason),
    isError: true,
  });
  expect(bytes()).toEqual(before);
});

it("names no encoding that it cannot tell, and still makes an edit in ASCII", async () => {
  const { call, bytes } = fileOf(latin1("a \xb6\xe6"));
  expect((await call("read", {})).text).toMatch(/^\[This file is not UTF-8, and its encoding cannot be told/);
  await call("edit", { old: "a", new: "b" });
  expect(bytes()).toEqual(latin1("b \xb6\xe6"));
});

it("follows the encoding that a file declares, and a change of it", async () => {
  const { call, bytes } = fileOf("# -*- coding: latin-1 -*-\nname = 'u'\n");
  await call("edit", { old: "'u'", new: "'ü'" });
  expect(bytes()).toEqual(latin1("# -*- coding: latin-1 -*-\nname = 'ü'\n"));
  await call("edit", { old: "latin-1", new: "utf-8" });
  expect(bytes().toString()).toBe("# -*- coding: utf-8 -*-\nname = 'ü'\n");
});
