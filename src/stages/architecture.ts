import {
  approachBrief,
  brief,
  earlierPlanBrief,
  findingsBrief,
  plansBrief,
  section,
  specBrief,
} from "../agent/briefing.ts";
import { remarksOf } from "../agent/ledger.ts";
import { runRole } from "../agent/role/run-role.ts";
import type { Config } from "../config/schema.ts";
import { markDone, type Next, type Result } from "../pipeline/advance.ts";
import type { Draft } from "../pipeline/readonly.ts";
import { architectureSchema, reviewSchema, STORED, type Architecture, type ReportOf } from "../pipeline/reports.ts";
import { accounting, partsOf, problemsOf } from "../pipeline/spec-list.ts";
import { specsFrom, wholeIssue } from "../pipeline/specs.ts";
import { stagesOf } from "../pipeline/stages.ts";
import type { State } from "../pipeline/state.ts";
import type { CommentParts } from "../render/comments.ts";
import { inline, prose } from "../render/escape.ts";
import { alert, brief as shortened, folded, list, paragraphs, table, titled } from "../render/layout.ts";
import { droppedParts, specDetail } from "../render/reports.ts";
import { openReadWorkspace } from "../workspace/read-workspace.ts";
import type { ToolWorkspace } from "../workspace/tool-workspace.ts";
import { citationsIn } from "./briefs.ts";
import type { Stage, StageContext } from "./stage.ts";

type Report = ReportOf<"architecture">;

const MAX_CORRECTIONS = 3;

/** Designs the change and splits it into specs. A reviewer reads a list of several. */
export const architecture: Stage<Report> = { storedReport: STORED.architecture, work, conclude, comment };

/** Whether the architect may still send a question back to Research. */
export const mayReturn = (state: State, config: Config): boolean =>
  state.counters.returns === 0 && stagesOf(config).includes("research");

async function work(context: StageContext): Promise<Result<Report>> {
  const { repos, machine } = context;
  const { record, config } = repos;
  const workspace = await openReadWorkspace(repos, machine);
  const parts = partsOf(record.state.issue);
  const earlier = record.reports.architecture;
  let corrections = 0;
  let usable: Report | undefined;
  let unusable: string | undefined;

  const last = await runRole(context, {
    workspace,
    parts,
    briefing: brief(
      plansBrief(record.state, record.reports),
      earlierPlanBrief(earlier?.outcome === "proceed" ? earlier : undefined),
    ),
    citations: citationsIn(record),
    schema: architectureSchema({ mayReturn: mayReturn(record.state, config) }),
    async accept(plan) {
      if (plan.outcome === "needs-research") return undefined;
      unusable = problemsOf(plan, parts).join(" ");
      // The architect stands by a plan that drew an objection, and a second review would only repeat it.
      if (!unusable && usable && substanceOf(usable) === substanceOf(plan)) return undefined;
      const objection = unusable || plan.specs.length === 1 ? undefined : await objectionTo(plan, context, workspace);
      if (!unusable) usable = { ...plan, objection };
      const reason = unusable || (objection && `A reviewer objects:\n${objection}`);
      return reason && corrections++ < MAX_CORRECTIONS ? `This list of specs cannot be used. ${reason}` : undefined;
    },
  });
  // A valid plan that drew an objection is still better than none.
  return { kind: "reported", report: last.outcome === "needs-research" ? last : (usable ?? { ...last, unusable }) };
}

const substanceOf = ({ approach, specs, dropped }: Architecture) => JSON.stringify([approach, specs, dropped]);

async function objectionTo(plan: Architecture, context: StageContext, workspace: ToolWorkspace) {
  const briefing = brief(
    approachBrief(plan, context.repos.state.issue),
    section("The specs to review", brief(...specsFrom(plan.specs).map(specBrief))),
  );
  const review = await runRole(context, { role: "reviewer", workspace, briefing, schema: reviewSchema });
  for (const entry of remarksOf(review, "the specs")) context.repos.record.apply({ kind: "ledger-noted", entry });
  return review.outcome === "rejected" ? findingsBrief(review) || "No reason was given." : undefined;
}

function conclude(state: Draft<State>, report: Report): Next {
  if (report.outcome === "needs-research") {
    state.counters.returns++;
    state.guidance.push({
      id: `architect:${state.step}`,
      by: "the architect",
      text: `A question for Research: ${report.approach}`,
    });
    return "research";
  }
  markDone(state);
  state.specs = report.unusable ? wholeIssue(state.issue.title) : specsFrom(report.specs);
  return "onward";
}

function comment(report: Report, { specs, issue }: State): CommentParts {
  const { outcome, summary, approach, unusable, objection } = report;
  const heading = "## Architecture Approach";
  if (outcome === "needs-research")
    return [paragraphs(heading, "**Back to Research**", prose(summary), prose(approach))];
  if (unusable)
    return [
      paragraphs(
        heading,
        `**The issue goes on as one spec**, since no usable list of specs came back. ${inline(unusable)}`,
        prose(summary),
      ),
    ];

  const account = accounting(report, partsOf(issue));
  const rows = account.map(({ text, specs: ids }) => [shortened(text, 80), ids.join(", ") || "dropped"]);
  return [
    paragraphs(heading, prose(summary)),
    alert("WARNING", objection && paragraphs("A reviewer still objects to these specs.", prose(objection))),
    titled("Dropped from the issue", list(droppedParts(report, issue))),
    ...specs.map((spec) => folded(`${spec.id}: ${spec.title} (${spec.change})`, specDetail(spec))),
    folded("Approach", prose(approach)),
    folded("Where each part of the issue went", specs.length > 1 && table(["Part", "Spec"], rows)),
  ];
}
