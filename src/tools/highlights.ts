import { abridge } from "./lines.ts";
import { TITLE, type Line } from "./noise-filter.ts";

/** A runner's or compiler's own word that something failed. */
const VERDICT =
  /^\s*(?:not ok\b|[✗✘✖✕×●] |\d+\) \S|E {3}|panic:|Traceback \(|Failed \S+ \[|error(?:\[\w+\])?: |\[ERROR\] |_{3,} \S.* _{3,}$|---- \S+ stdout ----$)|\bFAIL(?:ED|URE)?\b|Assertion(?:Failed)?Error|panicked at|Fatal Python error|(?:\d\)?:|\d -|:\d+\s) +(?:fatal )?error\b/;
/** Words that healthy runs print too. They rank lower, and repeats are dropped. */
const MENTION = /error|exception|fail|fatal|panic|timed out|segmentation fault|ERR!/i;
/** A coverage table or a list of files may follow it, and fill the end. */
const SUMMARY =
  /^(?:[#ℹ] (?:tests|pass|fail) +\d|Found \d+ error| *Tests?(?: Files| Suites)?:? +\d|=+ .*\d (?:failed|passed)|test result: )/;
const MAY_MATTER = new RegExp(
  `${MENTION.source}|not ok|[✗✘✖✕×●]|\\d\\) |E {3}|Traceback|\\d passed|[#ℹ] pass |___ |stdout ----`,
  "i",
);
/** How a long diff or trace goes on. */
const CONTINUATION = /^(?:[\s+-]|Caused by|$)/;

const LINES_BEFORE = 2;
const LINES_AFTER = { verdict: 30, mention: 4, continued: 300 };
const RECENT_LINES = 200;
const GAP_CHARS = 40;

/** Keeps the first lines that it is given, until `room` characters are used up. */
export class LineStore {
  readonly lines: Line[] = [];
  room: number;
  readonly #lineChars: number;

  constructor(room: number, lineChars: number) {
    this.room = room;
    this.#lineChars = lineChars;
  }

  add(line: Line): void {
    if (this.room < 0) return;
    const text = abridge(line.text, this.#lineChars);
    this.room -= text.length + 1;
    // A slice would keep its whole chunk of output alive.
    if (this.room >= 0) this.lines.push({ number: line.number, text: Buffer.from(text).toString() });
  }
}

/** Picks from output that cannot fit: its start, its end, its summary and its failures. */
export class Highlights {
  readonly #maxChars: number;
  readonly #lineChars: number;
  readonly #head: LineStore;
  readonly #summaries: LineStore;
  readonly #verdicts: LineStore;
  readonly #details: LineStore;
  readonly #continued: LineStore;
  readonly #mentions: LineStore;
  readonly #mentioned = new Set<string>();
  #recent: Line[] = [];
  #following: { kind: "verdict" | "mention"; after: number; count: number } | undefined;

  /** A line of a failure may have `detailChars`, since what differs can be anywhere in it. */
  constructor(maxChars: number, detailChars: number) {
    const lineChars = Math.max(Math.min(300, maxChars / 5), maxChars / 100);
    this.#maxChars = maxChars;
    this.#lineChars = lineChars;
    this.#head = new LineStore(Math.max(lineChars + 1, maxChars * 0.03), lineChars);
    this.#summaries = new LineStore(maxChars * 0.05, lineChars);
    this.#verdicts = new LineStore(maxChars * 0.4, lineChars);
    this.#details = new LineStore(maxChars, lineChars);
    this.#continued = new LineStore(maxChars, detailChars);
    this.#mentions = new LineStore(maxChars * 0.25, lineChars);
  }

  /** Whether this text must be added line by line. In huge output, only failures are looked for. */
  wants(block: string, isHuge: boolean): boolean {
    const hasRoom = this.#verdicts.room > 0 || (this.#summaries.room > 0 && !isHuge);
    return this.#head.room > 0 || this.#following !== undefined || (hasRoom && MAY_MATTER.test(block));
  }

  /** `lastPass` is the line of the latest passing test. A failure's details never reach across it. */
  add(line: Line, lastPass: number): void {
    this.#head.add(line);
    if (SUMMARY.test(line.text)) this.#summaries.add(line);
    if (this.#following && this.#following.after < lastPass) this.#following = undefined;
    if (VERDICT.test(line.text.slice(0, this.#lineChars))) this.#addVerdict(line, lastPass);
    else if (!this.#follow(line) && this.#isNewMention(line.text)) {
      this.#mentions.add(line);
      this.#following = { kind: "mention", after: line.number, count: 0 };
    }
    if (this.#recent.push(line) > RECENT_LINES * 1.25) this.#recent = this.#recent.slice(-RECENT_LINES);
  }

  /** The lines that fit, with the gaps between them marked by line number. `count` is the output's last. */
  render(count: number): string {
    const stores = [this.#summaries, this.#verdicts, this.#head, this.#details, this.#continued, this.#mentions];
    const lines = choose(
      [this.#tail(), ...stores].flatMap((store) => store.lines),
      this.#maxChars,
    );
    const gap = (from: number, to: number) => (from > to ? "" : `[lines ${from}-${to} left out]\n`);
    const shown = lines.map(({ number, text }, at) => `${gap((lines[at - 1]?.number ?? 0) + 1, number - 1)}${text}\n`);
    return shown.join("") + gap((lines.at(-1)?.number ?? 0) + 1, count);
  }

  #tail(): LineStore {
    const tail = new LineStore(Math.max(Math.min(900, this.#maxChars * 0.3), this.#maxChars * 0.09), this.#lineChars);
    for (const line of this.#recent.toReversed()) {
      if (line.number + 1 < (tail.lines.at(-1)?.number ?? 0)) tail.room -= GAP_CHARS;
      tail.add(line);
    }
    return tail;
  }

  #addVerdict(line: Line, lastPass: number): void {
    this.#verdicts.add(line);
    this.#following = undefined;
    if (this.#details.room < 0 || this.#verdicts.room < 0) return;
    this.#following = { kind: "verdict", after: line.number, count: 0 };
    if (line.text.length > this.#lineChars) this.#continued.add(line);
    const goTest = /--- FAIL: (\S+)/.exec(line.text)?.[1];
    const lead = goTest
      ? printedBy(goTest, this.#recent)
      : this.#recent.slice(-LINES_BEFORE).filter(({ number, text }) => number > lastPass || TITLE.test(text));
    for (const [at, earlier] of lead.entries()) this.#addDetail(earlier, at);
  }

  #addDetail(line: Line, at: number): void {
    if (at < LINES_AFTER.verdict) this.#details.add(line);
    if (at >= LINES_AFTER.verdict || line.text.length > this.#lineChars) this.#continued.add(line);
  }

  /** Whether the line belongs to the failure or the mention before it. */
  #follow(line: Line): boolean {
    if (!this.#following) return false;
    const { kind } = this.#following;
    const at = this.#following.count++;
    const goesOn = kind === "verdict" && at < LINES_AFTER.continued && CONTINUATION.test(line.text);
    if (at >= LINES_AFTER[kind] && !goesOn) this.#following = undefined;
    else if (kind === "verdict") this.#addDetail(line, at);
    else this.#mentions.add(line);
    return this.#following !== undefined;
  }

  #isNewMention(text: string): boolean {
    if (this.#mentions.room <= 0 || !MENTION.test(text)) return false;
    const shape = text.slice(0, this.#lineChars).replace(/\d+/g, "0");
    return this.#mentioned.size < this.#mentioned.add(shape).size;
  }
}

/** `go test -v` prints a test's output under its name as they come, and its verdict only after its siblings have run. */
function printedBy(test: string, lines: Line[]): Line[] {
  let printingTest: string | undefined;
  return lines.filter(({ text }) => {
    if (/^(?:===|\s*---) [A-Z]+:? /.test(text)) printingTest = /^=== \w+ +(\S+)/.exec(text)?.[1];
    return printingTest === test;
  });
}

/** The first lines that fit. If a line is listed twice, cut to different lengths, the longer form is kept. */
function choose(byWorth: Line[], maxChars: number): Line[] {
  const chosen = new Map<number, Line>();
  let room = maxChars - GAP_CHARS;
  for (const line of byWorth) {
    const shorter = chosen.get(line.number);
    const opensGap = !chosen.has(line.number - 1) && !chosen.has(line.number + 1);
    const cost = line.text.length + (shorter ? -shorter.text.length : 1 + (opensGap ? GAP_CHARS : 0));
    if ((shorter && cost <= 0) || cost > room) continue;
    chosen.set(line.number, line);
    room -= cost;
  }
  return [...chosen.values()].sort((a, b) => a.number - b.number);
}
