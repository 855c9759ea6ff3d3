import { isUtf8 } from "node:buffer";
import iconv from "iconv-lite";
import { declaredIn, detectEncoding, UTF8, UTF8_SEQUENCE, type Encoding } from "./detect-encoding.ts";
import { ToolError } from "./workspace.ts";

interface TextFile {
  /** Without its byte order mark. */
  text: string;
  encoding: Encoding;
  bytes: Buffer;
}

const NOT_ASCII = new RegExp(String.raw`${UTF8_SEQUENCE}|[\x80-\xff]`, "g");
/** A stray byte in a UTF-8 file is held as a lone surrogate, as Python does, so that it is written back as it was. */
const STRAY_BYTE = /([\udc80-\udcff])/u;
const STRAY_BASE = 0xdc00;

/** Nothing, if the file is binary. */
export function decodeFile(bytes: Buffer): TextFile | undefined {
  const encoding = detectEncoding(bytes);
  return encoding && { text: decode(bytes, encoding), encoding, bytes };
}

function decode(bytes: Buffer, { name }: Encoding): string {
  if (name !== UTF8.name || isUtf8(bytes)) return iconv.decode(bytes, name);
  const decodeOne = (raw: string) =>
    raw.length > 1 ? Buffer.from(raw, "latin1").toString() : String.fromCharCode(STRAY_BASE + raw.charCodeAt(0));
  return bytes
    .toString("latin1")
    .replace(NOT_ASCII, decodeOne)
    .replace(/^\ufeff/, "");
}

function encode(text: string, { name, hasBom }: Encoding): Buffer {
  const whole = hasBom ? `\ufeff${text}` : text;
  if (name !== UTF8.name) return iconv.encode(whole, name);
  const parts = whole.split(STRAY_BYTE);
  return Buffer.concat(parts.map((part, at) => Buffer.from(part, at % 2 === 1 ? "latin1" : "utf8")));
}

/** Refuses a file whose untouched parts would change by being decoded and written back. */
export function assertEditable(path: string, { text, encoding, bytes }: TextFile): void {
  if (!encode(text, encoding).equals(bytes))
    throw new ToolError(`${path} is not UTF-8, and has bytes that an edit would alter. Change it with bash, by bytes.`);
}

/** A file's new text as bytes, in the encoding that it had, unless the change is to the one that it declares. */
export function encodeFile(path: string, text: string, before: TextFile | undefined): Buffer {
  const declared = declaredIn(text);
  const isRedeclared = declared && !before?.encoding.hasBom && declared.name !== declaredIn(before?.text ?? "")?.name;
  const encoding = isRedeclared ? declared : (before?.encoding ?? UTF8);
  if (encoding.name === UTF8.name) return encode(text, encoding);

  // Under an unknown encoding, only the characters that the file has already are sure to become the right bytes.
  const fits = (char: string) =>
    encoding.isUnknown ? before?.text.includes(char) : decode(encode(char, encoding), encoding) === char;
  const unfit = [...new Set(text.match(/[^\0-\x7f]/gu))].filter((char) => !fits(char));
  if (unfit.length === 0) return encode(text, encoding);
  const cause = encoding.isUnknown ? "not UTF-8, and its encoding cannot be told" : `in ${encoding.name}`;
  throw new ToolError(
    `Nothing was changed: ${path} is ${cause}, so ${unfit.slice(0, 10).join(" ")} cannot be written to it. ` +
      "Use ASCII or the language's escapes. If the task is to convert the file, do that with iconv.",
  );
}

/** What a model must know of a file that is not UTF-8. */
export function encodingNote({ name, isUnknown }: Encoding): string | undefined {
  if (isUnknown)
    return "[This file is not UTF-8, and its encoding cannot be told. Only its ASCII is sure to be shown right.]";
  return name === UTF8.name ? undefined : `[This file is in ${name}. edit and write keep that; shell commands do not.]`;
}
