import { createReadStream } from "node:fs";
import { open, readdir, stat } from "node:fs/promises";
import { clip, lineBatches } from "./lines.ts";
import type { Arguments } from "./toolbox.ts";
import { confine, ToolError, type Workspace } from "./workspace.ts";

const PAGE_LINES = 1000;
const PAGE_CHARS = 32_000;
const LINE_CHARS = 2000;

export async function read(workspace: Workspace, { path, offset = 1, limit }: Arguments<"read">): Promise<string> {
  const real = await confine(workspace, path);
  const info = await stat(real);
  const window = { first: Math.max(1, offset), limit: limit && limit > 0 ? limit : PAGE_LINES };
  if (info.isDirectory()) return (await page([await entries(real)], window)) || "(empty folder)";
  // Opening a pipe or a device could block for ever.
  if (!info.isFile()) throw new ToolError(`${path} is not a regular file.`);
  if (await isBinary(real)) return `${path} is a binary file of ${info.size} bytes.`;
  const text = await page(lineBatches(createReadStream(real, "utf8"), LINE_CHARS + 2), window);
  return text.replace(/^\ufeff/, "") || "(empty)";
}

async function entries(folder: string): Promise<string[]> {
  const found = await readdir(folder, { withFileTypes: true });
  return found.map((entry) => entry.name + (entry.isDirectory() ? "/" : "")).sort();
}

/** Git's test: a NUL in the first 8000 bytes. */
async function isBinary(path: string): Promise<boolean> {
  const file = await open(path);
  const { buffer, bytesRead } = await file.read(Buffer.alloc(8000)).finally(() => file.close());
  return buffer.subarray(0, bytesRead).includes(0);
}

async function page(
  batches: AsyncIterable<string[]> | string[][],
  { first, limit }: { first: number; limit: number },
): Promise<string> {
  const shown: string[] = [];
  let room = PAGE_CHARS;
  let total = 0;
  for await (const batch of batches) {
    for (const line of batch) {
      if (++total < first || shown.length >= limit || room <= 0) continue;
      shown.push(clip(line, LINE_CHARS));
      room -= Math.min(line.length, LINE_CHARS) + 1;
    }
  }
  if (first > Math.max(total, 1)) throw new ToolError(`offset ${first} is past the end: there are ${total} lines.`);
  const last = first + shown.length - 1;
  if (last < total) shown.push(`[lines ${first}-${last} of ${total}; continue with offset ${last + 1}]`);
  return shown.join("\n");
}
