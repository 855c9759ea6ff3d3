import { join } from "node:path";
import type { Config } from "../config/schema.ts";
import type { GateOptions } from "../gates/options.ts";
import { isOnFork } from "../pipeline/their-pull.ts";
import type { Boundary } from "../sandbox/boundary.ts";
import type { Repos } from "./repos.ts";
import type { Machine } from "./tool-workspace.ts";

/** What it takes to run a repository's commands. */
export interface CommandContext {
  repos: Repos;
  machine: Machine;
  /** When the stage's time is up, in milliseconds since 1970. */
  deadline: number;
  signal: AbortSignal;
}

function boundaryOf({ sandbox: mode, bundle, env }: Machine, config: Config): Boundary {
  const { network, services } = config;
  const pass = config.env.map((name) => {
    const value = env[name];
    if (value === undefined)
      throw new Error(`The config's \`env\` names ${name}, which the job does not set. Set it, or remove it there.`);
    return [name, value] as const;
  });
  return { mode, bundle, env, allow: network.allow, ports: Object.values(services), pass: Object.fromEntries(pass) };
}

/** What the gates of the repository, or of a sibling, work with, given a commit that the remote has. */
export async function gateOptions(
  context: CommandContext,
  commit: string,
  repo = context.repos.home,
): Promise<GateOptions> {
  const { repos, machine, deadline, signal } = context;
  const { folder, name, config } = repo;
  const { state } = repos;
  if (isOnFork(state) && machine.sandbox === "off")
    throw new Error("A fork's code runs only in the sandbox, and the workflow has `sandbox: off`.");
  // Set-up runs the target's code, and any writer can make a branch to be a pull request's target.
  const target = state.theirPull?.task?.target;
  const hasNoSecrets = isOnFork(state) || (target !== undefined && !repos.targets.includes(target));
  const [base, upstream] = await Promise.all([repos.composeTree(repo, commit), repos.upstreamOf(repo, commit)]);
  const timeUp = AbortSignal.timeout(Math.max(0, Math.ceil(deadline - Date.now())));
  // Node 20 collects a timeout's signal that has no listener, and `AbortSignal.any` then never fires.
  timeUp.addEventListener("abort", () => repos.log("warning", "The stage's time is up."));
  return {
    repository: repos.repository,
    base,
    upstream,
    config,
    boundary: boundaryOf(machine, repos.config),
    dir: join((machine.kept ?? machine).dir, "gates", folder),
    layout: repos.layoutOf(repo),
    lfs: repos.lfsOf(repo),
    isHidden: repos.hiddenIn(folder),
    setupEnv: machine.setupEnv,
    hasNoSecrets,
    signal: AbortSignal.any([signal, timeUp]),
    log: (line) => repos.log("step", name ? `${name}: ${line}` : line),
  };
}
