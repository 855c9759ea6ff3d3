import type { Config } from "../../config/schema.ts";
import { planFor } from "../../gates/detect.ts";
import { Listing } from "../../languages/common/listing.ts";
import type { Plan } from "../../gates/plan.ts";
import { findCheckout } from "../../local/checkout.ts";
import { withHead } from "../../local/head.ts";
import { outputOf } from "../locate.ts";
import { toolchainsOf, type Toolchain } from "./toolchain.ts";

export interface Project extends Pick<Plan, "setup" | "gates"> {
  toolchains: Toolchain[];
}

/** What a job would detect at the clone's HEAD. */
export async function detectProject(root: string, env: NodeJS.ProcessEnv, config: Config): Promise<Project> {
  if (!(await outputOf({ cwd: root, env }, "git", "rev-parse", "--verify", "HEAD")))
    return { setup: [], gates: [], toolchains: [] };
  return withHead(await findCheckout(root), env, async (repository, head) => {
    const [plan, listing, [toolVersions = ""]] = await Promise.all([
      planFor(repository, head, config),
      Listing.of(repository, head, []),
      repository.read(head, [".tool-versions"]),
    ]);
    return { setup: plan.setup, gates: plan.gates, toolchains: toolchainsOf(listing, plan, toolVersions) };
  });
}
