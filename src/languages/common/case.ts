/** One result in a runner's report. */
export interface Case {
  id: string;
  status: "passed" | "failed" | "skipped";
  /**
   * `load` is code that could not be imported or compiled. `group` is a file, suite or hook that failed with no
   * test to blame. Neither is expected in a healthy run.
   */
  kind?: "load" | "group";
  /** Failed assertions, where a runner goes on after one. Default: 1. */
  faults?: number;
  message?: string;
  /** The test's file as the runner names it: a path from any folder above it, or a dotted module or class name. */
  file?: string;
}

export interface Report {
  cases: Case[];
  /** The runner stopped early, so nothing is known of the remaining tests. */
  isCutShort?: boolean;
}
