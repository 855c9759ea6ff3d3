import { stripVTControlCharacters } from "node:util";
import type { Case, Report } from "../languages/common/case.ts";
import { readJunit } from "../languages/common/junit.ts";
import { locator } from "../languages/common/locate.ts";
import { REPORTS } from "../languages/common/runner.ts";
import { readTap } from "../languages/common/tap.ts";
import { PACKAGE_FOLDERS } from "../languages/conventions.ts";
import { LANGUAGES } from "../languages/index.ts";
import type { Language } from "../languages/language.ts";
import { isLoadFailure, saysLoadError } from "../languages/load-errors.ts";
import { LOW_COVERAGE } from "../tools/failures-only.ts";
import { readDiagnostics, type Diagnostic } from "./diagnostics.ts";
import { failedGitCalls, LIMITED_HISTORY, LOG_GIT_CALLS } from "./git-calls.ts";
import { describeStep, type Gate } from "./plan.ts";
import { callsIn, FAILED_LINK, scriptFor } from "./runners.ts";
import { narrowing } from "./selection.ts";
import { digestOf, execute, LOG, namedAnyOf, type Ending, type CommandContext } from "./step.ts";

/** The combined results of all tests that have one name. */
interface Tally extends Pick<Case, "kind"> {
  ran: number;
  faults: number;
  message: string;
  /** From the repository's root. Unknown where the runner does not tell, or tests in several files share the name. */
  file?: string;
}

export interface Run extends Ending {
  tests: Map<string, Tally>;
  /** The tests that the runner listed and did not run. */
  skipped: string[];
  /** Only the test files that were asked for had to run. */
  isPartial: boolean;
  isCutShort: boolean;
  diagnostics: Diagnostic[];
  /** The links of an `&&` chain that failed. */
  failedLinks: string[];
  /** Tests that passed in only one of two runs. */
  flaky: string[];
  /** Calls for a ref or an old file that the sandbox lacks, each with git's error. */
  failedGitCalls: string[];
}

export interface RunOptions {
  timeoutSeconds?: number;
  /** Test files, from the repository's root. Where the runner cannot select them, everything runs. */
  only?: string[];
}

/** The name under which a run fails when its runner stops before any test, at code that it cannot load. */
const NOT_LOADED = "(loading the tests)";

const MOST_BYTES = 50_000_000;
const MESSAGE_CHARS = 20_000;
const FAILED = new RegExp(`${FAILED_LINK}:(\\d+):(\\S+)`, "g");

const OWN_REPORTS = `find "${REPORTS}" -maxdepth 1 -type f -size +0 \\( -name '*.xml' -o -name '*.trx' -o -name '*.json' \\)`;
const PROJECT_REPORTS = `find . ${namedAnyOf([...PACKAGE_FOLDERS, ".git"])} -prune -o -type f -name '*.xml' -cnewer "${REPORTS}/start"`;
const PRINT = `-exec sh -c 'for file; do printf "\\0"; cat "$file"; done' - {} +`;

export async function runGate(context: CommandContext, gate: Gate, options: RunOptions = {}): Promise<Run> {
  const { timeoutSeconds = gate.timeoutSeconds, only } = options;
  const paths = gate.kind === "test" ? await pathsIn(context) : [];
  const run = (script: string) => runScript(context, { ...gate, timeoutSeconds }, script, paths);
  if (gate.isAsWritten) return run(gate.run);
  const narrow = only && gate.kind === "test" ? narrowing(gate, only, paths) : undefined;
  const partial = narrow && (await run(scriptFor(gate, context.root, narrow)));
  // With no result at all, the runner may not have understood the selection.
  if (!partial || (partial.tests.size === 0 && !partial.timedOut)) return run(scriptFor(gate, context.root));
  // A few files cannot be expected to cover what the whole suite does.
  const isSound = failingIn(partial).length === 0 && !partial.isCutShort && LOW_COVERAGE.test(partial.digest);
  return { ...partial, isPartial: true, ...(isSound && { exitCode: 0, failedLinks: [], diagnostics: [], digest: "" }) };
}

/**
 * For a gate that fails on the base: runs the project's command exactly as it is written. If that passes, Castle's
 * additions were the cause, so the gate goes without them from now on, and this run is returned.
 * `context` must hold the base, with nothing left by an earlier run of the gate.
 */
export async function tryAsWritten(
  context: CommandContext,
  gate: Gate,
  log: (line: string) => void,
): Promise<Run | undefined> {
  if (gate.isAsWritten) return undefined;
  const run = await runGate(context, { ...gate, isAsWritten: true });
  if (run.timedOut || hasFailed(run)) return undefined;
  Object.assign(gate, { isAsWritten: true, isPerTest: run.tests.size > 0 });
  log(
    `On the base, ${describeStep(gate)} fails with Castle's reporter and flags, and passes as it is written. ` +
      `It runs as written from now on${gate.kind === "test" && !gate.isPerTest ? ", and only its exit code counts" : ""}.`,
  );
  return run;
}

async function pathsIn({ sandbox, signal }: CommandContext): Promise<string[]> {
  const script = "git -c core.quotePath=false ls-files --recurse-submodules 2>/dev/null";
  return (await sandbox.run({ script, timeoutSeconds: 60 }, signal)).output.split("\n").filter(Boolean);
}

async function runScript(context: CommandContext, gate: Gate, script: string, paths: string[]): Promise<Run> {
  const step = { dir: gate.dir, run: `${LOG_GIT_CALLS}\n${script}` };
  const { output: complaint, ...ending } = await execute(context, step, gate.timeoutSeconds);
  const [output = "", ...files] = await collect(context, gate);
  const links = [...output.matchAll(FAILED)];
  const exitCode = ending.exitCode || Number(links[0]?.[1] ?? 0);
  const calls = callsIn([gate, ...gate.scripts]);
  const expectsTap = calls.length === 0 || calls.some(({ runner }) => runner.printsTap);
  const reports = gate.kind === "test" ? reportsIn(output, files, exitCode !== 0, expectsTap) : [];
  const { mask = (text) => text } = context;
  // Secrets are masked after parsing, since a report escapes the text that it quotes.
  const cases = reports
    .flatMap((report) => report.cases)
    .map((each): Case => ({ ...each, id: mask(each.id), message: each.message && mask(each.message) }));
  const gitCalls = (await failedGitCalls(context, cases.length > 0)).map(mask);
  const digest =
    complaint || (exitCode === 0 && (cases.length > 0 || gate.kind !== "test") ? "" : await digestOf(context));
  const called = calls.map(({ language }) => language);
  if (gate.isPerTest && exitCode !== 0 && cases.length === 0 && saysLoadError(output, called))
    cases.push({ id: NOT_LOADED, status: "failed", kind: "load", message: digest });
  return {
    ...ending,
    exitCode,
    tests: tally(cases, called.length > 0 ? called : LANGUAGES, locator(paths, gate.dir)),
    skipped: cases.flatMap(({ id, status }) => (status === "skipped" ? id : [])),
    isPartial: false,
    isCutShort: reports.some(({ isCutShort }) => isCutShort),
    diagnostics: exitCode === 0 ? [] : readDiagnostics(mask(output)),
    failedLinks: [...links.map(([, , name = ""]) => name), ...(ending.exitCode === 0 ? [] : ["last"])],
    flaky: [],
    failedGitCalls: gitCalls,
    digest: gitCalls.length > 0 ? [...gitCalls, LIMITED_HISTORY, digest].join("\n").trim() : digest,
  };
}

/** Reads the log and then each report, inside the sandbox, so that a link which a test left cannot lead outside it. */
async function collect({ sandbox, root, signal }: CommandContext, { kind, dir }: Gate): Promise<string[]> {
  const reports = `if [ -n "$(${OWN_REPORTS})" ]; then ${OWN_REPORTS} ${PRINT}; else ${PROJECT_REPORTS} ${PRINT}; fi`;
  const script = `{ tail -c ${MOST_BYTES / 2} ${LOG} | tr -d '\\0\\r'; ${kind === "test" ? reports : ":"}; } | head -c ${MOST_BYTES}`;
  const reader = sandbox.spawn(script, dir);
  const deadline = setTimeout(() => reader.kill(), 60_000);
  const chunks: Buffer[] = await reader.stdout.toArray({ signal }).finally(() => clearTimeout(deadline));
  return stripVTControlCharacters(Buffer.concat(chunks).toString()).replaceAll(`${root}/`, "").split("\0");
}

function reportsIn(output: string, files: string[], hasFailed: boolean, expectsTap: boolean): Report[] {
  const others = [
    ...files.map(readJunit),
    ...LANGUAGES.flatMap(({ readOutput }) => readOutput?.(output) ?? []),
    ...LANGUAGES.flatMap(({ readReport }) => (readReport ? files.map(readReport) : [])),
  ];
  return [...others, readTap(output, hasFailed, !expectsTap && others.some(({ cases }) => cases.length > 0))];
}

function tally(cases: Case[], languages: Language[], locate: (name: string) => string | undefined): Map<string, Tally> {
  const tests = new Map<string, Tally>();
  for (const each of cases) {
    const { id, status, kind, faults = 1, message = "" } = each;
    if (status === "skipped") continue;
    const file = each.file && locate(each.file);
    const test = tests.get(id) ?? { ran: 0, faults: 0, message: "", file };
    tests.set(id, test);
    if (test.file !== file) test.file = undefined;
    test.ran++;
    if (status === "passed") continue;
    test.faults += faults;
    test.message = (test.message + message).slice(0, MESSAGE_CHARS);
    test.kind = isLoadFailure(each, languages) ? "load" : kind;
  }
  return tests;
}

export const failingIn = ({ tests }: Run): string[] =>
  [...tests].filter(([, { faults }]) => faults > 0).map(([id]) => id);

export const hasFailed = (run: Run) => run.exitCode !== 0 || failingIn(run).length > 0;

/** How many tests got as far as running. */
export const executedIn = ({ tests }: Run) =>
  [...tests.values()].reduce((sum, { ran, kind }) => sum + (kind ? 0 : ran), 0);

/** Merges two runs of the same tree. A test counts as failed only if it failed in both. */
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
