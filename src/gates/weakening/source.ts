export interface Span {
  start: number;
  end: number;
}

/** How a language writes what is not code. A string that never closes must still match, or the scan would restart. */
export interface Lexicon {
  comment: RegExp;
  strings: RegExp[];
}

const TOKEN = /"·*"|\d\w*(?:\.\d\w*)?|[\p{L}_$][\p{L}\d_$]*|[=!]==?|[<>]=|[=-]>|&&|\|\||::|\S/gu;
const OPENERS = "([{";
const CLOSERS = ")]}";
/** Text is read once for each group around it, so without a limit nesting would take quadratic time. */
const DEEPEST = 40;

/** A file's code, in a form that patterns can search without being misled by comments, strings or layout. */
export class Source {
  readonly text: string;
  /** As long as `text`, with comments blanked and each string turned into `"···"`. */
  readonly mask: string;
  readonly #partners = new Map<number, number>();

  constructor(text: string, { comment, strings }: Lexicon) {
    const pattern = new RegExp(`(${comment.source})|${strings.map(({ source }) => source).join("|")}`, "g");
    this.text = text;
    this.mask = text.replace(pattern, (found: string, remark?: string) =>
      remark !== undefined || found.length < 2 ? " ".repeat(found.length) : `"${"·".repeat(found.length - 2)}"`,
    );
    const open: number[] = [];
    for (const { 0: bracket, index } of this.mask.matchAll(/[()[\]{}]/g)) {
      if (OPENERS.includes(bracket)) open.push(index);
      else this.#pair(open.pop(), index, open.length);
    }
  }

  #pair(open: number | undefined, close: number, depth: number): void {
    if (open !== undefined && depth < DEEPEST) this.#partners.set(open, close).set(close, open);
  }

  /** The offset after the character at `at`, or after the whole group if it opens one. */
  after(at: number): number {
    return Math.max(at, this.#partners.get(at) ?? at) + 1;
  }

  /** The offset before the character at `at`, or before the whole group if it closes one. */
  before(at: number): number {
    return Math.min(at, this.#partners.get(at) ?? at) - 1;
  }

  inside(open: number): Span {
    return { start: open + 1, end: this.after(open) - 1 };
  }

  /** What a sticky pattern matches exactly at an offset. */
  matchAt(pattern: RegExp, at: number): RegExpExecArray | null {
    pattern.lastIndex = at;
    return pattern.exec(this.mask);
  }

  /** The first of `characters` outside brackets, or else where the enclosing group ends. */
  seek(characters: string, from: number, limit = this.mask.length): number {
    let at = from;
    while (at < limit && !(characters + CLOSERS).includes(this.mask.charAt(at))) at = this.after(at);
    return Math.min(at, limit);
  }

  /** The parts between a sticky pattern's matches outside brackets. Empty ones are dropped. */
  split({ start, end }: Span, separator = /,/y): Span[] {
    const parts: Span[] = [];
    let from = start;
    for (let at = start; at < end;) {
      const found = this.matchAt(separator, at)?.[0];
      if (found) parts.push({ start: from, end: at });
      at = found ? (from = at + found.length) : this.after(at);
    }
    return [...parts, { start: from, end }].filter((part) => /\S/.test(this.code(part)));
  }

  code({ start, end }: Span): string {
    return this.mask.slice(start, end);
  }

  /** A string is `"` and its content, whatever its quotes, and strings that are joined count as one. */
  tokens(span: Span): string[] {
    const tokens: string[] = [];
    for (const { 0: token, index } of this.code(span).matchAll(TOKEN)) {
      if (!token.startsWith('"')) {
        tokens.push(/^\d/.test(token) ? token.toLowerCase().replace(/(\.\d+?)0+$/, "$1") : token);
        continue;
      }
      if (tokens.at(-1) === "+" && tokens.at(-2)?.startsWith('"')) tokens.pop();
      const head = tokens.at(-1)?.startsWith('"') ? tokens.pop() : '"';
      tokens.push(head + content(this.text.slice(span.start + index, span.start + index + token.length)));
    }
    return tokens;
  }

  /** One short line for a message. */
  quote({ start, end }: Span): string {
    const line = this.text
      .slice(start, Math.min(end, start + 600))
      .replace(/\s+/g, " ")
      .trim();
    return line.length > 100 ? `${line.slice(0, 50)}…${line.slice(-49)}` : line;
  }
}

function content(literal: string): string {
  if (literal.startsWith("/")) return literal.replace(/[a-z]*$/, (flags) => flags.split("").sort().join(""));
  const quotes = /^("""|'''|["'`])/.exec(literal)?.[0].length ?? 0;
  const text = literal.slice(quotes, literal.length - quotes).replace(/\\(["'`])/g, "$1");
  // Formatters rewrite what a template interpolates, and indent an inline snapshot along with the code.
  return text.replace(/\$\{[^{}]*\}/g, (code) => code.replace(/[\s"',]/g, "")).replace(/\r?\n\s*/g, "\n");
}
