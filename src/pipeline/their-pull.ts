import { Type } from "typebox";
import type { Config } from "../config/schema.ts";
import { Evidence } from "./evidence.ts";
import { Id, Prose, type Stored } from "./stored.ts";

// A pull request that Castle is asked to check, review or fix has a record of its own, under its own number.
// A check runs as the stage Implementation, a review adds Audit, and a fix is a rework.

/** The pull request as a job finds it. */
export interface PullFacts {
  head: string;
  target: string;
  /** A fork's branch is in another repository, so it has none here. */
  branch?: string;
  /** When anything was last pushed to the fork, by GitHub's clock, unless it is deleted. A commit's own date can be made up. */
  forkPushedAt?: string;
  isDraft: boolean;
  /** Its author, if that is a writer. */
  writer?: string;
  /** The issues that merging it closes, as `#12` or `acme/api#12`. */
  closes: string[];
  /** Castle opened it. Its issue's record takes everything but a check and a review. */
  isCastles: boolean;
}

/** What Castle was last asked to do with the pull request. */
export const PullTask = Type.Object({
  kind: Type.Enum(["check", "review", "fix"]),
  /** The request. One that the config's `review` made starts with `push:`. */
  id: Id,
  /** The request says what to look at. */
  isGuided: Type.Optional(Type.Boolean()),
  /** The commit that is worked on, and the branches that it is on and goes into. */
  head: Id,
  branch: Type.Optional(Id),
  target: Id,
  /** A fix that cannot be pushed: why, the commit that the patch applies to, and the one that it merges in. */
  patch: Type.Optional(Type.Object({ file: Id, why: Prose, onto: Id, merges: Type.Optional(Id) })),
});
export type PullTask = Stored<typeof PullTask>;

/** The evidence for one commit of the pull request, against the commit at which it left its target. */
export const Checked = Type.Object({ base: Id, target: Id, evidence: Evidence });
export type Checked = Stored<typeof Checked>;

export const Finding = Type.Object({
  path: Id,
  /** The first and the last line, where Castle could find the place. */
  from: Type.Optional(Type.Number()),
  to: Type.Optional(Type.Number()),
  /** GitHub takes a comment only on lines that its diff shows. */
  isInDiff: Type.Boolean(),
  isDefect: Type.Boolean(),
  problem: Prose,
  /** What should stand in place of exactly those lines. */
  suggestion: Type.Optional(Prose),
  /** A digest of those lines, by which they are known again wherever they have moved. */
  code: Type.Optional(Id),
});
export type Finding = Stored<typeof Finding>;

/** The marker of an inline comment in one of Castle's reviews. */
export const FINDING = "finding";

const CriterionVerdict = Type.Enum(["met", "unmet", "not-verified"]);

/** The latest review. */
export const Reviewed = Type.Object({
  base: Id,
  head: Id,
  /** When a writer had last approved the description. */
  approvedAt: Type.Optional(Id),
  /** The commit of the review before, if this one covers only what has changed since. */
  since: Type.Optional(Id),
  /** Nothing had changed since, so no model was asked. */
  isSkipped: Type.Optional(Type.Boolean()),
  summary: Prose,
  criteria: Type.Array(Type.Object({ text: Prose, verdict: CriterionVerdict, test: Prose })),
  findings: Type.Array(Finding),
  /** What earlier reviews found: what still stands, and how much has just been put right. */
  open: Type.Array(Finding),
  fixed: Type.Number(),
  unverified: Type.Array(Prose),
});
export type Reviewed = Stored<typeof Reviewed>;

export const TheirPull = Type.Object({
  isFork: Type.Boolean(),
  /** Its latest commit when a role was last asked a question or given a task. */
  head: Type.Optional(Id),
  task: Type.Optional(PullTask),
  checked: Type.Optional(Checked),
  reviewed: Type.Optional(Reviewed),
  /** When the last fix that was delivered had been asked for. What people said before then is dealt with. */
  fixedAt: Type.Optional(Id),
  /** The latest commit for which the config's `review` has nothing left to do. */
  seen: Type.Optional(Id),
});
export type TheirPull = Stored<typeof TheirPull>;

interface HasPull {
  theirPull?: TheirPull;
}

/**
 * Whether the job works on a fork's code. Such a job has no secret, MCP server, memory or other repository, and
 * what it reads is an outsider's.
 */
export const isOnFork = ({ theirPull }: HasPull): boolean => theirPull?.isFork === true;

export const FORK_MOVED =
  "Someone pushed to the fork after the request, and Castle takes only what a writer could have read. Read the new commits, then ask again.";
const FORK_GONE =
  "The fork is deleted, so GitHub no longer says when it was last pushed to. Read the commits, push them to a branch of your own, and ask on its pull request.";

/** Why a request of that time must not have the pull request's head run or read. */
export function whyRefused({ branch, forkPushedAt }: PullFacts, at: string): string | undefined {
  if (branch !== undefined) return undefined;
  return forkPushedAt === undefined ? FORK_GONE : forkPushedAt >= at ? FORK_MOVED : undefined;
}

/** What people call the thing that a record belongs to. */
export const nounFor = ({ theirPull }: HasPull): string => (theirPull ? "pull request" : "issue");

/** Whether a command or a task is a check or a review. Those change nothing, and leave an unfinished fix as it is. */
export const isInspection = ({ kind }: { kind: string }): boolean => kind === "check" || kind === "review";

export const isInspecting = ({ theirPull }: HasPull): boolean =>
  theirPull?.task !== undefined && isInspection(theirPull.task);

export const ON_A_PULL =
  "On a pull request, comment `/castle check`, `/castle review` or `/castle fix <what to change>`.";

/** Whether the task is a check, which needs no model and no money. */
export const isChecking = ({ theirPull }: HasPull): boolean => theirPull?.task?.kind === "check";

export function taskOf({ theirPull }: HasPull): PullTask {
  if (!theirPull?.task) throw new Error("The record holds no task for the pull request.");
  return theirPull.task;
}

/** The request with which the config's `review` has a commit looked at. */
export const pushRequest = (head: string): string => `push:${head.slice(0, 12)}`;

export const isUnasked = ({ id }: PullTask): boolean => id.startsWith("push:");

/** The config, less what only an issue has, and less what a fork must not get. */
export function configOnPull(config: Config, { branch }: Pick<PullFacts, "branch">): Config {
  return {
    ...config,
    board: undefined,
    approval: "none",
    draft: "on-request",
    specs: { commit: false },
    pull: { ...config.pull, template: undefined, reviewers: [] },
    repos: [],
    // A fork's text could steer a role into repeating what the intranet holds.
    ...(branch === undefined && { env: [], submodules: { skip: ["*"] }, web: { ...config.web, intranet: [] } }),
  };
}
