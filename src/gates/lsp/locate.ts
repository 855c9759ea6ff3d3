import { realpathSync } from "node:fs";
import { join, posix } from "node:path";
import type { Sandbox } from "../../sandbox/sandbox.ts";
import { awaitDownload, planDownload } from "../../tools/download.ts";
import { PROGRAM_FOLDERS, quote } from "../../languages/common/shell.ts";
import type { Server } from "./languages.ts";

export interface Installed {
  server: Server;
  /** The shell command that starts it. */
  command: string;
  /** The command as it is shown in results. */
  shown: string;
  /** The interpreter of the project's virtual environment. */
  interpreter: string | undefined;
}

/** The folders above the files, deepest first, since a package's own install outranks the repository's. */
function foldersAbove(paths: string[]): string[] {
  const folders = paths.flatMap((path) => [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index)));
  return [...[...new Set(folders)].sort((a, b) => b.split("/").length - a.split("/").length).slice(-100), "."];
}

interface Search {
  sandbox: Pick<Sandbox, "run">;
  root: string;
  env: NodeJS.ProcessEnv;
  signal?: AbortSignal;
}

/** The first of the servers that the project has installed, or else that the sandbox's PATH has, or else a download. */
export async function locate(
  servers: Server[],
  paths: string[],
  { sandbox, root, env, signal }: Search,
): Promise<Installed | { fault: string } | undefined> {
  const names = [...PROGRAM_FOLDERS, ...servers.flatMap((server) => server.folders ?? [])];
  const folders = foldersAbove(paths).flatMap((folder) => names.map((name) => posix.join(folder, name)));
  const candidates = [...folders, ""].flatMap((folder) =>
    servers.map((server) => ({ server, program: posix.join(folder, server.program) })),
  );
  const interpreters = folders.flatMap((folder) =>
    servers.flatMap(({ interpreter }) => (interpreter ? `${folder}/${interpreter}` : [])),
  );
  const script = [
    ...interpreters.map((path, at) => `[ -x ${quote(path)} ] && echo interpreter ${at}`),
    ...candidates.map(({ server: { works = "true" }, program }, at) => {
      const test = `command -v -- ${quote(program)} && bash --norc -c ${quote(works)} ${quote(program)}`;
      return `{ ${test}; } >/dev/null 2>&1 && echo server ${at} && exit`;
    }),
  ].join("\n");
  const { output } = await sandbox.run({ script, timeoutSeconds: 60 }, signal);
  const found = candidates[Number(/^server (\d+)$/m.exec(output)?.[1])];
  const inProject = interpreters[Number(/^interpreter (\d+)$/m.exec(output)?.[1])];
  const interpreter = inProject && join(root, inProject);
  if (!found) return downloaded(servers, paths, env, interpreter);
  const command = `${quote(found.program)} ${found.server.args}`.trim();
  return { server: found.server, command, shown: command, interpreter };
}

async function downloaded(servers: Server[], paths: string[], env: NodeJS.ProcessEnv, interpreter: string | undefined) {
  for (const server of servers) {
    const release = server.release?.(paths);
    if (!release) continue;
    try {
      const program = await awaitDownload(planDownload(release, env));
      // The runner's own Node may be missing or old.
      const words = program.endsWith(".js") ? [realpathSync(process.execPath), program] : [program];
      const command = `${words.map(quote).join(" ")} ${server.args}`;
      return { server, command, shown: `${server.program} ${server.args}`, interpreter };
    } catch (error) {
      return { fault: `${server.program} is not installed, and ${error instanceof Error ? error.message : ""}` };
    }
  }
  return undefined;
}
