import { stripVTControlCharacters } from "node:util";
import type { Case, Report } from "../languages/common/case.ts";
import { readJunit } from "../languages/common/junit.ts";
import { REPORTS } from "../languages/common/runner.ts";
import { readTap } from "../languages/common/tap.ts";
import { LANGUAGES } from "../languages/index.ts";
import { IMPORT_ERROR, LOAD_ERROR } from "../languages/load-errors.ts";
import { readDiagnostics, type Diagnostic } from "./diagnostics.ts";
import { failedGitCalls, LIMITED_HISTORY, LOG_GIT_CALLS } from "./git-calls.ts";
import type { Gate } from "./plan.ts";
import { FAILED_LINK, instrument, withoutFixes } from "./runners.ts";
import { digestOf, execute, LOG, type Ending, type Site } from "./step.ts";

/** All the results of one name. */
interface Tally extends Pick<Case, "kind"> {
  ran: number;
  faults: number;
  message: string;
}

export interface Run extends Ending {
  tests: Map<string, Tally>;
  isCutShort: boolean;
  diagnostics: Diagnostic[];
  /** The links of an `&&` chain that failed. */
  failedLinks: string[];
  /** Tests that passed in only one of two runs. */
  flaky: string[];
  /** Calls for a ref or an old file that the sandbox lacks, each with git's error. */
  failedGitCalls: string[];
}

const MOST_BYTES = 50_000_000;
const MESSAGE_CHARS = 20_000;
const FAILED = new RegExp(`${FAILED_LINK}:(\\d+):(\\S+)`, "g");

const PREPARE = `export PYTEST_ADDOPTS="--junitxml='${REPORTS}/pytest.xml' --continue-on-collection-errors --maxfail=0 $PYTEST_ADDOPTS"`;
const OWN_REPORTS = `find "${REPORTS}" -type f \\( -name '*.xml' -o -name '*.trx' -o -name '*.json' \\)`;
const PROJECT_REPORTS = `find . \\( -name node_modules -o -name .venv -o -name .git \\) -prune -o -type f -name '*.xml' -cnewer "${REPORTS}/start"`;
const PRINT = `-exec sh -c 'for file; do printf "\\0"; cat "$file"; done' - {} +`;

export async function runGate(site: Site, gate: Gate, timeoutSeconds = gate.timeoutSeconds): Promise<Run> {
  const run = instrument(gate.kind === "build" ? gate.run : withoutFixes(gate.run));
  const step = { dir: gate.dir, run: `${LOG_GIT_CALLS}\n${PREPARE}\n${run}` };
  const { output: complaint, ...ending } = await execute(site, step, timeoutSeconds);
  const [output = "", ...files] = await collect(site, gate);
  const links = [...output.matchAll(FAILED)];
  const exitCode = ending.exitCode || Number(links[0]?.[1] ?? 0);
  const reports = gate.kind === "test" ? reportsIn(output, files, exitCode !== 0) : [];
  const tests = tally(reports.flatMap(({ cases }) => cases));
  const gitCalls = await failedGitCalls(site, tests.size > 0);
  const digest = complaint || (exitCode === 0 && (tests.size > 0 || gate.kind !== "test") ? "" : await digestOf(site));
  return {
    ...ending,
    exitCode,
    tests,
    isCutShort: reports.some(({ isCutShort }) => isCutShort),
    diagnostics: exitCode === 0 ? [] : readDiagnostics(output),
    failedLinks: [...links.map(([, , name = ""]) => name), ...(ending.exitCode === 0 ? [] : ["last"])],
    flaky: [],
    failedGitCalls: gitCalls,
    digest: gitCalls.length > 0 ? [...gitCalls, LIMITED_HISTORY, digest].join("\n").trim() : digest,
  };
}

/** The log, then each report. They are read from inside, where a link that a test left leads nowhere. */
async function collect({ sandbox, root, signal }: Site, { kind, dir }: Gate): Promise<string[]> {
  const reports = `if [ -n "$(${OWN_REPORTS})" ]; then ${OWN_REPORTS} ${PRINT}; else ${PROJECT_REPORTS} ${PRINT}; fi`;
  const script = `{ tail -c ${MOST_BYTES / 2} ${LOG} | tr -d '\\0\\r'; ${kind === "test" ? reports : ":"}; } | head -c ${MOST_BYTES}`;
  const reader = sandbox.spawn(script, dir);
  const deadline = setTimeout(() => reader.kill(), 60_000);
  const chunks: Buffer[] = await reader.stdout.toArray({ signal }).finally(() => clearTimeout(deadline));
  return stripVTControlCharacters(Buffer.concat(chunks).toString()).replaceAll(`${root}/`, "").split("\0");
}

const reportsIn = (output: string, files: string[], hasFailed: boolean): Report[] => [
  { cases: files.flatMap(readJunit) },
  readTap(output, hasFailed),
  ...LANGUAGES.flatMap(({ readOutput }) => readOutput?.(output) ?? []),
  ...LANGUAGES.map(({ readReport }) => ({ cases: readReport ? files.flatMap(readReport) : [] })),
];

function tally(cases: Case[]): Map<string, Tally> {
  const tests = new Map<string, Tally>();
  for (const { id, status, kind, faults = 1, message = "" } of cases) {
    if (status === "skipped") continue;
    const test = tests.get(id) ?? { ran: 0, faults: 0, message: "" };
    tests.set(id, test);
    test.ran++;
    if (status === "passed") continue;
    test.faults += faults;
    test.message = (test.message + message).slice(0, MESSAGE_CHARS);
    test.kind = (kind ? LOAD_ERROR : IMPORT_ERROR).test(message) ? "load" : kind;
  }
  return tests;
}

export const failingIn = ({ tests }: Run): string[] =>
  [...tests].filter(([, { faults }]) => faults > 0).map(([id]) => id);

export const hasFailed = (run: Run) => run.exitCode !== 0 || failingIn(run).length > 0;

/** How many tests got as far as running. */
export const executedIn = ({ tests }: Run) =>
  [...tests.values()].reduce((sum, { ran, kind }) => sum + (kind ? 0 : ran), 0);

/** Two runs of one tree as one, in which a test fails only if it failed in both. */
export function settle(first: Run, second: Run, name: string): Run {
  if (second.timedOut || second.tests.size < first.tests.size - failingIn(first).length) return first;
  const failedOnce = (run: Run, other: Run) => failingIn(run).filter((id) => other.tests.get(id)?.faults === 0);
  const flaky = [...failedOnce(first, second), ...failedOnce(second, first)];
  if (!hasFailed(second)) return { ...second, flaky: flaky.length > 0 ? flaky : [name] };
  const tests = new Map(
    [...second.tests].map(([id, test]) => [id, flaky.includes(id) ? { ...test, faults: 0 } : test]),
  );
  const settled = { ...second, tests, flaky };
  const isExplained = failingIn(second).length > 0 && failingIn(settled).length === 0 && second.failedLinks.length <= 1;
  return isExplained ? { ...settled, exitCode: 0, failedLinks: [] } : settled;
}
