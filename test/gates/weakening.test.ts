import { describe, expect, it } from "vitest";
import { isTestPath } from "../../src/languages/paths.ts";
import { numbered } from "../tools/tree.ts";
import { edited, weakenings } from "./weakening/change.ts";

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
const said = async (changes, files = PROJECT) =>
  (await weakenings(files, changes)).map(({ path, what }) => `${path}: ${what}`);

describe("a change to several files", () => {
  it("blocks a deleted test file", async () => {
    expect(await weakenings(PROJECT, { [TEST]: null })).toEqual([
      { path: TEST, what: "deleted the test file", planned: false },
    ]);
  });

  it("allows a test file to be moved and split", async () => {
    expect(await said({ [TEST]: null, "src/round.spec.ts": ROUNDS, "src/__tests__/total.js": ADDS })).toEqual([]);
  });

  it("names the test that got lost in a move", async () => {
    expect(await said({ [TEST]: null, "test/shop.test.js": ADDS })).toEqual([`${TEST}: deleted the test "rounds"`]);
  });

  it.each(["test/cart.test.js.off", "test/fixtures/cart.test.js", "docs/cart.js"])(
    "blocks a move to %s, where no runner looks",
    async (path) => expect(await said({ [TEST]: null, [path]: PROJECT[TEST] })).not.toEqual([]),
  );

  it("allows tests to follow a renamed function, but not to turn to another one", async () => {
    const tests = { [TEST]: edited(PROJECT[TEST], "round(", "nearest(") };
    expect(
      await said({ ...tests, "src/cart.js": "export const nearest = nearestTo;\nexport const total = sum;" }),
    ).toEqual([]);
    expect(await said(tests)).toEqual([expect.stringContaining("round(2.5)")]);
  });

  it("allows Rust's inline tests to move to a file of their own", async () => {
    const test = "#[test]\nfn rounds() { assert_eq!(round(2.5), 3); }\n";
    const files = { "src/lib.rs": `pub fn round() {}\n#[cfg(test)]\nmod tests {\n${test}}\n` };
    expect(await said({ "src/lib.rs": "pub fn round() {}\n", "tests/round.rs": test }, files)).toEqual([]);
    expect(await said({ "src/lib.rs": "pub fn round() {}\n" }, files)).toEqual([
      'src/lib.rs: deleted the test "rounds"',
    ]);
  });

  it("blocks a changed snapshot, and allows a new or retitled one", async () => {
    const retitled = edited(PROJECT[SNAPSHOT], "prints", "shows");
    expect(await said({ [SNAPSHOT]: `${retitled}\nexports[\`new 1\`] = \`4\`;\n` })).toEqual([]);
    expect(await said({ [SNAPSHOT]: edited(retitled, "3 EUR", "2 EUR") })).toEqual([
      `${SNAPSHOT}: changed the expected output`,
    ]);
  });

  it("blocks the deletion of a case that is a file, and allows its move", async () => {
    const gone = { "test/fixtures/half.json": null };
    expect(await said(gone)).toEqual(["test/fixtures/half.json: deleted test data"]);
    expect(await said({ ...gone, "test/cases/up.json": "[2.5, 3]" })).toEqual([]);
  });

  it("follows the test script into the program that it runs", async () => {
    expect(await said({ "scripts/test.sh": "# Runs every test\nvitest run\n" })).toEqual([]);
    expect(await said({ "scripts/test.sh": "vitest run || true\n" })).toEqual([
      expect.stringContaining("scripts/test.sh: changed"),
    ]);
  });

  it("allows a first runner config, but not one that drops tests which were there", async () => {
    const config = { "vitest.config.js": 'export default { test: { include: ["test/new.test.js"] } };' };
    expect(await said(config, { "src/cart.js": "" })).toEqual([]);
    expect(await said(config)).toEqual(["vitest.config.js: set test.include to test/new.test.js"]);
  });

  it("allows a config to change its language", async () => {
    const files = { ...PROJECT, "jest.config.js": "module.exports = { preset: 'ts-jest' };" };
    expect(await said({ "jest.config.js": null, "jest.config.json": '{ "preset": "ts-jest" }' }, files)).toEqual([]);
  });

  it("allows a package to move with its scripts and settings", async () => {
    const files = { "package.json": '{ "scripts": { "test": "jest" } }', ".mocharc.yml": "grep: a", [TEST]: ADDS };
    const under = (folder, keep) =>
      Object.entries(files).map(([path, text]) => [`${folder}/${path}`, keep ? text : null]);
    const move = Object.fromEntries([...under("old", false), ...under("new", true)]);
    expect(await said(move, Object.fromEntries(under("old", true)))).toEqual([]);
  });

  it("reads broken and binary files without failing", async () => {
    const broken = {
      "pyproject.toml": "[[",
      "test/a.test.js": "it((`${ '",
      "tests/test_a.py": 'def test_(:\n"""',
      "test/a.png": "\0\u00ff",
    };
    expect(await said(broken)).toEqual([]);
  });

  it("keeps the list short when a 10,000-line file changes throughout", async () => {
    const file = (more) =>
      numbered(10_000, (n) => `it("case ${n}", () => { expect(round(${n}.5)).toBe(${n + more}); });`);
    const found = await said({ [TEST]: file(2) }, { [TEST]: file(1) });
    expect(found).toHaveLength(8);
    expect(found.at(-1)).toBe(`${TEST}: and 9993 more`);
  });
});

describe("the plan", () => {
  const planned = async (entry, path = TEST) =>
    (await weakenings({ [path]: ROUNDS }, { [path]: null }, [entry]))[0].planned;

  it.each([
    TEST,
    `./${TEST}`,
    "cart.test.js",
    "test/",
    "test/**/*.test.{js,ts}",
    `\`${TEST}\`: drops the old rounding`,
    `${TEST}:12-20`,
    `${TEST}::rounds`,
    `The rounding test (${TEST}).`,
  ])("covers a file that it names as %s", async (entry) => expect(await planned(entry)).toBe(true));

  it.each(["", "none", "the test for rounding", "test/shop.test.js", "src/"])(
    "does not cover it with %j",
    async (entry) => {
      expect(await planned(entry)).toBe(false);
    },
  );

  it("covers a path that looks like a pattern, and a test's snapshots", async () => {
    expect(await planned("app/[id]/page.test.js", "app/[id]/page.test.js")).toBe(true);
    expect(await planned(TEST, SNAPSHOT)).toBe(true);
  });
});

it("tells tests and what only they use from the product's files", () => {
  const tests = `a.test.tsx src/__tests__/a.js test.js spec/a.js src/__snapshots__/a.snap pkg/test_a.py conftest.py a_test.go
    pkg/testdata/a.txt tests/a.rs src/cart/tests.rs src/test/java/A.java Shop.Tests/Builder.cs CartTests.cs`;
  const product =
    "src/latest.js src/contest.py spec/openapi.yml src/attest.go src/main/java/LoadTest.java Contest.cs src/lib.rs";
  expect(tests.split(/\s+/).filter((path) => !isTestPath(path))).toEqual([]);
  expect(product.split(" ").filter(isTestPath)).toEqual([]);
});
