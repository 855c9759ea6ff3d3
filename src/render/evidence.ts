import {
  changedExpectations,
  gapsIn,
  testEdits,
  type Evidence,
  type GateResult,
  type Weakening,
} from "../pipeline/evidence.ts";
import { plural } from "../pipeline/plural.ts";
import { code, inline } from "./escape.ts";
import { brief, firstOf, paragraphs, table, titled } from "./layout.ts";

// The same evidence as Markdown for a pull request, and as plain text for a terminal.

type Row = [name: string, command: string, verdict: string, summary: string];

const MOST_LISTED = 50;

const VERDICTS: Record<GateResult["verdict"] | Evidence["proof"]["verdict"], string> = {
  passed: "✅ passed",
  proven: "✅ proven",
  failed: "❌ failed",
  "already-failing": "⚠️ already failing",
  "changed-expectation": "⚠️ changed expectation",
  "not-run": "⚠️ not run",
  unproven: "⚠️ not proven",
  "not-applicable": "➖ does not apply",
};

const TITLES = {
  expectations: "Changed expectations: tests that passed on the base",
  edits: "Edits to existing tests and checks",
  proof: "Red without the change, green now",
};

function rowsOf({ gates, proof, untested: { hunks, tried, total } }: Evidence): Row[] {
  const untried = total > tried ? `; ${total - tried} more not tried` : "";
  const noticed = `the tests noticed ${tried - hunks.length} of ${plural(tried, "fault")} put into the change${untried}`;
  const mutants: Row = ["mutants", "", hunks.length > 0 ? "⚠️ some survived" : "✅ none survived", noticed];
  return [
    ...gates.map(({ name, command = "", verdict, summary }): Row => {
      return [name, command, VERDICTS[verdict], summary.replace(/^(\d+ tests?) (?:passed|failed)$/, "$1")];
    }),
    ["red, then green", "", VERDICTS[proof.verdict], proof.summary],
    ...(tried > 0 ? [mutants] : []),
  ];
}

const capped = (items: readonly string[]) =>
  items.length > MOST_LISTED ? [...items.slice(0, MOST_LISTED), `and ${items.length - MOST_LISTED} more`] : items;

export const gateTable = (evidence: Evidence): string =>
  table(
    [`Gate, run by Castle on ${code(evidence.commit.slice(0, 7))}`, "Command", "Result"],
    rowsOf(evidence).map(([name, run, verdict, summary]) => [inline(name), code(run), `${verdict}: ${brief(summary)}`]),
  );

export const provingTests = ({ proof }: Evidence): string =>
  titled(TITLES.proof, firstOf(proof.tests.map((name) => code(name.slice(0, 200)))));

/** What a reviewer must not miss, however green the rest. A reason stands once, with the first finding that it is for. */
export function testChanges(evidence: Evidence): string {
  const said = new Set<string>();
  const item = ({ path, test, what, reason }: Weakening) => {
    const isNew = reason !== undefined && said.size < said.add(reason).size;
    const subject = test
      ? `${code(test.slice(0, 200))} ${brief(what)} (${code(path)})`
      : `${code(path)}: ${brief(what)}`;
    return isNew ? `${subject}. Reason: ${brief(reason, 300)}` : subject;
  };
  return paragraphs(
    titled(TITLES.expectations, firstOf(capped(changedExpectations(evidence).map(item)))),
    titled(TITLES.edits, firstOf(capped(testEdits(evidence).map(item)))),
  );
}

export function evidenceText(evidence: Evidence): string {
  const { gates, proof, hasTestCommand } = evidence;
  const indented = (text: string) => text.trimEnd().replace(/^/gm, "  ");
  const section = (title: string, items: readonly string[]) =>
    items.length > 0 && `${title}\n${indented(capped(items).join("\n"))}`;
  const rows = rowsOf(evidence);
  const width = Math.max(...rows.map(([name]) => name.length));
  return paragraphs(
    !hasTestCommand && "No test was run: this repository has no test command.",
    section(
      TITLES.expectations,
      changedExpectations(evidence).map(({ path, test, what }) => `"${test}" ${what} (${path})`),
    ),
    section(
      TITLES.edits,
      testEdits(evidence).map(({ path, what }) => `${path}: ${what}`),
    ),
    rows
      .map(([name, run, verdict, summary]) => `${name.padEnd(width)}  ${verdict}: ${summary}${run && ` (${run})`}`)
      .join("\n"),
    ...gates.map(
      ({ name, verdict, detail }) => verdict === "failed" && detail && section(`Output of ${name}`, [detail]),
    ),
    section(TITLES.proof, proof.tests),
    section("Not verified", gapsIn(evidence)),
    section(
      "Already failing on the base",
      gates.flatMap(({ alreadyFailing = [] }) => alreadyFailing),
    ),
  );
}
