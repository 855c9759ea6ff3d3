import type { Change } from "../../git/repository.ts";
import { isCollected } from "../../languages/paths.ts";
import type { Evidence, Proof } from "../../pipeline/evidence.ts";
import { StepError, type GateWorkspace } from "../workspace/gate-workspace.ts";
import type { GateOptions } from "../options.ts";
import type { ChangedFile, Reading } from "../diff/changed-files.ts";
import { addsAssertions, addsOnlyEmptyTypes, mayLookForComments, mayLookForNames } from "../diff/hollow.ts";
import { mutantsOf } from "../diff/mutants.ts";
import { hunksOf, sliceOf } from "../diff/text.ts";
import { hasNewCode, holdsOnlyTests, newSourcesLeftBlank, testSideOf, withoutNewComments } from "../diff/versions.ts";
import { isBuild, isTest, type Gate, type Plan } from "../plan.ts";
import type { Run } from "../run.ts";
import { secondsSince } from "../step.ts";
import { editedAmong } from "./edited-tests.ts";
import { summaryOf, tryMutants, type Outcome } from "./mutation.ts";
import { isSettled, proofOf, provenSince, vacuous, without, type Findings } from "./proof.ts";
import { redOn, relatedTests, runRed, type Red } from "./red.ts";
import { addedIn, failedIn, passes, type RunOn, type Trial } from "./trial.ts";

export interface Intent {
  /** False for a declared refactor or change to the docs. */
  behaviour: boolean;
  /** Whether a developer can be asked for reasons and better tests. If not, findings about tests are only listed. */
  hasDeveloper?: boolean;
  /** The proof of the specs before, when the change must add to it. */
  earlier?: Proof;
}

interface ProofOptions extends Pick<GateOptions, "repository" | "config" | "log"> {
  plan: Plan;
  workspace: GateWorkspace;
  runOn: RunOn;
}

/** A change whose builds and tests have passed. */
export interface Subject extends Reading {
  trials: Trial[];
  /** The base's tests on the change's code. */
  olds: Map<Gate, Run>;
}

export const NO_MUTANTS: Evidence["untested"] = { hunks: [], tried: 0, total: 0 };
const NOTHING_RED: Red = { failed: [], unloaded: [] };

/** The last two of the four runs: the change's tests on the base's code, and on mutants of the change. */
export async function prove(
  options: ProofOptions,
  subject: Subject,
  intent: Intent,
): Promise<Pick<Evidence, "proof" | "untested">> {
  const tests = subject.trials.filter(({ gate }) => isTest(gate));
  const excuse = whyNotTried(subject, tests, intent);
  try {
    const { red, isVacuous } = excuse ? { red: NOTHING_RED } : await findRed(options, subject, tests);
    const mutants = tests.length > 0 ? mutantsOf(subject.files.filter(({ role }) => role === "source")) : [];
    const known = {
      red,
      mutants,
      mayLookForNames: mayLookForNames(subject.files),
      addsAssertions: addsAssertions(subject.files),
      added: tests.flatMap(addedIn),
      ...alteredIn(tests, subject.olds),
    };
    const findings: Findings = { ...known, outcomes: await runMutants(options, subject, known, excuse) };
    const untested = summaryOf(mutants, findings.outcomes);
    if (excuse) return { proof: excuse, untested };
    const found = proofOf(findings);
    const proof =
      found.verdict === "unproven" && (await isVacuous?.()) ? without("failed", vacuous(known.added)) : found;
    return { proof: asIntended(provenSince(intent.earlier?.ids, proof, red), subject, findings, intent), untested };
  } catch (error) {
    if (!(error instanceof StepError)) throw error;
    const proof = without("unproven", "the change's dependencies cannot be set up on the base's code");
    return { proof: excuse ?? proof, untested: NO_MUTANTS };
  }
}

function whyNotTried({ files, unparsed }: Subject, tests: Trial[], intent: Intent): Proof | undefined {
  if (!intent.behaviour && intent.hasDeveloper)
    return without("not-applicable", "the plan declares no change in behaviour");
  if (tests.length === 0) return without("not-applicable", "there is no test command for the changed files");
  if (unparsed) return without("unproven", `the change could not be parsed. ${unparsed}`);
  if (intent.behaviour && addsOnlyEmptyTypes(files))
    return without("unproven", "the change adds only empty classes, so a test can only see that they exist");
  if (files.some(hasNewCode)) return undefined;
  if (files.some(({ role }) => role === "source"))
    return without(
      intent.behaviour ? "unproven" : "not-applicable",
      "the source changes only in comments, layout or tests",
    );
  if (files.some(({ role }) => role === "prose") && intent.hasDeveloper) return without("unproven", "no code changes");
  return intent.hasDeveloper ? undefined : without("not-applicable", "no code changes");
}

async function findRed(options: ProofOptions, subject: Subject, tests: Trial[]) {
  const { files } = subject;
  const { repository, runOn } = options;
  const related = relatedTests(tests, files);
  const { red, changes } = await runRed(options, files, tests);
  const onComments = red.failed.length > 0 ? await needingComments(options, files, tests) : [];
  /** Whether the tests pass once the new modules merely exist, as empty files. */
  const isVacuous = async () => {
    const blanks = red.unloaded.length > 0 ? await newSourcesLeftBlank(repository, files) : [];
    const again = blanks.length > 0 && (await redOn([...changes, ...blanks], runOn, related, tests));
    return again && again.failed.length + again.unloaded.length === 0 && !again.doubt;
  };
  const hasPassed = red.failed.length + red.unloaded.length === 0 && !red.doubt;
  const doubt =
    onComments.length > 0
      ? "the tests that fail without the change look only for its comments"
      : hasPassed
        ? await doubtOfPassing(options, subject, changes)
        : red.doubt;
  const failed = red.failed.filter((id) => !onComments.includes(id));
  const unloaded = tests.some((trial) => addedIn(trial).length > 0) ? red.unloaded : editedAmong(red.unloaded, files);
  return { red: { failed, unloaded, doubt }, isVacuous };
}

/** Why tests that pass on the base's code may need the change all the same. */
async function doubtOfPassing(
  { runOn }: ProofOptions,
  { files, trials }: Subject,
  changes: Change[],
): Promise<string | undefined> {
  const unclear = files.find(
    ({ role, change }) => role === "test" && change.status === "changed" && !isCollected(change.path),
  );
  if (unclear && !files.some(hasNewCode))
    return `${unclear.change.path} counts as part of the tests, so no code was taken back`;
  const assertsTypes = ({ before, after }: ChangedFile) =>
    hunksOf(before, after).some((hunk) => after.syntax?.typeAssertion?.test(sliceOf(after, hunk.after)));
  const isTyped = testSideOf(files).some(assertsTypes);
  const checkers = trials.filter(
    ({ gate, green }) => green.exitCode === 0 && (gate.kind === "types" || (isTyped && !isBuild(gate))),
  );
  const runs = testSideOf(files).length > 0 ? await runOn(changes, checkers) : [];
  const [gate] = [...runs].find(([each, run]) => !isBuild(each) && run.exitCode !== 0) ?? [];
  return gate && `the tests run and pass on the base's code, though the gate ${gate.name} fails there with them`;
}

/** The tests that fail when nothing is taken from the change but the words of its new comments. */
async function needingComments(
  { repository, runOn }: ProofOptions,
  files: ChangedFile[],
  tests: Trial[],
): Promise<string[]> {
  if (!mayLookForComments(files)) return [];
  const changes = await withoutNewComments(repository, files);
  if (changes.every((change, at) => change === files[at]?.change)) return [];
  const runs = await runOn(changes, relatedTests(tests, files));
  return [...runs].flatMap(([gate, run]) => (run.tests.size === 0 && run.exitCode !== 0 ? gate.run : failedIn(run)));
}

function alteredIn(tests: Trial[], olds: Map<Gate, Run>): Pick<Findings, "altered" | "renamed"> {
  const altered = tests.flatMap(({ gate, base }) => {
    const old = olds.get(gate);
    if (!old) return [];
    if (base.tests.size === 0) return base.exitCode === 0 && old.exitCode !== 0 ? [gate.run] : [];
    // A test that is missing from a passing run was only left out by the selection of files.
    const isInDoubt = (id: string) => (old.tests.has(id) ? old.tests.get(id)?.faults !== 0 : old.exitCode !== 0);
    return [...base.tests.keys()].filter((id) => passes(base, id) && isInDoubt(id));
  });
  const isRenamed = (id: string) =>
    tests.some(({ gate, green }) => olds.get(gate)?.tests.get(id)?.faults && !green.tests.has(id));
  return { altered: new Set(altered), renamed: altered.filter(isRenamed).length };
}

async function runMutants(
  options: ProofOptions,
  subject: Subject,
  known: Omit<Findings, "outcomes">,
  excuse?: Proof,
): Promise<Outcome[]> {
  const { workspace, config, log } = options;
  const { files, trials } = subject;
  const hasFailed = !excuse && proofOf({ ...known, outcomes: [] }).verdict === "failed" && known.added.length > 0;
  const seconds = hasFailed ? 0 : config.limits.hunkSeconds;
  const settled = (outcomes: Outcome[]) => isSettled({ ...known, outcomes });
  if (known.mutants.length === 0 || (seconds === 0 && settled([]))) return [];
  const began = Date.now();
  const outcomes = await workspace.with(
    files.map(({ change }) => change),
    (context) =>
      tryMutants(context, known.mutants, {
        files,
        trials: trials.filter(({ gate }) => isTest(gate) || isBuild(gate)),
        related: relatedTests(
          trials.filter(({ gate }) => isTest(gate)),
          files.filter(holdsOnlyTests),
        ),
        seconds,
        isSettled: settled,
        reset: () => workspace.reset(context),
      }),
  );
  log(`Mutants took ${secondsSince(began)}`);
  return outcomes;
}

/**
 * A verdict of "failed" asks for a better test. It is softened where the change promised no new behaviour, or adds no
 * test.
 */
function asIntended(proof: Proof, subject: Subject, { added }: Findings, { behaviour, hasDeveloper }: Intent): Proof {
  const isShown = proof.verdict === "proven" || proof.verdict === "changed-expectation";
  if (!behaviour && !isShown) return without("not-applicable", "the commits declare no change in behaviour");
  if (proof.verdict !== "failed" || added.length > 0) return proof;
  const tests = subject.trials.filter(({ gate }) => isTest(gate));
  const skipped = tests.flatMap(({ base, green }) =>
    green.skipped.filter((id) => !base.tests.has(id) && !base.skipped.includes(id)),
  );
  if (skipped.length > 0) {
    const summary = `the new tests (${skipped.slice(0, 3).join("; ")}) are skipped on this machine, or assert nothing`;
    return without("unproven", summary);
  }
  if (relatedTests(tests, subject.files).length === 0)
    return without("unproven", "the change adds no test that a gate runs");
  const isNamed = tests.every(({ green }) => green.tests.size > 0);
  return hasDeveloper || !isNamed
    ? proof
    : without("unproven", "the change adds no test, and the edited ones pass without it too");
}
