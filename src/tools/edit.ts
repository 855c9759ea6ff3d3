import { mkdir, readFile, stat, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { clip } from "./lines.ts";
import { MAX_CHECKED_BYTES, syntaxNote } from "./syntax/note.ts";
import type { Arguments } from "./toolbox.ts";
import { confine, ToolError, type Workspace } from "./workspace.ts";

const MAX_EDIT_BYTES = 50_000_000;

// Latin-1 maps each byte to one character and back, so bytes that are not UTF-8 survive an edit.
const toBytes = (text: string) => Buffer.from(text).toString("latin1");
const toText = (bytes: string) => Buffer.from(bytes, "latin1").toString();

export async function write(workspace: Workspace, { path, content }: Arguments<"write">): Promise<string> {
  const real = await confine(workspace, path);
  const before = await stat(real).catch(() => undefined);
  if (before && !before.isFile()) throw new ToolError(`${path} is not a regular file. Give the path of a file.`);
  const old = before && before.size <= MAX_CHECKED_BYTES ? await readFile(real, "utf8").catch(() => "") : "";
  await mkdir(dirname(real), { recursive: true });
  await writeFile(real, content);
  return `${before ? "Overwrote" : "Created"} ${path}.${await syntaxNote(workspace, real, old, content)}`;
}

export async function edit(workspace: Workspace, args: Arguments<"edit">): Promise<string> {
  if (args.old === "") throw new ToolError("old is empty. Quote the text to replace, or use write for a new file.");
  if (args.old === args.new) throw new ToolError("old and new are the same, so nothing would change.");
  const real = await confine(workspace, args.path);
  const info = await stat(real);
  if (!info.isFile()) throw new ToolError(`${args.path} is not a regular file. Give the path of a file.`);
  if (info.size > MAX_EDIT_BYTES) throw new ToolError(`${args.path} is too large to edit. Use bash.`);

  const file = await readFile(real, "latin1");
  // The model reads every line end as LF. An `old` that spells out a CR means exactly what it says.
  const view = args.old.includes("\r") ? file : file.replaceAll("\r\n", "\n");
  const change = { old: toBytes(args.old), new: toBytes(args.new) };
  const starts = occurrences(view, change.old, args.all ? change.old.length : 1);
  if (starts.length === 0) throw new ToolError(explainMissing(toText(view), args));
  if (starts.length > 1 && !args.all) {
    const lines = starts.slice(0, 10).map((start) => lineAt(view, start));
    throw new ToolError(
      `old occurs ${starts.length} times in ${args.path} (lines ${lines.join(", ")}). Add surrounding text, or set all.`,
    );
  }
  const edited = splice(file, starts, change, view.length < file.length);
  await writeFile(real, edited, "latin1");
  const done = args.all ? `Replaced ${starts.length} in ${args.path}.` : `Edited ${args.path}.`;
  return done + (await syntaxNote(workspace, real, toText(file), toText(edited)));
}

function occurrences(text: string, part: string, step: number): number[] {
  const starts = [];
  for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + step)) starts.push(at);
  return starts;
}

const lineAt = (text: string, index: number) => text.slice(0, index).split("\n").length;

type Change = { old: string; new: string };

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
function explainMissing(text: string, { path, old }: Arguments<"edit">): string {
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
  const closest = clip(lines.slice(start, start + wanted.length).join("\n"), 2000);
  return `old is not in ${path}; whitespace counts. The closest text is at line ${start + 1}:\n${closest}`;
}
