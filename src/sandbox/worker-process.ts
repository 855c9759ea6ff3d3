import { spawn, type ChildProcessWithoutNullStreams } from "node:child_process";
import { Check } from "typebox/value";
import { orElse } from "../base/or-else.ts";
import { clip, LineBuffer, splitLines } from "../tools/lines.ts";
import { SandboxError } from "./boundary.ts";
import { Reply, type Outcome, type Request, type Setup, type Control, type Task } from "./protocol.ts";
import { endMarked, marked, newMark } from "./strays.ts";

const SETUP_ID = 0;
const MAX_REPLY_CHARS = 32_000_000;
/** How long a worker gets to obey before it is killed. */
const GRACE_MS = 5000;

export const WORKER_DIED: Outcome = {
  text: "The sandbox's worker was killed, and every running process with it. Files are intact, and the next call starts a new one. Kill processes by id only.",
  exitCode: 137,
  timedOut: false,
};

export interface Launch extends Pick<Setup, "workspace" | "forwardedPorts" | "files"> {
  command: string[];
  PATH: string | undefined;
}

interface Listeners {
  onOutput?(data: Buffer): void;
  onServing?(ports: number[]): void;
}

interface Pending extends Listeners {
  resolve(outcome: Outcome): void;
  reject(error: Error): void;
}

interface Started {
  outcome: Promise<Outcome>;
  control(this: void, control: Control): void;
  /** Cancels the task, and kills a worker that does not obey. */
  stop(this: void): void;
}

/** Castle's end of one worker process. A worker that breaks the protocol or stops answering is killed. */
export class WorkerProcess {
  /** Rejects when the worker cannot start. */
  readonly ready: Promise<Outcome>;
  isAlive = true;
  readonly #process: ChildProcessWithoutNullStreams;
  readonly #ended: Promise<void>;
  readonly #pending = new Map<number, Pending>();
  #lastId = SETUP_ID;
  #errorOutput = "";

  constructor({ command, PATH, workspace, forwardedPorts, files }: Launch) {
    const mark = newMark();
    const [program = "", ...args] = marked(mark, command);
    // Commands' variables travel as data, since one such as BASH_ENV would act on the launcher, outside the sandbox.
    // Detached, so that Ctrl-C reaches Castle alone and it can still save the work.
    this.#process = spawn(program, args, { cwd: "/", env: { PATH }, detached: true });
    this.ready = new Promise((resolve, reject) => this.#pending.set(SETUP_ID, { resolve, reject }));
    this.ready.catch(() => {});
    this.#ended = new Promise((resolve) => this.#process.once("close", () => resolve(this.#settle())));
    this.#process.once("error", (error) => (this.#errorOutput = error.message));
    this.#process.once("exit", () => {
      this.isAlive = false;
      endMarked(mark);
    });
    this.#listen();
    this.#send({ type: "setup", id: SETUP_ID, workspace, forwardedPorts, files, mark });
  }

  start(task: Task, listeners?: Listeners): Started {
    const id = ++this.#lastId;
    const outcome = new Promise<Outcome>((resolve, reject) => this.#pending.set(id, { resolve, reject, ...listeners }));
    this.#send({ ...task, id });
    const stop = () => {
      this.#send({ type: "cancel", id });
      this.#expect(outcome, GRACE_MS);
    };
    return { outcome, control: (control) => this.#send({ ...control, id }), stop };
  }

  /** On abort, rejects only once the task has stopped, so that the caller sees no further writes from it. */
  async ask(task: Task, seconds: number, signal?: AbortSignal): Promise<Outcome> {
    signal?.throwIfAborted();
    const { outcome, stop } = this.start(task);
    this.#expect(outcome, seconds * 1000 + GRACE_MS);
    signal?.addEventListener("abort", stop);
    const result = await outcome.finally(() => signal?.removeEventListener("abort", stop));
    signal?.throwIfAborted();
    return result;
  }

  async close(): Promise<void> {
    this.#process.stdin.end();
    this.#expect(this.#ended, GRACE_MS);
    await this.#ended;
  }

  #send(request: Request): void {
    if (this.#process.stdin.writable) this.#process.stdin.write(`${JSON.stringify(request)}\n`);
  }

  #listen(): void {
    const { stdin, stdout, stderr } = this.#process;
    const buffer = new LineBuffer(MAX_REPLY_CHARS);
    // A write to a dead worker fails, and its exit reports that.
    stdin.on("error", () => {});
    stderr.setEncoding("utf8").on("data", (text: string) => (this.#errorOutput = clip(this.#errorOutput + text, 1000)));
    stdout.setEncoding("utf8").on("data", (text: string) => {
      for (const line of splitLines(buffer.push(text))) {
        const reply = orElse((): unknown => JSON.parse(line), undefined);
        if (!Check(Reply, reply)) return this.#kill();
        this.#receive(reply);
      }
    });
  }

  #receive(reply: Reply): void {
    if (reply.type === "output") return this.#pending.get(reply.id)?.onOutput?.(Buffer.from(reply.data, "base64"));
    if (reply.type === "serving") return this.#pending.get(reply.id)?.onServing?.(reply.ports);
    const { id, text, exitCode, timedOut, image } = reply;
    this.#pending.get(id)?.resolve({ text, exitCode, timedOut, ...(image && { image }) });
    this.#pending.delete(id);
  }

  /** Kills the worker unless `answer` comes in time. */
  #expect(answer: Promise<unknown>, ms: number): void {
    const deadline = setTimeout(() => this.#kill(), ms);
    const clear = () => clearTimeout(deadline);
    answer.then(clear, clear);
  }

  #kill(): void {
    this.isAlive = false;
    this.#process.kill("SIGKILL");
    this.#process.stdout.destroy();
  }

  #settle(): void {
    this.isAlive = false;
    const neverStarted = this.#pending.has(SETUP_ID);
    for (const pending of this.#pending.values()) {
      if (neverStarted)
        pending.reject(new SandboxError(`The sandbox did not start: ${this.#errorOutput.trim() || "no reason given"}`));
      else pending.resolve(WORKER_DIED);
    }
    this.#pending.clear();
  }
}
