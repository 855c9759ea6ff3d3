import { createHash } from "node:crypto";
import { issueBrief, notesBrief } from "../agent/briefing.ts";
import type { Part } from "../pipeline/cut.ts";
import { totalUsage } from "../pipeline/spend.ts";
import type { Note } from "../pipeline/state.ts";
import type { Job } from "./job.ts";

/** What one conversation has been told of the issue and the team's notes. */
export class Listener {
  readonly #job: Job;
  readonly #heard: Set<string>;

  constructor(job: Job, heard: string[] = []) {
    this.#job = job;
    this.#heard = new Set(heard);
  }

  get heard(): string[] {
    return [...this.#heard];
  }

  get hasNotes(): boolean {
    return this.#unheard.length > 0;
  }

  /** Whether a person has added to the task, or changed the issue. */
  get hasNews(): boolean {
    return this.hasNotes || !this.#heard.has(this.#issueId);
  }

  /** The issue, unless this conversation has it as it now reads. */
  takeIssue(parts?: Part[]): string {
    if (this.#heard.has(this.#issueId)) return "";
    this.#heard.add(this.#issueId);
    return issueBrief(this.#job.state.issue, parts);
  }

  takeNotes(): string {
    const notes = this.#unheard;
    for (const note of notes) {
      this.#heard.add(note.id);
      this.#markTaken(note);
    }
    return notesBrief(notes);
  }

  get #unheard(): Note[] {
    return this.#job.notes.filter(({ id }) => !this.#heard.has(id));
  }

  get #issueId(): string {
    return `issue:${createHash("sha256").update(issueBrief(this.#job.state.issue)).digest("hex").slice(0, 12)}`;
  }

  /** Lists a comment in the status, and shows its author that it has been heard. */
  #markTaken(note: Note): void {
    const { state, setting } = this.#job;
    const { id, by, url, at = "" } = note;
    if (!url || state.taken.some((taken) => taken.id === id)) return;
    state.taken.push({ id, by, url });
    // The discussion from before Castle started needs no receipt.
    const isNew = totalUsage(state.spend).calls > 0 || (state.startedAt !== undefined && at >= state.startedAt);
    if (isNew) setting.tracker.host?.acknowledge(note).catch(() => undefined);
  }
}
