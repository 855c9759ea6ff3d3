import type { Change } from "../git/repository.ts";
import type { Evidence, GateResult, Proof } from "../pipeline/evidence.ts";
import { mayBeChance, rerun } from "./baseline.ts";
import { StepError, type Bench, type Setting } from "./bench/bench.ts";
import { isManifest } from "./bench/dependencies.ts";
import { hasChangedTests } from "./called-for.ts";
import { withCanaries } from "./canary.ts";
import { findUntested, hunksOf } from "./hunks.ts";
import { failsOnlyWhatPassed } from "./judge.ts";
import { isBuild, isTest, type Gate, type Plan } from "./plan.ts";
import { proofOf, provenSince, without, type Trial } from "./proof.ts";
import { runGate, type Run } from "./run.ts";
import { isSource, isTestPath } from "../languages/paths.ts";
import type { Site } from "./step.ts";

export interface Claim {
  /** False for a refactor or a change to the docs. */
  behaviour: boolean;
  /** The proof of the specs before, when the change must add to it. */
  earlier?: Proof;
}

export interface Means extends Setting {
  plan: Plan;
  bench: Bench;
}

export interface Measured extends Trial {
  result: GateResult;
}

/** Finds out what a change's test runs are worth, by running the tests again where they ought to fail. */
export class Challenge {
  readonly #means: Means;
  readonly #changes: Change[];
  readonly #gates: Gate[];
  readonly #measured: Measured[];
  readonly #tests: Measured[];

  constructor(means: Means, changes: Change[], gates: Gate[], measured: Measured[]) {
    this.#means = means;
    this.#changes = changes;
    this.#gates = gates;
    this.#measured = measured;
    this.#tests = measured.filter(({ gate }) => isTest(gate));
  }

  /** Runs test gates, after the builds, on the base with other changes than the commit's. */
  #runOn(changes: Change[], tests: Gate[]): Promise<Map<Gate, Run>> {
    return this.#means.bench.with(changes, async (site) => {
      const runs = new Map<Gate, Run>();
      for (const gate of [...this.#gates.filter(isBuild), ...tests]) runs.set(gate, await runGate(site, gate));
      return runs;
    });
  }

  /** A bare exit code 0 also comes from code that ends the process before the tests have run. */
  async doubtExitCodes(): Promise<void> {
    const { repository, base } = this.#means;
    let doubted = this.#tests.filter(({ green, result }) => green.tests.size === 0 && result.verdict === "passed");
    // Where the base passes with canaries too, they say nothing about this command.
    for (const [changes, passes] of [
      [this.#changes, true],
      [[], false],
    ] as const) {
      const marked = doubted.length > 0 && (await withCanaries(repository, base, [...changes]));
      if (!marked) return;
      const runs = await this.#runOn(
        marked,
        doubted.map(({ gate }) => gate),
      );
      doubted = doubted.filter(({ gate }) => (runs.get(gate)?.exitCode === 0) === passes);
    }
    for (const { result } of doubted) {
      Object.assign(result, { verdict: "failed", summary: "exit code 0 without running the tests to their end" });
    }
  }

  /** The change's tests on the base's code. They may need a package that it adds, unless a manifest is the fix itself. */
  async #runRed(tried: Gate[]): Promise<Map<Gate, Run>> {
    const tests = this.#changes.filter(({ path }) => isTestPath(path));
    const kept = this.#changes.filter(({ path }) => isTestPath(path) || isManifest(this.#means.plan.installers, path));
    const reds = await this.#runRedOn(kept, tried);
    const trials = this.#tests.map((trial) => ({ ...trial, red: reds.get(trial.gate) }));
    return kept.length > tests.length && proofOf(trials, false).verdict === "failed"
      ? this.#runRedOn(tests, tried)
      : reds;
  }

  /** A test that passed on the base fails here because it was edited, or by chance. A rerun tells which. */
  async #runRedOn(changes: Change[], tried: Gate[]): Promise<Map<Gate, Run>> {
    const reds = await this.#runOn(changes, tried);
    for (const { gate, base } of this.#tests) {
      const red = reds.get(gate);
      if (red && mayBeChance(gate, red) && failsOnlyWhatPassed(red, base))
        reds.set(gate, await rerun(this.#means.bench, changes, this.#gates, gate, red));
    }
    return reds;
  }

  async prove({ behaviour, earlier }: Claim): Promise<Proof> {
    if (!behaviour) return without("not-applicable", "the plan declares no change in behaviour");
    if (this.#tests.length === 0) return without("not-applicable", "there is no test command for the changed files");
    if (this.#measured.some(({ gate, result }) => (isTest(gate) || isBuild(gate)) && result.verdict === "failed")) {
      return without("unproven", "not tried, since the tests do not pass on the change");
    }
    const tried = this.#tests.map(({ gate }) => gate).filter((gate) => hasChangedTests(gate, this.#changes));
    const reds = tried.length > 0 ? await this.#runRed(tried).catch(onlyStepError) : new Map<Gate, Run>();
    if (!reds) return without("unproven", "the change's dependencies cannot be set up on the base's code");
    const trials = this.#tests.map((trial) => ({ ...trial, red: reds.get(trial.gate) }));
    const hasInlineTests = this.#changes.some(({ path }) => isSource(path) && path.endsWith(".rs"));
    return provenSince(earlier?.ids, proofOf(trials, hasInlineTests), trials);
  }

  async findUntested(proof: Proof): Promise<Evidence["untested"]> {
    const { repository, config, bench } = this.#means;
    const deadline = Date.now() + config.limits.hunkSeconds * 1000;
    const hunks = await hunksOf(repository, this.#changes);
    const untried = { hunks: [], tried: 0, total: hunks.length };
    if (hunks.length === 0 || this.#tests.length === 0 || config.limits.hunkSeconds === 0)
      return { ...untried, total: 0 };
    // Undoing the only hunk is what the red run did.
    if (hunks.length === 1 && proof.verdict === "proven") return { ...untried, tried: 1 };
    const ran = this.#measured.filter(({ gate }) => isTest(gate) || isBuild(gate));
    const green = new Map(ran.map((trial) => [trial.gate, trial.green]));
    const search = (site: Site) => findUntested(hunks, { site, green, deadline, reset: () => bench.reset(site) });
    return (await bench.with(this.#changes, search).catch(onlyStepError)) ?? untried;
  }
}

function onlyStepError(error: unknown): undefined {
  if (!(error instanceof StepError)) throw error;
}
