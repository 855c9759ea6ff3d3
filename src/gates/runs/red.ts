import type { Change, Repository } from "../../git/repository.ts";
import { LOAD_ERROR } from "../../languages/load-errors.ts";
import { TIMED_OUT } from "../../pipeline/evidence.ts";
import { mayBeChance } from "../baseline.ts";
import { isManifest } from "../workspace/dependencies.ts";
import { looksAt } from "../called-for.ts";
import type { ChangedFile } from "../diff/changed-files.ts";
import { holdsOnlyTests, newTestsOnOldCode, testSideOf } from "../diff/versions.ts";
import { brokenIn, failsOnlyWhatPassed } from "../judge.ts";
import type { Gate, Plan } from "../plan.ts";
import { failingIn, type Run } from "../run.ts";
import {
  addedIn,
  ampleSeconds,
  failedIn,
  passes,
  runSettled,
  type RunOn,
  type Selection,
  type Trial,
} from "./trial.ts";

/** What the change's tests do on the base's code. */
export interface Red {
  /** The tests that ran and failed there, and pass on the change. */
  failed: string[];
  /** The tests that could not run there, and pass on the change. */
  unloaded: string[];
  /** Something else went wrong there, so the tests cannot be said to pass without the change. */
  doubt?: string;
}

/**
 * The gates whose tests the change touches. Each runs only the changed test files, unless a helper or fixture changed
 * too.
 */
export function relatedTests(trials: Trial[], files: ChangedFile[]): Selection[] {
  return trials.flatMap((trial) => {
    const { gate } = trial;
    const own = testSideOf(files).filter(({ change }) => change.status !== "deleted" && looksAt(gate, change.path));
    if (own.length === 0) return [];
    return {
      gate,
      timeoutSeconds: ampleSeconds(trial),
      only: own.every(holdsOnlyTests) ? own.map(({ change }) => change.path) : undefined,
    };
  });
}

interface RedOptions {
  repository: Repository;
  plan: Plan;
  runOn: RunOn;
}

/**
 * Runs the change's tests on the base's code. They first get the change's packages. If they pass, they run without,
 * since the manifest may be the fix.
 */
export async function runRed({ repository, plan, runOn }: RedOptions, files: ChangedFile[], trials: Trial[]) {
  const related = relatedTests(trials, files);
  const withPackages = await newTestsOnOldCode(repository, files, (path) => isManifest(plan.installers, path));
  const alone = await newTestsOnOldCode(repository, files, () => false);
  const red = await redOn(withPackages, runOn, related, trials);
  const hasPassed = red.failed.length + red.unloaded.length === 0;
  const needsAnother = hasPassed && alone.length < withPackages.length && related.length > 0;
  return { changes: withPackages, red: needsAnother ? await redOn(alone, runOn, related, trials) : red };
}

export async function redOn(changes: Change[], runOn: RunOn, related: Selection[], trials: Trial[]): Promise<Red> {
  // A test that passed on the base fails here because it was edited, or by chance. A rerun tells which.
  const runs = await runSettled(runOn, changes, related, (gate, run) =>
    trials.some((trial) => trial.gate === gate && mayBeChance(gate, run) && failsOnlyWhatPassed(run, trial.base)),
  );
  return redIn(trials, runs);
}

export function redIn(trials: Trial[], runs: Map<Gate, Run>): Red {
  const parts = trials.map((trial) => redOf(trial, runs.get(trial.gate)));
  return {
    failed: [...new Set(parts.flatMap(({ failed }) => failed))],
    unloaded: parts.flatMap(({ unloaded }) => unloaded),
    doubt: parts.find(({ doubt }) => doubt)?.doubt,
  };
}

/** Without a red run, the baseline shows how the tests that the base already has do there. */
function redOf(trial: Trial, red: Run | undefined): Red {
  const { gate, base, green } = trial;
  const before = red ?? base;
  const isFlaky = base.flaky.length + green.flaky.length > 0;
  if (before.timedOut)
    return { failed: [], unloaded: [], doubt: "the tests gave no result in time on the base's code" };
  if (green.tests.size === 0) {
    const found = before.exitCode !== 0 && green.exitCode === 0 && !isFlaky ? [gate.run] : [];
    return LOAD_ERROR.test(before.digest) ? { failed: [], unloaded: found } : { failed: found, unloaded: [] };
  }
  const isSteady = (id: string) => passes(green, id) && !base.flaky.includes(id);
  // An old test can time out on a busy machine. A new one that does may be the test of a hang.
  const redAmong = (run: Run) =>
    failedIn(run).filter((id) => !base.tests.has(id) || !TIMED_OUT.test(run.tests.get(id)?.message ?? ""));
  const failed = [
    ...redAmong(before),
    ...(before.isPartial ? redAmong(base).filter((id) => !before.tests.has(id)) : []),
  ];
  const didNotRun = (id: string) => before.tests.get(id)?.kind === "load" || !before.tests.has(id);
  const hasBrokenOff = brokenIn(before, green).length > 0 || (before.exitCode !== 0 && green.exitCode === 0);
  const added = addedIn(trial).filter(didNotRun);
  // With no new test, those that were edited are among the ones that did not run.
  const edited = red && hasBrokenOff && addedIn(trial).length === 0 ? [...green.tests.keys()].filter(didNotRun) : [];
  const doubt =
    isFlaky && failingIn(before).length > 0
      ? "the tests that fail on the base's code are flaky"
      : "the tests fail on the base's code, but at no assertion";
  return {
    failed: failed.filter(isSteady),
    unloaded: [...added, ...edited].filter(isSteady),
    doubt: red && hasBrokenOff ? doubt : undefined,
  };
}
