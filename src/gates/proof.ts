import type { Proof } from "../pipeline/evidence.ts";
import { plural } from "../pipeline/plural.ts";
import { brokenIn } from "./judge.ts";
import type { Gate } from "./plan.ts";
import { LOAD_ERROR } from "../languages/load-errors.ts";
import { failingIn, type Run } from "./run.ts";

/** One test gate on the base, on the change, and on the base's code with the change's tests. */
export interface Trial {
  gate: Gate;
  base: Run;
  green: Run;
  red?: Run;
}

export const without = (verdict: Proof["verdict"], summary: string): Proof => ({ verdict, summary, tests: [] });

/** The tests that ran and failed in `before`, and pass without fail on the change. */
function mended(before: Run, { gate, base, green }: Trial): string[] {
  if (before.timedOut) return [];
  const flaky = [...base.flaky, ...green.flaky];
  if (green.tests.size === 0) {
    const hasFailed = before.exitCode !== 0 && !LOAD_ERROR.test(before.digest);
    return hasFailed && green.exitCode === 0 && flaky.length === 0 ? [gate.run] : [];
  }
  return failingIn(before).filter(
    (id) => before.tests.get(id)?.kind !== "load" && green.tests.get(id)?.faults === 0 && !flaky.includes(id),
  );
}

/** The tests that are on the change and not on the base. */
const added = ({ base, green }: Trial) => [...green.tests.keys()].filter((id) => !base.tests.has(id));

/** One spec's tests prove a whole branch, so a later spec must bring one of its own. */
export function provenSince(earlier: Proof["ids"], proof: Proof, trials: Trial[]): Proof {
  if (!earlier || !proof.ids || proof.ids.mended.some((id) => !earlier.mended.includes(id))) return proof;
  const fresh = proof.ids.added.filter((id) => !earlier.added.includes(id));
  if (fresh.length === 0)
    return { ...proof, verdict: "unproven", summary: "the last spec adds no test that a gate reports by name" };
  const isGreenOnBase = (id: string) =>
    trials.some(({ red }) => red?.tests.get(id)?.ran && red.tests.get(id)?.faults === 0);
  if (!fresh.every(isGreenOnBase))
    return { ...proof, verdict: "unproven", summary: "no test of the last spec was seen to fail on the base's code" };
  return {
    ...proof,
    verdict: "failed",
    summary: vacuous(`this spec's new tests (${fresh.slice(0, 3).join("; ")}) pass`),
  };
}

const vacuous = (which: string) => `${which} without the change too; add one that fails on the base's code`;

/** `hasInlineTests` is whether the change's source files may hold tests, as Rust's do. */
export function proofOf(trials: Trial[], hasInlineTests: boolean): Proof {
  const tests = [...new Set(trials.flatMap((trial) => mended(trial.red ?? trial.base, trial)))];
  const fresh = trials.flatMap(added);
  if (tests.length > 0) {
    const summary = `${plural(tests.length, "test")} failed on the base's code and passed on the change`;
    return { verdict: "proven", summary, tests: tests.slice(0, 50), ids: { mended: tests, added: fresh } };
  }
  const tried = trials.flatMap(({ red, ...trial }) => (red ? [{ ...trial, red }] : []));
  if (tried.length === 0 && (fresh.length === 0 || !hasInlineTests))
    return without("unproven", "the change adds no test that a gate runs");
  if (tried.some(({ red }) => red.timedOut))
    return without("unproven", "the tests gave no result in time on the base's code");
  if (tried.some(({ red, green }) => brokenIn(red, green).length > 0 || (red.exitCode !== 0 && green.exitCode === 0))) {
    const isFlaky = tried.some(({ base, green }) => base.flaky.length + green.flaky.length > 0);
    return without(
      "unproven",
      isFlaky
        ? "the tests that fail on the base's code are flaky"
        : "the new tests do not load or compile on the base's code, so no assertion was seen to fail",
    );
  }
  if (fresh.some((id) => !tried.some(({ red }) => red.tests.has(id)))) {
    return without(
      "unproven",
      "the new tests exist only with the change's source, so they could not run on the base's code",
    );
  }
  const which =
    fresh.length > 0
      ? `the new tests (${fresh.slice(0, 3).join("; ")}) pass`
      : "the changed tests pass, or the test command does not run them,";
  return without("failed", vacuous(which));
}
