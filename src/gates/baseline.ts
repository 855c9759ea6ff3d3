import { CONFIG_PATH } from "../config/schema.ts";
import type { Bench } from "./bench/bench.ts";
import { counted, judge } from "./judge.ts";
import { describeStep, type Gate } from "./plan.ts";
import { PreflightError } from "./preflight-error.ts";
import { LOAD_ERROR } from "./results/case.ts";
import { executedIn, failingIn, hasFailed, runGate, settle, type Run, type Site } from "./run.ts";

const FOUND_NONE =
  /no tests? (files? )?(ran|found)|collected 0 items|Ran 0 tests|matched no packages|Could not find '/i;

/** A runner that started well and had nothing to do. */
export const isEmpty = (run: Run) =>
  run.tests.size === 0 && !run.timedOut && !run.isCutShort && (run.exitCode === 0 || FOUND_NONE.test(run.digest));

/** Runs a gate, and a second time if its tests fail in a way that `isBad` and chance could explain. */
export async function runSettled(bench: Bench, site: Site, gate: Gate, isBad: (run: Run) => boolean): Promise<Run> {
  const first = await runGate(site, gate);
  const failing = failingIn(first);
  const isCertain =
    failing.length > 0 ? failing.every((id) => first.tests.get(id)?.kind === "load") : LOAD_ERROR.test(first.digest);
  if (gate.kind !== "test" || first.timedOut || isCertain || isEmpty(first) || !hasFailed(first) || !isBad(first))
    return first;
  await bench.reset(site);
  return settle(first, await runGate(site, gate), gate.name);
}

/** How each gate does on the base. Each is measured once. */
export class Baseline {
  readonly #bench: Bench;
  readonly #gates: Gate[];
  readonly #log: (line: string) => void;
  readonly #runs = new Map<Gate, Run>();
  #wanted: Gate[] | undefined;

  constructor(bench: Bench, gates: Gate[], log: (line: string) => void) {
    this.#bench = bench;
    this.#gates = gates;
    this.#log = log;
  }

  /** In a monorepo, a check should not wait for the packages that it has no use for. */
  narrowTo(gates: Gate[]): void {
    this.#wanted = gates;
  }

  /** Throws if the base's tests cannot start. One package that is broken does not stop work on the others. */
  async measureAll(): Promise<void> {
    await this.measure(this.#gates);
    const tests = this.#gates.filter(({ kind }) => kind === "test");
    const stuck = [...this.#runs].filter(([gate, run]) => gate.kind === "test" && cannotStart(gate, run));
    const [gate, run] = stuck.find(([{ scope }]) => !scope || stuck.length === tests.length) ?? [];
    if (!gate || !run) return;
    const cause = run.timedOut
      ? `gave no result within ${gate.timeoutSeconds} s. Raise the gate's \`timeout\``
      : `ended with exit code ${run.exitCode} before any test ran. Mend the base, or set \`setup\`, \`services\`, \`env\` or \`gates.${gate.name}\``;
    throw new PreflightError(
      "baseline",
      `On the base, ${describeStep(gate)} ${cause} in \`${CONFIG_PATH}\`.`,
      run.digest,
    );
  }

  async measure(gates: Gate[]): Promise<Map<Gate, Run>> {
    if (gates.every((gate) => this.#runs.has(gate))) return this.#runs;
    await this.#bench.with([], async (site) => {
      for (const gate of gates) {
        const isKnown = this.#runs.has(gate);
        if ((isKnown && gate.kind !== "build") || this.#wanted?.includes(gate) === false) continue;
        const run = await runSettled(this.#bench, site, gate, () => true);
        this.#runs.set(gate, run);
        if (!isKnown) this.#log(`Base, ${gate.name}: ${account(gate, run)}`);
      }
    });
    await this.#bench.keepCaches();
    return this.#runs;
  }
}

function cannotStart(gate: Gate, run: Run): boolean {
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
  return `${judge(gate, run, run).summary} (${counted(Math.ceil(run.seconds), "second")})`;
}
