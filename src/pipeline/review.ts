import { Type } from "typebox";
import { Id, Ids, Prose, type Stored } from "./stored.ts";

/** A review thread, with only what trusted people and Castle said in it. */
export const ReviewThread = Type.Object({
  id: Id,
  path: Id,
  /** The last line, and the first of several. */
  line: Type.Optional(Type.Number()),
  startLine: Type.Optional(Type.Number()),
  /** Set unless it is on the new side of the diff alone. */
  side: Type.Optional(Type.Enum(["old", "both"])),
  /** Its lines have changed since, so their numbers are those of an earlier commit. */
  isOutdated: Type.Optional(Type.Boolean()),
  /** The diff as the reviewer saw it, ending at the last line. */
  code: Type.Optional(Prose),
  text: Prose,
  isResolved: Type.Optional(Type.Boolean()),
  /** Changes when a person says something new in it. */
  version: Type.Optional(Id),
  endsWithReply: Type.Optional(Type.Boolean()),
  /** Its repository's, unless that is the issue's own. */
  folder: Type.Optional(Id),
});
export type ReviewThread = Stored<typeof ReviewThread>;

/** A thread as it is found. No model reads a bot's `finding` until a writer adopts it. */
export type OpenThread = ReviewThread & { finding?: { by: string; at: string; text: string } };

export const Check = Type.Object({
  name: Id,
  /** `silent`: it has no result and is not running, since it was cancelled, awaits approval or has not started. */
  state: Type.Enum(["running", "silent", "passed", "failed"]),
  required: Type.Boolean(),
  failsOnBase: Type.Boolean(),
  summary: Prose,
  /** The Actions job whose log tells more. */
  job: Type.Optional(Id),
  /** Changes each time that it reports. */
  run: Type.Optional(Id),
  folder: Type.Optional(Id),
});
export type Check = Stored<typeof Check>;

/** An open pull request as a job finds it. */
export interface PullView {
  head: string;
  /** The branch that it goes into, which a person may have changed. */
  target: string;
  conflicts: boolean;
  inMergeQueue: boolean;
  threads: OpenThread[];
  /** Those of `head`, and required ones that have yet to report. */
  checks: Check[];
}

export const ThreadAnswer = Type.Object({
  outcome: Type.Enum(["fixed", "declined"]),
  reply: Prose,
});
export type ThreadAnswer = Stored<typeof ThreadAnswer>;

/** Another pass through Implementation, the gates and Audit, after the pull request has opened. */
export const Rework = Type.Object({
  threads: Type.Array(Type.Object({ ...ReviewThread.properties, answer: Type.Optional(ThreadAnswer) })),
  checks: Type.Array(Check),
  /** Merge the target branch in. */
  merge: Type.Boolean(),
  /** A person asked for it. */
  asked: Type.Boolean(),
  /** The coder that they asked. */
  role: Type.Optional(Id),
  /** The developer has a task in it. Without one, no model works unless a merge conflicts or a gate fails. */
  open: Type.Boolean(),
  /** What the developer says of it. */
  summary: Type.Optional(Prose),
});
export type Rework = Stored<typeof Rework>;

export const NO_REWORK: Rework = { threads: [], checks: [], merge: false, asked: false, open: false };

export const ChecksVerdict = Type.Object({
  /** `blocked`: a required check fails, but on the base as well. `passed` names the optional ones that fail. */
  state: Type.Enum(["pending", "passed", "failed", "blocked"]),
  names: Ids,
});
export type ChecksVerdict = Stored<typeof ChecksVerdict>;

export const brokenChecks = (checks: Check[]): Check[] =>
  checks.filter(({ state, failsOnBase }) => state === "failed" && !failsOnBase);

/** A failure that a new title or description has answered counts as a check that has yet to run. */
export const lessAnswered = (checks: Check[], answeredRuns: readonly string[] = []): Check[] =>
  checks.map((check) => (answeredRuns.includes(check.run ?? "") ? { ...check, state: "silent" } : check));

const isUndecided = ({ state }: Check) => state === "running" || state === "silent";

/** Required checks decide when the waiting ends. A repository that requires none is judged by all that it runs. */
const awaitedAmong = (checks: Check[]): Check[] =>
  checks.filter(
    (check) => check.required || !checks.some(({ required, folder }) => required && folder === check.folder),
  );

export const requiredPass = (checks: Check[]): boolean =>
  checks.some(({ required }) => required) && awaitedAmong(checks).every(({ state }) => state === "passed");

export function verdictOf(checks: Check[]): ChecksVerdict {
  const required = checks.filter((check) => check.required);
  const awaited = awaitedAmong(checks);
  // A failure waits for running checks, to be mended with theirs, but not for the ones that it has cancelled.
  const groups = [
    ["pending", awaited.some(({ state }) => state === "running") ? awaited.filter(isUndecided) : []],
    ["failed", brokenChecks(checks)],
    ["pending", awaited.filter(isUndecided)],
    ["blocked", required.filter(({ state }) => state === "failed")],
  ] as const;
  const [state, found] = groups.find(([, members]) => members.length > 0) ?? ["passed", []];
  return { state, names: found.map(({ name }) => name) };
}
