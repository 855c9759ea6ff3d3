import type { Diagnostic } from "vscode-languageserver-protocol";
import type { Remark } from "../../languages/common/language-server.ts";
import type { Document } from "./client.ts";

export interface CodeError extends Remark {
  path: string;
  line: number;
}

const ERROR = 1;
/** A module or global that cannot be found. Where the base misses it too, the installation is at fault. */
const NOT_INSTALLED = /^(2307|258[0-4]|259[1-3]|7016|reportMissingImports|BrokenImport)$/;
/** Only a framework's own checker, such as vue-tsc, can resolve these. */
const COMPONENT = /^Cannot find module '[^']+\.(vue|svelte|astro)'/;

export function errorsIn(documents: Document[], diagnostics: Diagnostic[][]): CodeError[] {
  return documents.flatMap(({ path, text }, at) => {
    const lines = text.split(/\r\n?|\n/);
    return (diagnostics[at] ?? [])
      .filter(({ severity = ERROR }) => severity === ERROR)
      .map(({ range: { start }, code = "", message }) => ({
        path,
        line: start.line + 1,
        source: (lines[start.line] ?? "").replace(/\s/g, ""),
        code: String(code),
        message: (typeof message === "string" ? message : message.value).replace(/\s+/g, " "),
      }))
      .filter(({ message }) => !COMPONENT.test(message));
  });
}

/**
 * Ways to recognise an old error, the surest first: its line only moved, its line's text changed, its message changed.
 */
const IDENTITIES: ((error: CodeError) => string)[] = [
  ({ path, source, message }) => `${path}\n${source}\n${message}`,
  ({ source, message }) => `${source}\n${message}`,
  ({ path, message }) => `${path}\n${message}`,
  ({ path, source, code, message }) => `${path}\n${source}\n${code || message}`,
];

/** The errors that the base did not have. Each of the base's excuses one, so a second copy of an old error is new. */
export function newAmong(errors: CodeError[], base: CodeError[]): CodeError[] {
  const missing = new Set(base.filter(({ code }) => NOT_INSTALLED.test(code)).map(({ message }) => message));
  let fresh = errors.filter(({ message }) => !missing.has(message));
  let unused = base;
  for (const identity of IDENTITIES) {
    const waiting = new Map<string, CodeError[]>();
    for (const error of unused) {
      if (!waiting.get(identity(error))?.push(error)) waiting.set(identity(error), [error]);
    }
    fresh = fresh.filter((error) => !waiting.get(identity(error))?.pop());
    unused = [...waiting.values()].flat();
  }
  return fresh;
}

/** A server that looks for modules on disk misses those that the change deleted, even in the base's text. */
export function withoutMissing(base: CodeError[], deleted: string[]): CodeError[] {
  const modules = new Set(deleted.map((path) => /([^/.]+)(\/(index|__init__|mod))?\.[^/]+$/.exec(path)?.[1]));
  const isAboutImports = ({ code, message }: CodeError) => NOT_INSTALLED.test(code) || /import|module/i.test(message);
  const names = ({ message }: CodeError) =>
    message.match(/["'`][^"'`]+["'`]/g)?.flatMap((name) => name.split(/[^\w-]+/)) ?? [];
  return base.filter((error) => !isAboutImports(error) || !names(error).some((name) => modules.has(name)));
}

export const describe = ({ path, line, message, code }: CodeError) =>
  `${path}:${line}: ${message.slice(0, 300)}${code && ` (${code})`}`;
