import type { Sandbox } from "../sandbox/sandbox.ts";
import type { Step } from "./plan.ts";
import { REPORTS } from "../languages/common/runner.ts";
import { FAILED_LINK } from "./runners.ts";
import { withLocalPrograms } from "../languages/common/shell.ts";

/** A sandbox with a tree laid out in it. */
export interface Site {
  sandbox: Sandbox;
  root: string;
  signal: AbortSignal;
}

export interface Ending {
  exitCode: number;
  timedOut: boolean;
  seconds: number;
  /** Empty for a command that passed. */
  digest: string;
}

export const LOG = `"${REPORTS}/log"`;

/** Runs a command with its output in a file, since a runner's can be longer than a sandbox hands back. */
export async function execute({ sandbox, signal }: Site, { run, dir }: Step, timeoutSeconds: number) {
  const fresh = `rm -rf "${REPORTS}"; mkdir "${REPORTS}"; touch "${REPORTS}/start"; sleep 0.01; exec >>${LOG} 2>&1`;
  return sandbox.run({ script: `${fresh}\n${withLocalPrograms(run, dir)}`, dir, timeoutSeconds }, signal);
}

export async function digestOf({ sandbox, signal, root }: Site): Promise<string> {
  const command = `grep -avE '${FAILED_LINK}:|/\\.castle"' ${LOG}; true`;
  const { text } = await sandbox.call("bash", { command }, signal);
  return text.replace(/\n\[(full|start of the) log: .*\]$|^\(no output\)$/, "").replaceAll(`${root}/`, "");
}

export async function runStep(site: Site, step: Step, timeoutSeconds: number): Promise<Ending> {
  const { output, ...ending } = await execute(site, step, timeoutSeconds);
  return { ...ending, digest: ending.exitCode === 0 ? "" : output || (await digestOf(site)) };
}
