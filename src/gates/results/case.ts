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
}

export interface Report {
  cases: Case[];
  /** The runner stopped early, so nothing is known of the remaining tests. */
  isCutShort?: boolean;
}

/** These mean the same from inside a test that has started. */
export const IMPORT_ERROR =
  /Cannot find (?:module|package)|MODULE_NOT_FOUND|does not provide an export|Named export .* not found|Failed to (?:load|resolve) (?:url|import|entry)|\bImportError: |No module named/;

const COMPILE_ERROR =
  /^[#E ]*SyntaxError\b|error(?:\[E\d+\]| (?:TS|CS)\d+)|could not compile|COMPILATION ERROR|\[(?:build|setup) failed\]|command not found|: not found$|No such file or directory$/;

export const LOAD_ERROR = new RegExp(`${IMPORT_ERROR.source}|${COMPILE_ERROR.source}`, "m");
