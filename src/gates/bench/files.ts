import { execFile } from "node:child_process";
import { lstatSync } from "node:fs";
import { cp, rm } from "node:fs/promises";
import { promisify } from "node:util";

// These run outside the boundary, and only while no sandbox is open on the folder. None follows a link.

const system = (program: string, args: string[]) => promisify(execFile)(program, args, { maxBuffer: Infinity });

export const statsOf = (path: string) => lstatSync(path, { throwIfNoEntry: false });

export async function remove(path: string): Promise<void> {
  try {
    await rm(path, { recursive: true, force: true });
  } catch {
    // Commands can leave folders that their owner may not enter.
    await system("chmod", ["-R", "u+rwX", path]);
    await rm(path, { recursive: true, force: true });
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

export async function textFilesWith(text: string, folders: string[]): Promise<string[]> {
  // grep exits with 1 when it finds nothing.
  const { stdout } = await system("grep", ["-rlIF", "--null", "--", text, ...folders]).catch(
    (error: { stdout: string }) => error,
  );
  return stdout.split("\0").slice(0, -1);
}
