import { spawnSync } from "node:child_process";

export const installed = (program) => spawnSync("sh", ["-c", 'command -v "$0"', program]).status === 0;

/** Skips the running test, naming the programs that it lacks. */
export function needs(test, ...programs) {
  const missing = programs.filter((program) => !installed(program));
  test.skip(missing.length > 0, `needs ${missing.join(", ")}`);
}
