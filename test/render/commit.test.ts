import lint from "@commitlint/lint";
import load from "@commitlint/load";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { styleOfRules } from "../../src/pipeline/style/from-commitlint.ts";
import { styleOfHistory } from "../../src/pipeline/style/from-history.ts";
import { scopeOf } from "../../src/pipeline/style/header.ts";
import { commitMessage, titleParts } from "../../src/render/commit.ts";
import { commitlintRules } from "../../src/workspace/house-style.ts";

const readIn = (files, habits = {}) => commitlintRules(async (paths) => paths.map((path) => files[path]), habits);
const rulesIn = async (files) => (await readIn(files)).rules;

function message(style, words, { body = "", type = "fix", paths = ["src/cart.js"], trailers = [] } = {}) {
  const { title, ...named } = titleParts(words, style);
  const scope = scopeOf(paths, style, named.scope);
  return commitMessage({ title, type, ...named, scope, issue: 7, body, trailers }, style);
}

const CONVENTIONAL = ["@commitlint/config-conventional"];
const CONFIGS = {
  conventional: { extends: CONVENTIONAL },
  angular: { extends: ["@commitlint/config-angular"] },
  strict: {
    extends: CONVENTIONAL,
    rules: {
      "type-enum": [2, "always", ["feature", "bugfix", "maint"]],
      "scope-enum": [2, "always", ["api", "Cart", "repo"]],
      "scope-empty": [2, "never"],
      "subject-case": [2, "always", "lower-case"],
      "header-max-length": [2, "always", 50],
      "body-max-line-length": [2, "always", 60],
      "body-empty": [2, "never"],
      "breaking-change-exclamation-mark": [2, "always"],
    },
  },
  sentences: {
    extends: CONVENTIONAL,
    rules: { "subject-case": [2, "always", ["sentence-case"]], "subject-full-stop": [2, "always", "."] },
  },
};

const WORDS = [
  ..."Count the pieces in a Cart API README.md isEven() `Total` don't it's \"Quoted\" Über 修复 🔥 2FA v1.2 #12 @bob".split(
    " ",
  ),
  ..."Note: fix: feat(api)!: Co-authored-by: . ... - * Closes Refs".split(" "),
  "BREAKING CHANGE:",
  "x".repeat(130),
  `https://example.com/${"y".repeat(120)}`,
];
const text = (gaps: string[], maxLength: number) =>
  fc
    .array(fc.tuple(fc.constantFrom(...WORDS), fc.constantFrom(...gaps)), { maxLength, size: "max" })
    .map((pairs) => pairs.flat().join(""));

describe("a commit message", () => {
  it.each(Object.entries(CONFIGS))("is accepted by commitlint under the %s config", async (_, config) => {
    const style = styleOfRules(await rulesIn({ ".commitlintrc.json": JSON.stringify(config) }), {});
    const { rules, parserPreset } = await load(config as any, { cwd: import.meta.dirname });
    const options = { parserOpts: parserPreset?.parserOpts, defaultIgnores: false };
    const types = fc.constantFrom("feat", "fix", "docs", "refactor", "chore");
    const bodies = text([" ", " ", " ", " ", "\n", "\n\n", "\r\n"], 80);
    const trailers = ["Refs #7", "Signed-off-by: Castle <castle@example.com>"];
    await fc.assert(
      fc.asyncProperty(text([" "], 20), bodies, types, async (title, body, type) => {
        const written = message(style, title, { body, type, trailers });
        expect((await lint(written, rules, options as any)).errors, written).toEqual([]);
        expect(written).not.toMatch(/^\s*Co-authored-by:|(?<!\w)@bob|#12/m);
      }),
      { numRuns: Number(process.env.RUNS ?? 150) },
    );
  });

  it("keeps names, the whole of a long title, and what breaks", async () => {
    const style = styleOfRules(await rulesIn({ ".commitlintrc": "extends: '@commitlint/config-conventional'" }), {});
    expect(message(style, "API keys rotate.")).toBe("fix: `API` keys rotate");
    expect(message(style, "feat!: Drop Node 18")).toBe("feat!: drop Node 18\n\nBREAKING CHANGE: Drop Node 18");
    expect(message(style, "Rename it", { body: "Shorter.\n\nBREAKING CHANGE: total is now sum" })).toBe(
      "fix!: rename it\n\nShorter.\n\nBREAKING CHANGE: total is now sum",
    );
    const long = "Count every piece in the cart, even those that were added twice or came with a coupon";
    const [header, body] = message(style, long).split("\n\n");
    expect(header).toBe("fix: count every piece in the cart, even those that were added twice or came…");
    expect(body.replace("\n", " ")).toBe(long);
  });
});

describe("commitlint's config", () => {
  const types = (...names) => ({ "type-enum": [2, "always", names] });
  it.each([
    ["package.json", `\uFEFF{\r\n\t"commitlint": {"rules": {"type-enum": [2, "always", ["bug"]]}}\r\n}`],
    [".commitlintrc.yml", "rules:\n  type-enum:\n    - 2\n    - always\n    - [bug]\n"],
    [
      ".github/commitlint.config.cjs",
      "const T = ['bug']; module.exports = { rules: { 'type-enum': [2, `always`, [...T]] } }",
    ],
    [
      "commitlint.config.ts",
      `import { RuleConfigSeverity, type UserConfig } from "@commitlint/types";
       const config = { rules: { "type-enum": () => [RuleConfigSeverity.Error, "always", ["bug"] as const] } } satisfies UserConfig;
       export default config;`,
    ],
    [".commitlintrc.js", "module.exports = { extends: './tools/base' }"],
    ["commitlint.config.js", "module.exports = require('./tools/base.js')"],
  ])("is read from %s", async (path, content) => {
    const base = `export default defineConfig(${JSON.stringify({ rules: types("bug") })})`;
    expect(await rulesIn({ [path]: content, "tools/base.js": base })).toEqual(types("bug"));
  });

  it("is never run, and counts as conventional where it cannot be read", async () => {
    for (const code of [
      "globalThis.ran = true; module.exports = make()",
      "export default {",
      "module.exports = require('./commitlint.config.js')",
    ]) {
      const style = styleOfRules(await rulesIn({ "commitlint.config.js": code }), {});
      expect(message(style, "Count pieces")).toBe("fix: count pieces");
    }
    expect(globalThis.ran).toBeUndefined();
    expect(await rulesIn({ "package.json": '{"scripts": {"commitlint": "commitlint --edit"}}' })).toBeUndefined();
  });

  it("is named where it cannot be read, and then leaves a history of another form in force", async () => {
    const habits = { pattern: "[{type}] {title}", types: ["Fix", "New"] };
    for (const [path, content, unread] of [
      [".commitlintrc.json", '{"rules": {', ".commitlintrc.json"],
      ["commitlint.config.mjs", "export default await make()", "commitlint.config.mjs"],
      [".commitlintrc.yml", "extends: ['@acme/commitlint-config']", undefined],
    ]) {
      const found = await readIn({ [path]: content }, habits);
      expect(found.unread).toBe(unread);
      expect(message(styleOfRules(found.rules, habits), "Count pieces")).toBe("[Fix] Count pieces");
    }
  });

  it("takes a computed list of scopes from the history", async () => {
    const code = `module.exports = { extends: ${JSON.stringify(CONVENTIONAL)}, rules: { "scope-empty": [2, "never"], "scope-enum": [2, "always", folders()] } }`;
    const style = styleOfRules(await rulesIn({ "commitlint.config.js": code }), { scopes: ["web", "core"] });
    expect(message(style, "Count", { paths: ["apps/web/a.ts"] })).toBe("fix(web): count");
    expect(message(style, "Count", { paths: ["new/a.ts"] })).toBe("fix(core): count");
  });
});

describe("the recent history", () => {
  const history = (subjects: string[], author = "Alice") =>
    [...subjects, ...subjects, ...subjects].map((subject) => ({ author, subject }));
  it.each([
    [["fix: round totals (#4)", "feat: add tax", "chore(deps): update all"], "fix: count pieces"],
    [["fix(cart): Round totals", "feat(tax): Add rates"], "fix(cart): Count pieces"],
    [["net/http: close bodies", "cart: round totals", "docs: mend links"], "cart: count pieces"],
    [["[Fix] round totals", "[New] add tax", "[Tests] add more"], "[Fix] count pieces"],
    [["[Tax] Add rates", "[Cart] Round totals"], "[Cart] Count pieces"],
    [["Fix: Round totals", "New: Add tax"], "Fix: Count pieces"],
    [["✨ Add tax", "⬆️ Upgrade all"], "🐛 Count pieces"],
    [["Round totals.", "Add tax.", "v1.2.0"], "Count pieces."],
    [["round totals", "add tax"], "count pieces"],
    [["Round totals", "fix: add tax", "add rates"], "Count pieces"],
  ])("%j gives %s", (subjects, expected) => {
    const bots = history(Array(20).fill("build(deps): bump x from 1 to 2"), "dependabot[bot]");
    expect(message(styleOfHistory([...bots, ...history(subjects)]), "Count pieces")).toBe(expected);
  });

  it("shows no style in a handful of commits", () => {
    expect(styleOfHistory(history(["feat: start"]))).toEqual({});
  });
});
