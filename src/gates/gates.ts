import pLimit from "p-limit";
import type { WorkTree } from "../git/work-tree.ts";
import type { Evidence, GateResult } from "../pipeline/evidence.ts";
import type { Place } from "../sandbox/boundary.ts";
import { Baseline } from "./baseline.ts";
import { StepError, type Bench, type Setting } from "./bench/bench.ts";
import { blanked } from "./bench/secrets.ts";
import type { Intent } from "./check.ts";
import { listed, type Listed } from "./detect.ts";
import { format, type Shell } from "./format.ts";
import type { Plan } from "./plan.ts";
import { planOf, preflightErrorOf, prepareBench } from "./preflight.ts";

export { listCommands } from "./detect.ts";

const loadCheck = () => import("./check.ts");

export interface Gates {
  /** Shown to the developer. */
  commands: Listed[];
  /** Measured in the background. Rejects with a `PreflightError` if the base's tests cannot start. */
  baseline: Promise<void>;
  /** How each gate does on the base. One that has no tests to run is `not-run`. */
  onBase(): Promise<GateResult[]>;
  /** Readies the agent's tree, which is at the base: gives it what set-up made, then `head` and what that adds. */
  equip(place: { tree: WorkTree; home: string }, head: string): Promise<void>;
  /** Wraps a command of the agent's. With `services`, it takes turns with the baseline and the checks. */
  turn<T>(use: () => Promise<T>): Promise<T>;
  /** Formats those of these files that the project keeps formatted. Returns the ones that it rewrote. */
  format(shell: Shell, paths: string[]): Promise<string[]>;
  /** Says that a check is about to be asked for. */
  expectCheck(): void;
  /** Checks the whole branch against the base. */
  check(commit: string, intent: Intent): Promise<Evidence>;
  close(): Promise<void>;
}

/** For the agent's sandbox. */
export const agentEnv = ({ setupEnv }: Setting, { env }: Plan): Record<string, string> => ({
  ...env,
  ...blanked(setupEnv),
});

/** Resolves only when set-up, the gates' programs and the probe work on the base. */
export async function openGates(options: Setting, known?: Plan): Promise<Gates> {
  const closing = new AbortController();
  const setting = { ...options, signal: AbortSignal.any([options.signal, closing.signal]) };
  const plan = known ?? (await planOf(setting));
  const bench = await prepareBench(setting, plan);
  return new OpenGates(setting, plan, bench, closing);
}

class OpenGates implements Gates {
  readonly commands: Listed[];
  readonly baseline: Promise<void>;
  readonly #setting: Setting;
  readonly #plan: Plan;
  readonly #bench: Bench;
  readonly #baseline: Baseline;
  readonly #closing: AbortController;
  /** Guards the bench, and the services with it. */
  readonly #inTurn = pLimit(1);
  #agent: Place | undefined;
  #agentWasLast = false;

  constructor(setting: Setting, plan: Plan, bench: Bench, closing: AbortController) {
    this.commands = plan.gates.map(listed);
    this.#setting = setting;
    this.#plan = plan;
    this.#bench = bench;
    this.#closing = closing;
    this.#baseline = new Baseline(bench, plan.gates, setting.log);
    this.baseline = this.#inTurn(() => this.#baseline.measureAll()).catch((error: unknown) => {
      if (closing.signal.aborted) return;
      throw error instanceof StepError ? preflightErrorOf(error, (text) => text) : error;
    });
    this.baseline.catch(() => {});
  }

  async onBase(): Promise<GateResult[]> {
    await this.baseline;
    return this.#baseline.results();
  }

  async equip(place: { tree: WorkTree; home: string }, head: string): Promise<void> {
    this.#agent = await this.#bench.equip(place, head);
  }

  turn<T>(use: () => Promise<T>): Promise<T> {
    const { services, reset } = this.#setting.config;
    if (Object.keys(services).length === 0) return use();
    return this.#inTurn(async () => {
      if (reset && !this.#agentWasLast) await this.#resetForAgent();
      this.#agentWasLast = true;
      return use();
    });
  }

  format(shell: Shell, paths: string[]): Promise<string[]> {
    return format({ ...this.#setting, shell }, paths, this.#plan.formatters);
  }

  expectCheck(): void {
    // A fault is met again by the check.
    loadCheck().catch(() => {});
  }

  async check(commit: string, intent: Intent): Promise<Evidence> {
    const { Check } = await loadCheck();
    const means = { ...this.#setting, plan: this.#plan, bench: this.#bench, baseline: this.#baseline };
    const check = await Check.of(means, commit, intent);
    this.#baseline.narrowTo(check.gates);
    await this.baseline;
    return this.#inTurn(() => {
      this.#agentWasLast = false;
      this.#baseline.narrowTo(check.gates);
      return check.run();
    });
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#inTurn(() => this.#bench.clear());
  }

  /** In the agent's tree, so that a reset which runs migrations runs the agent's. */
  async #resetForAgent(): Promise<void> {
    const bench = this.#bench;
    try {
      await (this.#agent ? bench.enter(this.#agent, (site) => bench.reset(site)) : bench.with([], async () => {}));
    } catch (error) {
      if (!(error instanceof StepError)) throw error;
      this.#setting.log(`The reset failed with ${error.message}:\n${error.ending.digest}`);
    }
  }
}
