import { mkdtemp } from "node:fs/promises";
import { join } from "node:path";
import { WorkTree } from "../../git/work-tree.ts";
import { quote } from "../../languages/common/shell.ts";
import { openSandbox, type Sandbox } from "../../sandbox/sandbox.ts";
import type { Repos } from "../../workspace/repos.ts";
import type { Machine } from "../../workspace/tool-workspace.ts";
import type { ServerSettings } from "./settings.ts";

/** These download the server before they start it. */
const PACKAGE_MANAGER = /(?:^|[\s;&|(])(?:npx|npm|pnpm|pnpx|yarn|bunx?|deno|uvx?|pipx?|go|cargo|dnx|dotnet)(?:\s|$)/;

/** A server's own sandbox. It holds the default branch, since code that a role wrote must never get the server's secrets. */
export async function openServerSandbox(
  name: string,
  { command = "", env: pass, allow }: ServerSettings,
  { repository, trusted, config }: Pick<Repos, "repository" | "trusted" | "config">,
  { dir, sandbox: mode, bundle, env }: Machine,
): Promise<Sandbox> {
  const folder = await mkdtemp(join(dir, "mcp-"));
  const folders = { root: join(folder, "tree"), home: join(folder, "home") };
  await WorkTree.checkOut(repository, trusted.commit, { root: folders.root, isHidden: trusted.isHidden });
  const programs = [...config.programs, ...command.split(/[\s;&|()]+/)];
  const network = { allow, allowKey: `mcp.${name}.allow`, ports: [], lacksRegistries: !PACKAGE_MANAGER.test(command) };
  return openSandbox({ mode, bundle, env, pass, programs, ...network }, folders);
}

/** With `-u`, a variable that the server was not given is an error and not an empty word. */
export const scriptOf = ({ command, args }: ServerSettings): string =>
  [`set -u; ${command}`, ...args.map(quote)].join(" ");
