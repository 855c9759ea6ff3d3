import { rmSync } from "node:fs";
import { mkdtemp } from "node:fs/promises";
import { constants, tmpdir } from "node:os";
import { join } from "node:path";
import { connect, type Connection, type Terminal } from "../locate.ts";
import { HostedSource } from "./hosted.ts";
import { LocalSource } from "./local.ts";
import { RecordReader } from "./record-reader.ts";
import type { Opener } from "./source.ts";

let scratch: Promise<string> | undefined;

/** Removed when the process exits, by Ctrl-C too, since it holds copies of private records. */
export function scratchFolder({ env }: Terminal): Promise<string> {
  return (scratch ??= mkdtemp(join(env.TMPDIR ?? tmpdir(), "castle-")).then((folder) => {
    process.once("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const)
      process.once(signal, () => process.exit(128 + constants.signals[signal]));
    return folder;
  }));
}

const openerFor =
  (terminal: Terminal): Opener =>
  async (origin) =>
    RecordReader.open(await scratchFolder(terminal), origin, terminal.env);

export async function hostedSource(terminal: Terminal, repository?: string): Promise<HostedSource> {
  return HostedSource.open(await connect(terminal, repository), openerFor(terminal));
}

export const hostedSources = (terminal: Terminal, connections: Connection[]): Promise<HostedSource[]> =>
  Promise.all(connections.map((each) => HostedSource.open(each, openerFor(terminal), connections.length)));

export const localSource = (terminal: Terminal): Promise<LocalSource | undefined> =>
  LocalSource.open(terminal, openerFor(terminal));
