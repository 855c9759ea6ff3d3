import { clipped, flat, type Display, type Tone } from "../../admin/status/display.ts";
import { faultsIn } from "../../pipeline/evidence.ts";
import { plural } from "../../pipeline/plural.ts";
import { duration } from "../../render/figures.ts";
import { short } from "./commits.ts";
import { statusOf, totalsOf, type Outcome, type Status } from "./result.ts";

// The widths are fixed, since each row is printed before the next is known.
const WIDTHS = [7, 6, 19, 6];
const TONES: Record<Status, Tone> = { passed: "green", failed: "red", error: "yellow" };
const INDENT = " ".repeat(9);

const cells = (texts: string[]) => texts.map((text, index) => text.padEnd(WIDTHS[index] ?? 0)).join("  ");

export const heading = (display: Display): string =>
  display.paint("bold", cells(["Commit", "Result", "Proof", "Time", "Subject"]));

/** The commit's line, and under it why it did not pass or was not proven. */
export function row(outcome: Outcome, display: Display): string {
  const status = statusOf(outcome);
  const proof = "evidence" in outcome ? outcome.evidence.proof.verdict.replace("-", " ") : "";
  const line = cells([short(outcome.head), status, proof, duration(outcome.seconds), flat(outcome.subject)]);
  return [
    clipped(line, display.width).replace(status, display.paint(TONES[status], status)),
    ...notesOn(outcome).map((note) => display.paint("dim", INDENT + flat(note))),
  ].join("\n");
}

function notesOn(outcome: Outcome): string[] {
  if ("reason" in outcome) return outcome.reason.split("\n", 1);
  const { proof } = outcome.evidence;
  const faults = faultsIn(outcome.evidence);
  return faults.length > 0 || proof.verdict === "proven" ? faults : [proof.summary];
}

export function totals(outcomes: Outcome[]): string {
  const { commits, passed, failed, errors, proven, changedExpectation, seconds } = totalsOf(outcomes);
  const results = [`${passed} passed`, `${failed} failed`, ...(errors > 0 ? [`${errors} could not be checked`] : [])];
  const lines = [
    `${plural(commits, "commit")} in ${duration(seconds)}: ${results.join(", ")}. ` +
      `${proven} proven, ${changedExpectation} with a changed expectation.`,
  ];
  const first = outcomes.find((outcome) => statusOf(outcome) !== "passed");
  if (first) lines.push(`To see one in full: castle check --last 1 --head ${short(first.head)}`);
  return lines.join("\n");
}
