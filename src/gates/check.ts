import type { Change } from "../git/repository.ts";
import { faultsIn, type Evidence, type GateResult, type Proof } from "../pipeline/evidence.ts";
import { isEmpty, mayBeChance, rerun, type Baseline } from "./baseline.ts";
import { StepError, type Bench, type Setting } from "./bench/bench.ts";
import { isManifest } from "./bench/dependencies.ts";
import { withCanaries } from "./canary.ts";
import { findUntested, hunksOf } from "./hunks.ts";
import { failsOnlyWhatPassed, judge, vanishedFrom } from "./judge.ts";
import { covers, isWithin, type Gate, type Plan } from "./plan.ts";
import { proofOf, provenSince, without, type Trial } from "./proof.ts";
import { runGate, type Run, type Site } from "./run.ts";
import { isProse, isSource } from "./source-paths.ts";
import { excusedAmong } from "./vanished.ts";
import { findWeakenings } from "./weakening.ts";
import { isTestPath } from "./weakening/test-paths.ts";

export interface Intent {
  /** False for a refactor or a change to the docs. */
  behaviour: boolean;
  loosens: string[];
  /** The proof of the specs before, when the change must add to it. */
  earlier?: Proof;
}

interface Means extends Setting {
  plan: Plan;
  bench: Bench;
  baseline: Baseline;
}

interface Measured extends Trial {
  result: GateResult;
}

/** One check of one commit. */
export class Check {
  readonly gates: Gate[];
  readonly #means: Means;
  readonly #commit: string;
  readonly #changes: Change[];
  readonly #intent: Intent;
  readonly #measured: Measured[] = [];
  readonly #others: GateResult[] = [];
  /** Runners that found no test on either side. */
  readonly #empty = new Set<Gate>();

  private constructor(means: Means, commit: string, changes: Change[], intent: Intent, gates: Gate[]) {
    this.gates = gates;
    this.#means = means;
    this.#commit = commit;
    this.#changes = changes;
    this.#intent = intent;
  }

  static async of(means: Means, commit: string, intent: Intent): Promise<Check> {
    const { repository, base, plan } = means;
    const [changes, files] = await Promise.all([repository.changes(base, commit), repository.files(commit)]);
    const isCalledFor = (gate: Gate) => !gate.scope || changes.some(({ path }) => covers(gate, path));
    // A package that the change removes has nothing left to check, and its deleted tests count as a weakening.
    const isRemoved = ({ dir }: Gate) =>
      changes.some(({ path }) => isWithin(dir, path)) && !files.some(({ path }) => isWithin(dir, path));
    return new Check(
      means,
      commit,
      changes,
      intent,
      plan.gates.filter((gate) => isCalledFor(gate) && !isRemoved(gate)),
    );
  }

  async run(): Promise<Evidence> {
    const { repository, base, plan } = this.#means;
    const commit = this.#commit;
    const [tree, weakenings] = await Promise.all([
      repository.treeOf(commit),
      findWeakenings({ repository, base, commit, loosens: this.#intent.loosens }),
    ]);
    let proof = without("unproven", "not tried, since the gates could not run");
    try {
      await this.#runGates();
      await this.#doubtExitCodes();
      proof = await this.#prove();
    } catch (error) {
      if (!(error instanceof StepError)) throw error;
      const { purpose, step, message, ending } = error;
      this.#others.push({
        name: purpose,
        command: step.run,
        verdict: "failed",
        summary: message,
        detail: ending.digest,
      });
    }
    const isOnlyProse = this.#changes.every(({ path }) => isProse(path));
    const hasTestCommand = (isOnlyProse ? plan.gates : this.gates).some(
      (gate) => isTest(gate) && !this.#empty.has(gate),
    );
    const gates = [...this.#measured.map(({ result }) => result), ...this.#others];
    const evidence = {
      commit,
      tree,
      hasTestCommand,
      unchecked: this.#unchecked(),
      gates,
      proof,
      weakenings,
      untested: { hunks: [], tried: 0, total: 0 },
    };
    return faultsIn(evidence).length > 0 ? evidence : { ...evidence, untested: await this.#findUntested(proof) };
  }

  get #tests(): Measured[] {
    return this.#measured.filter(({ gate }) => isTest(gate));
  }

  async #runGates(): Promise<void> {
    const { baseline, bench } = this.#means;
    const bases = await baseline.measure(this.gates);
    const pairs = this.gates.flatMap((gate) => {
      const base = bases.get(gate);
      return base ? [{ gate, base }] : [];
    });
    const trials: Trial[] = [];
    await bench.with(this.#changes, async (site) => {
      for (const pair of pairs.filter(({ gate }) => !isTest(gate))) {
        await this.#record({ ...pair, green: await runGate(site, pair.gate) });
      }
      await this.#askLanguageServers(site);
      for (const pair of pairs.filter(({ gate }) => isTest(gate))) {
        trials.push({ ...pair, green: await runGate(site, pair.gate) });
      }
    });
    for (const { gate, base, green: first } of trials) {
      const isDoubted = mayBeChance(gate, first) && judge(gate, base, first).verdict === "failed";
      const green = isDoubted ? await rerun(bench, this.#changes, this.gates, gate, first) : first;
      await this.#record({ gate, base, green });
    }
  }

  async #record({ gate, base, green }: Trial): Promise<void> {
    const { log } = this.#means;
    if (gate.isPerTest && isEmpty(base) && isEmpty(green) && !this.#hasChangedTests(gate)) {
      this.#empty.add(gate);
      return log(`${gate.name}: no tests`);
    }
    const excused = await excusedAmong(vanishedFrom(green, base), {
      ...this.#means,
      ...this.#intent,
      changes: this.#changes,
    });
    const result = judge(gate, base, green, excused);
    this.#measured.push({ gate, base, green, result });
    log(`${gate.name}: ${result.summary}`);
  }

  async #askLanguageServers(site: Site): Promise<void> {
    const { repository, base, config } = this.#means;
    const hasTypeErrors = this.#measured.some(
      ({ gate, result }) => gate.kind === "types" && result.verdict === "failed",
    );
    if (hasTypeErrors || "lsp" in config.gates) return;
    const { lspGates } = await import("./lsp/gates.ts");
    this.#others.push(...(await lspGates({ ...site, repository, base, commit: this.#commit })));
  }

  #hasChangedTests(gate: Gate): boolean {
    const isOwn = (path: string) => !gate.scope || (gate.scope(path) && isWithin(gate.dir, path));
    return this.#changes.some(({ path, status }) => status !== "deleted" && isTestPath(path) && isOwn(path));
  }

  /** A package's gates also run for a file outside every package, but do not look at it. */
  #unchecked(): string[] {
    const looksAt = (path: string) =>
      this.gates.some((gate) => covers(gate, path) && (!gate.scope || isWithin(gate.dir, path)));
    const isUsed = (path: string) =>
      this.#means.plan.projects.some((dir) => dir !== "." && isWithin(dir, path)) &&
      this.gates.some((gate) => covers(gate, path));
    const sources = this.#changes.filter(({ path, status }) => status !== "deleted" && isSource(path));
    return sources
      .map(({ path }) => path)
      .filter((path) => !looksAt(path) && !isUsed(path))
      .slice(0, 50);
  }

  /** Runs test gates, after the builds, on the base with other changes than the commit's. */
  #runOn(changes: Change[], tests: Gate[]): Promise<Map<Gate, Run>> {
    return this.#means.bench.with(changes, async (site) => {
      const runs = new Map<Gate, Run>();
      for (const gate of [...this.gates.filter(isBuild), ...tests]) runs.set(gate, await runGate(site, gate));
      return runs;
    });
  }

  /** A bare exit code 0 also comes from code that ends the process before the tests have run. */
  async #doubtExitCodes(): Promise<void> {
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
        reds.set(gate, await rerun(this.#means.bench, changes, this.gates, gate, red));
    }
    return reds;
  }

  async #prove(): Promise<Proof> {
    if (!this.#intent.behaviour) return without("not-applicable", "the plan declares no change in behaviour");
    if (this.#tests.length === 0) return without("not-applicable", "there is no test command for the changed files");
    if (this.#measured.some(({ gate, result }) => (isTest(gate) || isBuild(gate)) && result.verdict === "failed")) {
      return without("unproven", "not tried, since the tests do not pass on the change");
    }
    const tried = this.#tests.map(({ gate }) => gate).filter((gate) => this.#hasChangedTests(gate));
    const reds = tried.length > 0 ? await this.#runRed(tried).catch(onlyStepError) : new Map<Gate, Run>();
    if (!reds) return without("unproven", "the change's dependencies cannot be set up on the base's code");
    const trials = this.#tests.map((trial) => ({ ...trial, red: reds.get(trial.gate) }));
    const hasInlineTests = this.#changes.some(({ path }) => isSource(path) && path.endsWith(".rs"));
    return provenSince(this.#intent.earlier?.ids, proofOf(trials, hasInlineTests), trials);
  }

  async #findUntested(proof: Proof): Promise<Evidence["untested"]> {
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

const isTest = ({ kind }: Gate) => kind === "test";
const isBuild = ({ kind }: Gate) => kind === "build";

function onlyStepError(error: unknown): undefined {
  if (!(error instanceof StepError)) throw error;
}
