import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import type { Checkpoints } from "../agent/role/context.ts";
import { LimitReached } from "../agent/role/run-role.ts";
import { isDiskFull } from "../git/git.ts";
import { LeaseLost } from "../git/ref-store.ts";
import type { StageId } from "../pipeline/stages.ts";
import type { Ask } from "../pipeline/state.ts";
import { statusText } from "../render/status.ts";
import type { StageContext } from "../stages/stage.ts";
import { Budget } from "./budget.ts";
import { DiskReserve } from "./disk.ts";
import type { Job } from "./job.ts";
import { publishPending } from "./publish.ts";

const POLL_MS = 5000;

/** One stage, or one answer, from its start to its end. Meanwhile it polls for requests, and shows the progress. */
export class StageRun {
  /** All that the stage itself can use. */
  readonly context: StageContext;
  readonly budget: Budget;
  readonly disk: DiskReserve;
  readonly #job: Job;
  readonly #ask: Ask | undefined;
  readonly #started = Date.now();
  readonly #halt = new AbortController();
  readonly #over = new AbortController();
  readonly #ended = once(this.#over.signal, "abort");
  readonly #onePoll = pLimit(1);
  readonly #loops: Promise<void>[];
  #progressShownAt: number | undefined;
  /** The tracker reports a change only once, so it is remembered until the issue has been read again. */
  #hasUnreadChange = false;

  constructor(job: Job, stage: StageId, ask?: Ask) {
    const { options, repos, roles, machine, record, quota, config } = job;
    this.#job = job;
    this.#ask = ask;
    this.budget = new Budget({ ...options, record, quota, config }, ask ? "ask" : stage);
    this.disk = new DiskReserve([machine.dir, options.recordDir].filter((folder) => folder !== undefined));
    this.context = {
      stage,
      step: job.state.step,
      deadline: Date.now() + config.limits.stageMinutes * 60_000,
      signal: AbortSignal.any([this.#halt.signal, options.cancel]),
      repos,
      roles,
      machine,
      github: options.tracker.github ?? options.tracker.reader,
      live: { activity: "Getting ready", turns: 0 },
      crew: job.crew,
      // An answer acts on no comment, and a note without an address is not marked as taken.
      notes: () =>
        [...job.observed.notes, ...job.state.guidance].map((note) => (ask ? { ...note, url: undefined } : note)),
      poll: () => this.#poll(),
      publish: () => this.#publish(),
      openAccount: () => this.budget.account(),
      openCheckpoints: (commitFiles) => this.#openCheckpoints(commitFiles),
    };
    // Two loops, so that a slow progress edit never holds up a stop.
    this.#loops = [
      every(POLL_MS, this.#over.signal, () => this.#poll()),
      every(POLL_MS, this.#over.signal, () => this.#try("Showing progress", () => this.#showProgress())),
    ];
  }

  async end(): Promise<void> {
    this.#over.abort();
    await Promise.all(this.#loops);
    this.disk.release();
    this.budget.close();
  }

  #poll(): Promise<void> {
    this.#abortIfDiskFull();
    return this.#onePoll(() => this.#try("Looking for requests", () => this.#takeRequests()));
  }

  async #takeRequests(): Promise<void> {
    const job = this.#job;
    const { step } = this.context;
    // A read can sleep out a rate limit, and a finished stage's result must not wait for that.
    this.#hasUnreadChange ||= (await Promise.race([job.options.tracker.changed(), this.#ended])) === true;
    if (this.#hasUnreadChange) await Promise.race([job.observe(), this.#ended]);
    if (!this.#hasUnreadChange || this.#over.signal.aborted) return;
    const next = await job.decide();
    this.#hasUnreadChange = false;
    // The card and the status should not wait for the stage's end. A push must, or it would race the round's commits.
    const isLight = job.state.owed.every(({ kind }) => ["move", "memory", "status", "notice"].includes(kind));
    if (!this.#ask && next.kind === "publish" && isLight) await publishPending(job, step);
    const { status, asks } = job.state;
    const isWanted = this.#ask
      ? asks.some(({ id }) => id === this.#ask?.id)
      : status === "running" && job.state.step === step;
    if (!isWanted) this.#halt.abort();
  }

  async #publish(): Promise<void> {
    await this.#job.record.save();
    if ((await publishPending(this.#job, this.context.step)).kind === "work") return;
    this.#abort(new LimitReached("signal"));
    this.context.signal.throwIfAborted();
  }

  async #showProgress(): Promise<void> {
    const { live, crew, signal } = this.context;
    const { config, options, quota } = this.#job;
    const working = await quota.working();
    const { state } = this.#job;
    if (this.#ask || signal.aborted || !state.comments.status) return;
    if (Date.now() < nextProgressAt(this.#started, this.#progressShownAt, working)) return;
    this.#progressShownAt = Date.now();
    const seconds = Math.round((Date.now() - this.#started) / 1000);
    const text = statusText(state, config, { ...live, children: crew.lines(), seconds });
    await options.tracker.github?.showProgress(state.comments.status, options.redactor.redact(text));
  }

  /** Where files change, a conversation waits for the next checkpoint, or it could tell of edits that the record lacks. */
  #openCheckpoints(commitFiles?: () => Promise<void>): Checkpoints {
    const { record, config } = this.#job;
    const waiting = new Map<string, () => void>();
    const closed = new AbortController();
    const take = async () => {
      const conversations = [...waiting.values()];
      await commitFiles?.();
      for (const put of conversations) put();
    };
    const loop = every(config.limits.checkpointMinutes * 60_000, closed.signal, () =>
      this.#try("A checkpoint", () => take().then(() => record.save())),
    );
    return {
      keep: (file, put) => {
        if (commitFiles) waiting.set(file, put);
        else put();
        this.#abortIfDiskFull();
      },
      async close() {
        closed.abort();
        await loop;
        await take();
      },
    };
  }

  #abort(reason: Error): void {
    this.disk.release();
    this.#halt.abort(reason);
  }

  /** On a full disk, edits fail and nothing can be saved, so every further call would be paid for in vain. */
  #abortIfDiskFull(): void {
    const full = this.disk.check();
    if (full) this.#abort(full);
  }

  /** A fault here is no reason to throw paid work away, unless no more of it can be saved. */
  #try(what: string, act: () => Promise<void>): Promise<void> {
    return act().catch((error: Error) => {
      if (error instanceof LeaseLost || isDiskFull(error)) this.#abort(error);
      else this.#job.log("warning", `${what} failed: ${error.message}`);
    });
  }
}

async function every(ms: number, until: AbortSignal, act: () => Promise<void>): Promise<void> {
  while (await sleep(ms, true, { signal: until }).catch(() => false)) await act();
}

const FIRST_MS = 10_000;
/** Forty edits an hour. They may count as new content, of which a token has 500 an hour for all of its issues. */
const APART_MS = 90_000;

/** When a stage next shows its progress. The more issues are `working`, the longer each waits for its turn. */
export function nextProgressAt(startedAt: number, shownAt: number | undefined, working: number): number {
  const others = Math.max(0, working - 1) * APART_MS;
  return shownAt === undefined ? startedAt + FIRST_MS + others : shownAt + APART_MS + others;
}
