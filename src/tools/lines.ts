/** Cuts arriving text at line ends, in bounded memory: a line that outgrows `maxLength` loses its remainder. */
export class LineBuffer {
  readonly #maxLength: number;
  #unfinished = "";

  constructor(maxLength: number) {
    this.#maxLength = maxLength;
  }

  /** The lines that `text` completes, each with its line end. */
  push(text: string): string {
    const first = text.indexOf("\n");
    const room = Math.max(0, this.#maxLength - this.#unfinished.length);
    this.#unfinished += text.slice(0, first < 0 ? room : Math.min(first, room));
    if (first < 0) return "";
    const end = text.lastIndexOf("\n") + 1;
    const complete = this.#unfinished + text.slice(first, end);
    this.#unfinished = text.slice(end);
    return complete;
  }

  flush(): string {
    return this.#unfinished && this.push("\n");
  }
}

export const splitLines = (complete: string) => complete.split(/\r?\n/).slice(0, -1);

/** A stream's lines in batches, since a promise for each line would dominate the time on a large log. */
export async function* lineBatches(stream: AsyncIterable<string>, maxLength: number): AsyncGenerator<string[]> {
  const buffer = new LineBuffer(maxLength);
  for await (const text of stream) yield splitLines(buffer.push(text));
  yield splitLines(buffer.flush());
}

/** Never ends on half of a surrogate pair, which providers refuse as invalid JSON. */
export const clip = (text: string, maxLength: number) =>
  text.length <= maxLength ? text : `${text.slice(0, Math.max(0, maxLength - 1)).replace(/[\ud800-\udbff]$/, "")}…`;

/** Keeps both ends, since two long values that differ at all often start alike. */
export function abridge(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text;
  const end = text.slice(text.length - Math.floor(maxLength / 3)).replace(/^[\udc00-\udfff]/, "");
  return clip(text, maxLength - end.length) + end;
}

/** A line as `read` shows it. Models know this layout from `cat -n`. */
export const withLineNumber = (line: string, number: number) => `${number}\t${line}`;

const LINE_NUMBER = /^\d+\t/;

/** Takes an answer of `read` apart: the file's lines without their numbers, and what comes before and after them. */
export function parsePage(text: string): { before: string[]; lines: string[]; after: string[] } {
  const all = text.split("\n");
  const isOfFile = (line: string) => LINE_NUMBER.test(line);
  const [start, end] = [Math.max(0, all.findIndex(isOfFile)), all.findLastIndex(isOfFile) + 1];
  const lines = all.slice(start, end).map((line) => line.replace(LINE_NUMBER, ""));
  return { before: all.slice(0, start), lines, after: all.slice(end) };
}
