import { stripVTControlCharacters } from "node:util";
import { normalised, withoutInvisible } from "../pipeline/invisible.ts";

/** GitHub's parser takes a longer run of backticks for text, and so would read a span's content as Markdown. */
const LONG_RUN = /`{40}(?=`)/g;

export const printable = (text: string): string =>
  withoutInvisible(normalised(stripVTControlCharacters(text))).replace(LONG_RUN, "$& ");

export const oneLine = (text: string): string => printable(text).replace(/\s+/g, " ").trim();

// Castle searches a comment's source for its markers and commands, so they would count inside code too.
export const withoutMarkers = (source: string): string => source.replace(/(<!--\s*castle):/gi, "$1 :");
export const withoutSignals = (source: string): string =>
  withoutMarkers(source).replace(/^([^\S\n]*)(?=\/castle)/gim, "$1\u2060");

/** An inline code span that is also safe in a table cell. */
export function code(text: string): string {
  const line = withoutMarkers(oneLine(text));
  if (line === "") return "";
  // In a span a pipe needs a backslash inside a table, and shows that backslash outside one.
  if (line.includes("|")) return `<code>${line.replace(/[|\\`*_~[\]<>&$@#]|:(?=\/\/)|(?<=www)\./gi, entity)}</code>`;
  return span(line);
}

export const codes = (texts: readonly string[]): string => texts.map(code).join(", ");

export function span(line: string): string {
  const ticks = "`".repeat(longestRun(line) + 1);
  const space = line.startsWith("`") || line.endsWith("`") ? " " : "";
  return ticks + space + line + space + ticks;
}

/** A fenced block that its content cannot close. */
export function block(text: string): string {
  const content = withoutSignals(printable(text)).trimEnd();
  const fence = "`".repeat(Math.max(3, longestRun(content) + 1));
  return `${fence}\n${content}\n${fence}`;
}

const entity = (character: string) => `&#${character.charCodeAt(0)};`;
const longestRun = (text: string) => (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
