import type { Config } from "../config/schema.ts";
import type { LfsFiles } from "../git/lfs/files.ts";
import type { Repository } from "../git/repository.ts";
import type { Upstream } from "../git/sandbox-git.ts";
import type { Boundary } from "../sandbox/boundary.ts";
import type { Layout } from "./plan.ts";

/** All that the gates need to check changes against one base. */
export interface GateOptions {
  repository: Repository;
  base: string;
  upstream: Upstream;
  config: Config;
  boundary: Boundary;
  /** A folder for the gates' tree and home, by its real path. */
  dir: string;
  layout?: Layout;
  /** Without it, files that Git LFS tracks stay pointers. */
  lfs?: LfsFiles;
  /** What `.castleignore` hides. */
  isHidden?: (path: string) => boolean;
  setupEnv: Record<string, string>;
  /** Set-up gets neither `setupEnv` nor a mirror's credentials. */
  hasNoSecrets?: boolean;
  signal: AbortSignal;
  log: (line: string) => void;
}
