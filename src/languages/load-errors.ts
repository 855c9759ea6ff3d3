import { LANGUAGES } from "./index.ts";

const anyOf = (patterns: (RegExp | undefined)[]) =>
  new RegExp(patterns.flatMap((pattern) => pattern?.source ?? []).join("|"), "m");

/** These mean the same from inside a test that has started. */
export const IMPORT_ERROR = anyOf(LANGUAGES.map(({ importError }) => importError));

export const LOAD_ERROR = anyOf([
  IMPORT_ERROR,
  ...LANGUAGES.map(({ compileError }) => compileError),
  /command not found|: not found$|No such file or directory$/,
]);
