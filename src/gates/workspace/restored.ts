import { mkdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { STORES } from "../../languages/conventions.ts";
import { mirror, statsOf } from "./files.ts";

/**
 * Gives set-up a copy of the dependency caches that earlier steps of the workflow restored, so that nothing which runs
 * in the sandbox can write to them. Any home but a hosted runner's may hold other repositories' packages.
 */
export async function copyRestored({ RUNNER_ENVIRONMENT, HOME }: NodeJS.ProcessEnv, home: string): Promise<string[]> {
  if (RUNNER_ENVIRONMENT !== "github-hosted" || !HOME) return [];
  const found = STORES.filter((path) => statsOf(join(HOME, path))?.isDirectory());
  for (const path of found) {
    await mkdir(dirname(join(home, path)), { recursive: true });
    await mirror(join(HOME, path), join(home, path));
  }
  return found;
}
