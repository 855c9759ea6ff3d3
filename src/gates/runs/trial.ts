import type { Change } from "../../git/repository.ts";
import type { GateResult } from "../../pipeline/evidence.ts";
import type { GateWorkspace } from "../workspace/gate-workspace.ts";
import { isBuild, type Gate } from "../plan.ts";
import { failingIn, runGate, settle, type Run } from "../run.ts";

/** One gate on the base and on the change. */
export interface Trial {
  gate: Gate;
  base: Run;
  green: Run;
  result: GateResult;
}

/** A test gate to run, with the files to run where its runner can select them. */
export interface Selection {
  gate: Gate;
  only?: string[];
  timeoutSeconds?: number;
}

/** Runs tests on the base with these changes, in a restored tree and after the builds. */
export type RunOn = (changes: Change[], tests: Selection[]) => Promise<Map<Gate, Run>>;

export const runnerOn =
  (workspace: GateWorkspace, gates: Gate[]): RunOn =>
  async (changes, tests) => {
    const runs = new Map<Gate, Run>();
    if (tests.length === 0) return runs;
    await workspace.with(changes, async (context) => {
      for (const gate of gates.filter(isBuild)) runs.set(gate, await runGate(context, gate));
      for (const { gate, only, timeoutSeconds } of tests)
        runs.set(gate, await runGate(context, gate, { only, timeoutSeconds }));
    });
    return runs;
  };

/** Runs tests, and once more where `mayBeChance` doubts a failure. A test has then failed only if it did both times. */
export async function runSettled(
  runOn: RunOn,
  changes: Change[],
  tests: Selection[],
  mayBeChance: (gate: Gate, run: Run) => boolean,
) {
  const runs = await runOn(changes, tests);
  for (const selection of tests) {
    const { gate } = selection;
    const first = runs.get(gate);
    const second = first && mayBeChance(gate, first) && (await runOn(changes, [selection])).get(gate);
    if (first && second) runs.set(gate, settle(first, second, gate.name));
  }
  return runs;
}

/** The time limit for a gate on code other than the change's, where a test may never end. */
export const ampleSeconds = ({ gate, base, green }: Trial): number =>
  Math.min(gate.timeoutSeconds, Math.max(base.seconds, green.seconds) * 5 + 30);

/** Whether a test ran and passed each time. */
export const passes = (run: Run | undefined, id: string): boolean =>
  run?.tests.get(id)?.faults === 0 && !run.flaky.includes(id);

/** The tests that ran and failed, as against those that could not be imported or compiled. */
export const failedIn = (run: Run): string[] => failingIn(run).filter((id) => run.tests.get(id)?.kind !== "load");

/** The tests that the change adds. */
export const addedIn = ({ base, green }: Trial): string[] =>
  [...green.tests.keys()].filter((id) => !base.tests.has(id));
