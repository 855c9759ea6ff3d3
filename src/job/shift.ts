import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import { isDiskFull } from "../git/disk-full.ts";
import { LeaseLost } from "../git/shelf.ts";
import type { StageId } from "../pipeline/stages.ts";
import type { Ask } from "../pipeline/state.ts";
import { statusText } from "../render/status.ts";
import { DiskReserve } from "./disk.ts";
import type { Job } from "./job.ts";
import { nextProgressAt } from "./progress.ts";
import { publishOwed } from "./publish.ts";
import { Purse } from "./purse.ts";

const POLL_MS = 5000;

/** A job's time on one stage. It watches for requests, takes checkpoints, and says when to let go. */
export class Shift {
  readonly job: Job;
  readonly stage: StageId;
  readonly step: number;
  readonly purse: Purse;
  readonly disk: DiskReserve;
  readonly deadline: number;
  /** Aborted when the work is stopped, redirected or taken over. */
  readonly signal: AbortSignal;
  /** What a checkpoint must do before the record is saved. */
  beforeCheckpoint: (() => Promise<void>) | undefined;
  /** What the roles are doing, for the status comment. */
  readonly live = { activity: "Getting ready", turns: 0, children: (): string[] => [] };
  readonly #ask: Ask | undefined;
  readonly #started = Date.now();
  #shownAt: number | undefined;
  readonly #halt = new AbortController();
  readonly #over = new AbortController();
  readonly #inTurn = pLimit(1);
  readonly #ended = once(this.#over.signal, "abort");
  readonly #loops: Promise<void>[];
  /** The tracker reports a change only once, so it is remembered until a look at it has succeeded. */
  #isBehind = false;
  #showing: Promise<void> | undefined;
  readonly #talks = new Map<string, () => void>();

  constructor(job: Job, stage: StageId, ask?: Ask) {
    const { stageMinutes, checkpointMinutes } = job.config.limits;
    this.job = job;
    this.stage = stage;
    this.step = job.state.step;
    this.purse = new Purse(job, ask ? "ask" : stage);
    this.disk = new DiskReserve([job.dir, job.setting.recordDir].filter((folder) => folder !== undefined));
    this.#ask = ask;
    this.deadline = Date.now() + stageMinutes * 60_000;
    this.signal = AbortSignal.any([this.#halt.signal, job.setting.cancel]);
    this.#loops = [
      this.#every(POLL_MS, () => this.#poll()),
      this.#every(checkpointMinutes * 60_000, () => this.#try("A checkpoint", () => this.#checkpoint())),
    ];
  }

  /** Ends the work with this error. */
  abort(reason: Error): void {
    this.disk.release();
    this.#halt.abort(reason);
  }

  /** Takes in whatever people have done since the last look. */
  look(): Promise<void> {
    return this.#inTurn(() => this.#try("Looking for requests", () => this.#watch()));
  }

  /** Where files change, a conversation waits for a checkpoint, or it could tell of edits that the record lacks. */
  withFiles(file: string, keepTalk: () => void): void {
    if (this.beforeCheckpoint) this.#talks.set(file, keepTalk);
    else keepTalk();
    this.#endIfDiskFull();
  }

  async end(): Promise<void> {
    this.#over.abort();
    await Promise.all(this.#loops);
    await this.#showing;
    this.disk.release();
    // If the files could not be committed, the stage has ended with that error, and the last checkpoint stands.
    await this.#keepFiles().catch(() => undefined);
    this.purse.close();
  }

  /** A progress edit that is slow must not hold up the next look. */
  async #poll(): Promise<void> {
    this.#endIfDiskFull();
    await this.look();
    if (this.#over.signal.aborted) return;
    this.#showing ??= this.#try("Showing progress", () => this.#showProgress()).finally(
      () => (this.#showing = undefined),
    );
  }

  async #watch(): Promise<void> {
    const { job } = this;
    // A look can sleep out a rate limit, and a finished stage's result must not wait for that.
    this.#isBehind ||= (await Promise.race([job.setting.tracker.changed(), this.#ended])) === true;
    if (this.#isBehind) await Promise.race([job.observe(), this.#ended]);
    if (!this.#isBehind || this.#over.signal.aborted) return;
    const step = await job.decide();
    this.#isBehind = false;
    // The card and the status should not wait for the stage's end. A push must, or it would race the round's commits.
    const isLight = job.state.owed.every(({ kind }) => kind === "move" || kind === "status");
    if (!this.#ask && step.kind === "publish" && isLight) await publishOwed(job, this.step);
    const { status, asks } = job.state;
    const isWanted = this.#ask
      ? asks.some(({ id }) => id === this.#ask?.id)
      : status === "running" && job.state.step === this.step;
    if (!isWanted) this.#halt.abort();
  }

  async #showProgress(): Promise<void> {
    const { state, config, setting } = this.job;
    if (this.#ask || this.signal.aborted || !state.comments.status) return;
    const working = await this.job.fleet.working();
    if (Date.now() < nextProgressAt(this.#started, this.#shownAt, working)) return;
    this.#shownAt = Date.now();
    const text = statusText(state, config, {
      ...this.live,
      children: this.live.children(),
      seconds: Math.round((Date.now() - this.#started) / 1000),
    });
    await setting.tracker.host?.showProgress(state.comments.status, setting.redactor.redact(text));
  }

  async #checkpoint(): Promise<void> {
    await this.#keepFiles();
    await this.job.record.save();
  }

  /** Has the record take the files, and only then the conversations that led to them. */
  async #keepFiles(): Promise<void> {
    const talks = [...this.#talks.values()];
    await this.beforeCheckpoint?.();
    for (const keep of talks) keep();
  }

  /** On a full disk, edits fail and nothing can be saved, so every further call would be paid for in vain. */
  #endIfDiskFull(): void {
    const full = this.disk.check();
    if (full) this.abort(full);
  }

  async #every(ms: number, act: () => Promise<void>): Promise<void> {
    while (await sleep(ms, true, { signal: this.#over.signal }).catch(() => false)) await act();
  }

  /** A fault here is no reason to throw paid work away, unless no more of it can be saved. */
  #try(what: string, act: () => Promise<void>): Promise<void> {
    return act().catch((error: Error) => {
      if (error instanceof LeaseLost || isDiskFull(error)) this.abort(error);
      else this.job.log("warning", `${what} failed: ${error.message}`);
    });
  }
}
