import type { Change } from "../git/repository.ts";
import { faultsIn, type Evidence, type GateResult, type Proof } from "../pipeline/evidence.ts";
import { isEmpty, mayBeChance, rerun, type Baseline } from "./baseline.ts";
import { StepError } from "./bench/bench.ts";
import { gatesFor, hasChangedTests, uncheckedBy } from "./called-for.ts";
import { Challenge, type Claim, type Means as ChallengeMeans, type Measured } from "./challenge.ts";
import { judge, vanishedFrom } from "./judge.ts";
import { isTest, type Gate } from "./plan.ts";
import { without, type Trial } from "./proof.ts";
import { runGate } from "./run.ts";
import { isProse } from "../languages/paths.ts";
import type { Site } from "./step.ts";
import { excusedAmong } from "./vanished.ts";
import { findWeakenings } from "./weakening.ts";

export interface Intent extends Claim {
  loosens: string[];
}

interface Means extends ChallengeMeans {
  baseline: Baseline;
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
    const [changes, files] = await Promise.all([repository.changes(base, commit), repository.files(base)]);
    return new Check(means, commit, changes, intent, gatesFor(plan, changes, files));
  }

  async run(): Promise<Evidence> {
    const { repository, base, plan } = this.#means;
    const commit = this.#commit;
    const tree = await repository.treeOf(commit);
    const trying = this.#try();
    // Reading the change takes Castle's own thread, which the runs leave idle.
    const reading = findWeakenings({ repository, base, commit, loosens: this.#intent.loosens });
    await Promise.allSettled([trying, reading]);
    const [proof, weakenings] = await Promise.all([trying, reading]);
    const isOnlyProse = this.#changes.every(({ path }) => isProse(path));
    const hasTestCommand = (isOnlyProse ? plan.gates : this.gates).some(
      (gate) => isTest(gate) && !this.#empty.has(gate),
    );
    const gates = [...this.#measured.map(({ result }) => result), ...this.#others];
    const evidence = {
      commit,
      tree,
      hasTestCommand,
      unchecked: uncheckedBy(this.gates, plan, this.#changes),
      gates,
      proof,
      weakenings,
      untested: { hunks: [], tried: 0, total: 0 },
    };
    return faultsIn(evidence).length > 0
      ? evidence
      : { ...evidence, untested: await this.#challenge().findUntested(proof) };
  }

  async #try(): Promise<Proof> {
    try {
      await this.#runGates();
      await this.#challenge().doubtExitCodes();
      return await this.#challenge().prove(this.#intent);
    } catch (error) {
      if (!(error instanceof StepError)) throw error;
      const { purpose: name, step, message, ending } = error;
      this.#others.push({ name, command: step.run, verdict: "failed", summary: message, detail: ending.digest });
      return without("unproven", "not tried, since the gates could not run");
    }
  }

  #challenge(): Challenge {
    return new Challenge(this.#means, this.#changes, this.gates, this.#measured);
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
      await this.#askLanguageServers(
        site,
        pairs.map(({ gate }) => gate),
      );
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
    if (gate.isPerTest && isEmpty(base) && isEmpty(green) && !hasChangedTests(gate, this.#changes)) {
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

  async #askLanguageServers(site: Site, gates: Gate[]): Promise<void> {
    const { repository, base, config, plan, boundary } = this.#means;
    if ("lsp" in config.gates) return;
    const { lspGates } = await import("./lsp/gates.ts");
    const change = { repository, base, commit: this.#commit };
    this.#others.push(...(await lspGates({ ...site, ...change, gates, scripts: plan.scripts, env: boundary.env })));
  }
}
