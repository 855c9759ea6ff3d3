import { posix } from "node:path";
import { parsePage, withLineNumber } from "../tools/lines.ts";
import type { Arguments, Tool } from "../tools/toolbox.ts";

/** Lines kept at each end of what is left out, so that it can be placed, and a change beside it quoted in an edit. */
const CONTEXT = 3;
const LEAST_RUN = 14;
/** A read of at most this many lines is always shown whole. */
const ALWAYS_WHOLE = 40;
const REMEDY = `[Lines already read are left out below. To see them again, repeat this call, or read at most ${ALWAYS_WHOLE}.]`;
/** A line that comes more often, such as a blank one, is not worth trying everywhere. */
const MOST_TRIED = 20;

interface Run {
  /** Where it starts in the new lines, and in the known ones. */
  at: number;
  start: number;
  length: number;
}

interface Seen {
  /** What each line of the file was when it was last read under that number. */
  lines: (string | undefined)[];
  /** The last outline that was sent whole. */
  outline: string[];
  /** The last read in full, if lines were left out of it. */
  shortened?: string;
}

/** Leaves out of a read the long stretches that the conversation holds already, word for word. */
export class Rereads {
  readonly #seen = new Map<string, Seen>();

  /** For when earlier results have left the conversation. */
  forget(): void {
    this.#seen.clear();
  }

  watching(tools: Tool[]): Tool[] {
    const folding = (tool: Tool): Tool => ({
      ...tool,
      call: async (args, signal) => {
        const result = await tool.call(args, signal);
        return result.isError ? result : { ...result, text: this.#news(args, result.text) };
      },
    });
    return tools.map((tool) => (tool.name === "read" ? folding(tool) : tool));
  }

  #news({ path, offset = 1 }: Arguments<"read">, text: string): string {
    const key = posix.normalize(path);
    const seen = this.#seen.get(key) ?? { lines: [], outline: [] };
    this.#seen.set(key, seen);
    const isInsisting = seen.shortened === text;
    seen.shortened = undefined;
    if (isInsisting) return text;
    const first = Math.max(1, offset) - 1;
    const { before, lines, after } = parsePage(text);
    if (lines.length === 0) return text;
    const [note, ...outline] = after;

    const runs = outline.length > 0 || lines.length > ALWAYS_WHOLE ? runsOf(lines, seen.lines, first) : [];
    const numbered = lines.map((line, at) => withLineNumber(line, first + at + 1));
    const shown = runs.length > 0 ? [REMEDY, ...folded(numbered, runs, first)] : numbered;
    const parts = foldedOutline(outline, seen.outline);
    const answer = [...before, ...shown, ...(note ? [note] : []), ...parts].join("\n");
    const isShorter = answer.length < text.length;

    for (const [at, line] of lines.entries()) seen.lines[first + at] = line;
    if (outline.length > 0 && (!isShorter || parts.length === outline.length)) seen.outline = outline;
    if (isShorter && runs.length > 0) seen.shortened = text;
    return isShorter ? answer : text;
  }
}

/** `shift` is how far the first of `lines` is from the start of `known`. */
function runsOf(lines: string[], known: Seen["lines"], shift: number): Run[] {
  const starts = new Map<string | undefined, number[]>();
  known.forEach((line, start) => starts.set(line, [...(starts.get(line) ?? []).slice(-MOST_TRIED), start]));
  const runs: Run[] = [];
  for (let at = 0; at < lines.length; at++) {
    const from = (start: number) => ({ at, start, length: agreeing(lines, at, known, start) });
    // Code is often repeated, and a copy elsewhere must not stand in for lines that have changed in their place.
    const inPlace = from(at + shift);
    const [run] =
      inPlace.length >= CONTEXT
        ? [inPlace]
        : (starts.get(lines[at]) ?? []).map(from).sort((a, b) => b.length - a.length);
    if (!run || (run.length < LEAST_RUN && run !== inPlace)) continue;
    if (run.length >= LEAST_RUN) runs.push(run);
    shift = run.start - at;
    at += run.length - 1;
  }
  return runs;
}

function agreeing(lines: string[], at: number, known: Seen["lines"], start: number): number {
  let length = 0;
  while (at + length < lines.length && lines[at + length] === known[start + length]) length++;
  return length;
}

function folded(lines: string[], runs: Run[], first: number): string[] {
  return runs.reduceRight((shown, { at, start, length }) => {
    const count = length - 2 * CONTEXT;
    const range = (from: number) => `${from + CONTEXT + 1}-${from + CONTEXT + count}`;
    const source = first + at === start ? "as you last read them" : `what you last read as lines ${range(start)}`;
    return shown.toSpliced(at + CONTEXT, count, `[lines ${range(first + at)} are ${source}]`);
  }, lines);
}

/** An edit moves all the parts below it by the same amount, so each stretch of them is told by its ends. */
function foldedOutline(outline: string[], before: string[]): string[] {
  const nameOf = (entry = "") => entry.replace(/^\d+/, "");
  const shown: string[] = [];
  for (let at = 0; at < outline.length;) {
    const start = before.findIndex((entry) => nameOf(entry) === nameOf(outline[at]));
    const shift = parseInt(outline[at] ?? "") - parseInt(before[start] ?? "");
    const moved = before.map((entry) => `${parseInt(entry) + shift}${nameOf(entry)}`);
    const stretch = outline.slice(at, at + Math.max(1, agreeing(outline, at, moved, start)));
    const by = shift === 0 ? "" : `, each at ${shift > 0 ? "+" : ""}${shift} lines`;
    const between = `[${stretch.length - 2} more as in the last whole outline${by}]`;
    shown.push(...(stretch.length < 2 * CONTEXT ? stretch : stretch.toSpliced(1, stretch.length - 2, between)));
    at += stretch.length;
  }
  return shown;
}
