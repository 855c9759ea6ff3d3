import type { Presence } from "../../local/mailbox.ts";
import type { CrewOrder } from "../../pipeline/crew.ts";
import type { State } from "../../pipeline/state.ts";
import type { PullState } from "../../pipeline/tracker.ts";
import type { RecordReader, Origin } from "./record-reader.ts";

/** By folder in the work tree. */
export type PullStates = Record<string, PullState>;

/** Opens a reader in the command's scratch folder. */
export type Opener = (origin: Origin) => Promise<RecordReader>;

export interface StoredIssue {
  ref: string;
  state: State;
}

/** Where records are kept, on GitHub or in this repository, and how to reach the runs that write them. */
export interface Source {
  readonly kind: "github" | "local";
  /** For messages. */
  readonly name: string;
  readonly records: RecordReader;
  /** Matches the refs of all its records. */
  readonly pattern: string;
  /** How often `--watch` reads it. */
  readonly pollMs: number;
  /** What `castle logs` takes. */
  idOf(ref: string): string;
  urlOf(ref: string): string | undefined;
  /** Where the commits of a sibling or a submodule are, if they can be read. */
  recordsOf(folder: string, repo: string | undefined): Promise<RecordReader | undefined>;
  live(record: StoredIssue): Promise<Presence | undefined>;
  /** Whether each issue's branches were merged or deleted, by ref, where the record does not say. */
  pullStates(issues: StoredIssue[]): Promise<Map<string, PullStates>>;
  /** These three resolve to a line that says what was done. */
  steer(record: StoredIssue, words: string): Promise<string>;
  stop(record: StoredIssue): Promise<string>;
  order(record: StoredIssue, order: CrewOrder): Promise<string>;
}
