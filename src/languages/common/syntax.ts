/** A rule in ast-grep's rule language. */
export type Rule = Record<string, unknown>;

export interface FunctionParts {
  path: string;
  body: string;
  /** The declared type of its result, or nothing. */
  result: string;
}

/** What the evidence needs to know of a language's syntax. ast-grep does the parsing. */
export interface Syntax {
  /** ast-grep's name for each grammar, with the files that it parses. The first that fits is used. */
  grammars: Record<string, RegExp>;
  comment: Rule;
  /** A named function other than a constructor. Binds `$NAME` and `$BODY`, and `$RESULT` where there is one. */
  function: Rule;
  /**
   * A body that returns at once with the emptiest value of its type. It must not throw, which any caller would notice.
   * The old statements stay behind the return, or a compiler would refuse the imports that they used.
   */
  emptied(parts: FunctionParts): string;
  /** Expressions whose operator a mutant swaps. */
  binary: Rule;
  /** Numbers, strings and booleans that a mutant alters. */
  literal: Rule;
  /** A statement that a mutant removes. */
  effect: Rule;
  /** What stands in for a removed statement. Default: nothing. */
  noEffect?: string;
  assertion: Rule;
  /**
   * What can be added to a test file with no effect on the tests that are there: a test, an import, a row of a table.
   * Where it binds `$NAME`, the file must not have used the names in it before.
   */
  addition: Rule;
  /** A node that belongs to the one after it, as an attribute does in Rust. */
  prefix?: Rule;
  /** Items of a source file that only tests compile. */
  inlineTests?: Rule;
  /** An example in a comment that a runner checks, or a line of one. It has the flag `g`. */
  docTest?: RegExp;
  /** A last line for a test file, which fails a run that gets so far. */
  failingLine?: string;
  /** In a new file's path and text: code that a runner applies to other files' tests. */
  sharedHook?: RegExp;
  /** In a test: an assertion that only a type checker judges. */
  typeAssertion?: RegExp;
  /** Whether indentation decides which block a statement is in. */
  isIndented?: boolean;
  /** A comment or attribute that switches a linter, type checker or coverage check off. */
  suppression: RegExp;
}

export const kinds = (names: string): Rule => ({ any: names.split(" ").map((kind) => ({ kind })) });

export const matching = (pattern: RegExp): Rule => ({ regex: pattern.source });

/** The node has this field, which is bound to the variable. */
export const binds = (field: string, variable: string, more: Rule = {}): Rule => ({
  has: { field, pattern: `$${variable}`, ...more },
});

export const all = (...rules: Rule[]): Rule => ({ all: rules });

export const any = (...rules: Rule[]): Rule => ({ any: rules });

export const not = (rule: Rule): Rule => ({ not: rule });

/** Binds what it can, and matches either way. */
export const perhaps = (rule: Rule): Rule => any(rule, matching(/./));

export const within = (rule: Rule): Rule => ({ inside: { ...rule, stopBy: "end" } });

export const holding = (rule: Rule): Rule => ({ has: { ...rule, stopBy: "end" } });

/** A block in braces, with `statement` as its first. */
export const startingWith = (statement: string, block: string): string => `{ ${statement} ${block.slice(1)}`;
