import type { Change, Repository } from "../../git/repository.ts";
import { isCollected } from "../../languages/paths.ts";
import type { ChangedFile } from "./changed-files.ts";
import type { Text } from "./parse.ts";
import { codeOf, hunksOf, encloses, inlineTestsOf, replaced, sliceOf } from "./text.ts";

// Mixtures of the base and the change, each as a list of changes to the base.

export const inlineTestsIn = (text: Text) =>
  inlineTestsOf(text)
    .map((span) => `${sliceOf(text, span)}\n`)
    .join("");

const hasEditedInlineTests = ({ role, before, after }: ChangedFile) =>
  role === "source" && inlineTestsIn(before) !== inlineTestsIn(after);

const isOfTests = ({ role, settings }: ChangedFile) => role === "test" || settings?.isRunner === true;

/** What a change does to tests, their helpers and data, and runners' settings. */
export const testSideOf = (files: ChangedFile[]) =>
  files.filter((file) => isOfTests(file) || hasEditedInlineTests(file));

/** Whether a file holds tests and nothing that other files' tests could use. */
export const holdsOnlyTests = (file: ChangedFile) => isCollected(file.change.path) || hasEditedInlineTests(file);

export const hasNewCode = ({ role, before, after, change }: ChangedFile) =>
  role === "other" || (role === "source" && (change.status !== "changed" || codeOf(before) !== codeOf(after)));

async function rewritten(repository: Repository, change: Change, bytes: string): Promise<Change> {
  return { ...change, ...(await repository.store(change.path, Buffer.from(bytes, "latin1"), change.mode)) };
}

/**
 * One version's code with the other's inline tests. If their number of test blocks differs, only top-level blocks are
 * exchanged.
 */
function combined(code: Text, tests: Text): string {
  const [slots, given] = [inlineTestsOf(code), inlineTestsOf(tests)];
  if (slots.length === given.length)
    return replaced(code.bytes, slots, (slot) => sliceOf(tests, given[slots.indexOf(slot)]));
  const atTop = (text: Text) =>
    inlineTestsOf(text).filter(({ start }) => start === 0 || text.bytes[start - 1] === "\n");
  return [replaced(code.bytes, atTop(code), () => ""), ...atTop(tests).map((span) => sliceOf(tests, span)), ""].join(
    "\n",
  );
}

async function mixture(files: ChangedFile[], choose: (file: ChangedFile) => Promise<Change> | Change | undefined) {
  const changes: Change[] = [];
  for (const file of files) {
    const change = await choose(file);
    if (change) changes.push(change);
  }
  return changes;
}

export const oldTestsOnNewCode = (repository: Repository, files: ChangedFile[]): Promise<Change[]> =>
  mixture(files, (file) => {
    if (isOfTests(file)) return undefined;
    const isMixed = hasEditedInlineTests(file) && file.change.status !== "deleted";
    return isMixed ? rewritten(repository, file.change, combined(file.after, file.before)) : file.change;
  });

/** `also` chooses further files to take from the change. */
export const newTestsOnOldCode = (repository: Repository, files: ChangedFile[], also: (path: string) => boolean) =>
  mixture(files, (file) => {
    if (isOfTests(file) || also(file.change.path)) return file.change;
    const isMixed = hasEditedInlineTests(file) && file.change.status === "changed";
    return isMixed ? rewritten(repository, file.change, combined(file.before, file.after)) : undefined;
  });

export const newSourcesLeftBlank = (repository: Repository, files: ChangedFile[]): Promise<Change[]> =>
  mixture(files, ({ role, change }) =>
    role === "source" && change.status === "added" ? rewritten(repository, change, "") : undefined,
  );

export const withoutNewComments = (repository: Repository, files: ChangedFile[]): Promise<Change[]> =>
  mixture(files, ({ role, change, before, after }) => {
    const hunks = role === "source" ? hunksOf(before, after) : [];
    const fresh = (after.nodes.comment ?? []).filter(({ start }) =>
      hunks.some((hunk) => encloses(hunk.after, { start, end: start + 1 })),
    );
    // Each keeps its delimiters, since a docstring can be all that a block holds.
    const blank = replaced(after.bytes, fresh, (span) => sliceOf(after, span).replace(/(?<=..)\w/g, " "));
    return blank === after.bytes ? change : rewritten(repository, change, blank);
  });
