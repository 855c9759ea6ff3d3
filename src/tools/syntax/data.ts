import { parse, TomlError } from "smol-toml";
import strip from "strip-json-comments";
import { parseAllDocuments } from "yaml";
import type { SyntaxFault } from "./fault.ts";

export function json(text: string, mayHaveComments: boolean): SyntaxFault[] {
  try {
    JSON.parse(mayHaveComments ? strip(text, { trailingCommas: true }) : text);
    return [];
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const [, message = error.message, position] = /^(.*?)(?: in JSON)? at position (\d+)/.exec(error.message) ?? [];
    const line = position ? text.slice(0, Number(position)).split("\n").length : undefined;
    return [{ message: message.replace(/\s+/g, " "), line }];
  }
}

export function yaml(text: string): SyntaxFault[] {
  // A Helm or Jinja template is YAML only once it is rendered.
  if (/(?<!\$)\{\{-?\s*(\.|include |if |range |end\b)|^[ \t]*\{[{%]/m.test(text)) return [];
  return parseAllDocuments(text, { logLevel: "silent" })
    .flatMap(({ errors }) => errors)
    .map(({ message, linePos }) => ({ message: message.replace(/ at line \d[^]*/, ""), line: linePos?.[0].line }));
}

export function toml(text: string): SyntaxFault[] {
  try {
    parse(text, { integersAsBigInt: "asNeeded" });
    return [];
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    return [{ message: error.message.replace(/^Invalid TOML document: |\n[^]*/g, ""), line: error.line }];
  }
}
