import { posix } from "node:path";
import type { Sandbox } from "../sandbox/sandbox.ts";
import type { Setting } from "./bench/bench.ts";
import { nearest } from "../languages/common/folders.ts";
import type { Formatter } from "./plan.ts";
import { quote, withLocalPrograms } from "../languages/common/shell.ts";

const FILES_PER_CALL = 200;
const SECONDS = 120;

/**
 * Gives each file to the innermost formatter that takes its kind, and returns whether any did. A failure is logged;
 * the gates judge the result.
 */
export async function format(
  sandbox: Sandbox,
  paths: string[],
  formatters: Formatter[],
  { signal, log }: Pick<Setting, "signal" | "log">,
): Promise<boolean> {
  const formatterOf = (path: string) => {
    const able = formatters.filter(({ files }) => files.test(path));
    const dir = nearest(
      able.map((formatter) => formatter.dir),
      path,
    );
    return able.findLast((formatter) => formatter.dir === dir);
  };
  for (const formatter of formatters) {
    const { dir, run } = formatter;
    const files = paths
      .filter((path) => formatterOf(path) === formatter)
      .map((path) => posix.relative(dir, path).replace(/^-/, "./-"));
    for (let start = 0; start < files.length; start += FILES_PER_CALL) {
      const batch = files
        .slice(start, start + FILES_PER_CALL)
        .map(quote)
        .join(" ");
      // Given no file, most formatters would take the whole project.
      const existing = `for file in ${batch}; do [ -f "$file" ] && [ ! -L "$file" ] && set -- "$@" "$file"; done; [ $# = 0 ] && exit`;
      const script = withLocalPrograms(`${existing}\n${run}`, dir);
      const { exitCode, output } = await sandbox.run({ script, dir, timeoutSeconds: SECONDS }, signal);
      if (exitCode !== 0) log(`The formatter failed with exit code ${exitCode}: ${output.trim().slice(0, 300)}`);
    }
  }
  return paths.some(formatterOf);
}
