import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Remote } from "../git/remote.ts";
import { Repository } from "../git/repository.ts";
import type { Checkout } from "./checkout.ts";

/** Calls `use` with a temporary repository that has the commit at the checkout's HEAD. */
export async function withHead<T>(
  checkout: Checkout,
  env: NodeJS.ProcessEnv,
  use: (repository: Repository, head: string) => Promise<T>,
): Promise<T> {
  const dir = await mkdtemp(join(env.TMPDIR ?? tmpdir(), "castle-"));
  try {
    const repository = await Repository.create(dir, env, checkout.lender);
    return await use(repository, (await new Remote(repository.git, checkout).fetch("HEAD")) ?? "HEAD");
  } finally {
    await rm(dir, { recursive: true, force: true });
  }
}
