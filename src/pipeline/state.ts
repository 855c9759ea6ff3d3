import { Type, type TProperties } from "typebox";
import { FIRST_STAGE } from "../config/stages.ts";
import { End, END_STATUSES } from "./ends.ts";
import { Epic, PartOf } from "./epic.ts";
import { MemoryTask } from "./memory/task.ts";
import { Overlap } from "./overlap.ts";
import { ReviewThread, Rework, ThreadAnswer } from "./review.ts";
import { Spec } from "./specs.ts";
import { NOTHING, Spend } from "./spend.ts";
import type { ColumnId } from "./stages.ts";
import { Id, Ids, Prose, Stage, type Stored } from "./stored.ts";
import { TheirPull } from "./their-pull.ts";
import { isApproved, Work } from "./work.ts";

export const LABELS = ["castle:done", "castle:needs-input", "castle:shortfall", "castle:failed"] as const;

export const Label = Type.Enum(LABELS);
export type Label = Stored<typeof Label>;

/** Why the results in a pull request's description are not the latest word. */
const Caveat = Type.Enum(["unfinished", "checks", "pushed"]);
export type Caveat = Stored<typeof Caveat>;

const effect = <const K extends string, P extends TProperties>(kind: K, properties: P) =>
  Type.Object({ kind: Type.Literal(kind), ...properties });

/** A write to the outside world that Castle has yet to make. Each is safe to repeat. */
export const Effect = Type.Union([
  effect("push", { commit: Type.Enum(["head", "settled"]) }),
  effect("pull", {}),
  /** What came of a check, a review or a fix on a pull request. */
  effect("result", {}),
  effect("comment", { stage: Stage }),
  effect("move", { column: Type.Unsafe<ColumnId>(Id) }),
  effect("reply", {
    thread: Id,
    folder: Type.Optional(Id),
    step: Type.Number(),
    commit: Type.Optional(Id),
    isInPatch: Type.Optional(Type.Boolean()),
    ...ThreadAnswer.properties,
  }),
  effect("answer", { id: Id, role: Id, text: Prose }),
  effect("notice", {
    id: Id,
    /** It is posted where this request was made, and mentions `to`. */
    request: Type.Optional(Id),
    to: Type.Optional(Id),
    text: Type.Optional(Prose),
    isOfEnd: Type.Optional(Type.Boolean()),
  }),
  effect("caveat", { caveat: Type.Optional(Caveat) }),
  effect("memory", { id: Id, task: MemoryTask }),
  effect("label", { label: Type.Optional(Label) }),
  effect("reviewers", {}),
  effect("prune", {}),
  effect("release", {}),
  effect("status", {}),
  /** Starts a run for another issue: an epic, or one of its sub-issues. */
  effect("wake", { issue: Type.Number(), request: Id }),
  effect("dispatch", { hint: Type.Optional(Id) }),
]);
export type Effect = Stored<typeof Effect>;

export const Run = Type.Object({
  id: Id,
  attempt: Type.Number(),
  url: Type.Optional(Id),
});
export type Run = Stored<typeof Run>;

/** A trusted person's words, which are part of the task. */
export const Note = Type.Object({
  id: Id,
  by: Id,
  text: Prose,
  /** Where and when it was written, if it is a comment. */
  url: Type.Optional(Id),
  at: Type.Optional(Id),
  editedAt: Type.Optional(Id),
});
export type Note = Stored<typeof Note>;

const Remark = Type.Omit(Note, ["text"]);

/** One task for one role, outside the pipeline. */
export const Ask = Type.Object({
  id: Id,
  by: Id,
  role: Id,
  task: Prose,
  /** All that was typed, which is the task if `role` turns out to be its first word. */
  words: Type.Optional(Prose),
  /** The review thread that it was asked in. */
  about: Type.Optional(ReviewThread),
});
export type Ask = Stored<typeof Ask>;

export const LedgerEntry = Type.Object({
  /** A `remark` is a finding of a reviewer who approved all the same. */
  kind: Type.Enum(["decision", "progress", "remark"]),
  text: Prose,
});
export type LedgerEntry = Stored<typeof LedgerEntry>;

export const Try = Type.Object({ summary: Prose, faults: Type.Array(Prose), diagnosis: Type.Optional(Prose) });
export type Try = Stored<typeof Try>;

/** What one job found out that saves the next one requests. Only a hint: the job checks each entry before it acts. */
export const Bookmark = Type.Object({
  /** Of a long thread's comments up to an id: those that may count, and how many were outsiders'. */
  comments: Type.Optional(Type.Object({ until: Type.Number(), kept: Ids, outsiders: Type.Number() })),
});
export type Bookmark = Stored<typeof Bookmark>;

/** The key in `repos` of the issue's own repository. */
export const HOME = ".";

/** The record's `state.json`. */
export const State = Type.Object({
  format: Type.Literal(1),
  /** The issue's text as it was last trusted. A local issue has the number 0. */
  issue: Type.Object({
    number: Type.Number(),
    title: Prose,
    body: Prose,
    approvedAt: Type.Optional(Id),
    writtenAt: Type.Optional(Id),
    leftOut: Type.Array(Prose),
    labels: Ids,
  }),
  /** Set where the record is of a pull request, and not of an issue. `issue` then holds its title and description. */
  theirPull: Type.Optional(TheirPull),
  /** Set by `/castle model`, as it was typed. */
  model: Type.Optional(Prose),
  /** Set where the issue's sub-issues are worked on in its place, and where it is such a sub-issue. */
  epic: Type.Optional(Epic),
  partOf: Type.Optional(PartOf),
  /** The other issues that changed the same lines, when the developer last worked on this one. */
  overlaps: Type.Optional(Type.Array(Overlap)),
  /** Links and attachments that no model could be shown in full, each with the reason. */
  unread: Type.Array(Prose),
  /** Goes up when the issue is worked again after its pull request was merged or closed. */
  attempt: Type.Number(),
  /** Goes up each time a stage is due to start. `next:<step>` is valid only while it is current. */
  step: Type.Number(),
  status: Type.Enum(["idle", "running", "queued", ...END_STATUSES]),
  stage: Stage,
  /** Why the work ended, or why it is queued. */
  end: Type.Optional(End),
  waitsFor: Type.Optional(Type.Enum(["slot", "day", "unpause"])),
  /** The answer to the last command, where it had no other effect. */
  notice: Type.Optional(Prose),
  /** The latest request for work, and the last person to make one. They are told when the work needs someone. */
  requester: Type.Optional(Type.Object({ id: Id, by: Id })),
  /** How many requests bots have made since a person last made one. */
  botRequests: Type.Optional(Type.Number()),
  /** The latest answers to questions, which a further question may refer to. */
  answers: Type.Optional(Type.Array(Type.Object({ task: Prose, text: Prose }))),
  /** The developer's submits that failed the gates, since the stage last started. */
  tries: Type.Optional(Type.Array(Try)),
  /** What the pull request's description warns of. */
  caveat: Type.Optional(Caveat),
  /** What preflight found odd about the set-up, without stopping for it. */
  warnings: Type.Optional(Type.Array(Prose)),
  /** The stages whose reports are current. */
  done: Type.Array(Stage),
  specs: Type.Array(Spec),
  /** By folder in the work tree. */
  repos: Type.Record(Id, Work),
  /** Those of the config's `repos` that Research or the developer found the issue to touch. */
  siblings: Type.Optional(Ids),
  /** The addresses of this attempt's pull requests that were merged while the others went on. */
  merged: Type.Optional(Ids),
  counters: Type.Object({
    rejections: Type.Number(),
    gateRetries: Type.Number(),
    /** Like `gateRetries`, but over the whole attempt. */
    gateFailures: Type.Optional(Type.Number()),
    restarts: Type.Number(),
    returns: Type.Number(),
    checkFixes: Type.Number(),
    merges: Type.Number(),
    catchUps: Type.Number(),
  }),
  planApproved: Type.Optional(Type.Boolean()),
  /** The specs come from a task that someone handed the developer, not from the issue. */
  isPartial: Type.Optional(Type.Boolean()),
  rework: Type.Optional(Rework),
  asks: Type.Array(Ask),
  /** Research has planned the issue itself. */
  isSmall: Type.Optional(Type.Boolean()),
  /** The developer's notes. */
  ledger: Type.Array(LedgerEntry),
  /** What Audit drew from the corrections. The pull request offers them for the memory. */
  lessons: Type.Array(Prose),
  /** What the current stage's role is waiting to be told, and why it needs that. */
  questions: Type.Optional(Type.Array(Prose)),
  whyAsked: Type.Optional(Prose),
  /** The questions that were asked before. */
  asked: Type.Array(
    Type.Object({ stage: Stage, step: Type.Number(), questions: Type.Array(Prose), why: Type.Optional(Prose) }),
  ),
  /** The comments that a role has taken as instructions. */
  taken: Type.Array(Type.Object({ ...Remark.properties, isShortened: Type.Optional(Type.Boolean()) })),
  /** The comments that were left alone as meant for someone else. */
  passedOver: Type.Optional(Type.Array(Remark)),
  /** By review thread, the `version` that Castle last answered. */
  answered: Type.Optional(Type.Record(Id, Id)),
  /** The outcome with which Research last handed the issue back. */
  handback: Type.Optional(Id),
  /** The transcript from which the current stage resumes, and the notes that it already holds. */
  checkpoint: Type.Optional(Type.Object({ transcript: Id, heard: Ids })),
  /** What people added with `retry`, where it is not in a comment. */
  guidance: Type.Array(Note),
  spend: Spend,
  consumed: Ids,
  /** When the latest request to start or go on was made. A stop from before that is stale. */
  startedAt: Type.Optional(Id),
  /** The run that may write the record, and the step that it works on. */
  holder: Type.Optional(Type.Object({ ...Run.properties, step: Type.Optional(Type.Number()) })),
  lastRun: Type.Optional(Run),
  /** The effects that are pending. */
  owed: Type.Array(Effect),
  /** Pushes and pull requests wait for a person's next request. */
  suspended: Type.Boolean(),
  /** The last job could not get the App's token. */
  appDown: Type.Optional(Type.Boolean()),
  /** The column last seen, and the step in which an automation's move was last undone. */
  card: Type.Optional(Type.Object({ column: Id, at: Id, undone: Type.Optional(Type.Number()) })),
  /** Ids of Castle's comments, by `status` or stage. */
  comments: Type.Record(Id, Id),
  label: Type.Optional(Label),
  bookmark: Type.Optional(Bookmark),
});
export type State = Stored<typeof State>;

export function newState(number: number): State {
  return {
    format: 1,
    issue: { number, title: "", body: "", leftOut: [], labels: [] },
    unread: [],
    attempt: 1,
    step: 0,
    status: "idle",
    stage: FIRST_STAGE,
    done: [],
    specs: [],
    repos: {},
    counters: { rejections: 0, gateRetries: 0, restarts: 0, returns: 0, checkFixes: 0, merges: 0, catchUps: 0 },
    asks: [],
    ledger: [],
    lessons: [],
    asked: [],
    taken: [],
    guidance: [],
    spend: { stages: {}, reserved: NOTHING, lost: NOTHING },
    consumed: [],
    owed: [],
    suspended: false,
    comments: {},
  };
}

export const recordRef = (issue: number): string => `refs/castle/issues/${issue}`;

export const isActive = (state: State): boolean => state.status === "running" || state.status === "queued";

/** Effects that need the App's own token. They stay pending while the App is unreachable. */
export const needsApp = ({ kind }: Effect): boolean => kind === "push" || kind === "pull" || kind === "move";

/** Effects that a stop suspends. */
export const isOutward = (effect: Effect): boolean => needsApp(effect) || effect.kind === "dispatch";

/** A running issue that no dispatched run will take further. */
export const needsNewRun = (state: State): boolean =>
  state.owed.some(({ kind }) => kind === "dispatch") || isApproved(state.repos[HOME]);

/** Whether any effect is pending that does not wait for a person. */
export const hasPendingEffects = (state: State): boolean =>
  state.owed.some((effect) => !state.suspended || !isOutward(effect));
