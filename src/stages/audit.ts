import { brief, bullets, rejectionBrief, section, threadsBrief } from "../agent/briefing.ts";
import { ledgerBrief } from "../agent/ledger.ts";
import { previewBrief } from "../agent/preview-briefing.ts";
import { runRole } from "../agent/role/run-role.ts";
import type { Config } from "../config/schema.ts";
import { markDone, sendBack, workIn, type Next, type Result } from "../pipeline/advance.ts";
import { withSuggested } from "../pipeline/memory/text.ts";
import { plural } from "../pipeline/plural.ts";
import type { Draft } from "../pipeline/readonly.ts";
import { reasonsIn } from "../pipeline/reasons.ts";
import { approves, auditSchema, STORED, type ReportOf } from "../pipeline/reports.ts";
import { criteriaOf } from "../pipeline/specs.ts";
import type { State } from "../pipeline/state.ts";
import { enqueue } from "../pipeline/transitions.ts";
import { isGreen } from "../pipeline/work.ts";
import type { CommentParts } from "../render/comments.ts";
import { inline, prose } from "../render/escape.ts";
import { folded, list, listOf, paragraphs } from "../render/layout.ts";
import { criteriaTable, findingList } from "../render/reports.ts";
import { openReadWorkspace } from "../workspace/read-workspace.ts";
import { changeBrief, plansAndSpecsBrief, threadTexts } from "./briefs.ts";
import type { Stage, StageContext } from "./stage.ts";

type Report = ReportOf<"audit">;

const NAMED_UNSEEN = 10;

/** Approves the whole branch, which delivers it, or sends it back to the developer. */
export const audit: Stage<Report> = { storedReport: STORED.audit, work, conclude, comment };

async function work(context: StageContext): Promise<Result<Report>> {
  const { repos, machine } = context;
  const workspace = await openReadWorkspace(repos, machine);
  const { head, rejectedTrees } = repos.home.work;
  const { state, reports } = repos.record;
  const earlier =
    rejectedTrees.length > 0 && reports.audit && !approves(reports.audit) && rejectionBrief(reports.audit);

  const change = await changeBrief(repos);
  const template = await repos.pullTemplate();
  const pages = previewBrief(repos.home.work);
  const briefing = brief(
    plansAndSpecsBrief(repos.record),
    section("The last audit's findings, since worked on", earlier),
    section("Review threads that this round answers", state.rework && threadsBrief(state.rework, repos.hiddenIn())),
    section("Pull request template", template),
    section("Lessons that the pull request offers already, and that you need not repeat", bullets(state.lessons)),
    ledgerBrief(state.ledger),
    pages.text,
    change.text,
  );
  const reasons = reasonsIn(head.evidence);
  const schema = auditSchema(criteriaOf(state.specs), {
    reasons,
    unproven: head.evidence?.proof.verdict === "unproven",
    template: template !== undefined,
    // Castle writes no description, and so no lessons, for a person's pull request.
    corrected: !state.theirPull && (rejectedTrees.length > 0 || state.rework?.asked === true),
  });
  const report = await runRole(context, {
    workspace,
    briefing,
    quoted: threadTexts(state),
    pictures: pages.pictures,
    touches: change.paths,
    schema,
    isLastToListen: true,
  });
  // The developer never saw the ids, so a rejected reason goes back as a finding about its file.
  const refusals = reasons.flatMap(({ id, reason, found }) => {
    const { verdict, why = "" } = report.reasons?.[id] ?? {};
    const problem = `The reason "${reason}" is not accepted. Restore what the base asked for. ${why}`.trim();
    return verdict === "rejected" ? { where: found[0]?.path ?? "", problem } : [];
  });
  const { unseen } = change;
  return {
    kind: "reported",
    report: {
      ...report,
      ...(refusals.length > 0 && { findings: [...refusals, ...(report.findings ?? [])] }),
      unseen: unseen.length > 0 ? { count: unseen.length, paths: unseen.slice(0, NAMED_UNSEEN) } : undefined,
    },
  };
}

function conclude(state: Draft<State>, report: Report, config: Config): Next {
  const own = workIn(state);
  state.lessons = withSuggested(state.lessons, report.lessons);
  if (approves(report) && isGreen(own.head)) {
    markDone(state);
    own.title = report.title ?? own.title;
    own.approvedTree = own.head.tree;
    // A pull request that is already ready still needs the new description.
    enqueue(state, { kind: "push", commit: "head" }, { kind: "pull" }, { kind: "status" });
    return "delivered";
  }
  return sendBack(state, report.summary, config);
}

function comment(report: Report, { specs, counters }: State): CommentParts {
  const approved = approves(report);
  const unmet = Object.entries(report.criteria).flatMap(([id, { verdict, test }]) =>
    verdict === "unmet" ? `${id} is unmet: ${inline(test)}` : [],
  );
  const findings = [findingList(report), list(unmet)].filter(Boolean).join("\n");
  return [
    paragraphs(approved ? "## Audit Approved" : "## Audit Rejected", prose(report.summary)),
    approved ? folded("Remarks", findings) : findings,
    folded("Look at first", listOf(report.lookFirst)),
    folded("Not verified", listOf(report.unverified)),
    folded("Criteria", criteriaTable(specs, report)),
    counters.rejections > 0 ? `<sub>${plural(counters.rejections, "rejection")} so far</sub>` : "",
  ];
}
