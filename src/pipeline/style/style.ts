import { Type } from "typebox";
import { Id, Ids, type Stored } from "../stored.ts";

/** How a repository writes commit messages and titles. Where a key is missing, it has no habit and no rule. */
export const Style = Type.Object({
  /** As `commit.subject`. */
  pattern: Type.Optional(Id),
  /** The words that it has for `{type}` and `{scope}`, the most used first. */
  types: Type.Optional(Ids),
  scopes: Type.Optional(Ids),
  needsScope: Type.Optional(Type.Boolean()),
  allowsOtherScopes: Type.Optional(Type.Boolean()),
  /** How a title starts. `all-lower` holds for the rest of it too. */
  letters: Type.Optional(Type.Enum(["capital", "lower", "all-lower"])),
  /** A linter checks `letters`, so a name that breaks the rule needs backticks. */
  isLinted: Type.Optional(Type.Boolean()),
  fullStop: Type.Optional(Type.Boolean()),
  /** The most characters in the first line, in its title, in a line of the body, and in the whole body. */
  headerChars: Type.Optional(Type.Number()),
  titleChars: Type.Optional(Type.Number()),
  lineChars: Type.Optional(Type.Number()),
  bodyChars: Type.Optional(Type.Number()),
  needsBody: Type.Optional(Type.Boolean()),
  needsSignOff: Type.Optional(Type.Boolean()),
  /** A breaking change is marked only in the footer, with no `!`. */
  bansMark: Type.Optional(Type.Boolean()),
});
export type Style = Stored<typeof Style>;

export const TYPED = "{type}: {title}";
export const SCOPED = "{type}({scope}): {title}";

export const TYPES = ["feat", "fix", "docs", "refactor", "perf", "test", "build", "ci", "chore", "style", "revert"];

/** What other styles call the usual types. */
export const SYNONYMS: Record<string, string[]> = {
  feat: ["feature", "new", "add", "enh", "✨", ":sparkles:"],
  fix: ["bugfix", "bug", "fixed", "🐛", ":bug:"],
  docs: ["doc", "📝", ":memo:"],
  refactor: ["ref", "♻️", ":recycle:"],
  test: ["tests", "tst", "✅", ":white_check_mark:"],
  chore: ["maint", "meta", "misc", "build", "🔧", ":wrench:"],
};

export const isTypeName = (word: string): boolean =>
  [...TYPES, ...Object.values(SYNONYMS).flat()].includes(word.toLowerCase());

/** `fix(cart)!: ` in its parts. */
export const PREFIX = /^([\w-]+)(?:\(([^()]*)\))?(!)?: +/;
