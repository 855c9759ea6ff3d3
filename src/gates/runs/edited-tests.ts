import type { ChangedFile } from "../diff/changed-files.ts";
import { squeezed } from "../diff/only-adds.ts";
import { hunksOf, overlaps, readable, sliceOf } from "../diff/text.ts";
import { holdsOnlyTests, testSideOf } from "../diff/versions.ts";

const TITLED = /^[\w.]+[ (]\s*(["'`])(.+?)\1/;
const METHOD = /(?:\bvoid|^func \(.*?\)) (\w+)\(/;

export const titleOf = (id: string) => id.split(" > ").at(-1) ?? id;

/** A test's title as its file has it: without its class, module, parameters or subtest. */
export const writtenTitleOf = (id: string) => titleOf(id).replace(/\[.*\]$|\/.*|^[\w.]+\.(?=test)|^(\w+::)+/g, "");

/** The tests, helpers and tables of a file, each with its name or title. */
function declarationsIn({ before, after }: ChangedFile) {
  const hunks = hunksOf(before, after);
  const old = new Set(before.nodes.addition?.map((node) => squeezed(sliceOf(before, node))));
  return (after.nodes.addition ?? []).flatMap((node) => {
    const code = sliceOf(after, node);
    const name = sliceOf(after, node.parts.NAME) || TITLED.exec(code)?.[2] || METHOD.exec(code)?.[1];
    const isEdited = hunks.some((hunk) => overlaps(hunk.after, node)) && !old.has(squeezed(code));
    return name ? { name: readable(name), code, isEdited, isTitle: !node.parts.NAME && TITLED.test(code) } : [];
  });
}

/**
 * Of these old tests, those that the change edits, or whose helper or table it edits. One new import keeps a whole file
 * or package from loading on the base, though its other tests ask nothing new. If none is seen to be edited, those
 * count that cannot be found by their titles.
 */
export function editedAmong(ids: string[], files: ChangedFile[]): string[] {
  if (!files.some(holdsOnlyTests)) return [];
  const declared = testSideOf(files).flatMap(declarationsIn);
  // A suite is often titled after the function that all its tests call.
  const editedNames = new Set(declared.flatMap(({ name, isEdited, isTitle }) => (isEdited && !isTitle ? name : [])));
  const edited = declared.filter(
    ({ code, isEdited }) => isEdited || code.match(/[\w$]+/g)?.some((word) => editedNames.has(word)),
  );
  const isIn = (declarations: typeof declared, id: string) => {
    // A runner may put a suite's title before the test's, with a space or a slash.
    const titles = [titleOf(id), titleOf(id).replace(/.*\//, ""), writtenTitleOf(id).replace(/\(.*/, "")];
    return declarations.some(({ name }) => titles.some((title) => title === name || title.endsWith(` ${name}`)));
  };
  const found = ids.filter((id) => isIn(edited, id));
  return found.length > 0 ? found : ids.filter((id) => !isIn(declared, id));
}
