import { createHash } from "node:crypto";
import { readFile, stat } from "node:fs/promises";
import { stripVTControlCharacters } from "node:util";
import { visibleText } from "../pipeline/visible-text.ts";
import { branchName } from "../pipeline/work.ts";

/** A mistake in how a local run was called. */
export class UsageError extends Error {
  override readonly name = "UsageError";
}

export interface IssueFile {
  title: string;
  body: string;
  leftOut: string[];
  /** Named for the title, so that an edited issue resumes and another one in the same file does not. */
  recordRef: string;
}

/** GitHub's own limit for an issue. */
const MAX_CHARACTERS = 65_536;
const FRONT_MATTER = /^---[ \t]*\n([^]*?)\n---[ \t]*(?:\n|$)/;

/** The first line is the title, with or without a heading's marks. So is a `title` in front matter. */
export async function readIssueFile(path: string): Promise<IssueFile> {
  const stats = await stat(path).catch(() => undefined);
  if (!stats || stats.isDirectory()) throw new UsageError(`There is no issue file ${path}.`);
  const tooLong = new UsageError(`${path} is longer than the ${MAX_CHARACTERS} characters that an issue may have.`);
  if (stats.size > 4 * MAX_CHARACTERS) throw tooLong;
  const source = await readFile(path, "utf8");
  if (source.length > MAX_CHARACTERS) throw tooLong;
  if (/[\0\uFFFD]/.test(source)) throw new UsageError(`${path} is not UTF-8 text. Save it as UTF-8.`);

  const { text, removed } = visibleText(stripVTControlCharacters(source));
  const front = FRONT_MATTER.exec(text.trimStart());
  const named = /^title:[ \t]*["']?(.+?)["']?[ \t]*$/im.exec(front?.[1] ?? "")?.[1];
  const [first = "", ...rest] = `${named ? `${named}\n` : ""}${text.trimStart().slice(front?.[0].length).trim()}`.split(
    "\n",
  );
  const title = first.replace(/^#+(?!\d)\s*|\s+#*\s*$/g, "").replace(/\s+/g, " ");
  if (title === "")
    throw new UsageError(`${path} is empty. Its first line is the issue's title, and the rest its text.`);

  const digest = createHash("sha256").update(title.toLowerCase()).digest("hex").slice(0, 8);
  const recordRef = `${branchName("refs/castle/local/", { number: 0, title }, [])}-${digest}`;
  return {
    title,
    body: rest
      .join("\n")
      .replace(/^(=+|-+)[ \t]*$/my, "")
      .trim(),
    leftOut: removed,
    recordRef,
  };
}
