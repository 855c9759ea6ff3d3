import { join } from "node:path";
import type { Setting } from "../gates/bench/bench.ts";
import { PreflightError } from "../gates/preflight-error.ts";
import { planOf, prepareBench } from "../gates/preflight.ts";
import type { Boundary } from "../sandbox/boundary.ts";
import type { Job } from "./job.ts";
import type { Shift } from "./shift.ts";

type Occasion = Pick<Shift, "job" | "stage" | "deadline" | "signal">;

export function boundaryOf(job: Job): Boundary {
  const { sandbox: mode, bundle, env } = job.setting;
  const { network, services } = job.config;
  const pass = job.config.env.map((name) => {
    const value = env[name];
    if (value === undefined)
      throw new Error(`The config's \`env\` names ${name}, which the job does not set. Set it, or remove it there.`);
    return [name, value] as const;
  });
  return { mode, bundle, env, allow: network.allow, ports: Object.values(services), pass: Object.fromEntries(pass) };
}

/** What the gates of the repository, or of a sibling, work with, given a commit that the remote has. */
export async function gateSetting(commit: string, shift: Occasion, member = shift.job.repos.home): Promise<Setting> {
  const { job } = shift;
  const { folder, name, config } = member;
  const [base, upstream] = await Promise.all([job.repos.lay(member, commit), job.repos.upstreamOf(member, commit)]);
  const timeUp = AbortSignal.timeout(Math.max(0, Math.ceil(shift.deadline - Date.now())));
  // Node 20 collects a timeout's signal that has no listener, and `AbortSignal.any` then never fires.
  timeUp.addEventListener("abort", () => job.log("warning", "The stage's time is up."));
  return {
    repository: job.repository,
    base,
    upstream,
    config,
    boundary: boundaryOf(job),
    dir: join(job.dir, "gates", folder),
    layout: job.repos.layoutOf(member),
    lfs: job.repos.lfsOf(member),
    isHidden: job.repos.hiddenIn(folder),
    setupEnv: job.setting.setupEnv,
    signal: AbortSignal.any([shift.signal, timeUp]),
    log: (line) => job.log("step", name ? `${name}: ${line}` : line),
  };
}

/** Proves that the sandbox, set-up, the gates' programs and the probe work on the target branch. */
export async function checkWorkshop(shift: Shift): Promise<void> {
  const { job } = shift;
  await job.clearing;
  const { lfs, ...setting } = await gateSetting((await job.repos.home.target()).commit, shift);
  try {
    const bench = await prepareBench(setting, await planOf(setting));
    job.clearUp(bench.clear());
  } catch (error) {
    if (!(error instanceof PreflightError && (await lfs?.isUsedIn(setting.base)))) throw error;
    job.log("warning", `Implementation will try this again with the Git LFS files downloaded. ${error.message}`);
  }
}
