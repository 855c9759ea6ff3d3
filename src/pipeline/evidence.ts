export interface GateResult {
  name: string;
  command?: string;
  verdict: "passed" | "failed" | "already-failing" | "not-run";
  /** One line in Castle's words, such as "41 tests passed" or "exit code 2". */
  summary: string;
  /** What the developer needs in order to mend a failure: a digest of the output. */
  detail?: string;
  /** Tests or diagnostics that the change broke. */
  failures?: string[];
  alreadyFailing?: string[];
  flaky?: string[];
}

/** Whether the new and changed tests fail on the base's code and pass on the change. */
export interface Proof {
  verdict: "proven" | "unproven" | "failed" | "not-applicable";
  summary: string;
  /** The tests that went from red to green. */
  tests: string[];
  /** All of those, and all that the branch adds, for the next spec's proof to be told from this one. */
  ids?: { mended: string[]; added: string[] };
}

/** A way in which the change asks less of the code than the base's tests did. */
export interface Weakening {
  path: string;
  what: string;
  planned: boolean;
}

/** What Castle itself found out about one commit. */
export interface Evidence {
  commit: string;
  tree: string;
  hasTestCommand: boolean;
  /** Changed source files that no gate looks at, such as those of a package that the base does not have. */
  unchecked?: string[];
  gates: GateResult[];
  proof: Proof;
  weakenings: Weakening[];
  /** Source hunks that can be reverted without any test noticing. */
  untested: { hunks: { path: string; line: number }[]; tried: number; total: number };
}

/** Only a gate whose language server is missing may be not run. */
const blocks = ({ name, verdict }: GateResult) =>
  verdict === "failed" || (verdict === "not-run" && !name.startsWith("lsp"));

/** Why the commit cannot be called done, a line each. None means green. */
export function faultsIn({ gates, proof, weakenings }: Evidence): string[] {
  return [
    ...gates.filter(blocks).map(({ name, summary }) => `${name}: ${summary}`),
    ...(proof.verdict === "failed" ? [`red, then green: ${proof.summary}`] : []),
    ...weakenings.filter(({ planned }) => !planned).map(({ path, what }) => `weakened tests: ${path}: ${what}`),
  ];
}
