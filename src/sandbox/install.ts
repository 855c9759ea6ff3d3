import { existsSync } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";
import { getExecOutput } from "@actions/exec";
import { proxyVariables } from "../proxy/proxy.ts";
import { digest } from "../tools/digest.ts";
import { SandboxError, type Boundary } from "./boundary.ts";

export const ALLOW_NAMESPACES = ["sysctl", "-w", "kernel.apparmor_restrict_unprivileged_userns=0"];
const INSTALL = ["apt-get", "install", "-y", "--no-install-recommends", "-o", "DPkg::Lock::Timeout=60", "bubblewrap"];

/** The path of a program on this PATH. */
export const locate = (program: string, { PATH = "" }: NodeJS.ProcessEnv) =>
  PATH.split(delimiter)
    .map((folder) => join(folder, program))
    .find((path) => isAbsolute(path) && existsSync(path));

/** An install changes the machine, so it is only for a runner that is thrown away after the job. */
export const mayInstall = ({ mode, env }: Pick<Boundary, "mode" | "env">): boolean =>
  mode === "on" && env.RUNNER_ENVIRONMENT === "github-hosted" && process.platform === "linux";

const installs = new WeakMap<NodeJS.ProcessEnv, Promise<void>>();

/** Once a job, however many sandboxes wait for it. */
export function installSandbox(env: NodeJS.ProcessEnv): Promise<void> {
  const installing = installs.get(env) ?? install(env);
  installs.set(env, installing);
  return installing;
}

async function install(env: NodeJS.ProcessEnv): Promise<void> {
  const sudo = locate("sudo", env);
  const isMissing = !locate("bwrap", env);
  if (!sudo && isMissing) {
    throw new SandboxError(
      "The sandbox needs bubblewrap, and this runner has no sudo to install it with. " +
        "Install it in an earlier step, or use a runner that has sudo, such as ubuntu-latest.",
    );
  }
  if (!sudo) return;
  const proxy = proxyVariables(env);
  const kept = proxy ? [`--preserve-env=${Object.keys(proxy).join()}`] : [];
  const options = { env: { PATH: env.PATH ?? "", ...proxy }, silent: true, ignoreReturnCode: true };
  const asRoot = (args: string[]) => getExecOutput(`"${sudo}"`, ["-n", ...kept, ...args], options);

  // The image's package lists usually work, but may name a version that the mirror has dropped.
  if (isMissing && (await asRoot(INSTALL)).exitCode !== 0) {
    await asRoot(["apt-get", "update"]);
    const { exitCode, stderr } = await asRoot(INSTALL);
    if (exitCode !== 0) {
      throw new SandboxError(
        `Could not install bubblewrap: ${digest(stderr, 500).trim()}\nRun the job again, or install it in an earlier step.`,
      );
    }
  }
  // Older images have no such setting and need none, so a failure here is ignored.
  await asRoot(ALLOW_NAMESPACES);
}
