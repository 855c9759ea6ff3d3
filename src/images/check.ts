import { imageMeta } from "image-meta";
import { orElse } from "../base/or-else.ts";

// Providers take 5 MB of base64. They refuse a whole request over one image that is too large, cut short or mislabelled.
export const MOST_BYTES = 3_700_000;
const MOST_PIXELS = 8000;

const FORMATS = [
  { name: "png", start: /^\x89PNG\r\n/, isWhole: (bytes: Buffer) => bytes.includes("IEND") },
  { name: "jpeg", start: /^\xff\xd8\xff/, isWhole: (bytes: Buffer) => bytes.includes("ffd9", 0, "hex") },
  { name: "gif", start: /^GIF8[79]a/, isWhole: (bytes: Buffer) => bytes.at(-1) === 0x3b },
  { name: "webp", start: /^RIFF.{4}WEBP/s, isWhole: (bytes: Buffer) => bytes.length >= bytes.readUInt32LE(4) + 8 },
];

export const formatOf = (bytes: Buffer) => FORMATS.find(({ start }) => start.test(bytes.toString("latin1", 0, 12)));

/** An image as a model takes it, with its size in pixels, or why it must not be sent. */
export function checkImage(
  bytes: Buffer,
): { image: { mimeType: string; data: string }; pixels: string } | { why: string } {
  const format = formatOf(bytes);
  if (!format) return { why: "it is no PNG, JPEG, GIF or WebP" };
  const { width, height, animated } = orElse(() => imageMeta(bytes), undefined) ?? {};
  if (!width || !height || !format.isWhole(bytes)) return { why: "it is damaged" };
  const pixels = `${width}x${height}`;
  if (Math.max(width, height) > MOST_PIXELS)
    return { why: `it is ${pixels} pixels and the limit is ${MOST_PIXELS} a side` };
  if (animated) return { why: "it is animated, which some providers refuse" };
  return { image: { mimeType: `image/${format.name}`, data: bytes.toString("base64") }, pixels };
}
