import { createHash } from "node:crypto";
import { isCode, isCollected, isProse } from "../../languages/paths.ts";
import { syntaxOf } from "../../languages/index.ts";
import type { Weakening } from "../../pipeline/evidence.ts";
import type { ChangedFile } from "./changed-files.ts";
import { onlyAddsLines, onlyAddsTests } from "./only-adds.ts";
import type { Text } from "./parse.ts";
import { hunksOf, inlineTestsOf, readable, sliceOf } from "./text.ts";

const shown = (bytes: string) => readable(bytes).trim().replace(/\s+/g, " ").slice(0, 80);

/** The edits that could make a test or check ask less although it still passes. One finding a file. */
export function findTestEdits(files: ChangedFile[]): Weakening[] {
  // A file that has only moved is deleted in one place and added in another, with the same content and role.
  const identityOf = ({ change, role }: ChangedFile) =>
    `${change.status === "deleted" ? change.before : change.sha} ${role} ${isCollected(change.path)}`;
  const withStatus = (status: string) =>
    new Set(files.filter(({ change }) => change.status === status).map(identityOf));
  const [added, deleted] = [withStatus("added"), withStatus("deleted")];
  return files.flatMap((file) => {
    if (added.has(identityOf(file)) && deleted.has(identityOf(file))) return [];
    const found = [file.settings?.what, editOfTests(file), newHookIn(file), editOfDocTests(file), suppressionsIn(file)];
    const what = found.filter(Boolean).join("; ");
    if (!what) return [];
    const removed = hunksOf(file.before, file.after).map((hunk) => sliceOf(file.before, hunk.before));
    // A reason is tied to this key. It changes with any edit to a test file, but for a source file only when the
    // finding does.
    const key = createHash("sha1").update(file.role === "source" ? what + removed.join("") : file.change.sha);
    return { path: file.change.path, what, key: key.digest("hex").slice(0, 12), planned: false };
  });
}

function editOfTests({ change, role, before, after, settings }: ChangedFile): string | undefined {
  const isInline = role === "source" && inlineTestsOf(before).length > 0;
  if ((role !== "test" && !isInline) || change.status === "added" || settings) return undefined;
  if (change.status === "deleted") return isInline ? "deleted, with its tests" : "deleted";
  if (isProse(change.path) && /readme/i.test(change.path)) return undefined;
  const isParsed = before.syntax && after.syntax;
  // A line that is added to code can switch off the lines after it.
  const isData = !isCode(change.path) && !before.bytes.includes("\0");
  if (isParsed ? onlyAddsTests(before, after, isInline) : isData && onlyAddsLines(before, after)) return undefined;
  if (before.bytes.includes("\0")) return "changed";
  const tests = inlineTestsOf(before);
  const hunks = hunksOf(before, after).filter(
    (hunk) => !isInline || tests.some(({ start, end }) => start <= hunk.before.end && hunk.before.start <= end),
  );
  const first = hunks.find((hunk) => sliceOf(before, hunk.before).trim()) ?? hunks[0];
  const [was, now] = [shown(sliceOf(before, first?.before)), shown(sliceOf(after, first?.after))];
  const edit = was && now ? `\`${was}\` became \`${now}\`` : was ? `\`${was}\` is removed` : `\`${now}\` is added`;
  return `line ${first?.line ?? 1}: ${edit}${hunks.length > 1 ? `, and ${hunks.length - 1} more` : ""}`;
}

function newHookIn({ change, role, after }: ChangedFile): string | undefined {
  const isHook = syntaxOf(change.path)?.syntax.sharedHook?.test(`${change.path}\n${after.bytes}`);
  return isHook && role === "test" && change.status === "added"
    ? "is new, and applies to other files' tests"
    : undefined;
}

/** What a global pattern finds in `text`, and not as often in `other`. */
function onlyIn(text: Text, other: Text, pattern: RegExp | undefined): string[] {
  const matching = ({ bytes }: Text) =>
    (pattern ? (bytes.match(pattern) ?? []) : []).map((found) => found.replace(/\s+/g, " ").trim());
  const left = new Map<string, number>();
  for (const found of matching(other)) left.set(found, (left.get(found) ?? 0) + 1);
  return matching(text).filter((found) => (left.set(found, (left.get(found) ?? 0) - 1).get(found) ?? 0) < 0);
}

function editOfDocTests({ before, after, role }: ChangedFile): string | undefined {
  const [lost] = role === "source" ? onlyIn(before, after, syntaxOf(before.path)?.syntax.docTest) : [];
  return lost && `an example that may run as a test no longer has \`${shown(lost)}\``;
}

function suppressionsIn({ before, after, role }: ChangedFile): string | undefined {
  const start = syntaxOf(after.path)?.syntax.suppression;
  // Only the text from the directive on is compared, so editing the code before an old one does not make it new.
  const pattern = start && new RegExp(`(?:${start.source}).*`, `g${start.flags}`);
  // In a test, `expect-error` is an assertion that the compiler refuses the next line.
  const fresh = onlyIn(after, before, pattern).filter((line) => role !== "test" || !/expect-error/.test(line));
  const [first] = fresh;
  return (
    first &&
    `adds \`${shown(first)}\`${fresh.length > 1 ? ` and ${fresh.length - 1} more` : ""}, which switches a check off`
  );
}
