import type { Invocation } from "../admin/locate.ts";
import type { JobOptions } from "../job/options.ts";
import type { Checkout } from "../local/checkout.ts";
import type { IssueFile } from "../local/issue-file.ts";
import type { LocalTracker } from "../local/tracker.ts";

/** The options of every job in a user's own repository. Nothing says that it is public, so it counts as private. */
export const localJobOptions = (invocation: Invocation, checkout: Checkout, issue: IssueFile, tracker: LocalTracker) =>
  ({
    ...invocation,
    issue: 0,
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
