import { styleText } from "node:util";
import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";
import { logText } from "../../render/log-text.ts";

export type Tone = "bold" | "dim" | "inverse" | "red" | "green" | "yellow" | "cyan" | "magenta";

/** A line for a terminal. Its text is untrusted, so `drawn` removes control characters from it. */
export interface Line {
  text: string;
  tone?: Tone;
  /** Castle's own mark before the text, repeated where the line wraps. */
  margin?: string;
}

/** What a stream can show. One that is no terminal has no width. */
export interface Display {
  width: number;
  paint(tone: Tone | undefined, text: string): string;
}

export function displayFor(stream: NodeJS.WriteStream): Display {
  const hasColours = stream.isTTY && stream.hasColors();
  return {
    width: stream.isTTY ? stream.columns || 80 : Infinity,
    paint: (tone, text) => (tone && hasColours ? styleText(tone, text) : text),
  };
}

export const flat = (text: string): string => logText(text).replace(/\s+/g, " ").trim();

/** One line of at most this many columns. Measuring is slow, so most of a long text is dropped before it. */
export function clipped(text: string, width: number): string {
  const start = text.slice(0, 8 * width);
  if (width === Infinity || (start === text && stringWidth(text) <= width)) return text;
  const [first] = wrapAnsi(start, Math.max(1, width - 1), { hard: true, wordWrap: false, trim: false }).split("\n");
  return `${first}…`;
}

export const padding = (text: string, width: number): string => " ".repeat(Math.max(0, width - stringWidth(text)));

/** The rows that a line takes up. */
export function drawn({ text, tone, margin = "" }: Line, display: Display): string[] {
  const room = Math.max(1, display.width - margin.length);
  return logText(text)
    .split("\n")
    .flatMap((row) => (room === Infinity ? row : wrapped(row.replaceAll("\t", "    "), room)))
    .map((row) =>
      row === "" ? display.paint("dim", margin.trimEnd()) : display.paint("dim", margin) + display.paint(tone, row),
    );
}

function wrapped(row: string, room: number): string[] {
  // Measuring takes seconds on a long transcript, and no character before U+1100 is wider than one column.
  const maybeWide = row.match(/[^ -\u10ff]/g)?.length ?? 0;
  if (row.length + maybeWide <= room) return [row];
  if (maybeWide > 0) return wrapAnsi(row, room, { hard: true, trim: false }).split("\n");
  return row.match(new RegExp(`.{1,${room}}$|.{${room >> 1},${room - 1}} |.{${room}}`, "g")) ?? [""];
}
