import { mkdtemp, readdir, realpath } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { remove } from "../gates/workspace/files.ts";
import { GitError } from "../git/git.ts";
import { RefStore } from "../git/ref-store.ts";
import { Remote } from "../git/remote.ts";
import { Repository } from "../git/repository.ts";
import { MEMORY_REF } from "../pipeline/memory/lessons.ts";
import { LOCAL_QUOTA_REF, QUOTA_REF } from "../pipeline/quota.ts";
import type { Machine } from "../workspace/tool-workspace.ts";
import type { JobOptions } from "./options.ts";
import { PREFLIGHT_REF } from "./preflight-cache.ts";

const GIT = "git";

/** Calls `use` with a new folder for one job, and removes it afterwards. */
export async function withJobDirectory<T>({ temp, log }: JobOptions, use: (dir: string) => Promise<T>): Promise<T> {
  const dir = await realpath(await mkdtemp(join(temp ?? tmpdir(), "castle-")));
  try {
    return await use(dir);
  } finally {
    await remove(dir).catch((error: Error) => log("warning", `${dir} is left behind: ${error.message}`));
  }
}

/** Makes room on a full disk. Only the git objects stay. */
export async function removeWorkTrees({ dir, kept }: Machine): Promise<void> {
  await kept?.clear();
  for (const name of await readdir(dir)) if (name !== GIT) await remove(join(dir, name));
}

/** Fetches what every job starts with: the default branch, and Castle's own refs. */
export async function fetchInto(dir: string, { address, at, recordRef, isHosted, lender, env }: JobOptions) {
  const repository = await Repository.create(join(dir, GIT), env, lender);
  const remote = new Remote(repository.git, address);
  const quotaRef = isHosted ? QUOTA_REF : LOCAL_QUOTA_REF;
  const refs = [recordRef, quotaRef, MEMORY_REF, ...(isHosted ? [PREFLIGHT_REF] : [])];
  const [head, ...commits] = await remote.fetchWith(at?.code ?? "HEAD", refs);
  if (at && at.config !== at.code) await remote.fetch(at.config);
  const storeAt = (ref: string) => new RefStore(repository, remote, ref).hold(commits[refs.indexOf(ref)]);
  // Only a hosted repository remembers that its preflight has passed.
  const preflight = isHosted ? storeAt(PREFLIGHT_REF) : undefined;
  const stores = { record: storeAt(recordRef), quota: storeAt(quotaRef), memory: storeAt(MEMORY_REF), preflight };
  return { repository, remote, head, stores };
}

/** The owner's `.github` repository, if there is one that this token can read. */
export async function fetchOrganisation(dir: string, { organisation, env }: JobOptions) {
  if (!organisation) return undefined;
  const repository = await Repository.create(join(dir, "organisation"), env);
  const commit = await new Remote(repository.git, organisation).fetch("HEAD").catch((error: unknown) => {
    if (error instanceof GitError && /not found|error: 403/i.test(error.stderr)) return undefined;
    throw error;
  });
  return commit === undefined ? undefined : { repository, commit };
}
