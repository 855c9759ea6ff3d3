import { existsSync } from "node:fs";
import { mkdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { parseConfig } from "../../../src/config/parse.ts";
import { CONFIG_PATH } from "../../../src/config/schema.ts";
import { planFor } from "../../../src/gates/detect.ts";
import type { Step } from "../../../src/gates/plan.ts";
import { Remote } from "../../../src/git/remote.ts";
import { Repository } from "../../../src/git/repository.ts";
import { withLocalPrograms } from "../../../src/languages/common/shell.ts";
import { QUIET } from "../../../src/sandbox/environment.ts";
import { start } from "../../cli/project.ts";
import { git } from "../../rig/github/repository.ts";
import type { Replay } from "./replay.ts";

async function planOf({ root }: Replay, folder: string, env: NodeJS.ProcessEnv) {
  const repository = await Repository.create(join(folder, "git"), env);
  const base = await new Remote(repository.git, { url: `file://${root}` }).fetch("HEAD");
  const config = join(root, CONFIG_PATH);
  return planFor(repository, base, parseConfig(existsSync(config) ? await readFile(config, "utf8") : ""));
}

/**
 * Times the commands that Castle would run, as they are written, with an empty home and the machine's own network.
 * The gates run on the base first, so that their timed run on the commit has warm caches.
 */
export async function measurePlain(replay: Replay, folder: string, machine: NodeJS.ProcessEnv) {
  const [root, home] = [join(folder, "tree"), join(folder, "home")];
  await mkdir(home, { recursive: true });
  await git(folder, ["clone", "--quiet", replay.root, root]);
  const plan = await planOf(replay, folder, machine);
  const env = {
    ...machine,
    CI: "true",
    HOME: home,
    PATH: `${home}/.local/bin:${machine.PATH}`,
    MAVEN_OPTS: `-Duser.home=${home}`,
  };
  // Only so that the clone's code cannot change the machine. Nothing is proxied.
  const readOnly = ["--ro-bind", "/", "/", "--dev", "/dev", "--tmpfs", "/tmp", "--bind", folder, folder];
  const confined = ["bwrap", ...readOnly, "--unshare-pid", "--proc", "/proc", "--die-with-parent"];

  async function time(steps: Step[], more = {}) {
    const [began, failed] = [performance.now(), new Map<Step, string>()];
    for (const step of steps) {
      const command = [...confined, "bash", "-c", withLocalPrograms(step.run, step.dir)];
      const { code, stdout, stderr } = await start(command, { cwd: join(root, step.dir), env: { ...env, ...more } });
      if (code !== 0) failed.set(step, `${stdout}${stderr}`.slice(-2000));
    }
    return { seconds: (performance.now() - began) / 1000, failed };
  }

  const managers = plan.installers.flatMap(({ provide, dir }) => (provide ? { run: provide, dir } : []));
  const setUp = await time([...managers, ...plan.setup], QUIET);
  for (const [{ run }, output] of setUp.failed) throw new Error(`Set-up fails outside Castle: ${run}\n${output}`);
  const called = plan.gates.filter(({ isOnDemand, scope }) => (scope ? replay.paths.some(scope) : !isOnDemand));
  const { failed } = await time(called);
  await git(root, ["apply", replay.patch]);
  const gates = await time(called.filter((gate) => !(gate.isOptional && failed.has(gate))));
  return { setUpSeconds: plan.setup.length > 0 ? setUp.seconds : undefined, gateSeconds: gates.seconds };
}
