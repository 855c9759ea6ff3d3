import type { Extra, ReportOf, Reports } from "../pipeline/reports.ts";
import { accounting, partsOf } from "../pipeline/spec-list.ts";
import { criteriaOf, type Spec } from "../pipeline/specs.ts";
import type { State } from "../pipeline/state.ts";
import { code, inline, prose } from "./escape.ts";
import { brief, list, listOf, paragraphs, table, titled } from "./layout.ts";

// The parts of reports that both a stage's comment and the pull request show.

export const findingLine = ({ where, problem }: { where: string; problem: string }): string =>
  `${code(where)} ${inline(problem)}`;

export const findingList = ({ findings = [] }: Pick<Extra, "findings">): string => list(findings.map(findingLine));

export const specDetail = ({ goal, criteria, premises }: Spec): string =>
  paragraphs(
    prose(goal),
    list(criteria.map(({ id, text }) => `${id} ${inline(text)}`)),
    titled("Premises", listOf(premises)),
  );

export const droppedParts = (plan: ReportOf<"architecture">, issue: State["issue"]): string[] =>
  accounting(plan, partsOf(issue)).flatMap(({ text, dropped }) =>
    dropped ? `${brief(text, 80)}: ${brief(dropped, 400)}` : [],
  );

export const CRITERION_VERDICTS = { met: "✅ met", unmet: "❌ unmet", "not-verified": "⚠️ not verified" };

/** Each criterion with its test and the auditor's verdict. */
export function criteriaTable(
  specs: readonly Spec[],
  report: Reports["audit"],
  undelivered: readonly Spec[] = [],
): string {
  const missing = new Set(criteriaOf(undelivered).map(({ id }) => id));
  const rows = criteriaOf(specs).map(({ id, text, test }) => {
    const answer = report?.criteria[id];
    const unjudged = missing.has(id) ? "❌ not delivered" : "not audited";
    const verdict = answer ? CRITERION_VERDICTS[answer.verdict] : unjudged;
    return [`${id} ${brief(text)}`, brief(answer?.test ?? test ?? ""), verdict];
  });
  return table(["Criterion", "Test", "Verdict"], rows);
}

/** A spec and its result, as `specs.commit` puts them on the branch. */
export function specFile(spec: Spec): string {
  const tests = spec.criteria.flatMap(({ id, test }) => (test ? `${id} ${inline(test)}` : []));
  const result = spec.result && prose(spec.result);
  return `${paragraphs(`# ${spec.id}: ${inline(spec.title)}`, specDetail(spec), titled("Tests", list(tests)), titled("Result", result))}\n`;
}
