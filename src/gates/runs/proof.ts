import type { Proof } from "../../pipeline/evidence.ts";
import { plural } from "../../pipeline/plural.ts";
import type { Mutant } from "../diff/mutants.ts";
import type { Outcome } from "./mutation.ts";
import type { Red } from "./red.ts";

/** What the runs found, from which the proof follows. */
export interface Findings {
  red: Red;
  /** The tests that the change adds. */
  added: string[];
  /** The tests that passed on the base, and were not seen to pass in their old form on the change. */
  altered: Set<string>;
  /** How many of the altered tests are gone. That many new tests may be the same ones under other names. */
  renamed: number;
  /** Whether the tests could fail on the base merely because a name or file is missing there. */
  mayLookForNames: boolean;
  addsAssertions: boolean;
  mutants: Mutant[];
  outcomes: Outcome[];
}

export const without = (verdict: Proof["verdict"], summary: string): Proof => ({ verdict, summary, tests: [] });

export const vacuous = (tests: string[]): string =>
  `${tests.length > 0 ? `the new tests (${tests.slice(0, 3).join("; ")}) pass` : "the changed tests pass, or the test command does not run them,"} without the change too; add one that fails on the base's code`;

/** The outcome of emptying all the new functions, if that compiles. */
const emptiedAll = ({ mutants, outcomes }: Findings) =>
  outcomes.find(({ mutant, result }) => mutant === mutants[0] && mutant.kind === "emptied" && result !== "invalid");

/**
 * Whether a test fails when the new functions are emptied or, if that does not compile, on any mutant inside one.
 * Undefined if none was tried.
 */
function checksNewFunctions(findings: Findings): boolean | undefined {
  const inside = findings.outcomes.filter(({ mutant, result }) => mutant.isInNewFunction && result !== "invalid");
  const all = emptiedAll(findings);
  if (all) return all.result === "noticed";
  return inside.length > 0 ? inside.some(({ result }) => result === "noticed") : undefined;
}

/**
 * Whether the tests that need the change notice any fault in it. A test that only looks for a new name needs the change
 * too, while old tests fail for a helper that the change has extracted.
 */
function noticesAnyFault({ red, outcomes }: Findings): boolean {
  const needing = [...red.failed, ...red.unloaded];
  return outcomes.some(({ mutant, result, failed, passed = [] }) => {
    if (result !== "noticed" || mutant.mayRemoveName) return false;
    // If none of them ran, an earlier crash hid their result, and the mutant counts as noticed.
    return needing.some((id) => failed.includes(id)) || !needing.some((id) => passed.includes(id));
  });
}

/** Whether failing without the change is all that the tests have shown, where that is too little. */
const missesEveryFault = (findings: Findings) =>
  (findings.mayLookForNames || checksNewFunctions(findings)) && !noticesAnyFault(findings);

/**
 * The tests that cannot run on the base's code, and failed on a mutant. An emptied function cannot crash, so a test that
 * crashes then has used its result, on its way to an assertion if it has one.
 */
const failedOnMutants = ({ red, outcomes, addsAssertions }: Findings) => {
  const unloaded = new Set(red.unloaded);
  const telling = outcomes.filter(({ mutant, isCrash }) => !isCrash || (addsAssertions && mutant.kind === "emptied"));
  return [...new Set(telling.flatMap(({ failed }) => failed))].filter((id) => unloaded.has(id));
};

/** Whether no further mutant could change the proof. */
export function isSettled(findings: Findings): boolean {
  const { red, mutants } = findings;
  if (red.failed.length + red.unloaded.length === 0) return true;
  const hasNewFunctions = mutants[0]?.kind === "emptied";
  if (hasNewFunctions && !emptiedAll(findings) && !checksNewFunctions(findings)) return false;
  if (missesEveryFault(findings)) return false;
  return red.failed.length > 0 || failedOnMutants(findings).length > 0;
}

export function proofOf(findings: Findings): Proof {
  const { red, added, altered, renamed } = findings;
  const onMutants = failedOnMutants(findings);
  const failing = [...red.failed, ...onMutants];
  if (failing.length === 0) return withoutFailure(findings);
  if (checksNewFunctions(findings) === false) {
    const what = findings.mutants[0]?.what;
    return without("unproven", `no test checks what the new code does: none fails when ${what}`);
  }
  const tests = failing.filter((id) => !altered.has(id));
  if (tests.length <= renamed && tests.every((id) => added.includes(id))) {
    const summary = "only tests that used to expect something else fail without the change";
    return { ...without("changed-expectation", summary), ids: { mended: failing, added } };
  }
  if (missesEveryFault(findings))
    return without(
      "unproven",
      findings.outcomes.some(({ mutant, result }) => !mutant.mayRemoveName && result !== "invalid")
        ? "the tests that fail without the change still pass when its code is broken on purpose"
        : "the tests may only see that a new name or file exists",
    );
  const where = tests.some((id) => red.failed.includes(id))
    ? `${onMutants.length > 0 ? "without the change" : "on the base's code"} and passed on the change`
    : "when the new code was broken on purpose; on the base's code they cannot load";
  const summary = `${plural(tests.length, "test")} failed ${where}`;
  return { verdict: "proven", summary, tests: tests.slice(0, 50), ids: { mended: failing, added } };
}

function withoutFailure(findings: Findings): Proof {
  const { red, added } = findings;
  if (red.unloaded.length === 0) return red.doubt ? without("unproven", red.doubt) : without("failed", vacuous(added));
  const all = emptiedAll(findings);
  const isUnnoticed = findings.outcomes.every(({ result }) => result !== "noticed");
  return all?.result === "survived" && isUnnoticed
    ? without("failed", `the new tests still pass when ${all.mutant.what}; assert what the new code does`)
    : without(
        "unproven",
        "the new tests cannot load on the base's code, and no assertion failed on a mutant of the change",
      );
}

/** One spec's tests prove a whole branch, so a later spec must bring one of its own. */
export function provenSince(earlier: Proof["ids"], proof: Proof, { unloaded }: Red): Proof {
  if (!earlier || !proof.ids || proof.ids.mended.some((id) => !earlier.mended.includes(id))) return proof;
  const fresh = proof.ids.added.filter((id) => !earlier.added.includes(id));
  if (fresh.length === 0)
    return { ...proof, verdict: "unproven", summary: "the last spec adds no test that a gate reports by name" };
  if (fresh.some((id) => unloaded.includes(id)))
    return { ...proof, verdict: "unproven", summary: "no test of the last spec was seen to fail without the change" };
  return { ...proof, verdict: "failed", summary: vacuous(fresh).replace("the new", "this spec's new") };
}
