import { existsSync } from "node:fs";
import { cp, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { recentChanges } from "../../../src/cli/check/recent.ts";
import { CONFIG_PATH } from "../../../src/config/schema.ts";
import { Git } from "../../../src/git/git.ts";
import { git } from "../../rig/github/repository.ts";

/** A commit that is to be made again. */
export interface Replay {
  /** A scratch clone, at the commit's parent. */
  root: string;
  head: string;
  /** A file with the commit's diff. */
  patch: string;
  paths: string[];
}

/** Takes the clone's latest commit that changes both source and tests. Its config counts, committed or not. */
export async function replayOf(clone: string, folder: string, env: NodeJS.ProcessEnv): Promise<Replay> {
  const [root, patch] = [join(folder, "clone"), join(folder, "commit.patch")];
  const text = async (...args: string[]) => (await git(root, args)).toString().trim();
  await git(folder, ["clone", "--quiet", "--no-checkout", clone, root]);
  const options = { git: new Git(join(root, ".git"), env), env, cancel: new AbortController().signal };
  const [range] = await recentChanges(options, "HEAD", 1);
  if (!range) throw new Error("No commit changes both source and tests.");
  const { base, head } = range;
  await writeFile(patch, await git(root, ["diff", "--binary", base, head]));
  await text("checkout", "--quiet", "-B", "main", base);
  await text("remote", "remove", "origin");
  await text("config", "user.name", "Bench");
  await text("config", "user.email", "bench@example.com");
  if (existsSync(join(clone, CONFIG_PATH))) {
    await cp(join(clone, CONFIG_PATH), join(root, CONFIG_PATH));
    await text("add", "--force", CONFIG_PATH);
    await text("commit", "--allow-empty", "--message=Configure Castle");
  }
  return { root, head, patch, paths: (await text("diff", "--name-only", "--no-renames", base, head)).split("\n") };
}
