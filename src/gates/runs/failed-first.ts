import type { Change } from "../../git/repository.ts";
import type { GateResult } from "../../pipeline/evidence.ts";
import { brokenIn, failsOtherwise, judge } from "../judge.ts";
import type { Gate } from "../plan.ts";
import { narrowing } from "../selection.ts";
import type { RunOn, Trial } from "./trial.ts";

/** A quicker suite is simply run again. */
const LEAST_SECONDS = 5;

/**
 * Runs the files of the tests that failed in the last check. If one fails as it did then, that is the verdict, and the
 * developer need not wait for the suite. Any other failure may come from running alone, so the suite decides.
 */
export async function stillFailing(
  runOn: RunOn,
  { changes, gates }: { changes: Change[]; gates: Gate[] },
  earlier: Trial[],
): Promise<GateResult | undefined> {
  for (const { gate, base, green } of earlier) {
    if (!gates.includes(gate) || Math.max(base.seconds, green.seconds) < LEAST_SECONDS) continue;
    const broken = brokenIn(green, base);
    const only = [...new Set(broken.flatMap((id) => green.tests.get(id)?.file ?? []))];
    if (only.length === 0 || !narrowing(gate, only, only)) continue;
    const run = (await runOn(changes, [{ gate, only }])).get(gate);
    if (!run || !brokenIn(run, base).some((id) => broken.includes(id) && !failsOtherwise(id, run, green))) continue;
    const result = judge(gate, base, run);
    return { ...result, summary: `${result.summary}; only the files that failed last time were run` };
  }
  return undefined;
}
