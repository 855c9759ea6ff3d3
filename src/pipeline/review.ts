/** An open review thread, with only what trusted people and Castle said in it. */
export interface ReviewThread {
  id: string;
  path: string;
  line?: number;
  text: string;
}

export interface Check {
  name: string;
  state: "pending" | "passed" | "failed";
  required: boolean;
  failsOnBase: boolean;
  summary: string;
  /** The Actions job whose log tells more. */
  job?: string;
}

/** An open pull request as a job finds it. */
export interface PullView {
  head: string;
  conflicts: boolean;
  inMergeQueue: boolean;
  threads: ReviewThread[];
  /** Those of `head`, and required ones that have yet to report. */
  checks: Check[];
}

export interface ThreadAnswer {
  outcome: "fixed" | "declined";
  reply: string;
}

/** Another pass through Implementation, the gates and Audit, after the pull request has opened. */
export interface Rework {
  threads: (ReviewThread & { answer?: ThreadAnswer })[];
  checks: Check[];
  /** Merge the target branch in. */
  merge: boolean;
  /** A person asked for it. */
  asked: boolean;
  /** The developer has a task in it. Without one, no model works unless a merge conflicts or a gate fails. */
  open: boolean;
}

export const NO_REWORK: Rework = { threads: [], checks: [], merge: false, asked: false, open: false };

export interface ChecksVerdict {
  /** `blocked`: a required check fails, but on the base as well. */
  state: "pending" | "passed" | "failed" | "blocked";
  names: string[];
}

export const brokenChecks = (checks: Check[]): Check[] =>
  checks.filter(({ state, failsOnBase }) => state === "failed" && !failsOnBase);

/** Required checks decide when the waiting ends. A repository that requires none is judged by all that it runs. */
export function verdictOf(checks: Check[]): ChecksVerdict {
  const required = checks.filter((check) => check.required);
  const groups = {
    pending: (required.length > 0 ? required : checks).filter(({ state }) => state === "pending"),
    failed: brokenChecks(checks),
    blocked: required.filter(({ state }) => state === "failed"),
  };
  const state = (["pending", "failed", "blocked"] as const).find((key) => groups[key].length > 0);
  return state ? { state, names: groups[state].map(({ name }) => name) } : { state: "passed", names: [] };
}
