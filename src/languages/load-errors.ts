import type { Case } from "./common/case.ts";
import { LANGUAGES } from "./index.ts";
import type { Language } from "./language.ts";

const patternsOf = (languages: Language[]) =>
  languages.flatMap(({ importError, compileError }) => [importError ?? [], compileError ?? []].flat());

/** In a command's output: code could not be imported or compiled, or a program could not be started. */
export const LOAD_ERROR = new RegExp(
  [...patternsOf(LANGUAGES), /command not found|: not found$|No such file or directory$/]
    .map(({ source }) => source)
    .join("|"),
  "m",
);

/** A test that checks an error's text has run, whatever that text says. */
const ASSERTION = /^(?:E +(?:assert |Failed: )|[E \t]*\w*Assertion\w*\b|(?:Error: )?expect\(|expected: )/m;

const saysAny = (patterns: RegExp[], text: string) => patterns.some(({ source }) => new RegExp(source, "m").test(text));

export const saysLoadError = (output: string, languages: Language[]) => saysAny(patternsOf(languages), output);

/** Whether a failure is that of code which could not be imported or compiled. */
export function isLoadFailure({ kind, message = "" }: Case, languages: Language[]): boolean {
  if (kind === "load") return true;
  if (ASSERTION.test(message)) return false;
  const insideTest = languages.flatMap(({ importError }) => importError ?? []);
  return saysAny(kind ? patternsOf(languages) : insideTest, message);
}
