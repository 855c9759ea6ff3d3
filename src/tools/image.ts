import { readFile } from "node:fs/promises";
import { imageMeta } from "image-meta";
import type { ToolResult } from "./toolbox.ts";

// Providers take 5 MB of base64. They refuse a whole request over one image that is too large, cut short or mislabelled.
const MOST_BYTES = 3_700_000;
const MOST_PIXELS = 8000;

const FORMATS = [
  { name: "png", start: /^\x89PNG\r\n/, isWhole: (bytes: Buffer) => bytes.includes("IEND") },
  { name: "jpeg", start: /^\xff\xd8\xff/, isWhole: (bytes: Buffer) => bytes.includes("ffd9", 0, "hex") },
  { name: "gif", start: /^GIF8[79]a/, isWhole: (bytes: Buffer) => bytes.at(-1) === 0x3b },
  { name: "webp", start: /^RIFF.{4}WEBP/s, isWhole: (bytes: Buffer) => bytes.length >= bytes.readUInt32LE(4) + 8 },
];

/** The answer to a read of an image, which is known by its first bytes. Nothing, for any other file. */
export async function readImage(
  path: string,
  file: { real: string; size: number; start: Buffer },
): Promise<Omit<ToolResult, "isError"> | undefined> {
  const format = FORMATS.find(({ start }) => start.test(file.start.toString("latin1", 0, 12)));
  if (!format) return undefined;
  const kind = `${path} is a ${format.name.toUpperCase()} image`;
  const notShown = (reason: string) => ({ text: `${kind} that is not shown, since ${reason}.` });
  if (file.size > MOST_BYTES) return notShown(`it has ${file.size} bytes and the limit is ${MOST_BYTES}`);
  const bytes = await readFile(file.real);
  const { width, height, animated } = sizeOf(bytes);
  if (!width || !height || !format.isWhole(bytes)) return notShown("it is damaged");
  if (Math.max(width, height) > MOST_PIXELS)
    return notShown(`it is ${width}x${height} pixels and the limit is ${MOST_PIXELS} a side`);
  if (animated) return notShown("it is animated, which some providers refuse");
  const image = { mimeType: `image/${format.name}`, data: bytes.toString("base64") };
  return { text: `${kind} of ${width}x${height} pixels.`, image };
}

function sizeOf(bytes: Buffer): Partial<ReturnType<typeof imageMeta>> {
  try {
    return imageMeta(bytes);
  } catch {
    return {};
  }
}
