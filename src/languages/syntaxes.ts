import { checkSettings as cSettings } from "./c/check-settings.ts";
import { syntax as c } from "./c/syntax.ts";
import { checkSettings as dotnetSettings } from "./dotnet/check-settings.ts";
import { syntax as dotnet } from "./dotnet/syntax.ts";
import { checkSettings as goSettings } from "./go/check-settings.ts";
import { syntax as go } from "./go/syntax.ts";
import { checkSettings as javaSettings } from "./java/check-settings.ts";
import { syntax as java } from "./java/syntax.ts";
import { checkSettings as javascriptSettings } from "./javascript/check-settings.ts";
import { syntax as javascript } from "./javascript/syntax.ts";
import { checkSettings as phpSettings } from "./php/check-settings.ts";
import { syntax as php } from "./php/syntax.ts";
import { checkSettings as pythonSettings } from "./python/check-settings.ts";
import { syntax as python } from "./python/syntax.ts";
import { checkSettings as rubySettings } from "./ruby/check-settings.ts";
import { syntax as ruby } from "./ruby/syntax.ts";
import { checkSettings as rustSettings } from "./rust/check-settings.ts";
import { syntax as rust } from "./rust/syntax.ts";
import type { Syntax } from "./syntax.ts";

const SYNTAXES = [c, dotnet, go, java, javascript, php, python, ruby, rust];
export const CHECK_SETTINGS = [
  cSettings,
  dotnetSettings,
  goSettings,
  javaSettings,
  javascriptSettings,
  phpSettings,
  pythonSettings,
  rubySettings,
  rustSettings,
].flat();

export function syntaxOf(path: string): { syntax: Syntax; grammar: string } | undefined {
  for (const syntax of SYNTAXES) {
    const grammar = Object.entries(syntax.grammars).find(([, files]) => files.test(path))?.[0];
    if (grammar) return { syntax, grammar };
  }
  return undefined;
}
