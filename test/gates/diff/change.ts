import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { parseConfig } from "../../../src/config/parse.ts";
import { planFor } from "../../../src/gates/detect.ts";
import { readChange } from "../../../src/gates/diff/changed-files.ts";
import { findTestEdits } from "../../../src/gates/diff/test-edits.ts";
import { Repository } from "../../../src/git/repository.ts";
import { astGrep } from "../../tools/ast-grep.ts";
import { tree } from "../../tools/tree.ts";

/** A repository with two commits. The second is the first with `changes`, where `null` deletes a file. */
export async function history(files, changes) {
  const dir = join(tree(), "git");
  const repository = await Repository.create(dir, process.env);
  const commit = (branch, files) => [
    `commit refs/heads/${branch}\ncommitter A <a@example.com> 0 +0000\ndata 0\n`,
    ...Object.entries(files)
      .filter(([, text]) => text !== null)
      .map(([path, text]) => `M 100644 inline ${path}\ndata ${Buffer.byteLength(text)}\n${text}\n`),
  ];
  const input = [...commit("base", files), ...commit("change", { ...files, ...changes })].join("");
  execFileSync("git", ["--git-dir", dir, "fast-import", "--quiet"], { input });
  return { repository, base: "base", commit: "change" };
}

export async function changedFiles(files, changes) {
  const { repository, base, commit } = await history(files, changes);
  const plan = await planFor(repository, base, parseConfig(undefined));
  const sources = { repository, base, plan, astGrep: async () => astGrep };
  const reading = await readChange(sources, commit, await repository.changes(base, commit));
  if (reading.unparsed) throw new Error(reading.unparsed);
  return reading.files;
}

export const testEdits = async (files, changes) =>
  findTestEdits(await changedFiles(files, changes)).map(({ path, what }) => `${path}: ${what}`);

/** `text` with each pair's first string replaced by its second. */
export function edited(text, ...pairs) {
  for (let at = 0; at < pairs.length; at += 2) {
    if (!text.includes(pairs[at])) throw new Error(`The file has no ${pairs[at]}`);
    text = text.replace(pairs[at], () => pairs[at + 1]);
  }
  return text;
}
