import { CONFIG_PATH } from "../config/schema.ts";
import type { Change } from "../git/repository.ts";
import type { GateResult } from "../pipeline/evidence.ts";
import { plural } from "../pipeline/plural.ts";
import type { GateWorkspace } from "./workspace/gate-workspace.ts";
import { judge } from "./judge.ts";
import { describeStep, isBuild, type Gate } from "./plan.ts";
import { PreflightError } from "./preflight-error.ts";
import { LOAD_ERROR } from "../languages/load-errors.ts";
import { executedIn, failingIn, hasFailed, runGate, settle, tryAsWritten, type Run } from "./run.ts";
import { sandboxCause } from "./sandbox-cause.ts";

const FOUND_NONE =
  /no tests? (files? )?(ran|found)|collected 0 items|Ran 0 tests|matched no packages|Could not find '/i;

/** Whether the runner started and found no tests. */
export const isEmpty = (run: Run) =>
  run.tests.size === 0 && !run.timedOut && !run.isCutShort && (run.exitCode === 0 || FOUND_NONE.test(run.digest));

/** Whether a gate's tests fail in a way that chance could explain. */
export function mayBeChance(gate: Gate, run: Run): boolean {
  const failing = failingIn(run);
  const isCertain =
    failing.length > 0 ? failing.every((id) => run.tests.get(id)?.kind === "load") : LOAD_ERROR.test(run.digest);
  return gate.kind === "test" && !run.timedOut && !isCertain && !isEmpty(run) && hasFailed(run);
}

/**
 * Settles a run with a second one, after the builds among `gates`. It starts from a restored tree, since what the
 * first run wrote could hide a failure that every clean checkout has.
 */
export function rerun(
  workspace: GateWorkspace,
  changes: Change[],
  gates: Gate[],
  gate: Gate,
  first: Run,
): Promise<Run> {
  return workspace.with(changes, async (context) => {
    for (const build of gates.filter(({ kind }) => kind === "build")) await runGate(context, build);
    return settle(first, await runGate(context, gate), gate.name);
  });
}

/** How each gate does on the base. Each is measured once. */
export class Baseline {
  readonly #workspace: GateWorkspace;
  readonly #gates: Gate[];
  readonly #log: (line: string) => void;
  readonly #runs = new Map<Gate, Run>();
  /** Optional gates that the base does not pass. They are left out of every result. */
  readonly #dropped = new Set<Gate>();
  #wanted: Gate[] | undefined;

  /** `earlier` is another job's, for the same workspace and gates. */
  constructor(workspace: GateWorkspace, gates: Gate[], log: (line: string) => void, earlier?: Baseline) {
    this.#workspace = workspace;
    this.#gates = gates;
    this.#log = log;
    if (!earlier) return;
    for (const [gate, run] of earlier.#runs) if (gates.includes(gate)) this.#runs.set(gate, run);
    for (const gate of earlier.#dropped) this.#dropped.add(gate);
  }

  /** In a monorepo, a check should not wait for the packages that it has no use for. */
  narrowTo(gates: Gate[]): void {
    this.#wanted = gates;
  }

  /** Throws if the base's tests cannot start. One package that is broken does not stop work on the others. */
  async require(gates: Gate[]): Promise<void> {
    await this.measure(gates.filter(({ isOnDemand }) => !isOnDemand));
    const tests = this.#gates.filter(({ kind }) => kind === "test");
    const stuck = [...this.#runs].filter(([gate, run]) => gate.kind === "test" && cannotStart(gate, run));
    const [gate, run] = stuck.find(([{ scope }]) => !scope || stuck.length === tests.length) ?? [];
    if (!gate || !run) return;
    const config = `in \`${CONFIG_PATH}\``;
    const remedy = `Fix the base, or set \`setup\`, \`services\`, \`env\` or \`gates.${gate.name}\` ${config}.`;
    const cause = run.timedOut
      ? `gave no result within ${gate.timeoutSeconds} s. ${sandboxCause(run.digest) ?? `Raise the gate's \`timeout\` ${config}.`}`
      : `ended with exit code ${run.exitCode} before any test ran. ${sandboxCause(run.digest) ?? remedy}`;
    throw new PreflightError("baseline", `On the base, ${describeStep(gate)} ${cause}`, run.digest);
  }

  async measure(gates: Gate[]): Promise<Map<Gate, Run>> {
    if (gates.every((gate) => this.#runs.has(gate) || this.#dropped.has(gate))) return this.#runs;
    const isWanted = (gate: Gate) => this.#wanted?.includes(gate) !== false && !this.#dropped.has(gate);
    const doubted = new Map<Gate, Run>();
    await this.#workspace.with([], async (context) => {
      for (const gate of gates) {
        if ((this.#runs.has(gate) && gate.kind !== "build") || !isWanted(gate)) continue;
        const run = await runGate(context, { ...gate, run: gate.runOnBase ?? gate.run });
        if (hasFailed(run) && !run.timedOut && !isEmpty(run) && !this.#runs.has(gate)) doubted.set(gate, run);
        else this.#record(gate, run);
      }
    });
    await this.#workspace.keepCaches();
    for (const [gate, first] of doubted) {
      if (isWanted(gate)) this.#record(gate, await this.#secondLook(gates.filter(isWanted), gate, first));
    }
    return this.#runs;
  }

  /** A failure on the base may come from chance, or from what Castle adds to the command. */
  async #secondLook(gates: Gate[], gate: Gate, first: Run): Promise<Run> {
    const run = mayBeChance(gate, first) ? await rerun(this.#workspace, [], gates, gate, first) : first;
    if (!hasFailed(run) || gate.isOptional) return run;
    const asWritten = await this.#workspace.with([], async (context) => {
      for (const build of gates.slice(0, gates.indexOf(gate)).filter(isBuild)) await runGate(context, build);
      return tryAsWritten(context, gate, this.#log);
    });
    return asWritten ?? run;
  }

  isDropped(gate: Gate): boolean {
    return this.#dropped.has(gate);
  }

  results(): GateResult[] {
    return [...this.#runs].map(([gate, run]) => ({
      ...judge(gate, run, run),
      ...(gate.isPerTest && isEmpty(run) && { verdict: "not-run" }),
      summary: account(gate, run),
    }));
  }

  #record(gate: Gate, run: Run): void {
    if (gate.isOptional && hasFailed(run)) {
      this.#dropped.add(gate);
      return this.#log(`Gate ${gate.name} is dropped: the base does not pass ${describeStep(gate)}`);
    }
    if (!this.#runs.has(gate)) this.#log(`Base, ${gate.name}: ${account(gate, run)}`);
    this.#runs.set(gate, run);
  }
}

export function cannotStart(gate: Gate, run: Run): boolean {
  if (run.timedOut) return true;
  if (!hasFailed(run) || isEmpty(run) || executedIn(run) > 0) return false;
  // A plain script that fails may be showing the very bug that the issue is about.
  const isPlain = run.tests.size > 0 ? [...run.tests.values()].some(({ kind }) => kind !== "load") : !gate.isPerTest;
  return (
    !isPlain ||
    run.exitCode === 126 ||
    run.exitCode === 127 ||
    LOAD_ERROR.test(run.digest) ||
    /ECONNREFUSED/.test(run.digest)
  );
}

function account(gate: Gate, run: Run): string {
  if (gate.isPerTest && isEmpty(run)) return "no tests";
  return `${judge(gate, run, run).summary} (${plural(Math.ceil(run.seconds), "second")})`;
}
