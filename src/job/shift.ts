import { setTimeout as sleep } from "node:timers/promises";
import { LeaseLost } from "../git/shelf.ts";
import type { StageId } from "../pipeline/stages.ts";
import type { Job } from "./job.ts";
import { publishOwed } from "./publish.ts";
import { Purse } from "./purse.ts";

const POLL_MS = 5000;

/** A job's time on one stage. It watches for requests, takes checkpoints, and says when to let go. */
export class Shift {
  readonly job: Job;
  readonly stage: StageId;
  readonly step: number;
  readonly purse: Purse;
  readonly deadline: number;
  /** Aborted when the work is stopped, redirected or taken over. */
  readonly signal: AbortSignal;
  /** What a checkpoint must do before the record is saved. */
  beforeCheckpoint: (() => Promise<void>) | undefined;
  readonly #halt = new AbortController();
  readonly #over = new AbortController();
  readonly #loops: Promise<void>[];
  /** The tracker reports a change only once, so it is remembered until a look at it has succeeded. */
  #isBehind = false;
  #keepTalk: (() => void) | undefined;

  constructor(job: Job, stage: StageId) {
    const { stageMinutes, checkpointMinutes } = job.config.limits;
    this.job = job;
    this.stage = stage;
    this.step = job.state.step;
    this.purse = new Purse(job, stage);
    this.deadline = Date.now() + stageMinutes * 60_000;
    this.signal = AbortSignal.any([this.#halt.signal, job.setting.cancel]);
    this.#loops = [
      this.#every(POLL_MS, "Looking for requests", () => this.#watch()),
      this.#every(checkpointMinutes * 60_000, "A checkpoint", () => this.#checkpoint()),
    ];
  }

  /** Ends the work with this error. */
  abort(reason: Error): void {
    this.#halt.abort(reason);
  }

  /** Where files change, a conversation waits for a checkpoint, or it could tell of edits that the record lacks. */
  withFiles(keepTalk: () => void): void {
    if (this.beforeCheckpoint) this.#keepTalk = keepTalk;
    else keepTalk();
  }

  async end(): Promise<void> {
    this.#over.abort();
    await Promise.all(this.#loops);
    this.#keepTalk?.();
    this.purse.close();
  }

  async #watch(): Promise<void> {
    const { job } = this;
    this.#isBehind ||= await job.setting.tracker.changed();
    if (!this.#isBehind || this.#over.signal.aborted) return;
    await job.observe();
    const step = await job.decide();
    this.#isBehind = false;
    // The card and the status should not wait for the stage's end. A push must, or it would race the round's commits.
    if (step.kind === "publish" && job.state.owed.every(({ kind }) => kind === "move" || kind === "status"))
      await publishOwed(job, this.step);
    if (job.state.status !== "running" || job.state.step !== this.step) this.#halt.abort();
  }

  async #checkpoint(): Promise<void> {
    const keepTalk = this.#keepTalk;
    await this.beforeCheckpoint?.();
    keepTalk?.();
    await this.job.record.save();
  }

  /** A fault here is no reason to throw paid work away, unless it means that another run has the record. */
  async #every(ms: number, what: string, act: () => Promise<void>): Promise<void> {
    while (await sleep(ms, true, { signal: this.#over.signal }).catch(() => false)) {
      await act().catch((error: Error) => {
        if (error instanceof LeaseLost) this.abort(error);
        else this.job.log("warning", `${what} failed: ${error.message}`);
      });
    }
  }
}
