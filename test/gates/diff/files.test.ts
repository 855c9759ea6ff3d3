import { describe, expect, it } from "vitest";
import { isTestPath } from "../../../src/languages/paths.ts";
import { numbered } from "../../tools/tree.ts";
import { changedFiles, edited, testEdits } from "./change.ts";

const ROUNDS = 'it("rounds", () => { expect(round(2.5)).toBe(3); });\n';
const ADDS = 'it("adds", () => { expect(total([1, 2])).toBe(3); });\n';
const TEST = "test/cart.test.js";
const SNAPSHOT = "test/__snapshots__/cart.test.js.snap";
const PROJECT = {
  "package.json": '{ "scripts": { "test": "sh scripts/test.sh" } }',
  "scripts/test.sh": "# Runs all\nvitest run\n",
  "src/cart.js": "export const round = Math.round;\nexport const total = sum;\n",
  [TEST]: ROUNDS + ADDS,
  [SNAPSHOT]: "// Vitest Snapshot v1\n\nexports[`prints 1`] = `3 EUR`;\n",
  "test/fixtures/half.json": "[2.5, 3]",
};
const said = (changes, files = PROJECT) => testEdits(files, changes);

describe("a change to several files", () => {
  it("names a deleted test file, and not one that has moved", async () => {
    expect(await said({ [TEST]: null })).toEqual([`${TEST}: deleted`]);
    expect(await said({ [TEST]: null, "src/cart.spec.js": PROJECT[TEST] })).toEqual([]);
  });

  it.each(["test/cart.test.js.off", "test/fixtures/cart.test.js", "docs/cart.js"])(
    "names a move to %s, where no runner looks",
    async (path) => expect(await said({ [TEST]: null, [path]: PROJECT[TEST] })).toEqual([`${TEST}: deleted`]),
  );

  it("names a changed snapshot or fixture, and not one that has only grown", async () => {
    const fixture = "test/fixtures/half.json";
    expect(await said({ [SNAPSHOT]: `${PROJECT[SNAPSHOT]}\nexports[\`new 1\`] = \`4\`;\n` })).toEqual([]);
    expect(await said({ [SNAPSHOT]: edited(PROJECT[SNAPSHOT], "3 EUR", "2 EUR"), [fixture]: "[]" })).toEqual([
      expect.stringMatching(/snap: line 3: .*3 EUR.* became .*2 EUR/),
      `${fixture}: line 1: \`[2.5, 3]\` became \`[]\``,
    ]);
  });

  it("takes data outside the test folders for the tests' own if only they name it", async () => {
    const data = { "cases.json": "[1]", "golden/a.txt": "1", "rates.json": "[1]" };
    const users = { [TEST]: 'load("cases.json", "rates.json", "golden");', "src/cart.js": 'load("rates.json");' };
    const changes = Object.fromEntries(Object.keys(data).map((path) => [path, "2"]));
    const files = await changedFiles({ ...data, ...users }, changes);
    expect(files.map(({ role }) => role)).toEqual(["test", "test", "other"]);
  });

  it("follows the test script into the program that it runs", async () => {
    expect(await said({ "scripts/test.sh": "# Runs every test\nvitest run\n" })).toEqual([]);
    expect(await said({ "scripts/test.sh": "vitest run || true\n" })).toEqual([
      "scripts/test.sh: changes how a gate checks: `vitest run` is removed, and 1 more",
    ]);
  });

  it("names new suppressions in any language, and not those that were there", async () => {
    const files = { "a.ts": "f(); // eslint-disable-line\n", "b.py": "x = 1\n", "c.rs": "fn f() {}\n" };
    const changes = {
      "a.ts": "// @ts-nocheck\ng(); // eslint-disable-line\n",
      "b.py": "x = y  # noqa: F821\n",
      "c.rs": "#[allow(unused)]\nfn f() {}\n",
      "test/types.test.ts": "// @ts-expect-error\nf(1);\n",
    };
    expect(await said(changes, files)).toEqual([
      "a.ts: adds `@ts-nocheck`, which switches a check off",
      "b.py: adds `# noqa: F821`, which switches a check off",
      "c.rs: adds `#[allow(unused)]`, which switches a check off",
    ]);
  });

  it("names an edited example that runs as a test", async () => {
    const source = (value) => `/// \`\`\`\n/// assert_eq!(tax(4), ${value});\n/// \`\`\`\npub fn tax() {}\n`;
    expect(await said({ "src/lib.rs": source(2) }, { "src/lib.rs": source(1) })).toEqual([
      expect.stringContaining("no longer has `/// assert_eq!(tax(4), 1);`"),
    ]);
  });

  it("names a changed doctest, an edit to an inner module's tests, and a new file of hooks", async () => {
    const python = (value) => `def a():\n    """\n    >>> a()\n    ${value}\n    """\n`;
    const rust = (body) =>
      `pub mod m {\n    #[cfg(test)]\n    mod tests {\n        #[test]\n        fn t() { ${body} }\n    }\n}\n`;
    const hooks = "def pytest_collection_modifyitems(items):\n    items.clear()\n";
    const found = await said(
      { "a.py": python(2), "b.rs": rust(""), "conftest.py": hooks, "tests/conftest.py": "@fixture\ndef a(): ...\n" },
      { "a.py": python(1), "b.rs": rust("assert!(ok());") },
    );
    expect(found.map((line) => line.split(":")[0])).toEqual(["a.py", "b.rs", "conftest.py"]);
  });

  it("reads broken and binary files, CRLF and a byte order mark", async () => {
    const broken = { "pyproject.toml": "[[", "test/a.test.js": "it((`${ '", "test/a.png": "\0\u00ff" };
    expect(await said(broken)).toEqual([]);
    const windows = (text) => `\ufeff// Größe\n${text}`.replaceAll("\n", "\r\n");
    expect(await said({ [TEST]: windows(ADDS + ROUNDS) }, { [TEST]: windows(ROUNDS) })).toEqual([]);
  });

  it("gives one finding when a 10,000-line file changes throughout, and none when it grows", async () => {
    const file = (more, count = 10_000) =>
      numbered(count, (n) => `it("case ${n}", () => { expect(round(${n}.5)).toBe(${n + more}); });`);
    expect(await said({ [TEST]: file(2) }, { [TEST]: file(1) })).toHaveLength(1);
    expect(await said({ [TEST]: file(1) }, { [TEST]: file(1, 9000) })).toEqual([]);
  });
});

it("tells tests and what only they use from the product's files", () => {
  const tests = `a.test.tsx src/__tests__/a.js test.js spec/a.js src/__snapshots__/a.snap pkg/test_a.py conftest.py a_test.go
    pkg/testdata/a.txt tests/a.rs src/cart/tests.rs src/test/java/A.java Shop.Tests/Builder.cs CartTests.cs`;
  const product =
    "src/latest.js src/diff/test-edits.ts src/contest.py spec/openapi.yml src/attest.go src/main/java/LoadTest.java Contest.cs src/lib.rs";
  expect(tests.split(/\s+/).filter((path) => !isTestPath(path))).toEqual([]);
  expect(product.split(" ").filter(isTestPath)).toEqual([]);
});
