import type { ChangedFile } from "./changed-files.ts";
import type { Text } from "./parse.ts";
import { codeOf, hunksOf, inlineTestsOf, overlaps, replaced, sliceOf } from "./text.ts";
import { hasNewCode, testSideOf } from "./versions.ts";

// Signs that a test needs the change for something other than what its code does.

const READS_FILES =
  /read_?(File|text|to_string|AllText|String)|\bopen\(|getsource|include_str|file_get_contents|File\.read|\bgrep\b|\?raw\b|__doc__/i;
const EMPTY_TYPE =
  /^[\w ]{0,80}\b(class|struct|interface|module|enum|trait)\b[^\n{:;=]{0,200}(\{\s*\};?|;( end)?|:\s*(pass|\.\.\.)|:(?!\n[ \t])|\nend)$/gm;
const DECLARED = /(?<=\b(?:class|struct|enum) )\w+|(?<![\w$])[\w$]+(?= *(?::[^=\n]+)?=(?![=>]))/g;
const NAME = /[\w$]+/g;
const CALLED_WITH_ARGUMENTS = /(?<![\w$])[\w$]+(?=\(\s*[^\s)])/g;

const wordsIn = (text: string) => text.toLowerCase().match(/[a-z]{4,}/g) ?? [];

function changedIn({ before, after }: ChangedFile, nodes: "comment" | "assertion"): string[] {
  const hunks = hunksOf(before, after);
  const changed = after.nodes[nodes]?.filter((node) => hunks.some((hunk) => overlaps(hunk.after, node))) ?? [];
  return changed.map((node) => sliceOf(after, node));
}

export const addsAssertions = (files: ChangedFile[]): boolean =>
  testSideOf(files).some((file) => changedIn(file, "assertion").length > 0);

/** Whether a changed test reads files, or asserts a word that the source has only in a new comment. */
export function mayLookForComments(files: ChangedFile[]): boolean {
  const tests = testSideOf(files);
  if (tests.some(({ after }) => READS_FILES.test(after.bytes))) return true;
  const asserted = new Set(tests.flatMap((file) => changedIn(file, "assertion")).flatMap(wordsIn));
  return files
    .filter(({ role }) => role === "source")
    .some((file) => {
      const inCode = new Set(wordsIn(codeOf(file.after)));
      return changedIn(file, "comment")
        .flatMap(wordsIn)
        .some((word) => asserted.has(word) && !inCode.has(word));
    });
}

/** The constants, classes, fields and parameters that a source file gains. */
function newNamesIn({ before, after }: ChangedFile): string[] {
  if (!after.syntax) return [];
  const { function: functions = [], comment = [], literal = [] } = after.nodes;
  const bodies = functions.flatMap(({ parts }) => parts.BODY ?? []);
  const outside = replaced(after.bytes, [...bodies, ...comment, ...literal, ...inlineTestsOf(after)], () => "");
  const known = new Set(codeOf(before).match(NAME));
  return outside.match(DECLARED)?.filter((name) => !known.has(name)) ?? [];
}

/** Whether the changed tests may need the change only for a new name or file. One that asserts on a call asks more. */
export function mayLookForNames(files: ChangedFile[]): boolean {
  const sources = files.filter(({ role }) => role === "source");
  const tests = testSideOf(files);
  const names = sources.flatMap(newNamesIn);
  const assertions = tests.flatMap((file) => changedIn(file, "assertion"));
  const called = new Set(assertions.join("\n").match(CALLED_WITH_ARGUMENTS));
  if (names.some((name) => called.has(name))) return false;
  const written = tests.flatMap(({ before, after }) =>
    hunksOf(before, after).map((hunk) => sliceOf(after, hunk.after)),
  );
  const mentioned = new Set(written.join("\n").match(NAME));
  return names.some((name) => mentioned.has(name)) || sources.some(({ change }) => change.status === "added");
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
