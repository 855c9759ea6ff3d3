import type { JobOptions } from "../job/options.ts";
import type { Checkout } from "../local/checkout.ts";
import type { IssueFile } from "../local/issue-file.ts";
import type { LocalTracker } from "../local/tracker.ts";

/** Where the command was typed, and the dist folder that it runs from. */
export interface Place {
  cwd: string;
  env: NodeJS.ProcessEnv;
  bundle: string;
}

/** What every job in a user's own repository is handed. Nothing says that it is public, so it counts as private. */
export const localSetting = (place: Place, checkout: Checkout, issue: IssueFile, tracker: LocalTracker) =>
  ({
    ...place,
    issue: 0,
    tracker,
    address: { url: checkout.url },
    lender: checkout.lender,
    defaultBranch: checkout.branch,
    recordRef: issue.recordRef,
    isHosted: false,
    reach: checkout.reach,
    isPublic: false,
    temp: place.env.TMPDIR,
    setupEnv: {},
  }) satisfies Partial<JobOptions>;
