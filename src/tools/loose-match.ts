export interface Change {
  old: string;
  new: string;
}

/** Castle's `read` puts a tab after a line's number, and Claude Code's an arrow. */
const LINE_NUMBER = /^ *(\d+)(?:\t|→|$)/;

const indentOf = (line: string) => /^[ \t]*/.exec(line)?.[0] ?? "";
const isBlank = (line: string) => line.trim() === "";

/** The change without the line numbers that were copied from `read` along with its text, if `old` has them. */
export function withoutLineNumbers(change: Change): Change | undefined {
  const numberOf = (line: string) => Number(LINE_NUMBER.exec(line)?.[1]);
  const old = change.old.replace(/\n$/, "").split("\n");
  const first = numberOf(old[0] ?? "");
  if (!old.every((line, at) => numberOf(line) === first + at)) return undefined;
  const strip = (text: string) => {
    const lines = text.split("\n");
    const isCopied = (line: string) => numberOf(line) >= first && numberOf(line) <= first + old.length + lines.length;
    return lines.map((line) => (isCopied(line) ? line.replace(LINE_NUMBER, "") : line)).join("\n");
  };
  return { old: strip(change.old), new: strip(change.new) };
}

/**
 * The one run of whole lines in `text` that equals `old` apart from the spaces around each line, and the change in the
 * file's own indentation. Nothing, if there are several, or if `old` nests its lines otherwise than the file does.
 */
export function matchLoosely(text: string, change: Change): (Change & { start: number }) | undefined {
  const shared = Number(change.old.startsWith("\n") && change.new.startsWith("\n"));
  const endsLine = /\n[ \t]*$/.test(change.old);
  const wanted = change.old
    .slice(shared)
    .split("\n")
    .slice(0, endsLine ? -1 : undefined);
  if (wanted.every(isBlank)) return undefined;

  const lines = text.split("\n");
  const [trimmed, sought] = [lines.map((line) => line.trim()), wanted.map((line) => line.trim())];
  const starts = [...lines.keys()].filter((at) => sought.every((line, offset) => trimmed[at + offset] === line));
  const [first] = starts;
  if (first === undefined || starts.length > 1) return undefined;

  const found = lines.slice(first, first + wanted.length);
  const next = endsLine ? change.new.replace(/\n[ \t]*$/, "\n") : change.new;
  const indented = reindent(next.slice(shared).split("\n"), wanted, found, /^\t/m.test(text) ? "\t" : " ");
  const end = endsLine && first + wanted.length < lines.length ? "\n" : "";
  const start = lines.slice(0, first).reduce((sum, line) => sum + line.length + 1, 0);
  return indented && { start, old: found.join("\n") + end, new: indented.join("\n") };
}

/** Indents `lines` as `found` is indented where `wanted` has the same depth. Other depths follow in proportion. */
function reindent(lines: string[], wanted: string[], found: string[], filesChar: string): string[] | undefined {
  const pairs = wanted.flatMap((line, at) =>
    isBlank(line) ? [] : [[indentOf(line), indentOf(found[at] ?? "")] as const],
  );
  const known = new Map(pairs);
  const levels = [...known].sort(([a], [b]) => a.length - b.length);
  const isOrdered = levels.every(([, real], at) => real.length > (levels[at - 1]?.[1].length ?? -1));
  if (!isOrdered || pairs.some(([given, real]) => known.get(given) !== real)) return undefined;
  if (pairs.every(([given, real]) => given === real)) return lines;

  const [[given, real] = ["", ""], deeper] = levels;
  const char = (deeper?.[1] ?? real)[0] ?? filesChar;
  const indents = lines.map((line) => {
    const indent = indentOf(line);
    if (isBlank(line) || known.has(indent)) return isBlank(line) ? "" : known.get(indent);
    const sameChar = (indent || given).startsWith(char) ? 1 : real.length / given.length;
    const scale = deeper ? (deeper[1].length - real.length) / (deeper[0].length - given.length) : sameChar;
    const width = real.length + (indent.length - given.length) * scale;
    return scale > 0 && Number.isInteger(width) && width >= 0 ? char.repeat(width) : undefined;
  });
  if (indents.includes(undefined)) return undefined;
  return lines.map((line, at) => `${indents[at]}${line.slice(indentOf(line).length)}`);
}
