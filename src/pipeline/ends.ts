import { Type } from "typebox";
import { Id, Prose, type Stored } from "./stored.ts";

export const END_STATUSES = ["ready", "parked", "stopped", "failed", "done"] as const;

type EndStatus = (typeof END_STATUSES)[number];

/** Every way in which the work can end, and whether a writer's plain reply takes it up again. */
export const CAUSES = {
  approved: { status: "ready" },
  merged: { status: "done" },
  finished: { status: "done" },
  "epic-done": { status: "done" },

  outsider: { status: "parked" },
  held: { status: "parked" },
  outdated: { status: "parked" },
  budget: { status: "parked" },
  unimplementable: { status: "parked" },
  refused: { status: "parked" },
  blocked: { status: "parked" },
  epic: { status: "parked" },
  "sub-issues": { status: "parked" },
  question: { status: "parked", takesReply: true },
  plan: { status: "parked", takesReply: true },
  checks: { status: "parked", takesReply: true },
  conflict: { status: "parked", takesReply: true },
  readings: { status: "parked", takesReply: true },
  baseline: { status: "parked", takesReply: true },
  stuck: { status: "parked", takesReply: true },

  asked: { status: "stopped" },
  moved: { status: "stopped" },
  closed: { status: "stopped" },
  cancelled: { status: "stopped" },
  abandoned: { status: "stopped" },

  error: { status: "failed" },
  limit: { status: "failed" },
  gates: { status: "failed" },
  empty: { status: "failed" },
  damaged: { status: "failed" },
  died: { status: "failed" },
  secret: { status: "failed" },
  publish: { status: "failed" },
} as const satisfies Record<string, { status: EndStatus; takesReply?: true }>;

export type Cause = keyof typeof CAUSES;

export const End = Type.Object({
  cause: Type.Enum(Object.keys(CAUSES) as Cause[]),
  /** Why, as Markdown. It may hold a model's or a command's words. */
  detail: Prose,
  at: Id,
});
export type End = Stored<typeof End>;

/** Whether the work goes no further until someone acts, and no one has chosen that. A job that times out is cancelled. */
export function needsPerson({ cause }: End): boolean {
  const { status } = CAUSES[cause];
  return status === "failed" || cause === "cancelled" || (status === "parked" && !waitsForIssues(cause));
}

/** Parked work that goes on by itself, once other issues are closed. */
export const waitsForIssues = (cause: Cause | undefined): boolean => cause === "blocked" || cause === "sub-issues";

/** Whether `/castle approve` is what the work waits for. */
export const awaitsApproval = (end: End | undefined): boolean =>
  ["outsider", "held", "plan", "epic"].includes(end?.cause ?? "");

export const takesReply = (end: End | undefined): boolean => end !== undefined && "takesReply" in CAUSES[end.cause];
