import { randomBytes } from "node:crypto";
import { closeSync, mkdirSync, openSync, rmSync, writeSync } from "node:fs";
import { join } from "node:path";
import { Digester } from "./digest.ts";
import { runShell } from "./shell.ts";
import type { Arguments, ToolResult } from "./toolbox.ts";
import type { Workspace } from "./workspace.ts";

const DEFAULT_SECONDS = 120;
const MAX_SECONDS = 3600;
const OUTPUT_CHARS = 10_000;
const LOG_MEGABYTES = 100;

export const secondsFor = ({ timeout }: Arguments<"bash">) =>
  timeout && timeout > 0 ? Math.min(timeout, MAX_SECONDS) : DEFAULT_SECONDS;

export async function bash(
  workspace: Required<Workspace>,
  args: Arguments<"bash">,
  signal?: AbortSignal,
): Promise<ToolResult> {
  const command = { script: args.command, timeoutSeconds: secondsFor(args) };
  const digester = new Digester(OUTPUT_CHARS);
  const log = new Log(join(workspace.home, "logs"));
  const onOutput = (text: string) => {
    digester.push(text);
    log.append(text);
  };
  const { exitCode, timedOut } = await runShell(workspace, command, onOutput, signal).finally(() =>
    log.close({ keep: digester.isPartial }),
  );

  const parts = [digester.finish().trimEnd()];
  if (digester.isPartial) parts.push(`[${log.isWhole ? "full log" : "start of the log"}: ${log.path}]`);
  if (timedOut)
    parts.push(`[killed after ${command.timeoutSeconds} s; raise timeout, or end a server's command with &]`);
  else if (exitCode !== 0) parts.push(`[exit ${exitCode}]`);
  return { text: parts.filter(Boolean).join("\n") || "(no output)", isError: exitCode !== 0 };
}

/** Written synchronously, which holds a flood of output back instead of queueing it in memory. */
class Log {
  readonly path: string;
  readonly #file: number;
  #room = LOG_MEGABYTES * 1_000_000;

  constructor(folder: string) {
    mkdirSync(folder, { recursive: true });
    this.path = join(folder, `${randomBytes(4).toString("hex")}.log`);
    this.#file = openSync(this.path, "wx");
  }

  get isWhole(): boolean {
    return this.#room > 0;
  }

  append(text: string): void {
    try {
      if (this.#room > 0) this.#room -= writeSync(this.#file, text);
    } catch {
      // On a full disk the digest is still worth having.
      this.#room = 0;
    }
  }

  close({ keep }: { keep: boolean }): void {
    closeSync(this.#file);
    if (!keep) rmSync(this.path, { force: true });
  }
}
