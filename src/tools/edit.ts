import { mkdir, readFile, stat, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { clip, withLineNumber } from "./lines.ts";
import { matchLoosely, withoutLineNumbers, type Change } from "./loose-match.ts";
import { syntaxNote } from "./syntax/note.ts";
import { assertEditable, decodeFile, encodeFile } from "./text-file.ts";
import type { Arguments } from "./toolbox.ts";
import { confine, ToolError, type Workspace } from "./workspace.ts";

const MAX_EDIT_BYTES = 50_000_000;
const QUOTED_CHARS = 2000;

export async function write(workspace: Workspace, { path, content }: Arguments<"write">): Promise<string> {
  const real = await confine(workspace, path);
  const info = await stat(real).catch(() => undefined);
  if (info && !info.isFile()) throw new ToolError(`${path} is not a regular file. Give the path of a file.`);
  const before = info && info.size <= MAX_EDIT_BYTES ? decodeFile(await readFile(real)) : undefined;
  const old = before?.text ?? "";
  // The model reads neither line ends nor a byte order mark, so it cannot be expected to repeat them.
  const isCrlf = old.split("\r\n").length > old.split(/(?<!\r)\n/).length && !content.includes("\r");
  const unmarked = before?.encoding.hasBom ? content.replace(/^\ufeff/, "") : content;
  const text = isCrlf ? unmarked.replaceAll("\n", "\r\n") : unmarked;
  const bytes = encodeFile(path, text, before);
  await mkdir(dirname(real), { recursive: true });
  await writeFile(real, bytes);
  return `${info ? "Overwrote" : "Created"} ${path}.${await syntaxNote(workspace, real, old, text)}`;
}

export async function edit(workspace: Workspace, { path, more = [], ...first }: Arguments<"edit">): Promise<string> {
  const real = await confine(workspace, path);
  const info = await stat(real);
  if (!info.isFile()) throw new ToolError(`${path} is not a regular file. Give the path of a file.`);
  if (info.size > MAX_EDIT_BYTES) throw new ToolError(`${path} is too large to edit. Use bash.`);
  const file = decodeFile(await readFile(real));
  if (!file) throw new ToolError(`${path} is a binary file. Change it with bash.`);
  assertEditable(path, file);

  let { text } = file;
  const reports = new Set<string>();
  for (const [at, change] of [first, ...more].entries()) {
    try {
      const replaced = replace(path, text, change);
      text = replaced.text;
      reports.add(replaced.report);
    } catch (error) {
      if (!(error instanceof ToolError) || more.length === 0) throw error;
      throw new ToolError(`Nothing was changed, since replacement ${at + 1} failed: ${error.message}`);
    }
  }
  await writeFile(real, encodeFile(path, text, file));
  return wellFormed([...reports].join("\n") + (await syntaxNote(workspace, real, file.text, text)));
}

function replace(path: string, file: string, change: Change & { all?: boolean }): { text: string; report: string } {
  if (change.old === "") throw new ToolError("old is empty. Quote the text to replace, or use write for a new file.");
  if (change.old === change.new) throw new ToolError("old and new are the same, so nothing would change.");
  // The model reads every line end as LF. An `old` that spells out a CR means exactly what it says.
  const view = change.old.includes("\r") ? file : file.replaceAll("\r\n", "\n");
  const isFolded = view.length < file.length;
  const starts = occurrences(view, change.old, change.all ? change.old.length : 1);
  if (starts.length > 1 && !change.all) {
    const lines = starts.slice(0, 10).map((start) => lineAt(view, start));
    throw new ToolError(
      `old occurs ${starts.length} times in ${path} (lines ${lines.join(", ")}). Add surrounding text, or set all.`,
    );
  }
  if (starts.length > 0) {
    const report = change.all ? `Replaced ${starts.length} in ${path}.` : `Edited ${path}.`;
    return { text: splice(file, starts, change, isFolded), report };
  }

  const unnumbered = withoutLineNumbers(change);
  const loose = matchLoosely(view, change) ?? (unnumbered && matchLoosely(view, unnumbered));
  if (!loose || loose.old === loose.new)
    throw new ToolError(wellFormed(explainMissing(path, view, (unnumbered ?? change).old)));
  const how = `old matched apart from ${unnumbered ? "line numbers or " : ""}indentation`;
  const now =
    loose.new && ` It now reads:\n${quoted(loose.new.replace(/\n$/, "").split("\n"), lineAt(view, loose.start))}`;
  return { text: splice(file, [loose.start], loose, isFolded), report: `Edited ${path}, where ${how}.${now}` };
}

const quoted = (lines: string[], first: number) =>
  clip(lines.map((line, at) => withLineNumber(line, first + at)).join("\n"), QUOTED_CHARS);

/** A file's stray bytes are held as lone surrogates, which providers refuse. */
const wellFormed = (text: string) => text.replace(/\p{Surrogate}/gu, "\ufffd");

function occurrences(text: string, part: string, step: number): number[] {
  const starts = [];
  for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + step)) starts.push(at);
  return starts;
}

const lineAt = (text: string, index: number) => text.slice(0, index).split("\n").length;

/** `starts` ascend, and count a CRLF as one character when `folded`. */
function splice(file: string, starts: number[], change: Change, folded: boolean): string {
  const { skip, remove, insert } = narrow(change);
  let viewAt = 0;
  let fileAt = 0;
  const advanceTo = (index: number) => {
    for (; viewAt < index; viewAt++) fileAt += folded && file.startsWith("\r\n", fileAt) ? 2 : 1;
    return fileAt;
  };
  let result = "";
  for (const start of starts) {
    result += file.slice(fileAt, advanceTo(start + skip));
    result += folded && endsInCrlf(file, fileAt) ? insert.replace(/\r?\n/g, "\r\n") : insert;
    advanceTo(start + skip + remove);
  }
  return result + file.slice(fileAt);
}

/** Leaves out what old and new share at either end, so that context lines keep their own line ends. */
function narrow({ old, new: next }: Change): { skip: number; remove: number; insert: string } {
  const shortest = Math.min(old.length, next.length);
  let skip = 0;
  while (skip < shortest && old[skip] === next[skip]) skip++;
  let keep = 0;
  while (keep < shortest - skip && old.at(-1 - keep) === next.at(-1 - keep)) keep++;
  if (keep > 0 && next[next.length - keep - 1] === "\r") keep--;
  return { skip, remove: old.length - skip - keep, insert: next.slice(skip, next.length - keep) };
}

/** Whether the line at `index` ends in CRLF. An unfinished last line follows the one before it. */
function endsInCrlf(file: string, index: number): boolean {
  const end = file.indexOf("\n", index);
  return file[(end < 0 ? file.lastIndexOf("\n") : end) - 1] === "\r";
}

/** Shows where the file comes closest, which saves the model a read. */
function explainMissing(path: string, text: string, old: string): string {
  const squeeze = (line: string) => line.replace(/\s+/g, "");
  const lines = text.split("\n");
  const squeezed = lines.map(squeeze);
  const wanted = old.trim().split("\n").slice(0, 30).map(squeeze);
  const scores = squeezed.map((_, start) =>
    wanted.reduce((score, line, at) => score + (squeezed[start + at]?.includes(line) ? line.length : 0), 0),
  );
  const best = scores.reduce((most, score) => Math.max(most, score));
  if (best * 3 <= wanted.join("").length) return `old is not in ${path}. Read the file and copy the text exactly.`;
  const start = scores.indexOf(best);
  const closest = quoted(lines.slice(start, start + wanted.length), start + 1);
  return `old is not in ${path}. Copy it from the closest text, without the line numbers:\n${closest}`;
}
