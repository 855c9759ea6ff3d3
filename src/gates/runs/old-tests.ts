import type { Change, Repository } from "../../git/repository.ts";
import { LOAD_ERROR } from "../../languages/load-errors.ts";
import { isCollected, languageOf } from "../../languages/paths.ts";
import type { Weakening } from "../../pipeline/evidence.ts";
import { failuresOnly } from "../../tools/failures-only.ts";
import { looksAt } from "../called-for.ts";
import type { ChangedFile } from "../diff/changed-files.ts";
import { readable } from "../diff/text.ts";
import { holdsOnlyTests, oldTestsOnNewCode, testSideOf } from "../diff/versions.ts";
import { explain, vanishedFrom } from "../judge.ts";
import type { Gate } from "../plan.ts";
import { failingIn, type Run } from "../run.ts";
import { titleOf, writtenTitleOf } from "./edited-tests.ts";
import { addedIn, failedIn, passes, runSettled, type RunOn, type Selection, type Trial } from "./trial.ts";

const MOST_NAMED = 200;
const DETAIL_CHARS = 1200;

/**
 * Which old tests to run. Where test files share a process that is all of them, since even a new file can replace a
 * function for the others.
 */
function selectionFor({ gate }: Trial, files: ChangedFile[]): Selection[] {
  const related = testSideOf(files).filter(({ change }) => !gate.scope || gate.scope(change.path));
  if (related.length === 0) return [];
  if (!gate.isolatesFiles || !related.every(holdsOnlyTests)) return [{ gate }];
  const only = related.flatMap(({ change }) =>
    change.status !== "added" && looksAt(gate, change.path) ? change.path : [],
  );
  return only.length > 0 ? [{ gate, only }] : [];
}

/** The base's tests, with its fixtures, helpers and runner settings, on the change's code. */
export async function runOldTests(repository: Repository, runOn: RunOn, files: ChangedFile[], trials: Trial[]) {
  const selections = trials.flatMap((trial) => selectionFor(trial, files));
  const changes: Change[] = selections.length > 0 ? await oldTestsOnNewCode(repository, files) : [];
  const isEdited = (file?: string) => files.some(({ change }) => change.path === file);
  // If the change touches only tests, this run would just repeat the baseline.
  return runSettled(runOn, changes, changes.length > 0 ? selections : [], (gate, run) => {
    const base = trials.find((trial) => trial.gate === gate)?.base;
    return failedIn(run).some((id) => passes(base, id) && !isEdited(run.tests.get(id)?.file));
  });
}

type Found = Pick<Weakening, "what" | "detail"> & { test: string; file?: string };

function foundIn(trial: Trial, old: Run | undefined): Found[] {
  const { gate, base, green, result } = trial;
  const failed = old ? failedIn(old).filter((id) => passes(base, id)) : [];
  const added = new Set(addedIn(trial).map(titleOf));
  // A run that broke off has failed its gate, and says nothing of the tests after that.
  const isWhole = !green.timedOut && !green.isCutShort && !failingIn(green).some((id) => green.tests.get(id)?.kind);
  const gone = isWhole && green.tests.size > 0 ? vanishedFrom(green, base) : [];
  const found: Found[] = [
    ...failed.map((test) => ({
      test,
      what: gone.includes(test) ? "fails in its old form, and is gone" : "fails in its old form",
      detail: old && explain([test], old).slice(0, DETAIL_CHARS),
    })),
    ...gone
      .filter((test) => !failed.includes(test) && passes(base, test) && !added.has(titleOf(test)))
      .map((test) => ({ test, what: "is gone, renamed or skipped" })),
  ].map((each) => ({ ...each, file: base.tests.get(each.test)?.file }));
  if (!old || result.verdict === "failed") return found;

  const unloaded = failingIn(old).filter(
    (id) => !failed.includes(id) && old.tests.get(id)?.kind && !base.tests.get(id)?.faults,
  );
  for (const test of unloaded) {
    const detail = explain([test], old).slice(0, DETAIL_CHARS);
    found.push({ test, what: "does not load or compile in its old form", detail, file: old.tests.get(test)?.file });
  }
  // A failed exit code counts only if tests are missing. Otherwise it has another cause, such as a coverage threshold.
  const ranTooFew = old.tests.size === 0 || old.timedOut || (old.isCutShort && !base.isCutShort);
  if (
    failed.length + unloaded.length === 0 &&
    old.exitCode !== 0 &&
    ranTooFew &&
    (base.exitCode === 0 || base.tests.size > 0)
  ) {
    const what = LOAD_ERROR.test(old.digest)
      ? "does not load or compile"
      : old.timedOut
        ? "gives no result in time"
        : "fails";
    found.push({
      test: gate.run,
      what: `${what} with the old tests`,
      detail: failuresOnly(old.digest).slice(0, DETAIL_CHARS),
    });
  }
  return found;
}

/**
 * For a runner that does not name a test's file: the changed file that holds the test's title, or that its failure
 * names.
 */
function fileOf({ test, detail = "" }: Found, files: ChangedFile[]): string | undefined {
  const side = testSideOf(files);
  const holders = side.filter(({ change }) => isCollected(change.path) || languageOf(change.path)?.hasInlineTests);
  const words = writtenTitleOf(test).split(" ");
  // mocha joins a suite's title to the test's, so the longest ending that a file holds is the test's own.
  for (const title of words.map((_, start) => words.slice(start).join(" ")).filter(Boolean)) {
    const holder = holders.find(({ before }) => readable(before.bytes).includes(title));
    if (holder) return holder.change.path;
  }
  const isNamed = ({ change }: ChangedFile) => detail.includes(change.path.replace(/.*\//, ""));
  const edited = [...side, ...files.filter(({ settings }) => settings)].filter(
    ({ change }) => change.status !== "added",
  );
  return (edited.find(isNamed) ?? edited[0] ?? side[0])?.change.path;
}

/** The tests that passed on the base, and now fail in their old form or no longer run. */
export function changedExpectationsIn(trials: Trial[], olds: Map<Gate, Run>, files: ChangedFile[]): Weakening[] {
  const all = trials.flatMap((trial) => {
    const found = foundIn(trial, olds.get(trial.gate));
    const rest = found.length - MOST_NAMED;
    const more = rest > 0 ? [{ test: `${rest} more tests`, what: "fail in their old form or are gone" }] : [];
    return [...found.slice(0, MOST_NAMED), ...more].map((each: Found) => {
      const { file, ...finding } = each;
      return { ...finding, path: file ?? fileOf(each, files) ?? trial.gate.name, key: each.test, planned: false };
    });
  });
  // Two gates may run the same test.
  return [...new Map(all.map((each) => [`${each.path} ${each.key}`, each])).values()];
}
