import {
  changedExpectations,
  faultsIn,
  survivingMutants,
  testEdits,
  type Evidence,
  type GateResult,
} from "../../pipeline/evidence.ts";
import type { Range } from "./commits.ts";

/** One check: its evidence, or why there is none. */
export type Outcome = Range & { subject: string; seconds: number } & ({ evidence: Evidence } | { reason: string });

export type Status = "passed" | "failed" | "error";

export const EXIT_CODES: Record<Status, number> = { passed: 0, failed: 1, error: 2 };

export const statusOf = (outcome: Outcome): Status =>
  "reason" in outcome ? "error" : faultsIn(outcome.evidence).length > 0 ? "failed" : "passed";

export function totalsOf(outcomes: Outcome[]) {
  const count = (status: Status) => outcomes.filter((outcome) => statusOf(outcome) === status).length;
  const proofs = outcomes.flatMap((outcome) => ("evidence" in outcome ? outcome.evidence.proof.verdict : []));
  return {
    commits: outcomes.length,
    passed: count("passed"),
    failed: count("failed"),
    errors: count("error"),
    proven: proofs.filter((verdict) => verdict === "proven").length,
    changedExpectation: proofs.filter((verdict) => verdict === "changed-expectation").length,
    seconds: outcomes.reduce((sum, { seconds }) => sum + seconds, 0),
  };
}

export function overallStatus(outcomes: Outcome[]): Status {
  const { failed, errors } = totalsOf(outcomes);
  return failed > 0 ? "failed" : errors > 0 ? "error" : "passed";
}

/** What `--json` prints. Each key is spelled out, so that the documented shape outlives changes to the evidence. */
export function jsonOf(outcome: Outcome) {
  const { base, head, subject, seconds } = outcome;
  const common = { status: statusOf(outcome), base, head, subject, seconds };
  if ("reason" in outcome) return { ...common, reason: outcome.reason };
  const { evidence } = outcome;
  const { verdict, summary, tests } = evidence.proof;
  return {
    ...common,
    faults: faultsIn(evidence),
    hasTestCommand: evidence.hasTestCommand,
    gates: evidence.gates.map(gateJson),
    proof: { verdict, summary, tests },
    changedExpectations: changedExpectations(evidence).map(({ test, path, what }) => ({ test, path, what })),
    testEdits: testEdits(evidence).map(({ path, what }) => ({ path, what })),
    mutants: { tried: evidence.untested.tried, total: evidence.untested.total, survivors: survivingMutants(evidence) },
    uncheckedFiles: evidence.unchecked ?? [],
  };
}

const gateJson = (gate: GateResult) => ({
  name: gate.name,
  command: gate.command ?? null,
  verdict: gate.verdict,
  summary: gate.summary,
  failures: gate.failures ?? [],
  alreadyFailing: gate.alreadyFailing ?? [],
  flaky: gate.flaky ?? [],
  output: gate.detail ?? null,
});
