import type { ChangedFile } from "./changed-files.ts";
import type { Text } from "./parse.ts";
import { codeOf, hunksOf, overlaps, sliceOf } from "./text.ts";
import { hasNewCode, testSideOf } from "./versions.ts";

// Signs that a test needs the change for something other than what its code does.

const READS_FILES =
  /read_?(File|text|to_string|AllText|String)|\bopen\(|getsource|include_str|file_get_contents|File\.read|\bgrep\b|\?raw\b|__doc__/i;
const EMPTY_TYPE =
  /^[\w ]{0,80}\b(class|struct|interface|module|enum|trait)\b[^\n{:;=]{0,200}(\{\s*\};?|;( end)?|:\s*(pass|\.\.\.)|:(?!\n[ \t])|\nend)$/gm;

const wordsIn = (text: string) => text.toLowerCase().match(/[a-z]{4,}/g) ?? [];

function wordsInChanged({ before, after }: ChangedFile, nodes: "comment" | "assertion"): string[] {
  const hunks = hunksOf(before, after);
  const changed = after.nodes[nodes]?.filter((node) => hunks.some((hunk) => overlaps(hunk.after, node))) ?? [];
  return changed.flatMap((node) => wordsIn(sliceOf(after, node)));
}

/** Whether a changed test reads files, or asserts a word that the source has only in a new comment. */
export function mayLookForComments(files: ChangedFile[]): boolean {
  const tests = testSideOf(files);
  if (tests.some(({ after }) => READS_FILES.test(after.bytes))) return true;
  const asserted = new Set(tests.flatMap((file) => wordsInChanged(file, "assertion")));
  return files
    .filter(({ role }) => role === "source")
    .some((file) => {
      const inCode = new Set(wordsIn(codeOf(file.after)));
      return wordsInChanged(file, "comment").some((word) => asserted.has(word) && !inCode.has(word));
    });
}

/** Whether all the new code is classes or the like with nothing in them. A test can only see that they exist. */
export function addsOnlyEmptyTypes(files: ChangedFile[]): boolean {
  const rest = (text: Text) => codeOf(text).replace(EMPTY_TYPE, "").replace(/\n+/g, "\n").trim();
  const count = (text: Text) => codeOf(text).match(EMPTY_TYPE)?.length ?? 0;
  const changed = files.filter(hasNewCode);
  return (
    changed.length > 0 &&
    changed.every(
      ({ role, before, after }) => role === "source" && count(after) > count(before) && rest(before) === rest(after),
    )
  );
}
