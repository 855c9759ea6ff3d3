import { parse, type ParserPlugin } from "@babel/parser";
import type { SyntaxFault } from "./fault.ts";

type BabelError = { message: string; reasonCode?: string; loc?: { line: number } };

export function script(text: string, path: string): SyntaxFault[] {
  const plugins: ParserPlugin[] = ["decorators", "decoratorAutoAccessors", "deprecatedImportAssert"];
  if (/tsx?$/.test(path)) plugins.push(["typescript", { dts: /\.d\.[cm]?ts$/.test(path) }]);
  else if (text.includes("@flow")) plugins.push("flow");
  if (!path.endsWith("ts")) plugins.push("jsx");
  const lenient = { allowReturnOutsideFunction: true, allowAwaitOutsideFunction: true, allowUndeclaredExports: true };
  let errors: BabelError[];
  try {
    errors = parse(text, { ...lenient, sourceType: "unambiguous", errorRecovery: true, plugins }).errors ?? [];
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    errors = [error];
  }
  // Angular and Nest decorate parameters, which TypeScript allows and the standard does not.
  return errors
    .filter(({ reasonCode }) => reasonCode !== "UnsupportedParameterDecorator")
    .map(({ message, loc }) => ({ message: message.replace(/\.? \(\d+:\d+\)$/, ""), line: loc?.line }));
}
