import { randomUUID } from "node:crypto";
import { rm, rmdir } from "node:fs/promises";
import { dirname, join, posix } from "node:path";
import type { Change, Entry, Repository } from "../../git/repository.ts";
import { matches } from "../../languages/conventions.ts";
import type { Plan } from "../plan.ts";
import { PACKAGE_SCRIPTS } from "../../languages/index.ts";
import { isTestPath } from "../../languages/paths.ts";

const isManagerSetting = (path: string) => matches("managerSettings", path) && !isTestPath(path);

/** The tree that gates run on: the base with these changes, but with the base's scripts and package manager settings. */
export async function treeUnderTest(
  repository: Repository,
  base: string,
  changes: Change[],
  plan: Plan,
): Promise<string> {
  const tree = await repository.treeWith(
    base,
    changes.filter(({ path }) => !isManagerSetting(path)),
  );
  const used = plan.gates.flatMap((gate) => gate.scripts);
  const packages = PACKAGE_SCRIPTS.flatMap(({ manifest, withBase }) =>
    [...plan.scripts].map(([dir, scripts]) => ({ dir, scripts, withBase, path: posix.join(dir, manifest) })),
  );
  const texts = await repository.read(
    tree,
    packages.map(({ path }) => path),
  );
  const entries: Entry[] = [];
  for (const [index, { dir, scripts, withBase, path }] of packages.entries()) {
    const text = texts[index];
    const names = used.filter((script) => script.dir === dir).map(({ name }) => name);
    const pinned = text && withBase(text, scripts, names);
    if (pinned && pinned !== text) entries.push(await repository.store(path, pinned));
  }
  return entries.length > 0 ? repository.treeWith(tree, entries) : tree;
}

/** Turns a folder that is at `base` into `tree`. Every other file keeps its time, which build caches go by. */
export async function layOver(repository: Repository, root: string, base: string, tree: string): Promise<void> {
  const changes = await repository.changes(base, tree);
  for (const { path } of changes.filter(({ status }) => status === "deleted")) {
    await rm(join(root, path), { recursive: true, force: true });
    for (let dir = dirname(path); dir !== "."; dir = dirname(dir)) await rmdir(join(root, dir)).catch(() => {});
  }
  const written = changes.filter(({ status }) => status !== "deleted").map(({ path }) => path);
  if (written.length === 0) return;
  const index = join(repository.git.dir, `index-${randomUUID()}`);
  const call = { cwd: root, env: { GIT_WORK_TREE: root, GIT_INDEX_FILE: index } };
  await repository.git.bytes(["read-tree", tree], call);
  await repository.git.feed(["checkout-index", "--force", "-z", "--stdin"], written, call);
  await rm(index);
}
