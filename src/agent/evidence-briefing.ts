import { describe, faultsIn, gapsIn, TIMED_OUT, type Evidence, type GateResult } from "../pipeline/evidence.ts";
import { reasonsIn } from "../pipeline/reasons.ts";
import type { Work } from "../pipeline/work.ts";
import { brief, bullets, leftOutBrief, lines, section } from "./briefing.ts";

// What roles are told of the evidence. Each piece is empty when it has nothing to say.

const MOST_LISTED = 20;
const MOST_PATHS = 200;
const MOST_DETAILS = 5;
const LEAST_REPEAT_CHARS = 30;

const MAY_BE_LOAD =
  "Castle ran the failing tests twice. A busy machine can still make a test time out: if your change cannot have slowed it, submit again as it is.";
const ASK_FOR_REASONS =
  "Each line with no reason given changes what the project's tests or checks ask for. Undo it, unless the task calls for it. Then name that path under `testChanges` with the reason, which Audit will judge.";

const firstOf = (items: readonly string[] = []) =>
  bullets(
    items.length > MOST_LISTED ? [...items.slice(0, MOST_LISTED), `and ${items.length - MOST_LISTED} more`] : items,
  );

/** Whether a gate's output names a failure. A linter may print its file, its position and its message on separate lines. */
function isShownIn(detail: string, failure: string): boolean {
  const squeezed = (text: string) => `${text.replace(/\s+/g, " ").trim()} `;
  const text = squeezed(detail);
  const parts = failure.split(/: |(?<=\.\w+):(?=\d)/);
  const isDiagnostic = /^\S+:\d+/.test(failure);
  return text.includes(squeezed(failure)) || (isDiagnostic && parts.every((part) => text.includes(part.trim())));
}

/** Leaves out the paragraphs that an earlier gate printed, as when `npm test` runs the linter too. */
function withoutRepeats(detail: string, printed: Set<string>): string {
  const paragraphs = detail.split("\n\n");
  const fresh = paragraphs.filter((text) => text.length < LEAST_REPEAT_CHARS || !printed.has(text));
  for (const text of paragraphs) printed.add(text);
  return lines(
    fresh.join("\n\n"),
    fresh.length < paragraphs.length && "[It also printed failures that are shown above.]",
  );
}

const failedIn = ({ gates }: Evidence) => gates.filter(({ verdict }) => verdict === "failed");

/** Each failed gate's output. Failures that the base has too are not among it. */
export const failedGatesBrief = (evidence: Evidence, printed = new Set<string>()): string =>
  brief(
    ...failedIn(evidence).map(({ name, command, failures = [], detail = "" }) => {
      const unshown = failures.filter((failure) => !isShownIn(detail, failure));
      return lines(`## ${command ?? name}`, firstOf(unshown), withoutRepeats(detail, printed));
    }),
  );

/** What the developer must mend. */
function failuresBrief(evidence: Evidence): string {
  const failed = failedIn(evidence);
  const unexplained = evidence.weakenings.filter(({ planned }) => !planned);
  const paths = [...new Set(unexplained.map(({ path }) => path))];
  const explained = unexplained.filter(({ detail }) => detail).slice(0, MOST_DETAILS);
  const printed = new Set<string>();
  return brief(
    `The gates failed. Fix this and submit again.\n${bullets(faultsIn(evidence))}`,
    failedGatesBrief(evidence, printed),
    ...explained.map(({ test, detail = "" }) =>
      lines(`## "${test}", as the base has it, on your code`, withoutRepeats(detail, printed)),
    ),
    failed.some(({ failures, detail = "" }) => failures && TIMED_OUT.test(detail)) && MAY_BE_LOAD,
    unexplained.length > 0 && `${ASK_FOR_REASONS} The paths: ${paths.slice(0, MOST_PATHS).join(", ")}`,
  );
}

/** What is known to be wrong with the latest commit. */
export function faultsBrief({ head: { evidence, secrets }, leftOut }: Work): string {
  const faults = secrets
    ? `Remove the secret from: ${secrets.join(", ")}`
    : evidence && faultsIn(evidence).length > 0 && failuresBrief(evidence);
  return faults ? brief(faults, leftOutBrief(leftOut)) : "";
}

export const mutantsBrief = (evidence: Evidence): string =>
  lines(
    "The gates passed, but your tests miss faults that Castle put into your change on purpose. Add the assertions that would catch them, where that is worth it, and submit again.",
    firstOf(gapsIn(evidence)),
  );

/** How each gate does on the base, so that the developer need not find out. */
export const baselineBrief = (results: GateResult[]): string =>
  section(
    "The gates before your change",
    lines(
      ...results.map(({ name, verdict, summary, alreadyFailing, detail }) => {
        if (verdict === "failed") return lines(`${name} fails, and has to pass with your change:`, detail);
        if (verdict === "already-failing") return lines(`${name} (these need no fix):`, firstOf(alreadyFailing));
        return `${name}: ${verdict} (${summary})`;
      }),
    ),
  );

export function evidenceBrief(evidence: Evidence): string {
  const { gates, proof, hasTestCommand } = evidence;
  const reasons = reasonsIn(evidence).map(({ id, reason, found }) =>
    lines(`## ${id}: ${reason}`, firstOf(found.map((each) => `${each.path}: ${describe(each)}`))),
  );
  const results = bullets([
    ...(hasTestCommand ? [] : ["The repository has no test command, so no test was run."]),
    ...gates.map(({ name, verdict, summary }) => `${name}: ${verdict} (${summary})`),
    ...gates.flatMap(({ alreadyFailing = [] }) =>
      alreadyFailing.slice(0, MOST_DETAILS).map((name) => `Fails on the base too: ${name}`),
    ),
    `Proof that the tests need the change: ${proof.verdict} (${proof.summary})`,
    ...gapsIn(evidence),
  ]);
  return brief(
    section("Gate results", results),
    section(
      "The developer's reasons for changing what tests and checks ask for. Accept one only if the issue calls for all that it covers",
      brief(...reasons),
    ),
  );
}

/** One such test proves a whole branch, so a reader needs the names to tell which criteria have none. */
export const provenBrief = ({ proof }: Evidence): string =>
  section("Tests that fail without the change, or with it broken on purpose, and pass with it", bullets(proof.tests));
