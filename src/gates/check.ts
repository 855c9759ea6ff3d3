import type { Change } from "../git/repository.ts";
import { isCollected, isProse } from "../languages/paths.ts";
import type { Evidence, GateResult } from "../pipeline/evidence.ts";
import { requireAstGrep } from "../tools/ast-grep/install.ts";
import { cannotStart, isEmpty, mayBeChance, rerun, type Baseline } from "./baseline.ts";
import { StepError, type GateWorkspace } from "./workspace/gate-workspace.ts";
import type { GateOptions } from "./options.ts";
import { hasChangedCode, hasChangedTests, uncheckedBy } from "./called-for.ts";
import { readChange, type ChangedFile, type Reading } from "./diff/changed-files.ts";
import { findTestEdits } from "./diff/test-edits.ts";
import { hunksOf, sliceOf } from "./diff/text.ts";
import { judge } from "./judge.ts";
import { isBuild, isTest, type Gate, type Plan } from "./plan.ts";
import { runGate, type Run } from "./run.ts";
import { endedEarly } from "./runs/exit-code.ts";
import { stillFailing } from "./runs/failed-first.ts";
import { blameUnsteady, excuseFlaky } from "./runs/flaky.ts";
import { changedExpectationsIn, runOldTests } from "./runs/old-tests.ts";
import { without } from "./runs/proof.ts";
import { NO_MUTANTS, prove, type Intent } from "./runs/prove.ts";
import { runnerOn, type RunOn, type Trial } from "./runs/trial.ts";
import type { CommandContext } from "./step.ts";

export type { Intent };

export interface EvidenceOptions extends GateOptions {
  plan: Plan;
  workspace: GateWorkspace;
  baseline: Baseline;
  /** The gates that failed in the last full check. Each check replaces them. */
  failed: Trial[];
}

/** A commit to check, what it changes of the base, and the gates that this calls for. */
export interface Target {
  commit: string;
  changes: Change[];
  gates: Gate[];
}

interface Measured {
  /** The gates that ran on both sides, less test gates that found no test on either. */
  trials: Trial[];
  /** Results that are not compared with a run on the base: language servers, a failed set-up, a repeated failure and a broken package. */
  others: GateResult[];
}

type Findings = Pick<Evidence, "proof" | "untested" | "weakenings">;

const TESTS_FAIL = "the tests do not pass on the change";
const BROKEN_ON_BASE = "its tests cannot start on the base, and the change touches none of its code";
const CHANCE =
  /random|\brand(int|n|range|below|bits)?\b|shuffle|\bsecrets\.|uuid_?v?4|new_?guid|nanoid|(\b|_)rng\b|(now|time\w*|nano\w*|millis\w*)\(\)\s*%/i;

/** All that Castle can find out about a commit by running things. It needs no model. */
export async function gatherEvidence(options: EvidenceOptions, target: Target, intent: Intent): Promise<Evidence> {
  const { repository, plan, workspace, boundary } = options;
  const { commit, changes, gates } = target;
  const visible = changes.filter(({ path }) => !options.isHidden?.(path));
  const reading = await readChange({ ...options, astGrep: () => requireAstGrep(boundary.env) }, commit, visible);
  const runOn = runnerOn(workspace, gates);
  const measured: Measured = { trials: [], others: [] };
  let findings: Findings;
  try {
    const repeated = await stillFailing(runOn, target, options.failed);
    if (repeated) {
      options.log(`${repeated.name}: ${repeated.summary}`);
      measured.others.push(repeated);
      findings = notTried(TESTS_FAIL);
    } else {
      await runGates(options, target, measured);
      await confirm(options, runOn, changes, reading.files, measured.trials);
      options.failed.splice(0, Infinity, ...measured.trials.filter(({ result }) => result.verdict === "failed"));
      findings = await examine({ ...options, runOn }, reading, measured.trials, intent);
    }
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
async function runGates(options: EvidenceOptions, target: Target, measured: Measured): Promise<void> {
  const { baseline, workspace, log } = options;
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
    if (!base) return [];
    // A broken package that only depends on the change can say nothing about it.
    if (!isTest(gate) || !gate.scope || !cannotStart(gate, base) || hasChangedCode(gate, changes))
      return [{ gate, base }];
    measured.others.push({ name: gate.name, command: gate.run, verdict: "already-failing", summary: BROKEN_ON_BASE });
    return [];
  });
  const firsts = await workspace.with(changes, async (context) => {
    for (const { gate, base } of pairs.filter(({ gate }) => !isTest(gate)))
      record(gate, base, await runGate(context, gate));
    measured.others.push(
      ...(await askLanguageServers(
        options,
        target,
        context,
        pairs.map(({ gate }) => gate),
      )),
    );
    const runs = [];
    for (const pair of pairs.filter(({ gate }) => isTest(gate)))
      runs.push({ ...pair, first: await runGate(context, pair.gate) });
    return runs;
  });
  for (const { gate, base, first } of firsts) {
    const isDoubted = mayBeChance(gate, first) && judge(gate, base, first).verdict === "failed";
    const second = isDoubted ? await rerun(workspace, changes, gates, gate, first) : first;
    record(gate, base, await excuseFlaky(runnerOn(workspace, gates), changes, { gate, base, green: second }));
  }
}

async function askLanguageServers(
  options: EvidenceOptions,
  { commit }: Target,
  context: CommandContext,
  gates: Gate[],
): Promise<GateResult[]> {
  const { repository, base, config, plan, boundary } = options;
  if ("lsp" in config.gates) return [];
  const { lspGates } = await import("./lsp/gates.ts");
  return lspGates({ ...context, repository, base, commit, gates, scripts: plan.scripts, env: boundary.env });
}

/** Fails a test gate that passed by luck, or without running its tests. */
async function confirm(
  options: EvidenceOptions,
  runOn: RunOn,
  changes: Change[],
  files: ChangedFile[],
  trials: Trial[],
) {
  const tests = trials.filter(({ gate }) => isTest(gate));
  const usesChance = files.some(
    ({ role, before, after }) =>
      (role === "source" || isCollected(after.path)) &&
      hunksOf(before, after).some((hunk) => CHANCE.test(sliceOf(after, hunk.after))),
  );
  for (const trial of tests) trial.result = await blameUnsteady(runOn, changes, trial, usesChance);
  for (const trial of await endedEarly(options, runOn, changes, tests))
    trial.result = {
      ...trial.result,
      verdict: "failed",
      summary: "exit code 0 without running the tests to their end",
    };
}

/** The other three runs, which mean something only once the builds and tests pass. */
async function examine(
  options: EvidenceOptions & { runOn: RunOn },
  reading: Reading,
  trials: Trial[],
  intent: Intent,
): Promise<Findings> {
  const tests = trials.filter(({ gate }) => isTest(gate));
  if (trials.some(({ gate, result }) => (isTest(gate) || isBuild(gate)) && result.verdict === "failed"))
    return {
      ...notTried(TESTS_FAIL),
      weakenings: changedExpectationsIn(tests, new Map(), reading.files),
    };
  const olds = await runOldTests(options.repository, options.runOn, reading.files, tests);
  return {
    ...(await prove(options, { ...reading, trials, olds }, intent)),
    weakenings: changedExpectationsIn(tests, olds, reading.files),
  };
}
