import type { ProjectOptions } from "../admin/doctor/project.ts";
import type { Invocation } from "../admin/locate.ts";
import type { JobOptions } from "../job/options.ts";
import type { Checkout } from "../local/checkout.ts";
import type { LocalIssue, LocalTracker } from "../local/tracker.ts";
import { Redactor, secretsIn } from "../redact/redact.ts";
import { interruption } from "./interruption.ts";
import type { Progress } from "./progress.ts";

/** The options of every job in a user's own repository. Nothing says that it is public, so it counts as private. */
export const localJobOptions = (invocation: Invocation, checkout: Checkout, issue: LocalIssue, tracker: LocalTracker) =>
  ({
    ...invocation,
    issue: issue.github?.number ?? 0,
    tracker,
    address: { url: checkout.url },
    lender: checkout.lender,
    defaultBranch: checkout.branch,
    recordRef: issue.recordRef,
    isHosted: false,
    resolveRepo: checkout.resolveRepo,
    isPublic: false,
    temp: invocation.env.TMPDIR,
    setupEnv: {},
  }) satisfies Partial<JobOptions>;

/** For `castle doctor` and `castle check`, which work on no issue. */
export const projectOptionsFor = (
  invocation: Invocation,
  sandbox: "on" | "off",
  progress: Progress,
): ProjectOptions => ({
  ...invocation,
  sandbox,
  setupEnv: {},
  temp: invocation.env.TMPDIR,
  redactor: new Redactor(secretsIn(invocation.env)),
  cancel: interruption(),
  // On a terminal, steps pass by on one line and leave the screen to the report.
  log: (kind, text) => progress.log(kind === "step" ? "say" : kind, text),
});
