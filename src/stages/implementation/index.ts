import { brief } from "../../agent/briefing.ts";
import { faultsBrief } from "../../agent/evidence-briefing.ts";
import { runRole } from "../../agent/role/run-role.ts";
import { PreflightError } from "../../gates/preflight-error.ts";
import type { Result } from "../../pipeline/advance.ts";
import { implementationSchema, STORED, type ReportOf } from "../../pipeline/reports.ts";
import { changedWorks, isChanged, isSubmodule, worksOf } from "../../pipeline/repos.ts";
import { currentSpec, isFinished } from "../../pipeline/specs.ts";
import { HOME, type State } from "../../pipeline/state.ts";
import { isGreen } from "../../pipeline/work.ts";
import { catchUp } from "../../workspace/catch-up.ts";
import { openWork, withSpecFiles } from "../../workspace/commits.ts";
import { DevWorkspace } from "../../workspace/dev-workspace.ts";
import { atHead } from "../../workspace/repos.ts";
import { commitWhole } from "../../workspace/split-tree.ts";
import { adoptPull } from "../../workspace/their-pull.ts";
import { citationsIn, reposBrief, threadTexts, unopened } from "../briefs.ts";
import type { Stage, StageContext } from "../stage.ts";
import { briefingFor, conflictBrief, hasTask } from "./briefing.ts";
import { conclude } from "./conclusion.ts";
import { failedChecks, retitleUnaided, reword, rewordable, type FailedCheck } from "./failed-checks.ts";
import { SubmissionCheck } from "./submission-check.ts";

type Report = ReportOf<"implementation">;

/** The report of a round that only merged other people's commits, and needed no model. */
const MERGED = { outcome: "done", summary: "" } as const;

/** One round of work with its gates: one spec, or one answer to a review. */
export const implementation: Stage<Report> = { storedReport: STORED.implementation, work, conclude };

async function work(context: StageContext): Promise<Result<Report>> {
  const { repos } = context;
  const { record, home, config } = repos;
  if (record.state.theirPull && !home.workSoFar) await adoptPull(repos);
  await openWork(repos);
  const startingPoints = () => JSON.stringify(worksOf(record.state).map(([, { pushed, base }]) => [pushed, base]));
  const before = startingPoints();
  const ended = await catchUp(repos);
  if (ended) return ended;
  if (config.specs.commit && changedWorks(record.state).length === 0) await commitSpecs(context);
  const checks = await failedChecks(repos);
  const isAsDelivered = home.work.head.tree === home.work.readyTree && !record.state.checkpoint;
  const needsNoModel = !hasTask(record) || (isAsDelivered && retitleUnaided(repos, checks));
  if (needsNoModel && isGreen(home.work.head)) return { kind: "reported", report: { ...MERGED, empty: false } };

  const news = startingPoints() === before ? undefined : "Other people's commits are in the tree now; keep them.";
  let workspace: DevWorkspace | undefined;
  try {
    workspace = await DevWorkspace.open(context);
    const result = await develop(
      { ...context, signal: AbortSignal.any([context.signal, workspace.brokenBase]) },
      workspace,
      checks,
      news,
    );
    if (result.kind === "reported" && goesToReview(record.state)) await workspace.previews?.photograph();
    return result;
  } catch (thrown) {
    const error: unknown = workspace?.brokenBase.reason ?? thrown;
    // A broken base is mended on the target branch, so the next try must follow it there.
    if (error instanceof PreflightError)
      for (const [folder] of worksOf(record.state))
        if (!isSubmodule(folder)) record.apply({ kind: "work-updated", folder, change: { mustFollow: true } });
    throw error;
  } finally {
    await workspace?.close();
  }
}

/** Whether this round leaves a change that passes the gates, with no spec still to do. */
function goesToReview(state: State): boolean {
  const current = currentSpec(state.specs);
  const work = state.repos[HOME];
  return (
    work !== undefined &&
    isChanged(work) &&
    isGreen(work.head) &&
    state.specs.every((spec) => spec === current || isFinished(spec))
  );
}

async function develop(
  context: StageContext,
  workspace: DevWorkspace,
  checks: FailedCheck[],
  news?: string,
): Promise<Result<Report>> {
  const { repos } = context;
  const { record, home } = repos;
  const check = new SubmissionCheck(context, workspace);
  const failures = hasTask(record) ? "" : await check.judge(MERGED);
  if (failures === undefined) return { kind: "reported", report: { ...MERGED, empty: check.isEmpty } };
  const threads = threadTexts(record.state);
  const threadIds = threads.map((_, index) => ({ id: `T${index + 1}` }));
  const { pull, ...report } = await runRole(context, {
    workspace,
    commitFiles: () => check.commitUnfinished(),
    briefing: brief(await briefingFor(repos, workspace, checks), failures !== faultsBrief(home.work) && failures),
    citations: citationsIn(record),
    quoted: threads,
    // The submit that ends a red round is answered like any other last one, so its faults are still news.
    onResume: brief(news, reposBrief(repos), conflictBrief(record.state), faultsBrief(home.work)),
    schema: implementationSchema(
      threadIds,
      unopened(repos),
      rewordable(checks).map(({ name }) => name),
    ),
    accept: (submitted) => check.judge(submitted),
  });
  if (report.outcome === "needs-repo" && report.repo) return { kind: "widened", sibling: report.repo };
  reword(repos, checks, pull);
  return { kind: "reported", report: { ...report, empty: check.isEmpty } };
}

async function commitSpecs(context: StageContext): Promise<void> {
  const { repos } = context;
  const tree = await withSpecFiles(repos, await repos.whole(atHead), repos.state.specs);
  repos.home.update({
    settled: await commitWhole(repos, tree, { title: `Plan: ${repos.state.issue.title}`, body: "", type: "docs" }),
  });
  if (repos.config.draft !== "early") return;
  repos.record.apply({ kind: "draft-due" });
  await context.publish();
}
