import { join, posix } from "node:path";
import type { Sandbox } from "../../sandbox/sandbox.ts";
import type { Server } from "./languages.ts";

export interface Installed {
  server: Server;
  /** The shell command that starts it. */
  command: string;
  /** The interpreter of the project's virtual environment. */
  python: string | undefined;
}

const PROJECT_FOLDERS = ["node_modules/.bin", ".venv/bin", "venv/bin"];

const quoted = (word: string) => (/^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`);

/** The folders above the files, deepest first, since a package's own install outranks the repository's. */
function foldersAbove(paths: string[]): string[] {
  const folders = paths.flatMap((path) => [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index)));
  return [...[...new Set(folders)].sort((a, b) => b.split("/").length - a.split("/").length).slice(-100), "."];
}

/** The first of the servers that the project has installed, or else that PATH has. Asks the sandbox, which has its own PATH. */
export async function locate(
  servers: Server[],
  paths: string[],
  { sandbox, root, signal }: { sandbox: Pick<Sandbox, "run">; root: string; signal?: AbortSignal },
): Promise<Installed | undefined> {
  const folders = foldersAbove(paths).flatMap((folder) => PROJECT_FOLDERS.map((name) => posix.join(folder, name)));
  const candidates = [...folders, ""].flatMap((folder) =>
    servers.map((server) => ({ server, program: posix.join(folder, server.program) })),
  );
  const pythons = folders.filter((folder) => folder.endsWith("venv/bin")).map((folder) => `${folder}/python`);
  const script = [
    ...pythons.map((python, at) => `[ -x ${quoted(python)} ] && echo python ${at}`),
    ...candidates.map(({ server: { works = "true" }, program }, at) => {
      const test = `command -v -- ${quoted(program)} && bash --norc -c ${quoted(works)} ${quoted(program)}`;
      return `{ ${test}; } >/dev/null 2>&1 && echo server ${at} && exit`;
    }),
  ].join("\n");
  const { output } = await sandbox.run({ script, timeoutSeconds: 60 }, signal);
  const found = candidates[Number(/^server (\d+)$/m.exec(output)?.[1])];
  const python = pythons[Number(/^python (\d+)$/m.exec(output)?.[1])];
  if (!found) return undefined;
  const command = `${quoted(found.program)} ${found.server.args}`.trim();
  return { server: found.server, command, python: python && join(root, python) };
}
