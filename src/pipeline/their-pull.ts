import { Type } from "typebox";
import { Evidence } from "./evidence.ts";
import { Id, Prose, type Stored } from "./stored.ts";

// A pull request that Castle is asked to check, review or fix has a record of its own, under its own number.

/** What Castle was last asked to do with the pull request. */
export const PullTask = Type.Object({
  kind: Type.Enum(["check", "review", "fix"]),
  /** The request, and who made it. No one did, if the config's `review` called for it. */
  id: Id,
  by: Type.Optional(Id),
  /** The commit that is worked on, and the branch that it goes into. */
  head: Id,
  target: Id,
  /** The pull request's branch. A fork's is in another repository, so it has none here. */
  branch: Type.Optional(Id),
  /** Why the fix is offered as a patch, and was not pushed. */
  whyPatch: Type.Optional(Prose),
});
export type PullTask = Stored<typeof PullTask>;

/** The evidence for one commit of the pull request, against the commit at which it left its target. */
export const Checked = Type.Object({ base: Id, target: Id, evidence: Evidence });
export type Checked = Stored<typeof Checked>;

export const Finding = Type.Object({
  path: Id,
  line: Type.Optional(Type.Number()),
  problem: Prose,
  /** The same for the same words about the same code, wherever that code has moved. */
  key: Id,
});
export type Finding = Stored<typeof Finding>;

export const TheirPull = Type.Object({
  isFork: Type.Boolean(),
  task: Type.Optional(PullTask),
  checked: Type.Optional(Checked),
  /** The change as it was last reviewed, and what the reviews have found so far. */
  reviewed: Type.Optional(Type.Object({ base: Id, head: Id, findings: Type.Array(Finding) })),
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
