import { join } from "node:path";
import { openGates, type Gates } from "../gates/gates.ts";
import { WorkTree } from "../git/work-tree.ts";
import { checkSandbox, openSandbox, type Boundary, type Sandbox } from "../sandbox/sandbox.ts";
import type { Toolbox } from "../tools/toolbox.ts";
import type { Job } from "./job.ts";
import type { Shift } from "./shift.ts";

/** Where the developer works: a work tree with its dependencies, a sandbox around it, and the gates next door. */
export interface Workshop {
  tree: WorkTree;
  sandbox: Sandbox;
  toolbox: Toolbox;
  gates: Gates;
  close(): Promise<void>;
}

function boundaryOf(job: Job): Boundary {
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

async function gatesOn(base: string, shift: Shift): Promise<Gates> {
  const { job } = shift;
  const boundary = boundaryOf(job);
  await checkSandbox(boundary);
  const timeUp = AbortSignal.timeout(Math.max(0, Math.ceil(shift.deadline - Date.now())));
  // Node 20 collects a timeout's signal that has no listener, and `AbortSignal.any` then never fires.
  timeUp.addEventListener("abort", () => job.log("warning", "The stage's time is up."));
  return openGates({
    repository: job.repository,
    base,
    config: job.config,
    boundary,
    dir: join(job.dir, "gates"),
    setupEnv: job.setting.setupEnv,
    signal: AbortSignal.any([shift.signal, timeUp]),
    log: (line) => job.log("step", line),
  });
}

/** Proves that the sandbox, set-up, the gates' programs and the probe work on the default branch. */
export async function checkWorkshop(shift: Shift): Promise<void> {
  const gates = await gatesOn(shift.job.trusted.commit, shift);
  gates.baseline.catch(() => undefined);
  await gates.close();
}

export async function openWorkshop(shift: Shift): Promise<Workshop> {
  const { job } = shift;
  const { base, head } = job.work;
  const gates = await gatesOn(base, shift);
  let isOpen = true;
  gates.baseline.catch((error: Error) => isOpen && error.name !== "TimeoutError" && shift.abort(error));
  const closeGates = () => {
    isOpen = false;
    return gates.close();
  };
  try {
    const home = join(job.dir, "home");
    const tree = await WorkTree.checkOut(job.repository, base, {
      root: join(job.dir, "work"),
      isHidden: job.trusted.isHidden,
    });
    await tree.addThrowawayGit(base);
    await gates.equip({ tree, home }, head.sha);
    const sandbox = await openSandbox(boundaryOf(job), { root: tree.root, home });
    const toolbox: Toolbox = {
      call: (name, args, signal) =>
        name === "bash" ? gates.turn(() => sandbox.call(name, args, signal)) : sandbox.call(name, args, signal),
    };
    return {
      tree,
      sandbox,
      toolbox,
      gates,
      close: () => Promise.all([sandbox.close(), closeGates()]).then(() => undefined),
    };
  } catch (error) {
    await closeGates();
    throw error;
  }
}
