import { createHash } from "node:crypto";
import type { Repository } from "../../git/repository.ts";
import type { Finding } from "../../pipeline/their-pull.ts";

/** A finding as the auditor submits it. */
export interface Submitted {
  path: string;
  line?: number;
  quote?: string;
  kind: "defect" | "remark";
  problem: string;
  suggestion?: string;
}

type Lines = [from: number, to: number];

/** Finds each finding's lines in the head, and whether the pull request's diff shows them. */
export async function place(
  repository: Repository,
  { base, head }: { base: string; head: string },
  submitted: Submitted[],
): Promise<Finding[]> {
  if (submitted.length === 0) return [];
  const before = await blobsBefore(repository, base, head);
  const paths = submitted.map(({ path }) => path.trim().replace(/^\.?\/|:\d[\d-]*$|\s*\n[^]*/g, ""));
  const files = new Set((await repository.files(head)).map(({ path }) => path));
  const placed = submitted.map(async ({ line, quote = "", kind, problem, suggestion }, index) => {
    const path = paths[index] ?? "";
    const [text] = files.has(path) ? await repository.read(head, [path]) : [];
    const lines = text?.replace(/\r?\n$/, "").split(/\r?\n/) ?? [];
    const quoted = linesOf(quote, lines, line);
    const [from, to] = quoted ?? (line && line <= lines.length ? [line, line] : []);
    const finding = { path, isInDiff: false, isDefect: kind === "defect", problem };
    if (!from || !to) return finding;
    const old = before.get(path);
    const hunks = old === undefined ? [] : await hunksOf(repository, old, `${head}:${path}`);
    const own = lines.slice(from - 1, to);
    // A suggestion for lines that the auditor has not quoted could replace the wrong ones.
    const replacement = quoted && suggestion?.replace(/\r?\n$/, "");
    return {
      ...finding,
      from,
      to,
      isInDiff: hunks.some(([first, last]) => first <= from && to <= last),
      ...(replacement !== undefined &&
        replacement !== own.join("\n") && { suggestion: indentedLike(own, quote, replacement) }),
      code: createHash("sha256").update(own.join("").replace(/\s+/g, "")).digest("hex").slice(0, 16),
    };
  });
  return Promise.all(placed);
}

/** Models miscount lines but quote well, so the quotation decides, and the number only chooses among several matches. */
function linesOf(quote: string, lines: string[], near = 0): Lines | undefined {
  const wanted = quote.trim().split(/\s*?\n/);
  if (quote.trim() === "") return undefined;
  const starts = lines.flatMap((_, at) =>
    wanted.every((each, index) => lines[at + index]?.trim() === each.trim()) ? at + 1 : [],
  );
  const [from] = starts.toSorted((a, b) => Math.abs(a - near) - Math.abs(b - near));
  return from === undefined ? undefined : [from, from + wanted.length - 1];
}

/** A model that leaves the first line's indentation out of its quotation leaves it out of its suggestion too. */
function indentedLike([first = ""]: string[], quote: string, suggestion: string): string {
  return /^\S/.test(quote) && /^\S/.test(suggestion) ? first.replace(/\S.*/, "") + suggestion : suggestion;
}

const NO_BLOB = /^0+$/;

/** By each changed file's path, its blob in the base. As on GitHub, a renamed file is compared with its old self. */
async function blobsBefore({ git }: Repository, base: string, head: string): Promise<Map<string, string>> {
  const raw = (await git.bytes(["diff-tree", "-r", "-M", "-z", "--diff-filter=AMR", base, head])).toString();
  const entries = raw.matchAll(/:\d+ \d+ (\w+) \w+ (?:R\d+\0[^\0]+|[AM])\0([^\0]+)\0/g);
  return new Map([...entries].map(([, blob = "", path = ""]) => [path, blob]));
}

async function hunksOf({ git }: Repository, before: string, after: string): Promise<Lines[]> {
  if (NO_BLOB.test(before)) return [[1, Infinity]];
  const diff = await git.text(["diff", "-U3", "--no-ext-diff", "--no-textconv", before, after]);
  return [...diff.matchAll(/^@@ \S+ \+(\d+)(?:,(\d+))? @@/gm)].map(([, from, count = 1]) => [
    Number(from),
    Number(from) + Number(count) - 1,
  ]);
}

const wordsOf = (text: string) => new Set(text.toLowerCase().match(/[\p{L}\p{N}_]{4,}/gu));

/** Whether two findings say the same: in the same words of one file, or in much the same words of the same lines. */
export function isRepeat(one: Finding, other: Finding): boolean {
  const [ours, theirs] = [wordsOf(one.problem), wordsOf(other.problem)];
  const shared = [...ours].filter((word) => theirs.has(word)).length / (Math.min(ours.size, theirs.size) || 1);
  const isSameCode = one.code !== undefined && one.code === other.code;
  return isSameCode
    ? shared >= 0.4 || one.problem === other.problem
    : one.path === other.path && one.problem === other.problem;
}
