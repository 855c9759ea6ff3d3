import { once } from "node:events";
import { mkdir, writeFile } from "node:fs/promises";
import { delimiter, dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { PassThrough } from "node:stream";
import { PROGRAM_FOLDERS } from "../languages/common/shell.ts";
import { Output } from "../tools/bash.ts";
import { Digester } from "../tools/digest.ts";
import { CappedLog } from "../tools/log.ts";
import { endEveryShell, endShell, runShell, startShell, type Script } from "../tools/shell.ts";
import { explain } from "../tools/workspace.ts";
import type { Outcome, Reply, Request, Setup, Task } from "./protocol.ts";
import { relayTo } from "./relay.ts";
import { watchForServer } from "./servers.ts";
import { endMarked, endTagged, tagging } from "./strays.ts";

type Workspace = Setup["workspace"];

/** A task under way. */
interface Running {
  id: number;
  cancel: AbortController;
  input: PassThrough;
}

/** Castle keeps a job's time, since a server has no limit. This only has to outlast any stage. */
const JOB_SECONDS = 7 * 86_400;
/** Results test by test are read from a gate's log, so it is larger than a role's. */
const GATE_LOG_BYTES = { start: 4_000_000, end: 20_000_000 };
const STDERR_CHARS = 16_000;

/** The output of each running job, by its tag. */
const outputs = new Map<number, Output>();

const answer = (text: string): Outcome => ({ text, exitCode: 0, timedOut: false });
const send = (reply: Reply) => process.stdout.write(`${JSON.stringify(reply)}\n`);

/** Serves Castle's requests until stdin ends, which also happens when Castle is killed. */
export async function main(): Promise<void> {
  // Keeps the worker clear of an agent's `pkill node`.
  process.title = "castle-worker";
  const tasks = new Map<number, Running>();
  let workspace: Workspace | undefined;

  for await (const line of createInterface({ input: process.stdin })) {
    const request: Request = JSON.parse(line);
    if (request.type === "setup") workspace = await setUp(request);
    else if (request.type === "cancel") tasks.get(request.id)?.cancel.abort();
    else if (request.type === "input") feed(tasks.get(request.id)?.input, request.data);
    else if (workspace) {
      const running = { id: request.id, cancel: new AbortController(), input: new PassThrough() };
      tasks.set(running.id, running);
      void runTask(workspace, request, running)
        .catch((error: unknown) => ({ text: explain(error), exitCode: 126, timedOut: false }))
        .then((outcome) => send({ type: "done", id: running.id, ...outcome }))
        .finally(() => tasks.delete(running.id));
    }
  }
  process.exit(0);
}

async function setUp({ id, workspace, forwardedPorts, files, mark }: Setup & { id: number }): Promise<Workspace> {
  process.once("exit", () => {
    endEveryShell();
    endMarked(mark);
  });
  for (const { port, socket } of forwardedPorts) {
    await once(relayTo({ path: socket }).listen(port, "127.0.0.1"), "listening").catch((error: unknown) => {
      process.stderr.write(`Cannot forward port ${port} (${explain(error)}). Use a port from 1024 up.`);
      process.exit(1);
    });
  }
  // Written from in here, where a link that a command left in the home folder leads nowhere.
  for (const [name, text] of Object.entries(files)) {
    const path = join(workspace.home, name);
    await mkdir(dirname(path), { recursive: true })
      .then(() => writeFile(path, text, { flag: "wx" }))
      .catch(() => {});
  }
  send({ type: "done", id, ...answer("") });
  return workspace;
}

function feed(input: PassThrough | undefined, data: string | null): void {
  if (data === null) input?.end();
  else input?.write(Buffer.from(data, "base64"));
}

async function runTask(workspace: Workspace, task: Task, running: Running): Promise<Outcome> {
  const { signal } = running.cancel;
  switch (task.type) {
    case "call": {
      // Most workers serve a gate, and only run commands.
      const { perform } = await import("../tools/perform.ts");
      const { isError, ...result } = await perform({ ...workspace, issueText: task.issueText }, task.call, signal);
      return { ...result, exitCode: Number(isError), timedOut: false };
    }
    case "job":
      return runJob(workspace, task, running);
    case "tail":
      return answer(outputs.get(task.tag)?.tail() ?? "");
    case "end":
      endTagged(task.tags);
      return answer("");
    case "run": {
      if (task.command.log) {
        const log = new CappedLog(join(workspace.home, task.command.log), GATE_LOG_BYTES);
        return {
          text: "",
          ...(await runShell(workspace, task.command, (text) => log.push(text), signal).finally(() => log.close())),
        };
      }
      const digester = new Digester(task.maxChars);
      const end = await runShell(workspace, task.command, (text) => digester.push(text), signal);
      return { text: digester.finish(), ...end };
    }
    case "spawn":
      return runInteractive(workspace, task.script, running);
  }
}

async function runJob(
  workspace: Workspace,
  { script, tag }: Task & { type: "job" },
  { id, cancel }: Running,
): Promise<Outcome> {
  const output = new Output(workspace, script);
  // As for the gates. Otherwise a test could start the machine's copy of the project's own program.
  const PATH = [...PROGRAM_FOLDERS.map((folder) => join(workspace.root, folder)), workspace.env.PATH].join(delimiter);
  const command = { script, env: { PATH }, launcher: tagging(tag), timeoutSeconds: JOB_SECONDS };
  let stopWatching = () => {};
  const watch = (session: number) => {
    stopWatching = watchForServer({ session, script, output }, (ports) => send({ type: "serving", id, ports }));
  };
  outputs.set(tag, output);
  try {
    const end = await runShell(workspace, command, (text) => output.push(text), cancel.signal, watch);
    return { text: output.finish(), ...end };
  } catch (error) {
    output.finish();
    throw error;
  } finally {
    stopWatching();
    outputs.delete(tag);
    if (cancel.signal.aborted) endTagged([tag]);
  }
}

async function runInteractive(workspace: Workspace, script: Script, { id, cancel, input }: Running): Promise<Outcome> {
  const shell = startShell(workspace, script, "pipe");
  let text = "";
  shell.stderr?.setEncoding("utf8").on("data", (more: string) => (text = (text + more).slice(-STDERR_CHARS)));
  cancel.signal.addEventListener("abort", () => endShell(shell));
  shell.once("exit", () => endShell(shell));
  // A server that has exited shows as the end of its output, so a failed write adds nothing.
  if (shell.stdin) input.pipe(shell.stdin).on("error", () => {});
  shell.stdout?.on("data", (data: Buffer) => {
    if (send({ type: "output", id, data: data.toString("base64") })) return;
    shell.stdout?.pause();
    process.stdout.once("drain", () => shell.stdout?.resume());
  });
  await once(shell, "close");
  return { text, exitCode: shell.exitCode ?? 1, timedOut: false };
}
