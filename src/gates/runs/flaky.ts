import type { Change } from "../../git/repository.ts";
import type { GateResult } from "../../pipeline/evidence.ts";
import { plural } from "../../pipeline/plural.ts";
import { brokenIn, explain } from "../judge.ts";
import type { Gate } from "../plan.ts";
import { failingIn, type Run } from "../run.ts";
import type { RunOn, Trial } from "./trial.ts";

/** With this many repeats, a test that fails half the time goes unseen once in 256 checks. */
const REPEATS_ON_CHANGE = 8;
/** More than on the change, since the change is blamed if the base never fails. */
const REPEATS_ON_BASE = 12;
const SECONDS = 180;

/** A gate that gives only an exit code is one test, by the gate's name. */
const failuresIn = (gate: Gate, run: Run) =>
  run.tests.size > 0 ? failingIn(run) : run.exitCode === 0 ? [] : [gate.name];

/**
 * Repeats a run until `isEnough` accepts one, and returns that one. The time limit applies only after the second run.
 */
async function repeat(
  run: () => Promise<Run | undefined>,
  times: number,
  isEnough: (run: Run) => boolean,
  seconds = SECONDS,
) {
  const deadline = Date.now() + seconds * 1000;
  for (let count = 0; count < times && (count < 2 || Date.now() < deadline); count++) {
    const again = await run();
    if (again && isEnough(again)) return again;
  }
  return undefined;
}

function repeaterOf(runOn: RunOn, { gate, green }: Omit<Trial, "result">, ids: string[]) {
  const files = ids.map((id) => green.tests.get(id)?.file);
  const only = files.length > 0 && files.every((file) => file !== undefined) ? [...new Set(files)] : undefined;
  return (changes: Change[]) => async () => (await runOn(changes, [{ gate, only }])).get(gate);
}

/**
 * A test that is flaky on the base can fail twice in a row by chance. If each passes in a repeat, the run is returned
 * with them marked flaky.
 */
export async function excuseFlaky(runOn: RunOn, changes: Change[], trial: Omit<Trial, "result">): Promise<Run> {
  const { base, green } = trial;
  const broken = brokenIn(green, base);
  if (broken.length === 0 || !broken.every((id) => base.flaky.includes(id))) return green;
  const left = new Set(broken);
  const hasEachPassed = (run: Run) => {
    for (const id of left) if (run.tests.get(id)?.faults === 0) left.delete(id);
    return left.size === 0;
  };
  if (!(await repeat(repeaterOf(runOn, trial, broken)(changes), REPEATS_ON_CHANGE, hasEachPassed))) return green;
  const tests = new Map(
    [...green.tests].map(([id, test]) => [id, broken.includes(id) ? { ...test, faults: 0 } : test]),
  );
  const isClean = failingIn(green).length === broken.length && green.failedLinks.length <= 1;
  return { ...green, tests, flaky: [...green.flaky, ...broken], ...(isClean && { exitCode: 0, failedLinks: [] }) };
}

/**
 * The gate's result, failed if a test fails now and then on the change and never on the base. A test that has failed
 * once is repeated. With `usesChance`, for a change that draws random numbers, a quick suite is repeated whole.
 */
export async function blameUnsteady(
  runOn: RunOn,
  changes: Change[],
  trial: Trial,
  usesChance: boolean,
): Promise<GateResult> {
  const { gate, base, green, result } = trial;
  const suspects = green.flaky.filter((id) => !base.flaky.includes(id) && !base.tests.get(id)?.faults);
  if (result.verdict === "failed" || (suspects.length === 0 && (!usesChance || green.seconds > 10))) return result;
  const on = repeaterOf(runOn, trial, suspects);
  const newFailures = (run: Run) =>
    failuresIn(gate, run).filter((id) => !base.flaky.includes(id) && !failuresIn(gate, green).includes(id));
  const failing = await repeat(
    on(changes),
    REPEATS_ON_CHANGE,
    (run) => newFailures(run).length > 0,
    suspects.length > 0 ? SECONDS : 20,
  );
  if (!failing) return result;
  const unsteady = newFailures(failing);
  const isOld = (id: string) => base.tests.size === 0 || base.tests.has(id);
  const failsToo = (run: Run) => unsteady.some((id) => failuresIn(gate, run).includes(id));
  if (unsteady.every(isOld) && (await repeat(on([]), REPEATS_ON_BASE, failsToo))) {
    return { ...result, flaky: [...new Set([...(result.flaky ?? []), ...unsteady])] };
  }
  return {
    ...result,
    verdict: "failed",
    summary: `${plural(unsteady.length, "test")} failed now and then on the change, and never on the base`,
    failures: unsteady,
    detail: explain(unsteady, failing),
    flaky: undefined,
  };
}
