import { EventEmitter, once } from "node:events";
import { clip } from "../tools/lines.ts";
import type { Arguments, Background, Exit, Member, ToolResult } from "../tools/toolbox.ts";
import { WORKER_DIED, type WorkerProcess } from "./worker-process.ts";
import { withNotes } from "./notes.ts";
import type { Outcome } from "./protocol.ts";
import { newTag } from "./strays.ts";

export const RESULT_CHARS = 64_000;
const SECONDS = { foreground: 120, background: 1800, most: 3600, wait: 600, waitForServer: 10, answer: 30 };
const MAX_RUNNING = 10;

/** A watcher never ends and opens no port, so its command line is all there is to go by. */
const WATCHER = /\s--watch(All)?(\s|=true|$)|\bnodemon\b|\btail -[fF]\b|\b(run|yarn|pnpm|cargo|dotnet) (\S+:)?watch\b/;

const RUNS_IN_BACKGROUND = /(?<![&>])&(?![&>])|\btimeout\b/;

interface Job {
  command: string;
  tag: number;
  worker: WorkerProcess;
  stop(this: void, why: string): void;
  /** Given once it is in the background. */
  id?: number;
  /** Set once it is known to be a server. */
  ports?: number[];
  result?: ToolResult;
  hasNews: boolean;
}

/** The commands of one tool session. Each is a task in the worker until it ends, so a worker's death is reported as that command's result. */
export class Jobs implements Background {
  readonly #worker: () => WorkerProcess;
  readonly #explain: (failure?: string) => string[];
  readonly #started: Job[] = [];
  readonly #background: Job[] = [];
  readonly #events = new EventEmitter().setMaxListeners(0);

  constructor(worker: () => WorkerProcess, explain: (failure?: string) => string[]) {
    this.#worker = worker;
    this.#explain = explain;
  }

  async run({ command, timeout, ...args }: Arguments<"bash">, signal?: AbortSignal): Promise<ToolResult> {
    const background = args.background ?? (WATCHER.test(command) && !RUNS_IN_BACKGROUND.test(command));
    const running = this.#running();
    if (background && running.length >= MAX_RUNNING)
      return { text: `Too many jobs are running (${idsOf(running)}). Wait for one or cancel it.`, isError: true };
    const usual = background ? SECONDS.background : SECONDS.foreground;
    const job = this.#start(command, timeout && timeout > 0 ? Math.min(timeout, SECONDS.most) : usual);
    if (!background) {
      const stop = () => job.stop("stopped");
      signal?.addEventListener("abort", stop);
      await this.#until(() => Boolean(job.result ?? (job.ports && !signal?.aborted)));
      signal?.removeEventListener("abort", stop);
      signal?.throwIfAborted();
      if (job.result) return job.result;
    }
    job.id = this.#background.push(job);
    return background ? { text: `Started job ${job.id}.`, isError: false } : this.#report(job);
  }

  async act({ id, action }: Arguments<"job">, signal?: AbortSignal): Promise<ToolResult> {
    const job = this.#background[id - 1];
    if (!job) return { text: `There is no job ${id}. Running: ${idsOf(this.#running()) || "none"}.`, isError: true };
    if (action === "wait") await this.#wait(job, signal);
    if (action !== "cancel" || job.result) return this.#report(job);
    job.stop("cancelled");
    await this.#until(() => Boolean(job.result));
    job.hasNews = false;
    return { text: `Cancelled job ${id}.`, isError: false };
  }

  news(): string[] {
    const jobs = this.#background.filter((job) => job.hasNews);
    for (const job of jobs) job.hasNews = false;
    return jobs.map(({ id, command, result, ports }) => {
      const name = `Job ${id} (${clip(command.replace(/\s+/g, " "), 60)})`;
      if (!result) return `${name} is ${stateOf(ports)}.`;
      return `${name} ${result.isError ? "failed" : "succeeded"}:\n${result.text}`;
    });
  }

  next(): Promise<void> | undefined {
    const hasNews = () => this.#background.some((job) => job.hasNews);
    const isBusy = () => this.#running().some((job) => !job.ports && !WATCHER.test(job.command));
    return hasNews() || isBusy() ? this.#until(() => hasNews() || !isBusy()) : undefined;
  }

  members(): Member[] {
    return this.#running().map(({ id, command, ports, stop }) => ({
      id: `j${id}`,
      text: `job, ${ports ? `serving on port ${ports.join(", ")}` : "running"}: ${command}`,
      stop: (by) => stop(`stopped by a person, ${by}`),
    }));
  }

  isWriting(): boolean {
    return this.#running().some((job) => !job.ports);
  }

  onExit(listener: (exit: Exit) => void): void {
    this.#events.on("exit", listener);
  }

  async close(): Promise<void> {
    for (const job of this.#started) job.stop("cancelled");
    await this.#until(() => this.#started.every((job) => job.result));
    for (const job of this.#started) job.hasNews = false;
    // An earlier worker took its processes with it.
    const worker = this.#started.at(-1)?.worker;
    if (worker?.isAlive) await worker.ask({ type: "end", tags: this.#started.map(({ tag }) => tag) }, SECONDS.answer);
  }

  #running(): Job[] {
    return this.#background.filter((job) => !job.result);
  }

  #start(command: string, seconds: number): Job {
    const worker = this.#worker();
    const tag = newTag();
    let stoppedBecause: string | undefined;
    const update = (change: Pick<Job, "ports" | "result">) => {
      clearTimeout(timer);
      Object.assign(job, change, { hasNews: true });
      if (change.result) this.#events.emit("exit", { command, exitCode: change.result.exitCode } satisfies Exit);
      this.#events.emit("change");
    };
    const onServing = (ports: number[]) => {
      if (!stoppedBecause && !job.ports) update({ ports });
    };
    const task = worker.start({ type: "job", script: command, tag }, { onServing });
    const stop = (why: string) => {
      if (job.result || stoppedBecause) return;
      stoppedBecause = why;
      task.stop();
    };
    const job: Job = { command, tag, worker, stop, hasNews: false };
    const timer = setTimeout(() => stop(`killed after ${seconds} s; raise timeout, or set background`), seconds * 1000);
    task.outcome.then(
      (outcome) => update({ result: this.#explained(resultOf(outcome, stoppedBecause)) }),
      (error: Error) => update({ result: { text: error.message, isError: true } }),
    );
    this.#started.push(job);
    return job;
  }

  #explained(result: ToolResult): ToolResult {
    return { ...result, text: withNotes(result.text, this.#explain(result.isError ? result.text : "")) };
  }

  /** A known server is waited for only briefly. The wait also ends when the job turns out to be a server. */
  async #wait(job: Job, signal?: AbortSignal): Promise<void> {
    const { ports } = job;
    let isTimeUp = false;
    const giveUp = () => {
      isTimeUp = true;
      this.#events.emit("change");
    };
    const timer = setTimeout(
      giveUp,
      (ports || WATCHER.test(job.command) ? SECONDS.waitForServer : SECONDS.wait) * 1000,
    );
    signal?.addEventListener("abort", giveUp);
    await this.#until(() => isTimeUp || Boolean(job.result) || job.ports !== ports);
    clearTimeout(timer);
    signal?.removeEventListener("abort", giveUp);
    signal?.throwIfAborted();
  }

  /** The job's result or latest output. `news` then leaves the job out. */
  async #report(job: Job): Promise<ToolResult> {
    const tail = job.result ? undefined : await job.worker.ask({ type: "tail", tag: job.tag }, SECONDS.answer);
    job.hasNews = false;
    const text = `${clip(tail?.text ?? "", RESULT_CHARS)}\n[job ${job.id} is ${stateOf(job.ports)}]`.trimStart();
    return job.result ?? { text, isError: false };
  }

  async #until(isSo: () => boolean): Promise<void> {
    while (!isSo()) await once(this.#events, "change");
  }
}

const idsOf = (jobs: Job[]) => jobs.map(({ id }) => id).join(", ");

const stateOf = (ports?: number[]) => (ports ? `serving on port ${ports.join(", ")} in the background` : "running");

function resultOf(outcome: Outcome, stoppedBecause: string | undefined): ToolResult {
  if (outcome === WORKER_DIED) return { text: outcome.text, isError: true };
  const { exitCode } = outcome;
  const noting = (note: string) => [clip(outcome.text, RESULT_CHARS), note].filter(Boolean).join("\n") || "(no output)";
  if (stoppedBecause) return { text: noting(`[${stoppedBecause}]`), isError: true };
  return { text: noting(exitCode === 0 ? "" : `[exit ${exitCode}]`), isError: exitCode !== 0, exitCode };
}
