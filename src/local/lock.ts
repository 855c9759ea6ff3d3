import { spawnSync } from "node:child_process";
import { closeSync, constants, mkdirSync, openSync } from "node:fs";
import { dirname } from "node:path";

/** Flags with which opening a file also locks it. Node passes them on, but has no names for them. */
const EXCLUSIVE: Partial<Record<NodeJS.Platform, number>> = {
  darwin: 0x20 | constants.O_NONBLOCK,
  win32: 0x10000000,
};

/**
 * Takes the operating system's lock on a file, and returns what gives it up; or nothing if another process has it.
 * The lock ends with the process however that ends, and lasts while it is only suspended.
 */
export function tryLock(path: string): (() => void) | undefined {
  mkdirSync(dirname(path), { recursive: true });
  const exclusive = EXCLUSIVE[process.platform];
  let file: number;
  try {
    file = openSync(path, constants.O_RDWR | constants.O_CREAT | (exclusive ?? 0));
  } catch (error) {
    if (["EAGAIN", "EBUSY"].includes((error as NodeJS.ErrnoException).code ?? "")) return undefined;
    throw error;
  }
  if (exclusive !== undefined || flock(file)) return () => closeSync(file);
  closeSync(file);
  return undefined;
}

/** The lock belongs to the open file, so it stays with this process when `flock` has ended. */
function flock(file: number): boolean {
  const { status, stderr, error } = spawnSync("flock", ["-n", "3"], {
    stdio: ["ignore", "ignore", "pipe", file],
    env: { PATH: `/usr/bin:/bin:${process.env.PATH}` },
    encoding: "utf8",
  });
  if (status === 0 || (status === 1 && !stderr)) return status === 0;
  throw new Error(`Castle cannot lock the issue with flock, from util-linux: ${error?.message ?? stderr.trim()}`);
}
