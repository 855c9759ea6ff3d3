import { createReadStream } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import iconv from "iconv-lite";
import { checkImage, formatOf, MOST_BYTES } from "../images/check.ts";
import { detectEncoding, type Encoding } from "./detect-encoding.ts";
import { clip, lineBatches, withLineNumber } from "./lines.ts";
import { outlineOf } from "./outline.ts";
import { encodingNote } from "./text-file.ts";
import type { Arguments, ToolResult } from "./toolbox.ts";
import { confine, ToolError, type Workspace } from "./workspace.ts";

const PAGE_LINES = 1000;
const PAGE_CHARS = 32_000;
const LINE_CHARS = 2000;
/** A file of this size is rarely needed whole, and would be paid for again with every later request. */
const OUTLINED_BYTES = { least: 16_000, most: 5_000_000 };
const START_CHARS = 1000;
const LEAST_ENTRIES = 5;
const CUT_LINE = "[cut; limit 1 shows more]";

export async function read(workspace: Workspace, args: Arguments<"read">): Promise<Omit<ToolResult, "isError">> {
  const { path, offset = 1, limit } = args;
  const real = await confine(workspace, path);
  const info = await stat(real);
  const window = { first: Math.max(1, offset), limit: limit && limit > 0 ? limit : PAGE_LINES };
  if (info.isDirectory())
    return { text: (await page([await entries(real)], window, (name) => name)) || "(empty folder)" };
  // Opening a pipe or a device could block for ever.
  if (!info.isFile()) throw new ToolError(`${path} is not a regular file.`);

  const start = await buffer(createReadStream(real, { end: OUTLINED_BYTES.most - 1 }));
  const format = formatOf(start);
  if (format) return imageAnswer(`${path} is a ${format.name.toUpperCase()} image`, start, info.size);
  const isWhole = info.size <= OUTLINED_BYTES.most;
  // The start of a larger file may end in the middle of a character.
  const encoding = detectEncoding(isWhole ? start : start.subarray(0, start.lastIndexOf("\n") + 1 || undefined));
  if (!encoding) return { text: `${path} is a binary file of ${info.size} bytes.` };

  // The blocks of a log say nothing of where its failures are.
  const isLarge = info.size > OUTLINED_BYTES.least && isWhole && !real.endsWith(".log");
  const wantsOverview = isLarge && args.offset === undefined && limit === undefined;
  const text =
    (wantsOverview ? overviewOf(real, iconv.decode(start, encoding.name)) : undefined) ??
    (await page(lineBatches(decoded(real, encoding), PAGE_CHARS + 2), window, withLineNumber));
  return { text: [encodingNote(encoding), text || "(empty)"].filter(Boolean).join("\n") };
}

/** `start` is longer than any image that can be shown. */
function imageAnswer(kind: string, start: Buffer, size: number): Omit<ToolResult, "isError"> {
  const checked =
    size > MOST_BYTES ? { why: `it has ${size} bytes and the limit is ${MOST_BYTES}` } : checkImage(start);
  if ("why" in checked) return { text: `${kind} that is not shown, since ${checked.why}.` };
  return { text: `${kind} of ${checked.pixels} pixels.`, image: checked.image };
}

async function* decoded(path: string, { name }: Encoding): AsyncGenerator<string> {
  const decoder = iconv.getDecoder(name);
  for await (const chunk of createReadStream(path)) yield decoder.write(chunk as Buffer);
  yield decoder.end() ?? "";
}

/** A file's start and an outline of the rest. Nothing, if it has too few parts or too many for that to help. */
function overviewOf(path: string, text: string): string | undefined {
  const lines = text.replace(/\r?\n$/, "").split(/\r?\n/);
  let room = START_CHARS;
  const shown = Math.max(
    1,
    lines.findIndex((line) => (room -= line.length + 1) < 0),
  );
  const outline = outlineOf(
    path,
    lines.map((line) => line.slice(0, LINE_CHARS)),
    shown,
  );
  if (outline.length < LEAST_ENTRIES || outline.join("\n").length > Math.min(PAGE_CHARS, text.length / 2))
    return undefined;
  return [
    ...lines.slice(0, shown).map((line, at) => withLineNumber(clip(line, LINE_CHARS), at + 1)),
    `[lines 1-${shown} of ${lines.length}. Read any part with offset and limit, or all with offset 1. Parts start at:]`,
    ...outline,
  ].join("\n");
}

async function entries(folder: string): Promise<string[]> {
  const found = await readdir(folder, { withFileTypes: true });
  return found.map((entry) => entry.name + (entry.isDirectory() ? "/" : "")).sort();
}

async function page(
  batches: AsyncIterable<string[]> | string[][],
  { first, limit }: { first: number; limit: number },
  label: (line: string, number: number) => string,
): Promise<string> {
  const shown: string[] = [];
  const lineChars = limit === 1 ? PAGE_CHARS : LINE_CHARS;
  let room = PAGE_CHARS;
  let total = 0;
  for await (const batch of batches) {
    for (const line of batch) {
      if (++total < first || shown.length >= limit || room <= 0) continue;
      shown.push(label(clip(line, lineChars) + (line.length > lineChars && limit > 1 ? CUT_LINE : ""), total));
      room -= Math.min(line.length, lineChars) + 1;
    }
  }
  if (first > Math.max(total, 1)) throw new ToolError(`offset ${first} is past the end: there are ${total} lines.`);
  const last = first + shown.length - 1;
  if (last < total) shown.push(`[lines ${first}-${last} of ${total}; continue with offset ${last + 1}]`);
  return shown.join("\n");
}
