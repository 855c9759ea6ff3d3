import { mkdir, readdir, readFile, readlink, rm, symlink, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { SandboxFolders } from "../../sandbox/boundary.ts";
import { filesWith, find, mirror, statsOf } from "./files.ts";
import { foldersIn, type Touched } from "./snapshot.ts";

/** Gives another tree at the same commit what set-up made in `live`, from a copy of it. */
export async function handOver(
  { live, saved, made }: { live: string; saved: string; made: Touched[] },
  to: SandboxFolders,
): Promise<void> {
  const from = foldersIn(saved);
  // A role's tree may lack a folder in which set-up worked.
  const shown = made.filter(({ path, isNew }) => statsOf(join(to.root, isNew ? dirname(path) : path)));
  await mkdir(to.home, { recursive: true });
  for (const { path } of shown) await mirror(join(from.root, path), join(to.root, path));
  for (const name of await readdir(from.home)) await mirror(join(from.home, name), join(to.home, name));
  await relocate(live, to);
}

/** Virtual environments, pnpm's launchers and NuGet's assets all hold the path that they were made at. */
async function relocate(live: string, to: SandboxFolders): Promise<void> {
  const from = foldersIn(live);
  const moved = (text: string, encode = (path: string) => path) =>
    text.replaceAll(encode(from.root), () => encode(to.root)).replaceAll(encode(from.home), () => encode(to.home));
  const folders = [to.root, to.home];
  const [files, links] = await Promise.all([
    filesWith([live], folders, "text"),
    find(folders, "-type", "l", "-lname", "/*"),
  ]);
  const asBytes = (path: string) => Buffer.from(path).toString("latin1");
  for (const file of files) await writeFile(file, moved(await readFile(file, "latin1"), asBytes), "latin1");
  for (const link of links) {
    const target = await readlink(link);
    if (moved(target) !== target) await rm(link).then(() => symlink(moved(target), link));
  }
}
