import { existsSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, isAbsolute, join } from "node:path";
import { proxyVariables } from "../proxy/use-proxy.ts";
import { digest } from "../tools/digest.ts";
import { SandboxError, type Boundary } from "./boundary.ts";

export const ALLOW_NAMESPACES = ["sysctl", "-w", "kernel.apparmor_restrict_unprivileged_userns=0"];
const INSTALL = ["apt-get", "install", "-y", "--no-install-recommends", "-o", "DPkg::Lock::Timeout=60", "bubblewrap"];

/**
 * Unpacks the distribution's bubblewrap in the current folder. An install spends its time on the index of every package,
 * on dpkg's database and on triggers. Here apt sees one entry of each list, and still checks the download against it
 * and refuses a source that is not signed.
 */
export const UNPACK = `eval "$(apt-config shell lists Dir::State::lists/d)"
mkdir -p lists/partial
ln -s "$lists"*Release lists
for list in "$lists"*_main_binary-*_Packages*; do
  name=\${list##*/}
  /usr/lib/apt/apt-helper cat-file "$list" | grep -x -A100 'Package: bubblewrap' | sed '/^$/q' >"lists/\${name%_Packages*}_Packages"
done
apt-get download -o Dir::State::lists="$PWD/lists" -o Dir::State::status=/dev/null -o Dir::Cache="$PWD" bubblewrap
dpkg-deb --extract bubblewrap_*.deb .`;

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
  if (!sudo) return;
  const { getExecOutput } = await import("@actions/exec");
  const proxy = proxyVariables(env);
  const kept = proxy ? [`--preserve-env=${Object.keys(proxy).join()}`] : [];
  const options = { env: { PATH: env.PATH ?? "", ...proxy }, silent: true, ignoreReturnCode: true };
  const asRoot = (args: string[]) => getExecOutput(`"${sudo}"`, ["-n", ...kept, ...args], options);

  if (!locate("bwrap", env)) {
    const cwd = await mkdtemp(join(tmpdir(), "castle-bubblewrap-"));
    const unpacked = await getExecOutput("bash", ["--norc", "-ec", UNPACK], { ...options, cwd });
    if (unpacked.exitCode === 0) await asRoot(["install", join(cwd, "usr/bin/bwrap"), "/usr/bin"]);
    await rm(cwd, { recursive: true, force: true });
  }
  // The image's package lists usually do, but may name a version that the mirror has dropped.
  if (!locate("bwrap", env)) {
    await asRoot(["apt-get", "update"]);
    const { exitCode, stderr } = await asRoot(INSTALL);
    if (exitCode !== 0) {
      throw new SandboxError(
        `Could not install bubblewrap: ${digest(stderr, 500).trim()}\nRun the job again, or install it in an earlier step.`,
      );
    }
  }
  // Older images have no such setting and need none, so the sandbox that follows is the judge.
  await asRoot(ALLOW_NAMESPACES);
}
