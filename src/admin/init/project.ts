import type { Config } from "../../config/schema.ts";
import { planFor } from "../../gates/detect.ts";
import type { Plan } from "../../gates/plan.ts";
import type { DevServer } from "../../languages/common/dev-server.ts";
import { Listing } from "../../languages/common/listing.ts";
import type { Toolchain } from "../../languages/common/toolchain.ts";
import { LANGUAGES } from "../../languages/index.ts";
import { findCheckout } from "../../local/checkout.ts";
import { withHead } from "../../local/head.ts";
import { outputOf } from "../locate.ts";

export interface Project extends Pick<Plan, "setup" | "gates"> {
  toolchains: Toolchain[];
  devServer?: DevServer;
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
    // Beside a back end's own server, JavaScript's only serves the assets.
    const servers = LANGUAGES.flatMap(({ devServer }) => devServer?.(listing) ?? []);
    const devServer = servers.find(({ command }) => !/^(npm|pnpm|yarn) /.test(command)) ?? servers[0];
    return { setup: plan.setup, gates: plan.gates, toolchains: toolchainsOf(listing, plan, toolVersions), devServer };
  });
}

function toolchainsOf(listing: Listing, { setup, installers, gates }: Plan, toolVersions: string): Toolchain[] {
  const runs = [...setup, ...gates].map(({ run }) => run).concat(installers.map(({ install }) => install));
  const survey = { listing, toolVersions, commands: runs.map((run) => `${run} \n`).join("") };
  return LANGUAGES.flatMap(({ toolchain }) => toolchain?.(survey) ?? []);
}
