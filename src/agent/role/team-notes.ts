import { createHash } from "node:crypto";
import { issueBrief, notesBrief } from "../briefing.ts";
import { readCommentTool, shortened } from "../long-notes.ts";
import type { Part } from "../../pipeline/spec-list.ts";
import { totalUsage } from "../../pipeline/spend.ts";
import type { Note } from "../../pipeline/state.ts";
import type { Tool } from "../../tools/toolbox.ts";
import type { RoleContext } from "./context.ts";

type Sources = Pick<RoleContext, "repos" | "notes" | "github">;

/** Among the things heard, so that a resumed conversation keeps its tool. */
const SHORTENED = "shortened";

const versionOf = ({ id, editedAt }: Note) => (editedAt ? `${id}@${editedAt}` : id);

/** What one conversation has been told of the issue and the team's notes. */
export class TeamNotes {
  readonly #sources: Sources;
  readonly #heard: Set<string>;

  constructor(sources: Sources, heard: readonly string[] = []) {
    this.#sources = sources;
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
    return issueBrief(this.#sources.repos.state.issue, parts);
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
    return this.#heard.has(SHORTENED) ? [readCommentTool(() => this.#masked(this.#sources.notes()))] : [];
  }

  /** Masking comes before any cut, since half of a secret would not be recognised. */
  #masked(notes: Note[]): Note[] {
    return notes.map((note) => ({ ...note, text: this.#sources.repos.redactor.redact(note.text) }));
  }

  get #unheard(): Note[] {
    return this.#sources.notes().filter((note) => !this.#heard.has(versionOf(note)));
  }

  get #issueId(): string {
    return `issue:${createHash("sha256").update(issueBrief(this.#sources.repos.state.issue)).digest("hex").slice(0, 12)}`;
  }

  /** Lists a comment in the status, and shows its author that it has been heard. */
  #markTaken(note: Note, isShortened: boolean): void {
    const { repos, github } = this.#sources;
    const { state, record } = repos;
    const { id, by, url, at = "" } = note;
    if (!url) return;
    const isKnown = state.taken.some((taken) => taken.id === id);
    record.apply({ kind: "comment-taken", comment: { id, by, url, ...(isShortened && { isShortened }) } });
    if (isKnown) return;
    // The discussion from before Castle started needs no receipt.
    const isNew = totalUsage(state.spend).calls > 0 || (state.startedAt !== undefined && at >= state.startedAt);
    if (isNew) github?.acknowledge(note).catch(() => undefined);
  }
}
