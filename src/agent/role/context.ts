import type { Amount, CallUsage } from "../../pipeline/spend.ts";
import type { StageId } from "../../pipeline/stages.ts";
import type { Note } from "../../pipeline/state.ts";
import type { IssueFeatures } from "../../pipeline/tracker.ts";
import type { Repos } from "../../workspace/repos.ts";
import type { Machine } from "../../workspace/tool-workspace.ts";
import type { Crew } from "./crew.ts";
import type { Roles } from "./roles.ts";

/** One conversation's share of the stage's budget. */
export interface Account {
  /** Promises the money for one call. "last" allows the call, and says that few more can follow. */
  afford(estimate: Amount): Promise<"yes" | "last" | "no">;
  pay(usage: CallUsage): void;
  /** Gives up the promise, for a call that was never paid for. */
  release(): void;
}

/** Saves the record now and then while a role works. */
export interface Checkpoints {
  /** Has `put` write this file of a conversation into the record, once the record has the edits that it tells of. */
  keep(file: string, put: () => void): void;
  /** Takes the last one. Throws if the files cannot be committed, and the checkpoint before then stands. */
  close(): Promise<void>;
}

/** What the job gives every role that works in a stage. */
export interface RoleContext {
  stage: StageId;
  step: number;
  /** When the stage's time is up, in milliseconds since 1970. */
  deadline: number;
  /** Aborted when the work is stopped, redirected or taken over. */
  signal: AbortSignal;
  repos: Repos;
  roles: Roles;
  machine: Machine;
  /** Missing in a local run. */
  github: Pick<IssueFeatures, "picture" | "links" | "acknowledge"> | undefined;
  /** What the roles are doing, for the status comment. */
  live: { activity: string; turns: number };
  crew: Crew;
  /** What writers have added to the task, as of the last poll. */
  notes(): Note[];
  /** Reads what people have done since the last poll. */
  poll(): Promise<void>;
  openAccount(): Account;
  /** `commitFiles` is for a role that edits files. */
  openCheckpoints(commitFiles?: () => Promise<void>): Checkpoints;
}
