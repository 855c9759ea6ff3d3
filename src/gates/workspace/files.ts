import { execFile, type ExecFileException } from "node:child_process";
import { lstatSync } from "node:fs";
import { cp, lstat, rm } from "node:fs/promises";
import { promisify } from "node:util";

// These run outside the boundary, and only while no command can run on the folder. None follows a link.

const NOTHING_FOUND = 1;
const FOLDERS_PER_CALL = 100;

const system = (program: string, args: string[]) =>
  promisify(execFile)(program, args, { maxBuffer: Infinity, env: { PATH: process.env.PATH, LC_ALL: "C" } });

export const statsOf = (path: string) => lstatSync(path, { throwIfNoEntry: false });

export const remove = (path: string): Promise<void> => removeAll([path]);

export async function removeAll(paths: string[]): Promise<void> {
  const folders: string[] = [];
  for (const path of paths) {
    const stats = await lstat(path).catch(() => undefined);
    if (stats?.isDirectory()) folders.push(path);
    else await rm(path, { force: true });
  }
  while (folders.length > 0) {
    const some = folders.splice(0, FOLDERS_PER_CALL);
    // Node's own removal starts on every file at once: seconds and a hundred megabytes for a large tree.
    const removeSome = () => system("rm", ["-rf", "--", ...some]);
    // Commands can leave folders that their owner may not enter. Those that are gone already are no fault.
    await removeSome().catch(() => system("chmod", ["-Rf", "u+rwX", ...some]).then(removeSome, removeSome));
  }
}

/** Makes `to` what `from` is, or removes it if there is no `from`. */
export async function mirror(from: string, to: string): Promise<void> {
  await remove(to);
  const stats = statsOf(from);
  if (stats?.isFile()) await cp(from, to, { preserveTimestamps: true });
  // Several times faster than Node's copy on a folder of packages.
  else if (stats) await system("cp", ["-a", from, to]);
}

export async function find(folders: string[], ...tests: string[]): Promise<string[]> {
  return (await system("find", [...folders, ...tests, "-print0"])).stdout.split("\0").slice(0, -1);
}

/** The files in these folders that hold any of the strings, which go by stdin since they may be secret. */
export async function filesWith(strings: string[], folders: string[], kind: "text" | "any"): Promise<string[]> {
  const flags = ["-rlF", kind === "text" ? "-I" : "-a", "--null", "-D", "skip", "-f", "-"];
  const search = system("grep", [...flags, "--", ...folders]);
  search.child.stdin?.end(strings.join("\n"));
  const { stdout } = await search.catch((error: ExecFileException) => {
    if (error.code !== NOTHING_FOUND) throw error;
    return { stdout: "" };
  });
  return stdout.split("\0").slice(0, -1);
}
