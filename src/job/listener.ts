import { createHash } from "node:crypto";
import { issueBrief, notesBrief } from "../agent/briefing.ts";
import { readCommentTool, shortened } from "../agent/long-notes.ts";
import type { Part } from "../pipeline/cut.ts";
import { totalUsage } from "../pipeline/spend.ts";
import type { Note } from "../pipeline/state.ts";
import type { Tool } from "../tools/toolbox.ts";
import type { Job } from "./job.ts";

/** Among the things heard, so that a resumed conversation keeps its tool. */
const SHORTENED = "shortened";

const versionOf = ({ id, editedAt }: Note) => (editedAt ? `${id}@${editedAt}` : id);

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

  /** The notes that this conversation lacks, or has as they were before an edit. `whole` is their full text. */
  takeNotes(): { text: string; whole: string[] } {
    const notes = this.#masked(this.#unheard);
    const told = shortened(notes).map((note, index) => {
      const isShortened = note !== notes[index];
      const isEdit = this.#heard.has(note.id);
      this.#heard.add(note.id).add(versionOf(note));
      if (isShortened) this.#heard.add(SHORTENED);
      this.#markTaken(note, isShortened);
      return isEdit ? { ...note, by: `${note.by} (editing an earlier comment)` } : note;
    });
    return { text: notesBrief(told), whole: notes.map(({ text }) => text) };
  }

  /** The tool that reads a note in full, once this conversation has been given one that was shortened. */
  get tools(): Tool[] {
    return this.#heard.has(SHORTENED) ? [readCommentTool(() => this.#masked(this.#job.notes))] : [];
  }

  /** Masking comes before any cut, since half of a secret would not be recognised. */
  #masked(notes: Note[]): Note[] {
    return notes.map((note) => ({ ...note, text: this.#job.setting.redactor.redact(note.text) }));
  }

  get #unheard(): Note[] {
    return this.#job.notes.filter((note) => !this.#heard.has(versionOf(note)));
  }

  get #issueId(): string {
    return `issue:${createHash("sha256").update(issueBrief(this.#job.state.issue)).digest("hex").slice(0, 12)}`;
  }

  /** Lists a comment in the status, and shows its author that it has been heard. */
  #markTaken(note: Note, isShortened: boolean): void {
    const { state, setting } = this.#job;
    const { id, by, url, at = "" } = note;
    const known = state.taken.find((taken) => taken.id === id);
    if (known && isShortened) known.isShortened = true;
    if (!url || known) return;
    state.taken.push({ id, by, url, ...(isShortened && { isShortened }) });
    // The discussion from before Castle started needs no receipt.
    const isNew = totalUsage(state.spend).calls > 0 || (state.startedAt !== undefined && at >= state.startedAt);
    if (isNew) setting.tracker.host?.acknowledge(note).catch(() => undefined);
  }
}
