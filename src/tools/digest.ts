import { stripVTControlCharacters } from "node:util";
import { clip, LineBuffer, splitLines } from "./lines.ts";

/** `output` if it fits. Otherwise its start, its end and the failures between, with gaps marked by line number. */
export function digest(output: string, maxChars = 6000): string {
  const digester = new Digester(maxChars);
  digester.push(output);
  return digester.finish();
}

/** A runner's or compiler's own word that something failed. */
const VERDICT =
  /^\s*(?:not ok\b|[✗✘✖×●] |\d+\) \S|E {3}|panic:|Traceback \(|Failed \S+ \[|error(?:\[\w+\])?: |\[ERROR\] )|\bFAIL(?:ED|URE)?\b|Assertion(?:Failed)?Error|panicked at|(?:\d\)?:|\d -|:\d+\s) +(?:fatal )?error\b/;
/** Words that healthy runs print too. They rank lower, and repeats are dropped. */
const MENTION = /error|exception|fail|fatal|panic|timed out|segmentation fault|ERR!/i;
const PASS = /^\s*(?:ok\b|[✓✔√]|PASS\b|--- PASS|=== RUN|# Subtest)|\bPASSED\b|\.\.\. ok$/;
const FOREIGN_FRAME = /^\s*(?:at|❯) .*(?:node_modules|node:)/;
const WORTH_A_LOOK = new RegExp(`${MENTION.source}|not ok|[✗✘✖×●]|\\d\\) |E {3}|Traceback`, "i");

const LINES_BEFORE = 2;
const LINES_AFTER = { verdict: 20, mention: 4 };
const GAP_CHARS = 40;

interface Line {
  number: number;
  text: string;
}

/** The first lines offered, up to a size. */
class Shelf {
  readonly lines: Line[] = [];
  room: number;

  constructor(room: number) {
    this.room = room;
  }

  add(line: Line): void {
    this.room -= line.text.length + 1;
    // A slice would keep its whole chunk of output alive.
    if (this.room >= 0) this.lines.push({ number: line.number, text: Buffer.from(line.text).toString() });
  }
}

/** Builds a digest from output as it arrives, in memory that depends on `maxChars` alone. */
export class Digester {
  readonly #maxChars: number;
  readonly #lineChars: number;
  readonly #tailChars: number;
  readonly #buffer: LineBuffer;
  readonly #head: Shelf;
  readonly #verdicts: Shelf;
  readonly #details: Shelf;
  readonly #mentions: Shelf;
  readonly #mentioned = new Set<string>();
  readonly #tail: string[] = [];
  #tailLength = 0;
  #whole: string | undefined = "";
  #count = 0;
  #following: { shelf: Shelf; left: number } | undefined;

  constructor(maxChars: number) {
    this.#maxChars = maxChars;
    this.#lineChars = Math.max(Math.min(300, maxChars / 5), maxChars / 100);
    this.#tailChars = Math.max(Math.min(900, maxChars * 0.3), maxChars * 0.09);
    this.#buffer = new LineBuffer(Math.max(maxChars, 65_536));
    this.#head = new Shelf(Math.max(this.#lineChars + 1, maxChars * 0.03));
    this.#verdicts = new Shelf(maxChars * 0.4);
    this.#details = new Shelf(maxChars);
    this.#mentions = new Shelf(maxChars * 0.25);
  }

  get isPartial(): boolean {
    return this.#whole === undefined;
  }

  push(text: string): void {
    if (this.#whole === undefined) return this.#scan(this.#buffer.push(text));
    this.#whole += text;
    if (this.#whole.length <= this.#maxChars) return;
    this.#scan(this.#buffer.push(this.#whole));
    this.#whole = undefined;
  }

  finish(): string {
    if (this.#whole !== undefined) return stripVTControlCharacters(this.#whole);
    this.#scan(this.#buffer.flush());
    const tail = new Shelf(this.#tailChars);
    for (const [back, text] of splitLines(this.#tail.join("")).reverse().entries()) {
      if (tail.room > 0) tail.add({ number: this.#count - back, text: this.#tidy(text) });
    }
    const byWorth = [tail, this.#verdicts, this.#head, this.#details, this.#mentions].flatMap(({ lines }) => lines);
    return clip(render(choose(byWorth, this.#maxChars), this.#count), this.#maxChars);
  }

  #scan(complete: string): void {
    if (!complete) return;
    const block = complete.includes("\u001b") ? stripVTControlCharacters(complete) : complete;
    if (this.#head.room > 0 || this.#following || (this.#verdicts.room > 0 && WORTH_A_LOOK.test(block))) {
      const lines = splitLines(block);
      const earlier = splitLines(this.#tail.at(-1) ?? "").slice(-LINES_BEFORE);
      for (const text of lines) {
        this.#weigh({ number: ++this.#count, text: this.#tidy(text) }, earlier);
        if (earlier.push(text) > LINES_BEFORE) earlier.shift();
      }
    } else {
      for (let at = block.indexOf("\n"); at >= 0; at = block.indexOf("\n", at + 1)) this.#count++;
    }
    this.#remember(block);
  }

  #weigh(line: Line, earlier: string[]): void {
    if (this.#head.room > 0) this.#head.add(line);
    if (PASS.test(line.text)) {
      this.#following = undefined;
    } else if (VERDICT.test(line.text)) {
      this.#verdicts.add(line);
      for (const [index, text] of earlier.entries()) {
        const number = line.number - earlier.length + index;
        if (!PASS.test(text)) this.#details.add({ number, text: this.#tidy(text) });
      }
      this.#following = { shelf: this.#details, left: LINES_AFTER.verdict };
    } else if (this.#following) {
      if (!FOREIGN_FRAME.test(line.text)) this.#following.shelf.add(line);
      if (--this.#following.left === 0) this.#following = undefined;
    } else if (this.#isNewMention(line.text)) {
      this.#mentions.add(line);
      this.#following = { shelf: this.#mentions, left: LINES_AFTER.mention };
    }
  }

  #isNewMention(text: string): boolean {
    if (this.#mentions.room <= 0 || !MENTION.test(text)) return false;
    const shape = text.replace(/\d+/g, "0");
    return this.#mentioned.size < this.#mentioned.add(shape).size;
  }

  #remember(block: string): void {
    this.#tail.push(block);
    this.#tailLength += block.length;
    // Ample, because clipping can make a long line short.
    const enough = this.#tailChars * 2 + 200_000;
    while (this.#tailLength - (this.#tail[0]?.length ?? 0) > enough)
      this.#tailLength -= this.#tail.shift()?.length ?? 0;
  }

  /** A progress bar redraws itself after a carriage return, and only its last state matters. */
  #tidy(text: string): string {
    return clip(text.slice(text.lastIndexOf("\r") + 1), this.#lineChars);
  }
}

function choose(byWorth: Line[], maxChars: number): Line[] {
  const chosen = new Map<number, Line>();
  let room = maxChars - GAP_CHARS;
  for (const line of byWorth) {
    const opensGap = !chosen.has(line.number - 1) && !chosen.has(line.number + 1);
    const cost = line.text.length + 1 + (opensGap ? GAP_CHARS : 0);
    if (chosen.has(line.number) || cost > room) continue;
    chosen.set(line.number, line);
    room -= cost;
  }
  return [...chosen.values()].sort((a, b) => a.number - b.number);
}

function render(lines: Line[], count: number): string {
  const gap = (from: number, to: number) => (from > to ? "" : `[lines ${from}-${to} left out]\n`);
  const shown = lines.map(({ number, text }, at) => `${gap((lines[at - 1]?.number ?? 0) + 1, number - 1)}${text}\n`);
  return shown.join("") + gap((lines.at(-1)?.number ?? 0) + 1, count);
}
