import type { LeftOut } from "../pipeline/work.ts";
import { code, fold, inline } from "./escape.ts";

type Piece = string | false | undefined;

export const paragraphs = (...pieces: Piece[]): string => pieces.filter(Boolean).join("\n\n");

/** Items are Markdown that is already safe. */
export const list = (items: readonly string[]): string => items.map((item) => `- ${item}`).join("\n");

export const numbered = (items: string[]): string => items.map((item, index) => `${index + 1}. ${item}`).join("\n");

/** Items are anyone's words. */
export const listOf = (items: readonly string[] = []): string => list(items.map(inline));

/** Cells are Markdown that is already safe. No rows, no table. */
export function table(heads: string[], rows: string[][]): string {
  const lines = [heads, heads.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  return rows.length === 0 ? "" : lines.join("\n");
}

export const titled = (title: string, body: Piece): string => (body ? `**${title}**\n\n${body}` : "");

export const folded = (title: string, body: Piece): string => (body ? fold(title, body) : "");

const OPEN_ITEMS = 5;

/** A list of which only the start is open. Items are Markdown that is already safe. */
export const firstOf = (items: readonly string[]): string =>
  paragraphs(
    list(items.slice(0, OPEN_ITEMS)),
    folded(`${items.length - OPEN_ITEMS} more`, list(items.slice(OPEN_ITEMS))),
  );

export const filesWithReasons = (files: readonly LeftOut[] = []): string =>
  list(files.map(({ path, why }) => `${code(path)}: ${brief(why, 300)}`));

export const leftOutFold = (leftOut?: readonly LeftOut[]): string =>
  folded("Left out of the commits", filesWithReasons(leftOut));

export const alert = (kind: "NOTE" | "WARNING", body: Piece): string =>
  body ? `> [!${kind}]\n${body.replace(/^/gm, "> ")}` : "";

/** Anyone's words, short enough for a cell. */
export function brief(text: string, most = 200): string {
  const characters = Array.from(text.slice(0, 2 * most + 2));
  return inline(characters.length > most ? `${characters.slice(0, most).join("")}…` : text);
}
