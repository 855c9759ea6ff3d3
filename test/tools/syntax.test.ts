import { expect, it } from "vitest";
import { perform } from "../../src/tools/perform.ts";
import { needs } from "../rig/programs.ts";
import { astGrep } from "./ast-grep.ts";
import { tree } from "./tree.ts";

/** What a write adds to its first line. */
async function note(path, before, content, workspace = { astGrep }) {
  const root = tree(before === undefined ? {} : { [path]: before });
  const { text, isError } = await perform({ root, env: {}, ...workspace }, { name: "write", args: { path, content } });
  expect(isError).toBe(false);
  return text.split("\n").slice(1).join("\n");
}

it.for([
  ["a.json", '{\n"a": 1\n}', '{\n"a": 1,\n}', 3],
  ["tsconfig.json", '{ // why\n"a": 1,\n}', '{ // why\n"a": 1 2\n}', 2],
  ["a.yml", "a: ${{ b }}\n---\nc: !Ref d\n", "a: 1\na: 2\n", 2],
  ["a.toml", "a = 1\n", "a = 1\nb = \n", 2],
  ["a.js", "const a = <b />;\nreturn;", "const a = 1;\nconst b = (;", 2],
  ["a.ts", "@A() export class B { constructor(@C() private d: E) {} }\nlet f = <G>h;", "let a: 1;\nlet b: = 2;", 2],
  ["a.tsx", "const a = <T,>(b: T) => <p>{b}</p>;", "\nconst a = <p></b>;", 2],
])("names a new error in %s with no other program", async ([path, good, bad, line]) => {
  expect(await note(path, undefined, good, {})).toBe("");
  expect(await note(path, good, bad, {})).toMatch(new RegExp(`^New syntax errors?:\nline ${line}: `));
});

it.for([
  ["a.go", 'package a\nfunc f() {\n\tg("", ``)\n}\n', "package a\nfunc f() {\n\tg(1\n}\n", 3],
  ["a.rs", 'fn a() { let b = r""; }', "fn a() {\n let b = 1\n let c = 2; }", 2],
  ["a.cs", 'class A { string b = ""; }', "class A {\n int b = = 1; }", 2],
  ["a.java", "class A { int b = 1; }", "class A {\n int b = 1\n}", 2],
  ["a.sh", 'a=\ncat <<E\nE\necho ""\n', "if a; then\n b\n", 3],
  ["a.py", 'a = ""\n', "a = 1\nb = = 2\n", 2],
])("names a new error in %s through ast-grep", async ([path, good, bad, line]) => {
  const env = { PATH: tree() };
  expect(await note(path, undefined, good, { astGrep, env })).toBe("");
  expect(await note(path, good, bad, { astGrep, env })).toContain(`\nline ${line}: `);
  expect(await note(path, good, bad, { env })).toBe("");
});

it("has Python judge indentation, without running the file", async (t) => {
  needs(t, "python3");
  const env = { PATH: process.env.PATH, HOME: process.env.HOME };
  expect(await note("a.py", "raise SystemExit(1)\n", "raise SystemExit(1)\n  b = 2\n", { env })).toBe(
    "New syntax error:\nline 2: unexpected indent: b = 2",
  );
});

it("says nothing of errors that were there before, even one that a repair uncovers", async () => {
  const broken = "a(;\n\n\nb(1 2);\n";
  expect(await note("a.js", broken, `// moved down\n${broken}`)).toBe("");
  expect(await note("a.js", broken, broken.replace("a(;", "a();"))).toBe("");
  expect(await note("a.js", broken, `"open\n${broken}`)).toContain("line 1: Unterminated string");
  expect(await note("chart.yaml", undefined, "{{- if .Values.a }}\na: {{ .Values.b }}: c\n{{- end }}\n")).toBe("");
});
