import { once } from "node:events";
import { quote } from "../../languages/common/shell.ts";
import type { Evidence } from "../../pipeline/evidence.ts";
import type { ChangedFile } from "../diff/changed-files.ts";
import type { Mutant } from "../diff/mutants.ts";
import { brokenIn, hasCrashed } from "../judge.ts";
import { LOAD_ERROR } from "../../languages/load-errors.ts";
import { covers, isBuild } from "../plan.ts";
import { runGate } from "../run.ts";
import type { CommandContext } from "../step.ts";
import { failedIn, passes, type Selection, type Trial } from "./trial.ts";

export interface Outcome {
  mutant: Mutant;
  /** An invalid one does not load or compile, which says nothing of the tests. */
  result: "noticed" | "survived" | "invalid";
  /** The tests that ran and failed. None did if the run only hung or broke off. */
  failed: string[];
  /** The tests that passed in the run that noticed it. */
  passed?: string[];
  /** Whether it made the code crash, which fails even a test that asserts nothing. */
  isCrash?: boolean;
}

export interface Search {
  files: ChangedFile[];
  /** The builds and tests as they ran on the change, in order. */
  trials: Trial[];
  /** The tests of the change's own, which are tried first. */
  related: Selection[];
  seconds: number;
  /** Until this holds, the proof needs more mutants, whatever the time. */
  isSettled(outcomes: Outcome[]): boolean;
  reset(): Promise<void>;
}

const MOST_TRIED = 12;
const MOST_FOR_PROOF = 8;
/** Mutants get the time of `RUNS` test runs, but at least `LEAST_SECONDS`. */
const RUNS = 6;
const LEAST_SECONDS = 15;

export async function tryMutants(context: CommandContext, mutants: Mutant[], search: Search): Promise<Outcome[]> {
  const oneRun = search.trials.reduce((sum, { green }) => sum + green.seconds, 0);
  const deadline = Date.now() + Math.min(search.seconds, Math.max(LEAST_SECONDS, RUNS * oneRun)) * 1000;
  const write = writerTo(context);
  const originals = new Map(search.files.map(({ after }) => [after.path, after.bytes]));
  const outcomes: Outcome[] = [];
  let lastMs = 0;
  for (const mutant of mutants.slice(0, MOST_TRIED)) {
    const isNeeded = outcomes.length < MOST_FOR_PROOF && !search.isSettled(outcomes);
    if (!isNeeded && Date.now() + lastMs >= deadline) break;
    const [began, files] = [Date.now(), mutant.files()];
    for (const [path, bytes] of files) await write(path, bytes);
    await search.reset();
    outcomes.push({ mutant, ...(await outcomeOf(context, [...files.keys()], search)) });
    for (const path of files.keys()) await write(path, originals.get(path) ?? "");
    lastMs = Date.now() - began;
  }
  return outcomes;
}

/**
 * Writes from inside, because the tests have run in this tree and may have left links in it. Each write is dated later
 * than the last, since caches take a file of the same size and second for unchanged.
 */
function writerTo({ sandbox, signal }: CommandContext) {
  let time = 0;
  return async (path: string, bytes: string) => {
    time = Math.max(time + 2, Math.ceil(Date.now() / 1000) + 1);
    const stamp = new Date(time * 1000).toISOString().replace(".000", "");
    const writer = sandbox.spawn(`cat >${quote(`./${path}`)} && touch -d ${stamp} ${quote(`./${path}`)}`);
    writer.stdin.end(Buffer.from(bytes, "latin1"));
    await once(writer.stdout.resume(), "end", { signal });
  };
}

/** A mutant has survived only when the whole suite has passed, too. */
async function outcomeOf(
  context: CommandContext,
  paths: string[],
  { trials, related }: Search,
): Promise<Omit<Outcome, "mutant">> {
  const concerned = trials.filter(({ gate }) => isBuild(gate) || paths.some((path) => covers(gate, path)));
  const selectionOf = ({ gate }: Trial) => related.find((each) => each.gate === gate);
  const rank = (trial: Trial) => (isBuild(trial.gate) ? 0 : selectionOf(trial) ? 1 : 2);
  const queue = concerned
    .toSorted((a, b) => rank(a) - rank(b))
    .map((trial) => ({ ...trial, only: selectionOf(trial)?.only }));
  for (const { gate, green, only, ...trial } of queue) {
    const run = await runGate(context, gate, {
      only,
      timeoutSeconds: Math.min(gate.timeoutSeconds, green.seconds * 3 + 10),
    });
    const isWorse = run.exitCode !== 0 && green.exitCode === 0;
    if (isBuild(gate) && isWorse) return { result: "invalid", failed: [] };
    const broken = brokenIn(run, green);
    const failed = failedIn(run).filter((id) => broken.includes(id) && !run.tests.get(id)?.kind);
    if (failed.length > 0 || run.timedOut) {
      const passed = [...run.tests.keys()].filter((id) => passes(run, id));
      return { result: "noticed", failed, passed, isCrash: failed.some((id) => hasCrashed(id, run)) };
    }
    if (broken.length > 0 || (isWorse && run.tests.size === 0)) {
      const isPlain = green.tests.size === 0 && !LOAD_ERROR.test(run.digest);
      return isPlain ? { result: "noticed", failed: [gate.run] } : { result: "invalid", failed: [] };
    }
    if (run.isCutShort && !green.isCutShort) return { result: "noticed", failed: [] };
    if (run.isPartial) queue.push({ ...trial, gate, green, only: undefined });
  }
  return { result: "survived", failed: [] };
}

export function summaryOf(mutants: Mutant[], outcomes: Outcome[]): Evidence["untested"] {
  const valid = outcomes.filter(({ result }) => result !== "invalid");
  const survivors = valid.flatMap(({ mutant, result }) => (result === "survived" ? mutant : []));
  return {
    hunks: survivors
      .map(({ path, line, what }) => ({ path, line, what }))
      .sort((a, b) => a.path.localeCompare(b.path) || a.line - b.line),
    tried: valid.length,
    total: mutants.length - (outcomes.length - valid.length),
    isWeak:
      survivors.some(({ kind }) => kind === "emptied") || (survivors.length > 2 && survivors.length > valid.length / 2),
  };
}
