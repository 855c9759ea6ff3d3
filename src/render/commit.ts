import { isTyped } from "../pipeline/conventions.ts";
import { headerOf, readPrefix, shortened, type HeaderParts } from "../pipeline/style/header.ts";
import type { Style } from "../pipeline/style/style.ts";
import { plain } from "./escape.ts";

const TITLE_CHARS = 72;
const LINE_CHARS = 72;
const BODY_CHARS = 2000;

const BREAKING = /(?:^|(?<=[.!] ))BREAKING[ -]CHANGES?: *([^]*?)(?:\n\n|$(?![^]))/m;

/** A role's title on one line, and what its prefix says. A repository with no style of its own keeps the prefix. */
export function titleParts(text: string, style: Style) {
  const line = plain(text).replace(/\s+/g, " ");
  const named = readPrefix(line, style);
  const dropsPrefix = named && (isTyped(style) || style.letters !== undefined);
  return { ...named, title: dropsPrefix ? line.slice(named.prefix.length) : line };
}

interface MessageParts extends Omit<HeaderParts, "isBreaking"> {
  isBreaking?: boolean;
  body: string;
  trailers: string[];
}

export const namesBreak = (body: string): boolean => BREAKING.test(body);

/** A commit message in the repository's style. `title` comes from `titleParts`. */
export function commitMessage({ body, trailers, ...parts }: MessageParts, style: Style): string {
  const text = plain(body).slice(0, BODY_CHARS);
  const [note = "", whatBreaks] = BREAKING.exec(text) ?? [];
  const isBreaking = parts.isBreaking === true || note !== "";
  const titleChars = Math.min(style.titleChars ?? Infinity, TITLE_CHARS);
  const { header, isWhole } = headerOf({ ...parts, isBreaking }, { ...style, titleChars });
  const rest = text.replace(note, "").trim();
  const whole = isWhole ? "" : parts.title.slice(0, BODY_CHARS);
  const lacksBody = style.needsBody && (!(whole || rest) || TRAILER.test(whole || rest));
  const opening = lacksBody ? `In short, ${(parts.title || "an update").slice(0, BODY_CHARS)}` : whole;
  // Only the footer may have these two words as release tools know them.
  const story = wrapped(
    `${opening}\n\n${rest}`.replace(/(breaking)[ -](?=change)/gi, "$1\u00a0").trim(),
    style.lineChars,
  );
  const footer = isBreaking && wrapped(`BREAKING CHANGE: ${whatBreaks || parts.title}`, style.lineChars);
  return [header, shortened(story, style.bodyChars ?? Infinity), footer, ...trailers].filter(Boolean).join("\n\n");
}

/** What git and commitlint would take for a trailer at the start of a line. */
const TRAILER = /^\s*(?:\* +)?(?:[\w-]+:(?: |$)|[\w-]+ #)/i;

/** Lines of git's usual width. Only a linter's limit splits a long word, and nothing splits an address. */
function wrapped(text: string, limit = Infinity): string {
  // Making a line's start safe can add a character.
  const width = Math.max(20, Math.min(limit - 1, LINE_CHARS));
  const lines = text.split("\n").flatMap((line) => {
    const [indent = ""] = /^ {0,8}(?:[-*] |\d{1,2}\. )?/.exec(line) ?? [];
    const rows = [""];
    // A word before a colon stays with the one before it, or its line would read as a trailer.
    for (const word of line.trimEnd().match(/\s*\S+(?: [\w-]+:(?= |$))?/g) ?? []) {
      const last = rows.length - 1;
      if (rows[last] === "" || `${rows[last]}${word}`.length <= width) rows[last] += word;
      else rows.push(" ".repeat(indent.length) + word.trimStart());
    }
    return rows.flatMap((row) => (row.length < limit || /https?:\/\//.test(row) ? row : split(row.trim(), width)));
  });
  return plain(lines.map((line, index) => (lines[index - 1] && TRAILER.test(line) ? `\n${line}` : line)).join("\n"));
}

const split = (row: string, width: number): string[] =>
  row.match(new RegExp(`[^]{1,${width - 1}}[\\uDC00-\\uDFFF]?`, "g")) ?? [];
