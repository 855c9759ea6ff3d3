import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Repository } from "./repository.ts";

/** Adds another git directory as an alternate, so that a fetch from it copies no objects. */
export async function borrow({ git }: Repository, gitDir: string | undefined): Promise<void> {
  if (gitDir === undefined) return;
  await mkdir(join(git.dir, "objects/info"));
  await writeFile(join(git.dir, "objects/info/alternates"), `${join(gitDir, "objects")}\n`);
}
