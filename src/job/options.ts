import type { Crew } from "../agent/role/crew.ts";
import type { KeptSetUps } from "../gates/kept.ts";
import type { ResolveRepo } from "../git/other-repo.ts";
import type { Address } from "../git/remote.ts";
import type { Log } from "../pipeline/log.ts";
import type { Tracker } from "../pipeline/tracker.ts";
import type { Redactor } from "../redact/redact.ts";

/** What an entry hands a job. */
export interface JobOptions {
  issue: number;
  tracker: Tracker;
  address: Address;
  /** A git directory on this machine that has the repository's objects, so that they need not be copied. */
  lender?: string;
  /** The remote's HEAD, by name: the branch that is trusted, and that pull requests go into. */
  defaultBranch: string;
  /** Commits that stand in for the remote's HEAD: one for its code, and one for its config and .castleignore. */
  at?: { code: string; config: string };
  recordRef: string;
  /** The folder that the record is kept in, if that is on this machine. */
  recordDir?: string;
  /** On GitHub a push starts CI, and the repository's limit on issues at once applies. */
  isHosted: boolean;
  /** The owner's `.github` repository, which may hold roles. */
  organisation?: Address;
  /** How to get at submodules and siblings. */
  resolveRepo: ResolveRepo;
  isPublic: boolean;
  /** Where the job makes its folder. Default: the system's temporary folder. */
  temp?: string;
  /** For an entry that runs several jobs, so that they pay for set-up once. */
  kept?: KeptSetUps;
  /** The dist folder. */
  bundle: string;
  env: NodeJS.ProcessEnv;
  sandbox: "on" | "off";
  setupEnv: Record<string, string>;
  /** How the workflow's toolchain steps went, where it runs them only for some jobs. */
  toolchain?: "success" | "failure" | "skipped";
  /** Replaces every model that the config names. */
  model?: string;
  /** A fault in the entry's own set-up. The job records it as its end instead of working. */
  problem?: string;
  /** For an entry that shows the children and jobs at work. */
  crew?: Crew;
  redactor: Redactor;
  /** Aborted when a person cancels the run. */
  cancel: AbortSignal;
  /** Gets redacted text, which may be a model's or a command's. */
  log: Log;
}
