import { c } from "./c/index.ts";
import type { Script, Scripts, Step } from "./common/project.ts";
import { dotnet } from "./dotnet/index.ts";
import { go } from "./go/index.ts";
import { java } from "./java/index.ts";
import { javascript } from "./javascript/index.ts";
import { php } from "./php/index.ts";
import { python } from "./python/index.ts";
import { ruby } from "./ruby/index.ts";
import { rust } from "./rust/index.ts";
import type { Language } from "./language.ts";

/** This loads every parser and reader. Code that runs at start-up imports `conventions.ts` instead. */
export const LANGUAGES: Language[] = [javascript, python, go, rust, java, dotnet, ruby, php, c];

export const CHECK_SETTINGS = LANGUAGES.flatMap(({ checkSettings }) => checkSettings);

export const PACKAGE_SCRIPTS = LANGUAGES.flatMap(({ packageScripts }) => packageScripts ?? []);

/** The package scripts that a command runs, directly or through others. */
export const scriptsBehind = (step: Step, scripts: Scripts): Script[] =>
  PACKAGE_SCRIPTS.flatMap(({ behind }) => behind(step, scripts));

/** Whether any language's pattern of this name is found in the text. */
export const mentions = (pattern: "checkers" | "typeChecker" | "stopsChecker", text: string): boolean =>
  LANGUAGES.some((language) => language[pattern]?.test(text));

export function syntaxOf(path: string): { syntax: Language["syntax"]; grammar: string } | undefined {
  for (const { syntax } of LANGUAGES) {
    const grammar = Object.entries(syntax.grammars).find(([, files]) => files.test(path))?.[0];
    if (grammar) return { syntax, grammar };
  }
  return undefined;
}
