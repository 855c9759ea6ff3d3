import { randomInt } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";

// A daemon leaves its process group and may clear its environment, but it keeps its resource limits.
// Linux no longer enforces the limit on file locks, so a random one marks all that a worker starts.

export const newMark = () => randomInt(2 ** 40, 2 ** 48);

export const marked = (mark: number, command: string[]) => [
  ...["bash", "--norc", "-c", 'ulimit -S -x "$0" 2>/dev/null; exec "$@"', String(mark)],
  ...command,
];

/** Kills every other process that carries the mark. */
export function endMarked(mark: number): void {
  if (!existsSync("/proc/self/limits")) return;
  const limit = new RegExp(`^Max file locks +${mark} `, "m");
  const ended = new Set([String(process.pid)]);
  // One may fork while the list is read, so go round until nothing new turns up.
  for (let before = 0; before < ended.size;) {
    before = ended.size;
    for (const pid of readdirSync("/proc").filter((name) => /^\d+$/.test(name) && !ended.has(name))) {
      try {
        if (!limit.test(readFileSync(`/proc/${pid}/limits`, "utf8"))) continue;
        ended.add(pid);
        process.kill(Number(pid), "SIGKILL");
      } catch {
        // It has gone by itself, or it is another user's.
      }
    }
  }
}
