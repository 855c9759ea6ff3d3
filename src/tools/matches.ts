import { SECONDARY } from "./relevance.ts";

const ROOM = { files: 6000, oneFile: 10_000, withContext: 14_000, names: 1500 };
/** Far more than anyone pages through. Beyond these, matches are only counted. */
const MOST_KEPT = { perFile: 2000, inAll: 100_000 };
const MOST_NUMBERS_PER_ENTRY = 20;

interface FileMatches {
  path: string;
  count: number;
  /** The text of each matching line, and of the lines around, by number. */
  matching: Map<number, string>;
  nearby: Map<number, string>;
}

/** Matching lines of one file that have the same text. */
interface Entry {
  file: FileMatches;
  lines: number[];
  text: string;
}

interface Options {
  isFile: boolean;
  /** How many lines to show before and after each match. */
  context?: number;
  /** How many matches earlier calls have shown. */
  offset?: number;
}

/** Matches grouped by file. When they do not all fit, files share the room, source before tests and documents. */
export class Matches {
  readonly #options: Required<Options>;
  readonly #files = new Map<string, FileMatches>();
  #kept = 0;

  constructor({ isFile, context = 0, offset = 0 }: Options) {
    this.#options = { isFile, context, offset: Math.max(0, offset) };
  }

  get isEmpty(): boolean {
    return this.#files.size === 0;
  }

  /** `textOf` is only called for a line that may be shown. */
  add(path: string, line: number, textOf: () => string, { isMatch = true } = {}): void {
    const file = this.#files.get(path) ?? { path, count: 0, matching: new Map(), nearby: new Map() };
    this.#files.set(path, file);
    if (isMatch) file.count++;
    if (file.count > MOST_KEPT.perFile || this.#kept++ >= MOST_KEPT.inAll) return;
    const lines = isMatch ? file.matching : file.nearby;
    // A pattern of syntax can match twice in a line.
    if (isMatch && lines.has(line)) file.count--;
    else lines.set(line, textOf());
  }

  render(): string {
    const { offset } = this.#options;
    const files = [...this.#files.values()].sort((a, b) => (a.path < b.path ? -1 : 1));
    const total = files.reduce((sum, { count }) => sum + count, 0);
    const ranked = this.#ranked(files);
    let passed = 0;
    const earlier = ranked.filter(({ lines }) => (passed += lines.length) <= offset);
    const page = this.#fitting(ranked.slice(earlier.length));
    if (page.length === 0) return `offset ${offset} is past the ${countOf(ranked)} matches that can be listed.`;

    const left = new Map(files.map((file) => [file, file.count]));
    for (const { file, lines } of [...earlier, ...page]) left.set(file, (left.get(file) ?? 0) - lines.length);
    const shown = new Set(page.map(({ file }) => file));
    const groups = files
      .filter((file) => shown.has(file))
      .map((file) => {
        const more = left.get(file) ? [`[${left.get(file)} more]`] : [];
        return [file.path, ...this.#rows(page.filter((entry) => entry.file === file)), ...more].join("\n");
      });
    const [from, to] = [countOf(earlier), countOf(earlier) + countOf(page)];
    const wayOn = to < countOf(ranked) ? `Repeat with offset ${to} for the next, or narrow` : "For the rest, narrow";
    const footer = to < total ? [`[Matches ${from + 1}-${to} of ${total}. ${wayOn} the search.]`] : [];
    return [...groups, ...named([...left].filter(([file, count]) => count > 0 && !shown.has(file))), ...footer].join(
      "\n\n",
    );
  }

  /** Each file's first entry, then each one's second, and so on. A test or a document gets every fourth turn. */
  #ranked(files: FileMatches[]): Entry[] {
    return files
      .flatMap((file) => {
        const isSecondary = SECONDARY.test(file.path);
        return this.#entriesOf(file).map((entry, at) => ({ entry, turn: isSecondary ? 4 * at + 3.5 : at }));
      })
      .sort((a, b) => a.turn - b.turn)
      .map(({ entry }) => entry);
  }

  #entriesOf(file: FileMatches): Entry[] {
    const entries: Entry[] = [];
    const latest = new Map<string, Entry>();
    for (const [line, text] of file.matching) {
      const same = this.#options.context === 0 ? latest.get(text.trim()) : undefined;
      const entry = same && same.lines.length < MOST_NUMBERS_PER_ENTRY ? same : { file, lines: [], text: text.trim() };
      if (entry !== same) entries.push(entry);
      entry.lines.push(line);
      latest.set(entry.text, entry);
    }
    return entries;
  }

  /** The first entries, as far as there is room, and always one. */
  #fitting(entries: Entry[]): Entry[] {
    const { isFile, context } = this.#options;
    const printed = new Map<FileMatches, Set<string>>();
    let room = context > 0 ? ROOM.withContext : isFile ? ROOM.oneFile : ROOM.files;
    for (const [at, entry] of entries.entries()) {
      const rows = printed.get(entry.file) ?? new Set<string>();
      printed.set(entry.file, rows);
      for (const row of [entry.file.path, ...this.#rows([entry])]) {
        if (!rows.has(row)) room -= row.length + 1;
        rows.add(row);
      }
      if (room < 0) return entries.slice(0, Math.max(1, at));
    }
    return entries;
  }

  /** For entries of one file. As in grep, a colon marks a match, a dash a line nearby, and two dashes a gap. */
  #rows(entries: Entry[]): string[] {
    const { context } = this.#options;
    const file = entries[0]?.file;
    if (context === 0 || !file) return entries.map(({ lines, text }) => `${lines.join(",")}: ${text}`);
    const around = (line: number) => Array.from({ length: 2 * context + 1 }, (_, at) => line - context + at);
    const numbers = [...new Set(entries.flatMap(({ lines }) => lines.flatMap(around)))]
      .filter((line) => file.matching.has(line) || file.nearby.has(line))
      .sort((a, b) => a - b);
    return numbers.flatMap((line, at) => [
      ...(at > 0 && numbers[at - 1] !== line - 1 ? ["--"] : []),
      file.matching.has(line) ? `${line}: ${file.matching.get(line)}` : `${line}- ${file.nearby.get(line)}`,
    ]);
  }
}

const countOf = (entries: Entry[]) => entries.reduce((sum, { lines }) => sum + lines.length, 0);

function named(files: [FileMatches, number][]): string[] {
  if (files.length === 0) return [];
  let room = ROOM.names;
  const names = [false, true]
    .flatMap((isSecondary) => files.filter(([{ path }]) => SECONDARY.test(path) === isSecondary))
    .map(([{ path }, count]) => `${path} (${count})`)
    .filter((name) => (room -= name.length + 2) >= 0);
  return [`[${files.length} more files match: ${names.join(", ")}${names.length < files.length ? ", …" : ""}]`];
}
