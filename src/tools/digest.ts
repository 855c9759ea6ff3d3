import { stripVTControlCharacters } from "node:util";
import { Highlights, LineStore } from "./highlights.ts";
import { abridge, clip, LineBuffer, splitLines } from "./lines.ts";
import { NoiseFilter, type Line } from "./noise-filter.ts";

/**
 * `output` if it fits. Otherwise all but its passing tests, if that is short; or else its start, its end and the
 * failures between, with gaps marked by line number.
 */
export function digest(output: string, maxChars = 6000): string {
  const digester = new Digester(maxChars);
  digester.push(output);
  return digester.finish();
}

/** Fewer lines, or less output, are not worth the note that says what was left out. */
const LEAST_FILTERED = { lines: 8, chars: 1200 };
const NOTE_CHARS = 70;
/** The filtered output is shown instead of the highlights unless it is longer by more than this share of the limit. */
const FILTERED_EXTRA = 0.4;
/** Bounds the time that patterns take over a line. */
const LONGEST_LINE = 2000;
/** The noise filter looks at every line, which would take too long beyond this many. */
const MOST_FILTERED_LINES = 500_000;
/** What is kept of text that was passed over, in case a failure or the end comes next. */
const SKIPPED_CHARS = 100_000;

export const withoutColour = (text: string): string =>
  text.includes("\u001b") ? stripVTControlCharacters(text) : text;

/** Builds a digest from output as it arrives, in memory that depends on `maxChars` alone. */
export class Digester {
  readonly #maxChars: number;
  readonly #buffer: LineBuffer;
  readonly #highlights: Highlights;
  readonly #filtered: LineStore;
  readonly #skipped: { block: string; before: number }[] = [];
  #skippedChars = 0;
  #filter = new NoiseFilter();
  #whole: string | undefined = "";
  #count = 0;
  #lastText: string | undefined;
  #isPartial = false;

  constructor(maxChars: number) {
    const detailChars = Math.max(Math.min(300, maxChars / 5), maxChars / 8);
    this.#maxChars = maxChars;
    this.#buffer = new LineBuffer(Math.max(maxChars, 65_536));
    this.#highlights = new Highlights(maxChars, detailChars);
    this.#filtered = new LineStore(maxChars - NOTE_CHARS, detailChars);
  }

  get isPartial(): boolean {
    return this.#isPartial;
  }

  push(text: string): void {
    if (this.#whole === undefined) return this.#take(this.#buffer.push(text));
    this.#whole += text;
    if (this.#whole.length <= this.#maxChars) return;
    this.#take(this.#buffer.push(this.#whole));
    this.#whole = undefined;
    this.#isPartial = true;
  }

  /** With `isBrief`, passing tests are left out even of output that would fit. */
  finish({ isBrief = false } = {}): string {
    if (this.#whole !== undefined) return this.#whenShort(withoutColour(this.#whole), isBrief);
    this.#take(this.#buffer.flush());
    this.#scanSkipped();
    this.#keep(this.#filter.flush());
    const highlights = this.#highlights.render(this.#count);
    const filtered = this.#isFiltering && renderFiltered(this.#filtered.lines, this.#count, this.#lastText);
    const isWorthIt = filtered && filtered.length <= highlights.length + this.#maxChars * FILTERED_EXTRA;
    return clip(isWorthIt ? filtered : highlights, this.#maxChars);
  }

  #whenShort(whole: string, isBrief: boolean): string {
    if (!isBrief || whole.length < LEAST_FILTERED.chars) return whole;
    const all = whole.trimEnd().split(/\r?\n/);
    const lines = [...all.flatMap((text, at) => this.#filter.push({ number: at + 1, text })), ...this.#filter.flush()];
    this.#isPartial = all.length - lines.length >= LEAST_FILTERED.lines;
    return this.#isPartial ? renderFiltered(lines, all.length, all.at(-1)) : whole;
  }

  get #isFiltering(): boolean {
    return this.#filtered.room >= 0 && this.#count < MOST_FILTERED_LINES;
  }

  #take(complete: string): void {
    if (!complete) return;
    const [block, before] = [withoutColour(complete), this.#count];
    const isWanted = this.#isFiltering || this.#highlights.wants(block, before >= MOST_FILTERED_LINES);
    for (let at = block.indexOf("\n"); at >= 0; at = block.indexOf("\n", at + 1)) this.#count++;
    this.#skipped.push({ block, before });
    if (isWanted) return this.#scanSkipped();
    this.#skippedChars += block.length;
    while (this.#skippedChars - (this.#skipped[0]?.block.length ?? 0) > SKIPPED_CHARS) {
      this.#skippedChars -= this.#skipped.shift()?.block.length ?? 0;
      this.#filter = new NoiseFilter();
    }
  }

  #scanSkipped(): void {
    for (const { block, before } of this.#skipped.splice(0)) {
      const texts = splitLines(block);
      this.#lastText = texts.at(-1);
      for (const [at, text] of texts.entries())
        this.#keep(this.#filter.push({ number: before + at + 1, text: tidy(text) }));
    }
    this.#skippedChars = 0;
  }

  #keep(lines: Line[]): void {
    for (const line of lines) {
      this.#filtered.add(line);
      this.#highlights.add(line, this.#filter.lastPass);
    }
  }
}

/** A progress bar redraws itself after a carriage return, and only its last state matters. */
const tidy = (text: string) => abridge(text.slice(text.lastIndexOf("\r") + 1), LONGEST_LINE);

/** The last line stays, since it may be all that says that the run passed. */
function renderFiltered(lines: Line[], count: number, lastText = ""): string {
  const kept = lines.map(({ text }) => text);
  if (!lines.some(({ number }) => number === count)) kept.push(tidy(lastText));
  const note = count > kept.length ? [`[${count - kept.length} lines left out: passing tests and library frames]`] : [];
  return [...note, ...kept, ""].join("\n").replace(/\n{3,}/g, "\n\n");
}
