import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { findWeakenings } from "../../../src/gates/weakening.ts";
import { Repository } from "../../../src/git/repository.ts";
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

export const weakenings = async (files, changes, loosens = []) =>
  findWeakenings({ ...(await history(files, changes)), loosens });

/** `text` with each pair's first string replaced by its second. */
export function edited(text, ...pairs) {
  for (let at = 0; at < pairs.length; at += 2) {
    if (!text.includes(pairs[at])) throw new Error(`The file has no ${pairs[at]}`);
    text = text.replace(pairs[at], () => pairs[at + 1]);
  }
  return text;
}
