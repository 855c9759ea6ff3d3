import { mkdtemp, rm } from "node:fs/promises";

/** Calls `use` with a new folder whose path starts with `prefix`, and removes that folder afterwards. */
export async function withTempFolder<T>(prefix: string, use: (folder: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(prefix);
  return use(folder).finally(() => rm(folder, { recursive: true, force: true }));
}
