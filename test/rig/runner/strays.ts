import { existsSync, readdirSync, readFileSync, readlinkSync } from "node:fs";

/** Sends a signal to a process that may have ended already. */
export function signal(pid: number, name: NodeJS.Signals) {
  try {
    process.kill(pid, name);
  } catch {
    // It is gone, which is what was wanted.
  }
}

/**
 * Kills what a step left running and returns the command lines. A stray is in the step's process group or works in
 * the job's own folder: the real runner's tracking variable would miss children with a scrubbed environment.
 */
export function sweep(leader: number, folder: string) {
  const pids = existsSync("/proc") ? readdirSync("/proc").filter((name) => /^\d+$/.test(name)) : [];
  const strays = pids.flatMap((pid) => inspect(Number(pid), leader, folder) ?? []);
  for (const pid of [-leader, ...strays.map((stray) => stray.pid)]) signal(pid, "SIGKILL");
  return strays.map(({ command }) => command);
}

function inspect(pid: number, leader: number, folder: string) {
  try {
    const inFolder = `${readlinkSync(`/proc/${pid}/cwd`)}/`.startsWith(`${folder}/`);
    const group = readFileSync(`/proc/${pid}/stat`, "utf8")
      .replace(/^.*\) /s, "")
      .split(" ")[2];
    if (!inFolder && Number(group) !== leader) return undefined;
    return { pid, command: readFileSync(`/proc/${pid}/cmdline`, "utf8").replaceAll("\0", " ").trim() };
  } catch {
    // It ended meanwhile, or belongs to someone else.
    return undefined;
  }
}
