import type { Change } from "../git/repository.ts";
import { isCollected, isProse } from "../languages/paths.ts";
import type { Evidence, GateResult } from "../pipeline/evidence.ts";
import { requireAstGrep } from "../tools/ast-grep/install.ts";
import { isEmpty, mayBeChance, rerun, type Baseline } from "./baseline.ts";
import { StepError, type Bench, type GateOptions } from "./bench/bench.ts";
import { hasChangedTests, uncheckedBy } from "./called-for.ts";
import { readChange, type ChangedFile, type Reading } from "./diff/changed-files.ts";
import { findTestEdits } from "./diff/test-edits.ts";
import { hunksOf, sliceOf } from "./diff/text.ts";
import { judge } from "./judge.ts";
import { isBuild, isTest, type Gate, type Plan } from "./plan.ts";
import { runGate, type Run } from "./run.ts";
import { doubtExitCodes } from "./runs/exit-code.ts";
import { blameUnsteady, excuseFlaky } from "./runs/flaky.ts";
import { changedExpectationsIn, runOldTests } from "./runs/old-tests.ts";
import { without } from "./runs/proof.ts";
import { NO_MUTANTS, prove, type Intent } from "./runs/prove.ts";
import { runnerOn, type RunOn, type Trial } from "./runs/trial.ts";
import type { Site } from "./step.ts";

export type { Intent };

export interface Means extends GateOptions {
  plan: Plan;
  bench: Bench;
  baseline: Baseline;
}

/** A commit to check, what it changes of the base, and the gates that this calls for. */
export interface Target {
  commit: string;
  changes: Change[];
  gates: Gate[];
}

interface Measured {
  /** Without the runners that found no test on either side. */
  trials: Trial[];
  /** Results that have no run on the base behind them. */
  others: GateResult[];
}

type Findings = Pick<Evidence, "proof" | "untested" | "weakenings">;

const CHANCE = /random|\brand(int|n)?\b|shuffle|now\(\)\s*%/i;

/** All that Castle can find out about a commit by running things. It needs no model. */
export async function gatherEvidence(means: Means, target: Target, intent: Intent): Promise<Evidence> {
  const { repository, plan, bench, boundary } = means;
  const { commit, changes, gates } = target;
  const visible = changes.filter(({ path }) => !means.isHidden?.(path));
  const reading = await readChange({ ...means, astGrep: () => requireAstGrep(boundary.env) }, commit, visible);
  const runOn = runnerOn(bench, gates);
  const measured: Measured = { trials: [], others: [] };
  let findings: Findings;
  try {
    await runGates(means, target, measured);
    await confirm(means, runOn, changes, reading.files, measured.trials);
    findings = await examine({ ...means, runOn }, reading, measured.trials, intent);
  } catch (error) {
    if (!(error instanceof StepError)) throw error;
    const { purpose: name, step, message, ending } = error;
    measured.others.push({ name, command: step.run, verdict: "failed", summary: message, detail: ending.digest });
    findings = notTried("the gates could not run");
  }
  const hasRun = (gate: Gate) => !gates.includes(gate) || measured.trials.some((trial) => trial.gate === gate);
  const isOnlyProse = changes.every(({ path }) => isProse(path));
  const weakenings = [...findings.weakenings, ...findTestEdits(reading.files)];
  return {
    commit,
    tree: await repository.treeOf(commit),
    hasTestCommand: (isOnlyProse ? plan.gates : gates).some(
      (gate) => isTest(gate) && (hasRun(gate) || measured.others.some(({ verdict }) => verdict === "failed")),
    ),
    unchecked: uncheckedBy(gates, plan, changes),
    gates: [...measured.trials.map(({ result }) => result), ...measured.others],
    ...findings,
    weakenings: weakenings.map((each) => ({ ...each, planned: !intent.hasDeveloper })),
  };
}

const notTried = (why: string): Findings => ({
  proof: without("unproven", `not tried, since ${why}`),
  untested: NO_MUTANTS,
  weakenings: [],
});

/** The first of the four runs. Results go into `measured` as they come, so that a later fault loses none. */
async function runGates(means: Means, target: Target, measured: Measured): Promise<void> {
  const { baseline, bench, log } = means;
  const { changes, gates } = target;
  const bases = await baseline.measure(gates);
  const record = (gate: Gate, base: Run, green: Run) => {
    if (gate.isPerTest && isEmpty(base) && isEmpty(green) && !hasChangedTests(gate, changes))
      return log(`${gate.name}: no tests`);
    const result = judge(gate, base, green);
    measured.trials.push({ gate, base, green, result });
    log(`${gate.name}: ${result.summary}`);
  };
  const pairs = gates.flatMap((gate) => {
    const base = bases.get(gate);
    return base ? [{ gate, base }] : [];
  });
  const firsts = await bench.with(changes, async (site) => {
    for (const { gate, base } of pairs.filter(({ gate }) => !isTest(gate)))
      record(gate, base, await runGate(site, gate));
    measured.others.push(
      ...(await askLanguageServers(
        means,
        target,
        site,
        pairs.map(({ gate }) => gate),
      )),
    );
    const runs = [];
    for (const pair of pairs.filter(({ gate }) => isTest(gate)))
      runs.push({ ...pair, first: await runGate(site, pair.gate) });
    return runs;
  });
  for (const { gate, base, first } of firsts) {
    const isDoubted = mayBeChance(gate, first) && judge(gate, base, first).verdict === "failed";
    const second = isDoubted ? await rerun(bench, changes, gates, gate, first) : first;
    record(gate, base, await excuseFlaky(runnerOn(bench, gates), changes, { gate, base, green: second }));
  }
}

async function askLanguageServers(means: Means, { commit }: Target, site: Site, gates: Gate[]): Promise<GateResult[]> {
  const { repository, base, config, plan, boundary } = means;
  if ("lsp" in config.gates) return [];
  const { lspGates } = await import("./lsp/gates.ts");
  return lspGates({ ...site, repository, base, commit, gates, scripts: plan.scripts, env: boundary.env });
}

/** Fails a test gate that passed by luck, or without running its tests. */
async function confirm(means: Means, runOn: RunOn, changes: Change[], files: ChangedFile[], trials: Trial[]) {
  const tests = trials.filter(({ gate }) => isTest(gate));
  const usesChance = files.some(
    ({ role, before, after }) =>
      (role === "source" || isCollected(after.path)) &&
      hunksOf(before, after).some((hunk) => CHANCE.test(sliceOf(after, hunk.after))),
  );
  for (const trial of tests) await blameUnsteady(runOn, changes, trial, usesChance);
  await doubtExitCodes(means, runOn, changes, tests);
}

/** The other three runs, which mean something only once the builds and tests pass. */
async function examine(
  means: Means & { runOn: RunOn },
  reading: Reading,
  trials: Trial[],
  intent: Intent,
): Promise<Findings> {
  const tests = trials.filter(({ gate }) => isTest(gate));
  if (trials.some(({ gate, result }) => (isTest(gate) || isBuild(gate)) && result.verdict === "failed"))
    return {
      ...notTried("the tests do not pass on the change"),
      weakenings: changedExpectationsIn(tests, new Map(), reading.files),
    };
  const olds = await runOldTests(means.repository, means.runOn, reading.files, tests);
  return {
    ...(await prove(means, { ...reading, trials, olds }, intent)),
    weakenings: changedExpectationsIn(tests, olds, reading.files),
  };
}
