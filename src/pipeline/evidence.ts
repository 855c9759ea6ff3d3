import { Type } from "typebox";
import { Id, Ids, Prose, type Stored } from "./stored.ts";

export const GateResult = Type.Object({
  name: Id,
  command: Type.Optional(Prose),
  verdict: Type.Enum(["passed", "failed", "already-failing", "not-run"]),
  /** One line in Castle's words, such as "41 tests passed" or "exit code 2". */
  summary: Prose,
  /** What the developer needs in order to mend a failure: a digest of the output. */
  detail: Type.Optional(Prose),
  /** Tests or diagnostics that the change broke. */
  failures: Type.Optional(Type.Array(Prose)),
  alreadyFailing: Type.Optional(Type.Array(Prose)),
  flaky: Type.Optional(Type.Array(Prose)),
});
export type GateResult = Stored<typeof GateResult>;

/** How runners report a test that ran past its time limit. */
export const TIMED_OUT = /\b(timed out|timeout (of|exceeded)|exceeded timeout)\b/i;

/** Whether a test ran and failed without the change's behaviour, and passes with it. */
export const Proof = Type.Object({
  verdict: Type.Enum(["proven", "changed-expectation", "unproven", "failed", "not-applicable"]),
  summary: Prose,
  /** The tests that went from red to green. */
  tests: Type.Array(Prose),
  /** All of those, and all that the branch adds, for the next spec's proof to be told from this one. */
  ids: Type.Optional(Type.Object({ mended: Type.Array(Prose), added: Type.Array(Prose) })),
});
export type Proof = Stored<typeof Proof>;

/** A changed expectation, or an edit to what tests and checks ask for. */
export const Weakening = Type.Object({
  /** The file that a reason is given for. For a test whose file cannot be found, it is the gate's name. */
  path: Id,
  /** Set for a changed expectation: a test that passed on the base, and now fails in its old form or does not run. */
  test: Type.Optional(Prose),
  what: Prose,
  /** How the test fails in its old form. */
  detail: Type.Optional(Prose),
  /** Stays the same while the finding does, so that a reason holds for this finding and no later one. */
  key: Type.Optional(Id),
  reason: Type.Optional(Prose),
  /** It does not block: it has a reason, or there is no developer to ask for one. */
  planned: Type.Boolean(),
});
export type Weakening = Stored<typeof Weakening>;

/** What Castle itself found out about one commit. */
export const Evidence = Type.Object({
  commit: Id,
  tree: Id,
  hasTestCommand: Type.Boolean(),
  /** Changed source files that no gate checks, such as those of a package that the base does not have. */
  unchecked: Type.Optional(Ids),
  gates: Type.Array(GateResult),
  proof: Proof,
  weakenings: Type.Array(Weakening),
  /** The mutants: how many there are, how many ran, and those that no test noticed. */
  untested: Type.Object({
    hunks: Type.Array(Type.Object({ path: Id, line: Type.Number(), what: Type.Optional(Prose) })),
    tried: Type.Number(),
    total: Type.Number(),
    /** No test checks one of the new functions, or most mutants survive. */
    isWeak: Type.Optional(Type.Boolean()),
  }),
});
export type Evidence = Stored<typeof Evidence>;

/** Only a gate whose language server is missing may be not run. */
const blocks = ({ name, verdict }: GateResult) =>
  verdict === "failed" || (verdict === "not-run" && !name.startsWith("lsp"));

const PROOFS: Proof["verdict"][] = ["failed", "unproven", "changed-expectation", "proven", "not-applicable"];

/** The evidence of several repositories as one. Each must be green, and the weakest proof speaks for all. */
export function joinEvidence(
  parts: { name: string; prefix: string; evidence: Evidence }[],
): Omit<Evidence, "commit" | "tree"> {
  const all = parts.map(({ name, prefix, evidence }) => {
    const named = (text: string) => (name ? `${text} (${name})` : text);
    const placed = <T extends { path: string }>(item: T) => ({ ...item, path: prefix + item.path });
    const { ids } = evidence.proof;
    // Tests in two repositories may have the same name.
    const own = ids && { mended: ids.mended.map((id) => prefix + id), added: ids.added.map((id) => prefix + id) };
    return {
      ...evidence,
      unchecked: (evidence.unchecked ?? []).map((path) => prefix + path),
      gates: evidence.gates.map((gate) => ({ ...gate, name: named(gate.name) })),
      proof: {
        ...evidence.proof,
        summary: named(evidence.proof.summary),
        tests: evidence.proof.tests.map(named),
        ids: own,
      },
      weakenings: evidence.weakenings.map(placed),
      hunks: evidence.untested.hunks.map(placed),
    };
  });
  const proofs = all.map(({ proof }) => proof);
  const ids = proofs.flatMap((proof) => proof.ids ?? []);
  const sum = (key: "tried" | "total") => all.reduce((count, { untested }) => count + untested[key], 0);
  return {
    hasTestCommand: all.every(({ hasTestCommand }) => hasTestCommand),
    unchecked: all.flatMap(({ unchecked }) => unchecked),
    gates: all.flatMap(({ gates }) => gates),
    proof: {
      verdict: PROOFS.find((verdict) => proofs.some((proof) => proof.verdict === verdict)) ?? "not-applicable",
      summary: proofs.map(({ summary }) => summary).join("; "),
      tests: proofs.flatMap(({ tests }) => tests),
      ...(ids.length > 0 && {
        ids: { mended: ids.flatMap(({ mended }) => mended), added: ids.flatMap(({ added }) => added) },
      }),
    },
    weakenings: all.flatMap(({ weakenings }) => weakenings),
    untested: {
      hunks: all.flatMap(({ hunks }) => hunks),
      tried: sum("tried"),
      total: sum("total"),
      isWeak: all.some(({ untested }) => untested.isWeak),
    },
  };
}

const MOST_FAULTS = 30;

/** Why the commit cannot be called done, a line each. None means green. */
export function faultsIn({ gates, proof, weakenings }: Evidence): string[] {
  const unexplained = weakenings.filter(({ planned }) => !planned);
  return [
    ...gates.filter(blocks).map(({ name, summary }) => `${name}: ${summary}`),
    ...(proof.verdict === "failed" ? [`red, then green: ${proof.summary}`] : []),
    ...unexplained.slice(0, MOST_FAULTS).map((each) => `no reason given: ${each.path}: ${describe(each)}`),
    ...(unexplained.length > MOST_FAULTS ? [`no reason given for ${unexplained.length - MOST_FAULTS} more`] : []),
  ];
}

export const describe = ({ test, what }: Weakening): string => (test ? `"${test}" ${what}` : what);

export const changedExpectations = ({ weakenings }: Evidence): Weakening[] => weakenings.filter(({ test }) => test);

export const testEdits = ({ weakenings }: Evidence): Weakening[] => weakenings.filter(({ test }) => !test);

/** Records of earlier versions have only undone hunks, and no words for them. */
export const survivingMutants = ({ untested }: Evidence) =>
  untested.hunks.map(({ path, line, what = "this part of the change is undone" }) => ({ path, line, what }));

/** What the runs leave open, a line each. `name` shows a path or test, and `say` other text. */
export function gapsIn(evidence: Evidence, name = (text: string) => text, say = name): string[] {
  const { gates, hasTestCommand, unchecked = [] } = evidence;
  const flaky = gates.flatMap((gate) => gate.flaky ?? []);
  return [
    ...(hasTestCommand && unchecked.length > 0
      ? [`No gate checks ${unchecked.map((path) => name(path)).join(", ")}`]
      : []),
    ...survivingMutants(evidence).map(
      ({ path, line, what }) => `${name(`${path}:${line}`)}: no test fails when ${say(what)}`,
    ),
    ...(flaky.length > 0 ? [`Flaky, passed on a rerun: ${say(flaky.join(", "))}`] : []),
  ];
}
