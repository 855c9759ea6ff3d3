export const anyOf = (...patterns: RegExp[]) => new RegExp(patterns.map(({ source }) => source).join("|"));

/** Whole results only: a failure's diff or source may well hold `ok: true` or "PASSED". */
const PASS = anyOf(
  /^\s*(?:ok(?: \d+(?: |$)| - )|[✓✔√] |PASS(?:$| +[^\s=:])|--- PASS: |\[INFO\] Tests run: .*Time elapsed)/,
  /^ok\s+\S+\s+(?:[\d.]+s|\(cached\))/,
  /^(?:\S+::.* |\w.* > .* )?PASSED(?: +\[ *\d+%\])?$|^(?:\[gw\d+\] .*)?PASSED \S+::/,
  /^\w.* \.\.\. ok$/,
);
/** A line that looks like a pass is kept if it also has one of these. */
const HAS_MORE = /# (?:SKIP|TODO|skip|todo)\b|\bFAILED\b|\d failed\b|\bcoverage: \d/;
const FOREIGN_FRAME = anyOf(
  /^\s*(?:at|❯) .*(?:node_modules|node:)|\(node:[\w/]+:\d+:\d+\)$/,
  /^\s*at (?:java\.base\/|org\.junit\.|\/rustc\/)|^\s+\d+: +(?:core|std|__rustc)::/,
);
/** Unlike a failed assertion, such an error is about the place that threw it, even in a library. */
const THROWN = /^\W*(?:[\w.]+\.)?(?!Assertion)[A-Z]\w+(?:Error|Exception)\b/;
/** A test's start, which is kept only if the test prints, crashes or hangs. */
const START = /^\s*(?:=== (?:RUN|PAUSE|CONT|NAME) |# Subtest|\[INFO\] Running )/;
export const TITLE = /^\s*(?:#|▶) /;
const POINT = /^\s*(?:ok \d|✔)/;
const FAILED_POINT = /^\s*(?:not ok|✖)/;

export interface Line {
  number: number;
  text: string;
}

/** Takes out of a test run what only says that a test passed, and the stack frames of libraries. */
export class NoiseFilter {
  /** The number of the latest line that told of a pass, or of a test's start. */
  lastPass = 0;
  #previous = "";
  #position: "afterPass" | "inItsDetails" | undefined;
  #start: Line | undefined;
  /** A title stays unless a pass follows it, and comes back if a failure under it does. */
  #title: { line: Line; isDropped: boolean } | undefined;

  /** The lines that are now known to stay. */
  push(line: Line): Line[] {
    const [{ text }, previous] = [line, this.#previous];
    this.#previous = text;
    if (this.#isDetailOfPass(text)) return [];
    const isStart = START.test(text);
    if (isStart || (PASS.test(text) && !HAS_MORE.test(text))) return this.#pass(line, isStart);
    if (FOREIGN_FRAME.test(text) && !THROWN.test(previous)) return [];
    // A failure names its test itself.
    if (FAILED_POINT.test(text)) this.#start = undefined;
    const earlier = this.flush(FAILED_POINT.test(text));
    if (!TITLE.test(text)) return [...earlier, line];
    this.#title = { line, isDropped: false };
    return earlier;
  }

  flush(evenIfDropped = false): Line[] {
    const title = evenIfDropped || !this.#title?.isDropped ? this.#title : undefined;
    const held = [title?.line, this.#start].filter((line) => line !== undefined);
    if (title) this.#title = undefined;
    this.#start = undefined;
    return held;
  }

  #pass(line: Line, isStart: boolean): Line[] {
    const title = this.#title;
    this.lastPass = line.number;
    this.#position = "afterPass";
    if (title && POINT.test(line.text)) {
      title.isDropped = true;
      // A suite ends with a result that is level with its title.
      if (title.line.text.indexOf("▶") >= line.text.search(/\S/)) this.#title = undefined;
    }
    this.#start = undefined;
    const held = this.#title ? this.flush() : [];
    if (isStart) this.#start = line;
    return held;
  }

  /** TAP follows a result with a block of YAML. */
  #isDetailOfPass(text: string): boolean {
    const isDetail =
      /^\s/.test(text) && (this.#position === "afterPass" ? text.trim() === "---" : this.#position !== undefined);
    this.#position = isDetail && text.trim() !== "..." ? "inItsDetails" : undefined;
    return isDetail;
  }
}
