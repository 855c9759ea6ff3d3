import pLimit from "p-limit";
import type { WorkTree } from "../git/work-tree.ts";
import type { Evidence, GateResult } from "../pipeline/evidence.ts";
import type { Boundary, SandboxFolders } from "../sandbox/boundary.ts";
import type { Baseline } from "./baseline.ts";
import { boundaryFor } from "./workspace/access.ts";
import { StepError, type GateWorkspace } from "./workspace/gate-workspace.ts";
import type { GateOptions } from "./options.ts";
import type { Intent } from "./check.ts";
import { gatesFor } from "./called-for.ts";
import { listed, type Listed } from "./detect.ts";
import { format, type Shell } from "./format.ts";
import type { KeptSetUps, Prepared } from "./kept.ts";
import { isBuild, type Gate, type Plan } from "./plan.ts";
import { preflightErrorOf, prepare } from "./preflight.ts";
import type { Trial } from "./runs/trial.ts";
import type { CommandContext } from "./step.ts";
import { variantsOf } from "./variants.ts";

export { listCommands } from "./detect.ts";

export interface Gates {
  /** Shown to the developer, without those that few changes call for or that the baseline has dropped. */
  readonly commands: Listed[];
  /** Measured in the background. Rejects with a `PreflightError` if the base's tests cannot start. */
  baseline: Promise<void>;
  /** How each gate does on the base. One that has no tests to run is `not-run`. */
  onBase(): Promise<GateResult[]>;
  /** The same, as soon as the gates that every change calls for are measured. Those of single packages may follow. */
  onBaseSoFar(): Promise<GateResult[]>;
  /**
   * Prepares the agent's tree, which is at the base: copies in what set-up made, checks out `head` and installs the
   * dependencies that it adds.
   */
  equip(folders: { tree: WorkTree; home: string }, head: string): Promise<void>;
  /** Wraps a command of the agent's. With `services`, it takes turns with the baseline and the checks. */
  turn<T>(use: () => Promise<T>): Promise<T>;
  /** Formats those of these files that the project keeps formatted. Returns the ones that it rewrote. */
  format(shell: Shell, paths: string[]): Promise<string[]>;
  /** Checks the whole branch against the base. */
  check(commit: string, intent: Intent): Promise<Evidence>;
  /** Runs `use` in a clean copy of a commit, or of the base, with its dependencies installed. */
  visit<T>(commit: string | undefined, use: (context: CommandContext) => Promise<T>): Promise<T>;
  /** Ends what is running. The folder `dir` is the caller's to remove. */
  close(): Promise<void>;
}

export function agentBoundary(options: GateOptions, plan: Plan): Boundary {
  const boundary = boundaryFor(options, plan);
  return { ...boundary, pass: { ...plan.env, ...boundary.pass } };
}

/** Resolves only when set-up, the gates' programs and the probe work on the base. */
export async function openGates(given: GateOptions, known?: Plan, kept?: KeptSetUps): Promise<Gates> {
  const closing = new AbortController();
  const options = { ...given, signal: AbortSignal.any([given.signal, closing.signal]) };
  return new OpenGates(options, await prepare(options, known, kept), closing);
}

class OpenGates implements Gates {
  readonly baseline: Promise<void>;
  readonly #options: GateOptions;
  readonly #plan: Plan;
  readonly #workspace: GateWorkspace;
  readonly #baseline: Baseline;
  readonly #closing: AbortController;
  readonly #shared: Promise<void>;
  /** Lets one user at a time have the workspace and the services. */
  readonly #inTurn = pLimit(1);
  #agent: SandboxFolders | undefined;
  #agentWasLast = false;
  readonly #variants: Gate[] = [];
  readonly #failed: Trial[] = [];

  constructor(options: GateOptions, { plan, workspace, baseline }: Prepared, closing: AbortController) {
    this.#options = options;
    this.#plan = plan;
    this.#workspace = workspace;
    this.#closing = closing;
    this.#baseline = baseline;
    const isShared = plan.gates.some(({ scope }) => !scope);
    this.#shared = this.#measure(plan.gates.filter((gate) => isShared && (!gate.scope || isBuild(gate))));
    this.baseline = this.#measure(plan.gates);
  }

  get commands(): Listed[] {
    return this.#plan.gates.filter((gate) => !gate.isOnDemand && !this.#baseline.isDropped(gate)).map(listed);
  }

  async onBase(): Promise<GateResult[]> {
    await this.baseline;
    return this.#baseline.results();
  }

  async onBaseSoFar(): Promise<GateResult[]> {
    await this.#shared;
    return this.#baseline.results();
  }

  async equip(folders: { tree: WorkTree; home: string }, head: string): Promise<void> {
    this.#agent = await this.#workspace.equip(folders, head);
  }

  turn<T>(use: () => Promise<T>): Promise<T> {
    const { services, reset } = this.#options.config;
    if (Object.keys(services).length === 0) return use();
    return this.#inTurn(async () => {
      if (reset && !this.#agentWasLast) await this.#resetForAgent();
      this.#agentWasLast = true;
      return use();
    });
  }

  format(shell: Shell, paths: string[]): Promise<string[]> {
    return format({ ...this.#options, shell }, paths, this.#plan.formatters);
  }

  async check(commit: string, intent: Intent): Promise<Evidence> {
    const { gatherEvidence } = await import("./check.ts");
    const { repository, base } = this.#options;
    const [changes, files] = await Promise.all([repository.changes(base, commit), repository.files(base)]);
    const called = gatesFor(this.#plan, changes, files);
    const gates = [...called, ...(await variantsOf(this.#options, called, commit, changes)).map(this.#once)];
    const all = { ...this.#options, plan: this.#plan, workspace: this.#workspace, baseline: this.#baseline };
    this.#baseline.narrowTo(gates);
    await this.baseline;
    return this.#inTurn(() => {
      this.#agentWasLast = false;
      this.#baseline.narrowTo(gates);
      return gatherEvidence({ ...all, failed: this.#failed }, { commit, changes, gates }, intent);
    });
  }

  async visit<T>(commit: string | undefined, use: (context: CommandContext) => Promise<T>): Promise<T> {
    const { repository, base } = this.#options;
    const changes = commit ? await repository.changes(base, commit) : [];
    return this.#inTurn(() => {
      this.#agentWasLast = false;
      return this.#workspace.with(changes, use);
    });
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#inTurn(() => this.#workspace.close());
  }

  /** The baseline knows a gate by its identity, so a later check must get the same object to reuse it. */
  readonly #once = (variant: Gate): Gate => {
    const known = this.#variants.find(({ name, run }) => name === variant.name && run === variant.run);
    if (!known) this.#variants.push(variant);
    return known ?? variant;
  };

  #measure(gates: Gate[]): Promise<void> {
    const measuring = this.#inTurn(() => this.#baseline.require(gates)).catch((error: unknown) => {
      if (this.#closing.signal.aborted) return;
      throw error instanceof StepError ? preflightErrorOf(error, (text) => text) : error;
    });
    measuring.catch(() => {});
    return measuring;
  }

  /** Runs `reset` in the agent's tree, so that it applies the migrations that the agent has written. */
  async #resetForAgent(): Promise<void> {
    const workspace = this.#workspace;
    try {
      await (this.#agent
        ? workspace.enter(this.#agent, (context) => workspace.reset(context))
        : workspace.with([], async () => {}));
    } catch (error) {
      if (!(error instanceof StepError)) throw error;
      this.#options.log(`The reset failed with ${error.message}:\n${error.ending.digest}`);
    }
  }
}
