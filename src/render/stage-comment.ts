import { accounting, partsOf } from "../pipeline/cut.ts";
import { plural } from "../pipeline/plural.ts";
import { approves, type Extra, type ReportOf, type Reports } from "../pipeline/reports.ts";
import { criteriaOf, type Spec } from "../pipeline/specs.ts";
import { isExtra, STAGES, titleOf, type StageId } from "../pipeline/stages.ts";
import type { State } from "../pipeline/state.ts";
import { code, fit, inline, prose } from "./escape.ts";
import { alert, brief, folded, list, listOf, numbered, paragraphs, table, titled } from "./layout.ts";

type Parts = [head: string, ...details: string[]];

/** A stage's one comment: the outcome first, the detail folded. */
export function stageComment(stage: StageId, state: State, reports: Reports): string {
  const [head, ...rest] = partsFor(stage, state, reports);
  const earlier = state.asked
    .filter((asked) => asked.stage === stage)
    .map(({ questions }) => numbered(questions.map(inline)));
  const details = [...rest, folded("Questions asked", earlier.join("\n\n---\n\n"))];
  return fit(
    { head, details, tail: "" },
    `${code(`reports/${stage}.json`)} in ${code(`refs/castle/issues/${state.issue.number}`)}`,
  );
}

function partsFor(stage: StageId, state: State, reports: Reports): Parts {
  if (state.questions && stage === state.stage) {
    const how = "Answer here, and the work goes on from where it is. `/castle retry <answer>` always counts.";
    return [paragraphs(`## The ${whoWorks(stage)} asks`, numbered(state.questions.map(inline)), how)];
  }
  const own = isExtra(stage) && reports[stage];
  if (own) return extra(titleOf(stage), own);
  if (stage === "research" && reports.research) return research(reports.research);
  if (stage === "architecture" && reports.architecture) return architecture(reports.architecture, state);
  if (stage === "test-design" && reports["test-design"]) return testPlan(reports["test-design"], state);
  if (stage === "audit" && reports.audit) return audit(reports.audit, state);
  return [`The ${whoWorks(stage)} is no longer waiting for an answer.`];
}

const whoWorks = (stage: StageId) => (isExtra(stage) ? `${titleOf(stage)} stage` : STAGES[stage].role);

const findingList = ({ findings = [] }: Pick<Extra, "findings">) =>
  list(findings.map(({ where, problem }) => `${code(where)} ${inline(problem)}`));

function extra(title: string, report: Extra): Parts {
  const verdict = { approved: " Approved", rejected: " Rejected", proceed: "" }[report.outcome];
  return [paragraphs(`## ${inline(title)}${verdict}`, prose(report.summary)), findingList(report)];
}

/** Castle's own count of what Research had from the web. */
function webNote(web: ReportOf<"research">["web"]): string {
  if (!web) return "<sub>Research had no web access.</sub>";
  const pages = folded(`${plural(web.pages.length, "web page")} read`, list(web.pages.map(code)));
  return paragraphs(
    pages,
    !web.searched && "<sub>Research had no web search, and could only open pages by their address.</sub>",
  );
}

const HANDED_BACK = {
  ask: "Research has questions.",
  "two-readings": "The issue can be read in two ways.",
  contradiction: "The issue contradicts the repository.",
  "not-implementable": "The issue cannot be implemented as written.",
  refused: "Castle refuses this request.",
};

function research(report: ReportOf<"research">): Parts {
  const { outcome, summary, findings = [], readings = [], quote, plan, size, assumed, web } = report;
  const handedBack = outcome !== "proceed";
  const choices = readings.map((text, index) => inline(text) + (index === 0 ? " (Castle would take this one)" : ""));
  const small = !handedBack && size === "small" && plan;
  return [
    paragraphs(
      "## Research Findings",
      handedBack && `**${HANDED_BACK[outcome]}**`,
      handedBack && quote && `> ${inline(quote)}`,
      assumed && `No one answered, so Castle took this reading: ${inline(assumed)}`,
      prose(summary),
      outcome === "two-readings" && numbered(choices),
    ),
    small ? titled("Plan for a small issue", prose(plan.approach)) : "",
    small
      ? table(
          ["Criterion", "Test"],
          plan.criteria.map(({ text, test }) => [inline(text), inline(test)]),
        )
      : "",
    folded(plural(findings.length, "finding"), listOf(findings)),
    webNote(web),
  ];
}

export const specDetail = ({ goal, criteria, premises }: Spec): string =>
  paragraphs(
    prose(goal),
    list(criteria.map(({ id, text }) => `${id} ${inline(text)}`)),
    titled("Premises", listOf(premises)),
  );

export const droppedParts = (cut: ReportOf<"architecture">, issue: State["issue"]): string[] =>
  accounting(cut, partsOf(issue)).flatMap(({ text, dropped }) =>
    dropped ? `${brief(text, 80)}: ${brief(dropped, 400)}` : [],
  );

function architecture(report: ReportOf<"architecture">, { specs, issue }: State): Parts {
  const { outcome, summary, approach, unusable, objection } = report;
  const heading = "## Architecture Approach";
  if (outcome === "needs-research")
    return [paragraphs(heading, "**Back to Research**", prose(summary), prose(approach))];
  if (unusable)
    return [
      paragraphs(
        heading,
        `**The issue goes on as one spec**, since no usable cut came back. ${inline(unusable)}`,
        prose(summary),
      ),
    ];

  const account = accounting(report, partsOf(issue));
  const rows = account.map(({ text, specs: ids }) => [brief(text, 80), ids.join(", ") || "dropped"]);
  return [
    paragraphs(heading, prose(summary)),
    alert("WARNING", objection && paragraphs("A reviewer still objects to this cut.", prose(objection))),
    titled("Dropped from the issue", list(droppedParts(report, issue))),
    ...specs.map((spec) => folded(`${spec.id}: ${spec.title} (${spec.change})`, specDetail(spec))),
    folded("Approach", prose(approach)),
    folded("Where each part of the issue went", table(["Part", "Spec"], rows)),
  ];
}

function testPlan({ summary, tests = {} }: ReportOf<"test-design">, { specs }: State): Parts {
  const rows = criteriaOf(specs).map(({ id, text }) => [`${id} ${inline(text)}`, inline(tests[id] ?? "")]);
  return [
    paragraphs("## Test Plan", prose(summary)),
    folded(plural(rows.length, "test"), table(["Criterion", "Test"], rows)),
  ];
}

/** Each criterion with its test and the auditor's verdict. */
export function criteriaTable(specs: Spec[], report: Reports["audit"], undelivered: Spec[] = []): string {
  const missing = new Set(criteriaOf(undelivered).map(({ id }) => id));
  const rows = criteriaOf(specs).map(({ id, text, test }) => {
    const answer = report?.criteria[id];
    const unjudged = missing.has(id) ? "❌ not delivered" : "not audited";
    const verdict = answer ? { met: "✅ met", unmet: "❌ unmet" }[answer.verdict] : unjudged;
    return [`${id} ${brief(text)}`, brief(answer?.test ?? test ?? ""), verdict];
  });
  return table(["Criterion", "Test", "Verdict"], rows);
}

function audit(report: ReportOf<"audit">, { specs, counters }: State): Parts {
  const approved = approves(report);
  const unmet = Object.entries(report.criteria).flatMap(([id, { verdict, test }]) =>
    verdict === "unmet" ? `${id} is unmet: ${inline(test)}` : [],
  );
  const findings = [findingList(report), list(unmet)].filter(Boolean).join("\n");
  return [
    paragraphs(approved ? "## Audit Approved" : "## Audit Rejected", prose(report.summary)),
    approved ? folded("Remarks", findings) : findings,
    folded("Criteria", criteriaTable(specs, report)),
    counters.rejections > 0 ? `<sub>${plural(counters.rejections, "rejection")} so far</sub>` : "",
  ];
}
