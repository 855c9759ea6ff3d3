import { isAscii, isUtf8 } from "node:buffer";
import { analyse } from "chardet";
import iconv from "iconv-lite";

export interface Encoding {
  /** As iconv-lite knows it. */
  name: string;
  hasBom: boolean;
  /** The bytes do not tell. `name` is then only a way to show them, and must not be stated as the file's encoding. */
  isUnknown?: boolean;
}

export const UTF8: Encoding = { name: "UTF-8", hasBom: false };

const BOMS = {
  "UTF-8": "efbbbf",
  "UTF-32LE": "fffe0000",
  "UTF-32BE": "0000feff",
  "UTF-16LE": "fffe",
  "UTF-16BE": "feff",
};
/** Git's test for a binary file is a NUL in this many bytes. */
const SNIFFED_BYTES = 8000;
const SAMPLE_BYTES = { least: 600, most: 20_000 };
const SURE = { multiByte: 80, singleByte: 40, lead: 1.5, leastBytes: 8 };
const MULTI_BYTE = /^(Shift_JIS|EUC-JP|EUC-KR|GB18030|Big5)$/;
const LATIN_1 = /^(ISO-8859-1|windows-1252)$/;
/** The letters and punctuation of western European text, as windows-1252 numbers them. */
const WESTERN =
  /^[\x80\x85\x91-\x97\x99\x9c\xa0\xa1\xa3\xa7\xa9-\xab\xae\xb0-\xb2\xb4\xb5\xb7\xba\xbb\xbd\xbf-\xff]{1,2}$/;

/** One well-formed character of two to four bytes, as a pattern over bytes that JavaScript and git both read. */
export const UTF8_SEQUENCE = String.raw`[\xc2-\xdf][\x80-\xbf]|(?:\xe0[\xa0-\xbf]|[\xe1-\xec\xee\xef][\x80-\xbf]|\xed[\x80-\x9f])[\x80-\xbf]|(?:\xf0[\x90-\xbf]|[\xf1-\xf3][\x80-\xbf]|\xf4[\x80-\x8f])[\x80-\xbf]{2}`;

const DECLARATIONS = [
  /^<\?xml[^>]*\sencoding=["']([\w.-]+)/,
  /^(?:.*\r?\n)?[ \t]*#.*?coding[:=][ \t]*([\w.-]+)/,
  /^@charset "([\w.-]+)"/,
  /^\s*<(?:!doctype|html)[^]*?<meta[^>]*charset=["']?([\w.-]+)/i,
];

/** The encoding that XML, HTML, CSS, Python or Ruby declares at its start, if it is one that extends ASCII. */
export function declaredIn(text: string): Encoding | undefined {
  const start = text.slice(0, 1024);
  const name = DECLARATIONS.map((pattern) => pattern.exec(start)?.[1]).find(Boolean) ?? "";
  if (/^utf-?8$/i.test(name)) return UTF8;
  const isKnown = /^(iso|latin|windows|cp\d|shift|sjis|euc|gb|big5|koi8)/i.test(name) && iconv.encodingExists(name);
  return isKnown ? { name, hasBom: false } : undefined;
}

/** The encoding of a file, or nothing if it is binary. */
export function detectEncoding(bytes: Buffer): Encoding | undefined {
  const start = bytes.subarray(0, SNIFFED_BYTES);
  const marked = Object.entries(BOMS).find(([, bom]) => start.toString("hex", 0, 4).startsWith(bom));
  if (marked) return { name: marked[0], hasBom: true };
  if (start.includes(0)) return unmarkedUtf16(start);
  if (isUtf8(bytes) && !isAscii(bytes)) return UTF8;
  const declared = declaredIn(start.toString("latin1"));
  if (declared || isAscii(bytes)) return declared ?? UTF8;
  const raw = bytes.toString("latin1");
  return isMostlyUtf8(raw) ? UTF8 : guess(raw);
}

function unmarkedUtf16(start: Buffer): Encoding | undefined {
  const name = ["UTF-16LE", "UTF-16BE"].find((each) => {
    const text = iconv.decode(start, each);
    return (
      text.length >= 4 && !/[\0-\x08\x0e-\x1f]/.test(text) && text.replace(/[^\t-~]/g, "").length > text.length / 2
    );
  });
  return name ? { name, hasBom: false } : undefined;
}

/** A UTF-8 file into which a few other bytes have strayed. Text in another encoding has well-formed runs only by chance. */
function isMostlyUtf8(raw: string): boolean {
  const runs = raw.match(/[\x80-\xff]+/g) ?? [];
  const wellFormed = runs.filter((run) => isUtf8(Buffer.from(run, "latin1")));
  return wellFormed.join("").length > runs.join("").length / 2;
}

/** chardet judges prose. Code around it would look like English, so it is given only the parts that are not ASCII. */
function guess(raw: string): Encoding {
  const lines = raw.split("\n").filter((line) => /[\x80-\xff]/.test(line));
  const runs = raw.match(/[\x80-\xff]+/g) ?? [];
  const rank = (sample: string) => analyse(Buffer.from(sample.slice(0, SAMPLE_BYTES.most), "latin1"));
  const named = (name: string): Encoding => ({ name, hasBom: false });

  // It gives no multi-byte encoding a score for fewer than a dozen characters, so a short sample is repeated.
  const words = `${raw.match(/[\x80-\xff][^\s]{0,200}/g)?.join(" ")} `;
  const [wide, nextWide] = rank(words.repeat(Math.ceil(SAMPLE_BYTES.least / words.length))).filter(({ name }) =>
    MULTI_BYTE.test(name),
  );
  const isWestern = runs.every((run) => WESTERN.test(run));
  if (!isWestern && wide && wide.confidence >= SURE.multiByte && wide.confidence > (nextWide?.confidence ?? 0))
    return named(wide.name);

  const [best, next] = rank(lines.join("\n")).filter(({ name }) => iconv.encodingExists(name));
  const isSure =
    best !== undefined &&
    runs.join("").length >= SURE.leastBytes &&
    best.confidence >= Math.max(SURE.singleByte, SURE.lead * (next?.confidence ?? 0));
  const hasC1 = /[\x80-\x9f]/.test(raw);
  if (isWestern && (!isSure || LATIN_1.test(best.name))) return named(hasC1 ? "windows-1252" : "ISO-8859-1");
  // In Shift-JIS these bytes start most characters, and chardet takes a little of it for a Windows code page.
  const mayBeShiftJis = hasC1 && !iconv.decode(Buffer.from(raw, "latin1"), "Shift_JIS").includes("\ufffd");
  if (isSure && !mayBeShiftJis) return named(best.name);
  return { ...named(mayBeShiftJis ? "Shift_JIS" : hasC1 ? "windows-1252" : "ISO-8859-1"), isUnknown: true };
}
