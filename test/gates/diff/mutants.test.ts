import { expect, it } from "vitest";
import { mutantsOf } from "../../../src/gates/diff/mutants.ts";
import { changedFiles } from "./change.ts";

const mutants = async (files, changes) => mutantsOf(await changedFiles({ README: "", ...files }, changes));

// prettier-ignore
it.each([
  ["tax.js", "export const tax = (n) => n * 2;", "(Boolean(1) ? undefined : n * 2)"],
  ["tax.js", "exports.tax = function (n) { return n * 2; };", "{ if (Boolean(1)) return undefined;  return n"],
  ["tax.ts", "class A { tax(n: number): number { return n * 2; } }", "return undefined as never;"],
  ["tax.js", "class A { tax = (n) => n * 2; }", "(Boolean(1) ? undefined : n * 2)"],
  ["tax.tsx", "export function tax(n: number) { return <b>{n * 2}</b>; }", "return undefined as never;"],
  ["tax.py", 'def tax(n):\n    """Twice."""\n    return n * 2\n', 'def tax(n):\n    """Twice."""; return None\n'],
  ["tax.go", "package a\nfunc tax(n int) (int, error) { return n * 2, nil }", "recover()"],
  ["src/tax.rs", "pub fn tax(n: u8) -> Result<u8, E> { Ok(n * 2) }", "return Ok(Default::default());"],
  ["Tax.java", "class Tax { int tax(int n) { return n * 2; } }", "if (true) return 0;"],
  ["Tax.cs", "class Tax { int tax(int n) { return n * 2; } }", "return default!;"],
  ["tax.rb", "def tax(n)\n  n * 2\nend\n", "def tax(n)\n  nil\nend"],
  ["tax.php", "<?php\nfunction tax(int $n): int { return $n * 2; }", "{ return 0; "],
  ["tax.c", "int tax(int n) { return n * 2; }", "if (1) return 0;"],
  ["tax.cpp", "int tax(int n) { return n * 2; }", "if (1) return {};"],
])("empties a new function and alters its line in %s", async (path, source, emptied) => {
  const found = await mutants({}, { [path]: source });
  expect(found.map(({ what }) => what)).toEqual([expect.stringMatching(/tax` is emptied/), "`*` becomes `+`"]);
  expect(found[0].files().get(path)).toContain(emptied);
  expect(found[1].files().get(path)).toContain("n + 2");
});

it("alters only changed code: no comment, inline test or function that has moved", async () => {
  const tests = (n) => `#[cfg(test)]\nmod tests {\n    #[test]\n    fn new${n}() { assert!(1 < ${n}); }\n}\n`;
  const moved = "fn fee() {}\n";
  const found = await mutants(
    { "src/lib.rs": `// One\n${moved}\nfn a() -> bool { 1 < 2 }\n\n${tests(2)}` },
    { "src/lib.rs": `// Two\n${moved}\nfn a() -> bool { 1 <= 2 }\n\n${tests(3)}`, "src/b.rs": "// Nothing\n" },
  );
  expect(found.map(({ line, what }) => `${line}: ${what}`)).toEqual([
    "4: this part of the change is undone",
    "4: `<=` becomes `>`",
  ]);
  expect(await mutants({ "a.rs": moved }, { "a.rs": "", "b.rs": moved })).not.toContainEqual(
    expect.objectContaining({ kind: "emptied" }),
  );
});

it("empties all new functions together first, and keeps every other byte", async () => {
  const found = await mutants({}, { "a.py": "# Größe\ndef a():\n    run()\n", "b.py": "def b():\n    run()\n" });
  expect(found[0].what).toBe("`a`, `b` are emptied");
  expect(Buffer.from(found[0].files().get("a.py"), "latin1").toString()).toBe("# Größe\ndef a():\n    return None\n");
});
