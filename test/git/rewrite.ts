import { git } from "../rig/github/repository.ts";

/** Replaces one file of a record, or with `null` removes it. Returns the record's new commit. */
export async function rewrite(
  folder: string,
  ref: string,
  file: string,
  change: (bytes: Buffer) => Buffer | string | null,
) {
  const text = async (...args: string[]) => `${await git(folder, args)}`.trim();
  const content = change(await git(folder, ["cat-file", "blob", `${ref}:${file}`]));
  const parts = [
    `commit ${ref}\ncommitter Alice <> now\ndata 0\nM 040000 ${await text("rev-parse", `${ref}^{tree}`)} ""\n`,
    ...(content === null ? [`D ${file}`] : [`M 100644 inline ${file}\ndata ${Buffer.byteLength(content)}\n`, content]),
    "\n",
  ];
  const input = Buffer.concat(parts.map((part) => Buffer.from(part)));
  await git(folder, ["fast-import", "--force", "--quiet", "--date-format=now"], { input });
  return text("rev-parse", ref);
}
