import { mentions } from "../languages/index.ts";
import type { GateResult } from "../pipeline/evidence.ts";
import { plural } from "../pipeline/plural.ts";
import { failuresOnly } from "../tools/failures-only.ts";
import type { Gate } from "./plan.ts";
import { newAmong } from "./diagnostics.ts";
import { executedIn, failingIn, type Run } from "./run.ts";

type Verdict = Omit<GateResult, "name" | "command">;

const MOST_LISTED = 50;
const DETAIL_CHARS = 6000;
const FOREIGN_FRAME =
  /^(?: *(?:at|❯) |(?:async |new )?\S+ (?:\[as \w+\] )?\(|node:).*(?:node_modules\/|node:\w|<anonymous>\)$).*\n?/gm;

const listed = (names: string[]) => (names.length > 0 ? names.slice(0, MOST_LISTED) : undefined);

/** What a run of the change means, given the base's. */
export function judge(gate: Gate, base: Run, run: Run): GateResult {
  const isPerTest = gate.isPerTest || base.tests.size > 0 || run.tests.size > 0;
  const verdict = run.timedOut
    ? failure(`no result within ${gate.timeoutSeconds} s`, run)
    : run.failedGitCalls.length > 0
      ? failure("a git call failed because of Castle's limited history", run)
      : run.exitCode === 127 && base.exitCode === 0 && executedIn(run) === 0
        ? failure("a program is missing that the base's command needs; commands and scripts come from the base", run)
        : isPerTest
          ? byTest(base, run)
          : byExitCode(gate, base, run);
  const command = gate.dir === "." ? gate.run : `cd ${gate.dir} && ${gate.run}`;
  return { name: gate.name, command, ...verdict, flaky: listed(run.flaky) };
}

const failure = (summary: string, { digest }: Run): Verdict => ({
  verdict: "failed",
  summary,
  detail: failuresOnly(digest) || undefined,
});

/** The tests that fail more than on the base, or that now stop at an error which the base does not have. */
export const brokenIn = (run: Run, base: Run) =>
  failingIn(run).filter(
    (id) =>
      (run.tests.get(id)?.faults ?? 0) > (base.tests.get(id)?.faults ?? 0) ||
      (failsOtherwise(id, run, base) && isThrown(causeOf(id, run))),
  );

const ERROR_LINE = /^[\sE]*(?:[\w.]*(?:Error|Exception)\b.*|error: .*|panic: .*)/m;
const ASSERTION = /assert|\b(expect|should|want|equal|match|got\b|did not raise)|[=!]=/i;
/** A panic, or an error of any class but an assertion's, counts as thrown whatever its message says. */
const THROWN = /^[\sE]*(?:panic: |(?![\w.]*(?:Assert|Comparison|Expectation))[\w.]+(?:Error|Exception)\b)/;

const isThrown = (cause: string) => THROWN.test(cause) || !ASSERTION.test(cause);

/** Whether a test certainly stopped at an error, and not at an assertion. */
export const hasCrashed = (id: string, run: Run) => THROWN.test(causeOf(id, run));

/** The line that says why a test failed, less what differs from run to run: numbers, addresses and paths. */
function causeOf(id: string, run: Run): string {
  const message = (run.tests.get(id)?.message ?? "").replace(/(?<=panicked at .*|^error: [|>]-?)\s*\n\s*/gm, " ");
  const told = message.split("\n").filter((line) => line.trim() && !/^\s*(===|---) /.test(line));
  const line = ERROR_LINE.exec(message)?.[0] ?? told.slice(0, 3).join(" ");
  return line
    .slice(0, 500)
    .replace(/\S*\/\S+|\b(0x)?[\da-f]{6,}\b|\d+/gi, "#")
    .trim();
}

export const failsOtherwise = (id: string, run: Run, base: Run) => causeOf(id, run) !== causeOf(id, base);

/** Whether `run` has new failures, and all of them are in tests that passed on the base. */
export function failsOnlyWhatPassed(run: Run, base: Run): boolean {
  if (run.tests.size === 0) return run.exitCode !== 0 && base.exitCode === 0;
  const broken = brokenIn(run, base).filter((id) => run.tests.get(id)?.kind !== "load");
  return broken.length > 0 && broken.every((id) => base.tests.get(id)?.faults === 0);
}

function byTest(base: Run, run: Run): Verdict {
  const broken = brokenIn(run, base);
  const old = failingIn(run).filter((id) => !broken.includes(id));
  const executed = executedIn(run);
  const passed = `${plural(executed - old.filter((id) => !run.tests.get(id)?.kind).length, "test")} passed`;
  const verdict = (): Verdict => {
    if (broken.length > 0) {
      return {
        verdict: "failed",
        summary: `${plural(broken.length, "test")} failed`,
        failures: listed(broken),
        detail: explain(broken, run),
      };
    }
    if (executed === 0) return failure(`exit code ${run.exitCode} without running any test`, run);
    if (run.isCutShort)
      return failure(`the run stopped before its last test${base.isCutShort ? ", as on the base" : ""}`, run);
    if (old.length === 0 && run.exitCode === 0) return { verdict: "passed", summary: passed };
    if (old.length === 0) {
      const rest = byDiagnostic(base, run);
      return { ...rest, summary: `${passed}, but ${rest.summary}` };
    }
    if (hasNewFailedLink(run, base)) return failure(`${passed}, but another part of the command failed`, run);
    return { verdict: "already-failing", summary: `${passed}; ${old.length} already failing on the base` };
  };
  const named = old.map((id) => (failsOtherwise(id, run, base) ? `${id} (now with another message)` : id));
  return { alreadyFailing: listed(named), ...verdict() };
}

const hasNewFailedLink = (run: Run, base: Run) => run.failedLinks.some((link) => !base.failedLinks.includes(link));

function byExitCode(gate: Gate, base: Run, run: Run): Verdict {
  if (run.exitCode === 0) return { verdict: "passed", summary: "exit code 0" };
  // A test script stops at its first failure, so what it prints says nothing of the rest.
  return byDiagnostic(base, gate.kind === "test" ? { ...run, diagnostics: [] } : run);
}

function byDiagnostic(base: Run, run: Run): Verdict {
  const exit = `exit code ${run.exitCode}`;
  const fresh = newAmong(run.diagnostics, base.diagnostics);
  const old = run.diagnostics.filter((found) => !fresh.includes(found)).map(({ text }) => text);
  if (fresh.length > 0) {
    const failures = listed(fresh.map(({ text }) => text));
    const detail = old.length > 0 ? failures?.join("\n") : failuresOnly(run.digest);
    return {
      verdict: "failed",
      summary: plural(fresh.length, "new problem"),
      failures,
      detail,
      alreadyFailing: listed(old),
    };
  }
  if (base.exitCode === 0 || hasNewFailedLink(run, base)) return failure(exit, run);
  if (old.length === 0 || run.exitCode !== base.exitCode || mentions("stopsChecker", run.digest)) {
    return failure(`${exit}; the base fails too, in a way that cannot be compared, so this has to pass`, run);
  }
  return {
    verdict: "already-failing",
    summary: `${plural(old.length, "problem")} already on the base, none new`,
    alreadyFailing: listed(old),
  };
}

/**
 * The base's tests that no longer run. Names may hold a time, a port or a random id, so they are compared without
 * those.
 */
export function vanishedFrom(run: Run, base: Run): string[] {
  const shape = (id: string) => id.replace(/[0-9a-f-]{8,}|\d+/gi, "#");
  const missing = new Map<string, number>();
  for (const [id, { ran, kind }] of base.tests) if (!kind) missing.set(shape(id), (missing.get(shape(id)) ?? 0) + ran);
  for (const [id, { ran }] of run.tests) missing.set(shape(id), (missing.get(shape(id)) ?? 0) - ran);
  return [...base.tests]
    .filter(([id, { ran, kind }]) => !kind && (missing.get(shape(id)) ?? 0) > 0 && (run.tests.get(id)?.ran ?? 0) < ran)
    .map(([id]) => id);
}

/** The messages of the new failures alone, so that the developer does not chase the base's. */
export function explain(broken: string[], run: Run): string {
  const shown = broken.slice(0, 10);
  const room = Math.floor(DETAIL_CHARS / shown.length);
  const messages = shown.map((id) =>
    (run.tests.get(id)?.message ?? "")
      .replace(FOREIGN_FRAME, "")
      .replace(/\n\s*\n/g, "\n")
      .trim(),
  );
  if (!messages.some(Boolean)) return failuresOnly(run.digest);
  // Some runners put the cause first and others last.
  const fitted = (text: string) =>
    text.length > room ? `${text.slice(0, room / 2)}\n[...]\n${text.slice(-room / 2)}` : text;
  return shown.map((id, index) => `FAILED ${id}\n${fitted(messages[index] ?? "")}`).join("\n\n");
}
