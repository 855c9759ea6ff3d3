import { createHash } from "node:crypto";
import { readFile, stat } from "node:fs/promises";
import { stripVTControlCharacters } from "node:util";
import { isScalar, parseDocument } from "yaml";
import { withoutFence } from "../config/pasted.ts";
import { normalised } from "../pipeline/invisible.ts";
import { visibleText } from "../pipeline/visible-text.ts";
import { branchName } from "../pipeline/work.ts";
import { Redactor } from "../redact/redact.ts";
import { UsageError } from "./usage-error.ts";

export interface IssueFile {
  title: string;
  body: string;
  leftOut: string[];
  /** Named for the title, so that an edited issue resumes and another one in the same file does not. */
  recordRef: string;
}

const RECORDS = "refs/castle/local/";
const DIGEST_LENGTH = 8;
/** GitHub's own limit for an issue. */
const MAX_CHARACTERS = 65_536;
const FRONT_MATTER = /^---[ \t]*\n([^]*?)\n---[ \t]*(?:\n|$)/;

/** The first line is the title, with or without a heading's marks. So is a `title` in front matter. */
export async function readIssueFile(path: string, redactor = new Redactor()): Promise<IssueFile> {
  const stats = await stat(path).catch(() => undefined);
  if (!stats || stats.isDirectory()) throw new UsageError(`There is no issue file ${path}.`);
  const tooLong = new UsageError(`${path} is longer than the ${MAX_CHARACTERS} characters that an issue may have.`);
  if (stats.size > 4 * MAX_CHARACTERS) throw tooLong;
  const source = await readFile(path, "utf8");
  if (source.length > MAX_CHARACTERS) throw tooLong;
  const broken = source.split("\n").findIndex((line) => /[\0\uFFFD]/.test(line));
  if (broken >= 0)
    throw new UsageError(
      `Line ${broken + 1} of ${path} is not UTF-8 text, or holds a NUL. Save it as UTF-8, without one.`,
    );

  const { text: visible, removed } = visibleText(withoutFence(normalised(stripVTControlCharacters(source))), {
    isWriters: true,
  });
  const text = visible.trimStart();
  const front = FRONT_MATTER.exec(text);
  const named = titleIn(front?.[1] ?? "");
  const lines = text.slice(front?.[0].length).trim().split("\n");
  const [first = "", ...rest] = named ? [named, ...lines] : lines;
  // macOS stores an accent apart from its letter, and the same title must name the same record everywhere.
  const title = first
    .replace(/^#+(?!\d)\s*|\s+#*\s*$/g, "")
    .replace(/\s+/g, " ")
    .normalize();
  if (title === "")
    throw new UsageError(`${path} is empty. Its first line is the issue's title, and the rest its text.`);

  const body = rest
    .join("\n")
    .replace(/^(=+|-+)[ \t]*$/my, "")
    .trim();
  return { ...issueOf(title, body, redactor), leftOut: removed };
}

const digest = (text: string) => createHash("sha256").update(text.toLowerCase()).digest("hex").slice(0, DIGEST_LENGTH);

export function issueOf(title: string, body: string, redactor: Redactor): IssueFile {
  // The record holds them masked, and names are made of the title.
  const masked = { title: redactor.redact(title), body: redactor.redact(body) };
  const recordRef = `${branchName(RECORDS, { number: 0, title: masked.title }, [])}-${digest(title)}`;
  return { ...masked, leftOut: [], recordRef };
}

/** The local record of an issue on GitHub. It is named for the repository's address, so the title may change. */
export const recordRefOfIssue = (repository: string, number: number): string =>
  `${RECORDS}issue-${number}-${digest(`${repository}#${number}`)}`;

/** Matches an issue's record whatever was masked in its title, which depends on the variables that are set. */
export const recordPattern = ({ recordRef }: IssueFile): string => `${RECORDS}*-${digestOf(recordRef)}`;

export const digestOf = (recordRef: string): string => recordRef.slice(-DIGEST_LENGTH);

/** People write `title: Fix: totals` and `title: Fix #12`, which YAML would refuse or cut short. */
function titleIn(frontMatter: string): string {
  const [, line = "", more = ""] = /^title:[ \t]*(.*)((?:\n[ \t]+.*)*)/im.exec(frontMatter) ?? [];
  if (!/^["'>|]/.test(line)) return (line + more).trim();
  const { contents, errors } = parseDocument(line + more, { schema: "failsafe" });
  return (errors.length === 0 && isScalar(contents) ? String(contents.value) : line).trim();
}

/** Whether two texts differ only in what an editor changes by itself on saving. */
export function isSameText(a: string, b: string): boolean {
  const plain = (text: string) => text.normalize().replace(/[^\S\n]+$/gm, "");
  return plain(a) === plain(b);
}
