import { mkdirSync, realpathSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { PassThrough, type Readable, type Writable } from "node:stream";
import { withTempFolder } from "../base/temp-folder.ts";
import { toolboxOf } from "../tools/call.ts";
import { programsFolder } from "../tools/download.ts";
import { clip } from "../tools/lines.ts";
import type { Command } from "../tools/shell.ts";
import type { Toolbox } from "../tools/toolbox.ts";
import { contains } from "../tools/workspace.ts";
import { SandboxError, type Boundary, type SandboxFolders } from "./boundary.ts";
import { prepareBubblewrap, type WorkerCommand } from "./bubblewrap.ts";
import { commandEnvironment, GIT_CONFIG, QUIET } from "./environment.ts";
import { ALLOW_NAMESPACES, installSandbox, locate, mayInstall } from "./install.ts";
import { findMirrors } from "./mirrors.ts";
import { Network, PROXY_VARIABLES } from "./network.ts";
import { dockerNotes, networkNotes, programNotes } from "./notes.ts";
import { openToolSession, type ToolSession } from "./tool-session.ts";
import { findToolchain } from "./toolchain.ts";
import { WorkerProcess, type Launch } from "./worker-process.ts";

export { SandboxError, type Boundary, type ToolSession };

const OUTPUT_CHARS = 4_000_000;
const UNREAD_BYTES = 64_000_000;
const OPT_OUT = "To run commands with no boundary, set `sandbox: off` (`--sandbox off` in a local run).";

/** A process that Castle talks to. `stdout` ends when the process does, for whatever reason. */
export interface Spawned {
  stdin: Writable;
  stdout: Readable;
  kill(this: void): void;
  /** Kills it unless it has ended, and gives its exit code and the end of its stderr. */
  stop(): Promise<{ exitCode: number; text: string }>;
}

/** Proves that a command can run in the sandbox. */
export async function checkSandbox(boundary: Boundary): Promise<void> {
  if (boundary.mode === "off") return;
  await withTempFolder(join(tmpdir(), "castle-probe-"), async (folder) => {
    await mkdir(join(folder, "tree"));
    const sandbox = await openSandbox(boundary, { root: join(folder, "tree"), home: join(folder, "home") });
    const { exitCode, output } = await sandbox
      .run({ script: "true", timeoutSeconds: 30 })
      .finally(() => sandbox.close());
    if (exitCode !== 0) throw new SandboxError(`The sandbox cannot run a command: ${output.trim()}\n${OPT_OUT}`);
  });
}

/** On a GitHub-hosted runner, installs bubblewrap if the sandbox does not start without that. */
export async function openSandbox(boundary: Boundary, folders: SandboxFolders): Promise<Sandbox> {
  try {
    return await start(boundary, folders);
  } catch (error) {
    if (!mayInstall(boundary)) throw error;
    await installSandbox(boundary.env);
    return start(boundary, folders);
  }
}

async function start(boundary: Boundary, folders: SandboxFolders): Promise<Sandbox> {
  mkdirSync(folders.home, { recursive: true });
  const real = { root: realpathSync.native(folders.root), home: realpathSync.native(folders.home) };
  // Commands could swap the inner one for a link, which the next worker's mount would follow.
  if (contains(real.root, real.home) || contains(real.home, real.root)) {
    throw new SandboxError(
      `The work tree ${real.root} and the scratch home ${real.home} overlap. Use separate folders.`,
    );
  }
  const toolchain = findToolchain(boundary, real);
  const mirrors = findMirrors(boundary.env, boundary.lacksRegistries ? [] : undefined);
  const { astGrep, readOnly = [] } = boundary;
  for (const folder of readOnly) mkdirSync(folder, { recursive: true });
  // A program that is yet to be downloaded will appear in that folder.
  toolchain.paths.push(programsFolder(boundary.env), ...(astGrep ? [astGrep] : []), ...readOnly);
  let workerCommand: WorkerCommand;
  const network = boundary.mode === "on" ? new Network(boundary, [...mirrors.hosts]) : undefined;
  if (network) {
    requireBubblewrap(toolchain.env);
    workerCommand = await prepareBubblewrap(
      { ...boundary, bundle: resolve(boundary.bundle) },
      real,
      toolchain,
      network,
    );
  } else {
    const command = [process.execPath, resolve(boundary.bundle, "worker.js")];
    workerCommand = { command, forwardedPorts: [], env: { PATH: boundary.env.PATH ?? "" }, close: async () => {} };
  }
  const env = commandEnvironment(boundary, real, { ...mirrors.env, ...toolchain.env, ...workerCommand.env });
  const launch = {
    ...workerCommand,
    PATH: workerCommand.env.PATH ?? toolchain.env.PATH,
    files: { ".gitconfig": GIT_CONFIG, ...mirrors.files },
    workspace: { ...real, env, astGrep },
  };
  const added = (variables: object) => Object.keys(variables).filter((name) => !(name in boundary.pass));
  // Tests reach the hosts that the config names through the proxy.
  const additions = { quiet: added(QUIET), proxy: network && !network.hasOwnHosts ? added(PROXY_VARIABLES) : [] };
  const isWithheld = (program: string) => {
    const path = locate(program, boundary.env);
    return path !== undefined && !toolchain.paths.some((shown) => contains(shown, realpathSync(path)));
  };
  const explain = (failure = "") =>
    network
      ? [...networkNotes(network, boundary, failure), ...dockerNotes(failure), ...programNotes(isWithheld, failure)]
      : [];
  const sandbox = new Sandbox(launch, workerCommand, { network, additions, explain });
  try {
    await sandbox.worker().ready;
    return sandbox;
  } catch (error) {
    await sandbox.close();
    throw withRemedy(error);
  }
}

function requireBubblewrap(env: NodeJS.ProcessEnv): void {
  if (process.platform !== "linux") {
    throw new SandboxError(`The sandbox needs Linux, and this is ${process.platform}. ${OPT_OUT}`);
  }
  if (!locate("bwrap", env)) {
    throw new SandboxError(
      `The sandbox needs bubblewrap, and bwrap is not on PATH. Install it: sudo apt-get install bubblewrap. ${OPT_OUT}`,
    );
  }
}

function withRemedy(error: unknown): unknown {
  if (!(error instanceof SandboxError) || !error.message.includes("bwrap:")) return error;
  return new SandboxError(
    `${error.message}\nIt needs user namespaces. On Ubuntu, run: sudo ${ALLOW_NAMESPACES.join(" ")}. ` +
      `A container needs --privileged. ${OPT_OUT}`,
  );
}

/** A place to run commands and tools in. `openSandbox` gives one. */
export class Sandbox {
  /** Nothing, where the sandbox is off. */
  readonly network: Network | undefined;
  /** The names of variables that Castle adds, and that an ordinary runner does not have. */
  readonly additions: { quiet: string[]; proxy: string[] };
  /** What the sandbox has refused since the last call, or by a failed command's output. A sentence each, with the remedy. */
  readonly explain: (failure?: string) => string[];
  readonly #launch: Launch;
  readonly #workerCommand: WorkerCommand;
  readonly #toolbox: Toolbox;
  #worker: WorkerProcess | undefined;
  #closing: Promise<void> | undefined;

  constructor(launch: Launch, workerCommand: WorkerCommand, facts: Pick<Sandbox, "network" | "additions" | "explain">) {
    this.network = facts.network;
    this.additions = facts.additions;
    this.explain = facts.explain;
    this.#launch = launch;
    this.#workerCommand = workerCommand;
    this.#toolbox = toolboxOf(
      openToolSession({ worker: () => this.worker(), explain: () => [], astGrep: launch.workspace.astGrep }).tools,
    );
  }

  /** A careless `kill` by the agent can end the worker, which must not end the stage. */
  worker(): WorkerProcess {
    if (this.#closing) throw new SandboxError("The sandbox is closed.");
    if (!this.#worker?.isAlive) this.#worker = new WorkerProcess(this.#launch);
    return this.#worker;
  }

  /** For Castle's own use of a tool. */
  call(name: string, args: unknown, signal?: AbortSignal) {
    return this.#toolbox.call(name, args, signal);
  }

  /** One role's tools, with jobs of its own. `map` ranks by `issueText`. */
  openToolSession({ issueText }: { issueText?: string } = {}): ToolSession {
    return openToolSession({
      worker: () => this.worker(),
      explain: this.explain,
      astGrep: this.#launch.workspace.astGrep,
      issueText,
    });
  }

  /** `output` is stdout and stderr in order. Past a few megabytes it keeps the start, the end and the failures. */
  async run(command: Command, signal?: AbortSignal) {
    const began = performance.now();
    const task = { type: "run", command, maxChars: OUTPUT_CHARS } as const;
    const { text, exitCode, timedOut } = await this.worker().ask(task, command.timeoutSeconds, signal);
    return { exitCode, timedOut, output: clip(text, OUTPUT_CHARS), seconds: (performance.now() - began) / 1000 };
  }

  /** For language servers and MCP servers. */
  spawn(script: string, dir?: string): Spawned {
    const stdout = new PassThrough();
    const kill = () => {
      control({ type: "cancel" });
      stdout.end();
    };
    const onOutput = (data: Buffer) => {
      if (stdout.writableLength > UNREAD_BYTES) kill();
      if (stdout.writable) stdout.write(data);
    };
    const { outcome, control, stop } = this.worker().start({ type: "spawn", script: { script, dir } }, { onOutput });
    outcome.then(kill, kill);
    const stdin = new PassThrough()
      .on("data", (data: Buffer) => control({ type: "input", data: data.toString("base64") }))
      .on("end", () => control({ type: "input", data: null }));
    return { stdin, stdout, kill, stop: () => (stop(), outcome) };
  }

  /** Ends every process started inside. */
  close(): Promise<void> {
    return (this.#closing ??= Promise.all([this.#worker?.close(), this.#workerCommand.close()]).then(() => {}));
  }
}
