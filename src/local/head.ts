import { tmpdir } from "node:os";
import { join } from "node:path";
import { withTempFolder } from "../base/temp-folder.ts";
import { Remote } from "../git/remote.ts";
import { Repository } from "../git/repository.ts";
import type { Checkout } from "./checkout.ts";

/** Calls `use` with a temporary repository that has the commit at the checkout's HEAD. */
export async function withHead<T>(
  checkout: Checkout,
  env: NodeJS.ProcessEnv,
  use: (repository: Repository, head: string) => Promise<T>,
): Promise<T> {
  return withTempFolder(join(env.TMPDIR ?? tmpdir(), "castle-"), async (dir) => {
    const repository = await Repository.create(dir, env, checkout.lender);
    return use(repository, (await new Remote(repository.git, checkout).fetch("HEAD")) ?? "HEAD");
  });
}
