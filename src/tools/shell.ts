import { execFile, spawn, type ChildProcess, type StdioOptions } from "node:child_process";
import { once } from "node:events";
import { closeSync, constants, mkdirSync, openSync, statSync, unlinkSync } from "node:fs";
import { Socket } from "node:net";
import { constants as os, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setImmediate } from "node:timers/promises";
import { promisify } from "node:util";
import { orElse } from "../base/or-else.ts";
import { ToolError, type Workspace } from "./workspace.ts";

export interface Script {
  script: string;
  dir?: string;
  env?: Record<string, string>;
  /** A command that the shell is started through. */
  launcher?: string[];
}

export interface Command extends Script {
  timeoutSeconds: number;
  /** A file, from the home folder, that takes the output instead of the caller. */
  log?: string;
}

const groups = new Set<number>();

/** Starts a script as the leader of its own process group, so that it can be ended with its children. */
export function startShell(
  workspace: Workspace,
  { script, dir = ".", env, launcher = [] }: Script,
  stdio: StdioOptions,
): ChildProcess {
  const cwd = resolve(workspace.root, dir);
  if (!statSync(cwd, { throwIfNoEntry: false })?.isDirectory())
    throw new ToolError(`There is no folder ${dir} to run in.`);
  // Without --norc, bash takes a socket on stdin for a remote login and reads ~/.bashrc.
  const [program, ...args] = [...launcher, "bash", "--norc", "-c", script];
  const shell = spawn(program, args, {
    cwd,
    env: { ...workspace.env, ...env },
    stdio,
    detached: true,
  });
  for (const group of groups) if (!signalGroup(group, 0)) groups.delete(group);
  if (shell.pid) groups.add(shell.pid);
  return shell;
}

export function endShell({ pid }: ChildProcess): void {
  if (pid && groups.delete(pid)) signalGroup(pid, "SIGKILL");
}

/** Ends what scripts left running in the background too. */
export function endEveryShell(): void {
  for (const group of groups) signalGroup(group, "SIGKILL");
}

const signalGroup = (group: number, signal: "SIGKILL" | 0): boolean =>
  orElse(() => process.kill(-group, signal), false);

/** Resolves when the shell exits. What it started in the background keeps running, and its output is dropped. */
export async function runShell(
  workspace: Workspace,
  command: Command,
  onOutput: (text: string) => void,
  signal?: AbortSignal,
  onStart?: (pid: number) => void,
): Promise<{ exitCode: number; timedOut: boolean }> {
  const { reader, writer } = await openPipe(workspace);
  reader.setEncoding("utf8").on("data", onOutput);
  let shell: ChildProcess;
  try {
    signal?.throwIfAborted();
    shell = startShell(workspace, command, ["ignore", writer, writer]);
  } finally {
    closeSync(writer);
  }

  if (shell.pid) onStart?.(shell.pid);
  let timedOut = false;
  const end = () => endShell(shell);
  const timer = setTimeout(() => {
    timedOut = true;
    end();
  }, command.timeoutSeconds * 1000);
  signal?.addEventListener("abort", end);
  await once(shell, "exit").finally(() => {
    clearTimeout(timer);
    signal?.removeEventListener("abort", end);
  });

  // A background child may hold the pipe open for ever. One whole turn of the event loop empties it.
  await setImmediate();
  await setImmediate();
  reader.off("data", onOutput).resume();
  return { exitCode: shell.exitCode ?? 128 + os.signals[shell.signalCode ?? "SIGKILL"], timedOut };
}

/** Node's own pipes are sockets, on which `> /dev/stderr` fails. One real pipe also keeps both streams in order. */
async function openPipe({ env }: Workspace): Promise<{ reader: Socket; writer: number }> {
  const folder = env.TMPDIR ?? tmpdir();
  // Loading node:crypto would add a tenth to each worker's start.
  const path = join(folder, Math.random().toString(36).slice(2));
  mkdirSync(folder, { recursive: true });
  await promisify(execFile)("mkfifo", [path], { env: { PATH: env.PATH } });
  const reader = new Socket({ fd: openSync(path, constants.O_RDONLY | constants.O_NONBLOCK), writable: false });
  const writer = openSync(path, constants.O_WRONLY);
  unlinkSync(path);
  return { reader, writer };
}
