import {
  brief,
  otherSpecsBrief,
  plansBrief,
  rejectionBrief,
  section,
  specBrief,
  threadsBrief,
} from "../../agent/briefing.ts";
import { baselineBrief, faultsBrief } from "../../agent/evidence-briefing.ts";
import { ledgerBrief } from "../../agent/ledger.ts";
import { PreflightError } from "../../gates/preflight-error.ts";
import type { Result } from "../../pipeline/advance.ts";
import { approves, implementationSchema } from "../../pipeline/reports.ts";
import { changedWorks, conflictsOf, isSubmodule, openMerges, worksOf } from "../../pipeline/repos.ts";
import type { Check } from "../../pipeline/review.ts";
import { currentSpec } from "../../pipeline/specs.ts";
import { isExtra, titleOf } from "../../pipeline/stages.ts";
import { HOME } from "../../pipeline/state.ts";
import { owe } from "../../pipeline/transitions.ts";
import { isGreen } from "../../pipeline/work.ts";
import { digest } from "../../tools/digest.ts";
import { catchUp } from "../catch-up.ts";
import { openWork, withSpecFiles } from "../commits.ts";
import type { Job } from "../job.ts";
import { isLockFile } from "../../languages/lock-files.ts";
import { publishOwed } from "../publish.ts";
import { reposBrief, unopened } from "../repos/brief.ts";
import { commitWhole } from "../repos/fold.ts";
import { atHead } from "../repos/repos.ts";
import { Round } from "../round.ts";
import type { Shift } from "../shift.ts";
import { Cut, talk } from "../talk.ts";
import { Workshop } from "../workshop.ts";

const MERGED = { outcome: "done", summary: "" } as const;

/** One spec, or one answer to a review, with its gates. */
export async function implementation(shift: Shift): Promise<Result> {
  const { job } = shift;
  await openWork(job);
  const footing = () => JSON.stringify(worksOf(job.state).map(([, { pushed, base }]) => [pushed, base]));
  const before = footing();
  const ended = await catchUp(job);
  if (ended) return ended;
  if (job.config.specs.commit && changedWorks(job.state).length === 0) await commitSpecs(shift);
  if (!hasTask(job) && isGreen(job.work.head)) return { kind: "implementation", report: { ...MERGED, empty: false } };

  const hasMoved = footing() !== before;
  try {
    return await develop(shift, hasMoved ? "Other people's commits are in the tree now; keep them." : undefined);
  } catch (error) {
    // A broken base is mended on the target branch, so the next try must follow it there.
    if ((shift.signal.reason ?? error) instanceof PreflightError)
      for (const [folder, work] of worksOf(job.state)) work.mustFollow ||= !isSubmodule(folder);
    throw error;
  }
}

async function develop(shift: Shift, news: string | undefined): Promise<Result> {
  const { job } = shift;
  const workshop = await Workshop.open(shift);
  const round = new Round(shift, workshop);
  shift.beforeCheckpoint = () => round.keep();
  try {
    const failures = hasTask(job) ? "" : await round.judge(MERGED);
    if (failures === undefined) return { kind: "implementation", report: { ...MERGED, empty: round.isEmpty } };
    const threads = (job.state.rework?.threads ?? []).map((_, index) => ({ id: `T${index + 1}` }));
    const report = await talk(shift, {
      room: workshop.room,
      briefing: brief(await briefingFor(job, workshop), failures !== faultsBrief(job.work) && failures),
      // The submit that ends a red round is answered like any other last one, so its faults are still news.
      onResume: brief(news, reposBrief(job), conflictBrief(job), faultsBrief(job.work)),
      schema: implementationSchema(threads, unopened(job)),
      accept: (submitted) => round.judge(submitted),
    });
    if (report.outcome === "needs-repo" && report.repo) return { kind: "widened", sibling: report.repo };
    return { kind: "implementation", report: { ...report, empty: round.isEmpty } };
  } finally {
    // The work comes first: after a cancel there are only seconds, and clearing up can take longer.
    await workshop.sandbox
      .close()
      .finally(() => round.close())
      .finally(() => job.clearUp(workshop.close()));
  }
}

async function commitSpecs(shift: Shift): Promise<void> {
  const { job } = shift;
  const tree = await withSpecFiles(job, await job.repos.whole(atHead), job.state.specs);
  const commit = await commitWhole(job, tree, { title: `Plan: ${job.state.issue.title}`, body: "" });
  job.work.settled = commit;
  if (job.config.draft !== "early") return;
  owe(job.state, { kind: "push", commit: "settled" }, { kind: "pull" });
  await job.record.save();
  if ((await publishOwed(job, shift.step)).kind === "work") return;
  shift.abort(new Cut("signal"));
  shift.signal.throwIfAborted();
}

function rejectionOf({ state, record: { reports } }: Job): string | undefined {
  const stage = currentSpec(state.specs) ? undefined : state.repos[HOME]?.rejectedBy;
  const report = stage && isExtra(stage) ? reports[stage] : stage && reports.audit;
  const stands = report && !approves(report);
  return stage && report && stands
    ? `${titleOf(stage)} rejected the work. Put this right:\n${rejectionBrief(report)}`
    : undefined;
}

/** Whether there is anything for a model to do before the gates have spoken. */
function hasTask(job: Job): boolean {
  const { specs, rework, checkpoint } = job.state;
  return (
    Boolean(currentSpec(specs) ?? rejectionOf(job) ?? checkpoint) || (rework?.open ?? true) || conflictBrief(job) !== ""
  );
}

async function briefingFor(job: Job, workshop: Workshop): Promise<string> {
  const { specs, rework } = job.state;
  const spec = currentSpec(specs);
  const rejection = rejectionOf(job);
  const tasks = [
    spec && specBrief(spec),
    conflictBrief(job),
    rejection,
    rework?.threads.length && brief("Fix each review thread, or decline it with your reason.", threadsBrief(rework)),
    ...(await Promise.all((rework?.open ? rework.checks : []).map((check) => checkBrief(job, check)))),
    (rework ? rework.asked && rework.open : !spec && !rejection) &&
      "Do what the team's notes ask that is not done yet.",
  ];

  // The baseline also decides which gates count.
  const onBase = await workshop.onBase();
  return brief(
    plansBrief(job.state, job.record.reports),
    spec ? otherSpecsBrief(specs, spec) : section("Specs, already implemented", brief(...specs.map(specBrief))),
    section("Your task", brief(...tasks.map((task) => task || ""))),
    reposBrief(job),
    changedWorks(job.state).length > 0 &&
      "The work so far is in the tree; `git status` and `git diff origin/HEAD` show it.",
    ledgerBrief(job.state.ledger),
    section("Gates", workshop.commands.join("\n")),
    baselineBrief(onBase),
    faultsBrief(job.work),
  );
}

function conflictBrief({ state }: Job): string {
  const all = conflictsOf(state);
  const conflicts = all.filter((path) => !isLockFile(path));
  if (conflicts.length === 0) return "";
  const locks = conflicts.length < all.length ? " Castle regenerates the lock files." : "";
  return `Merging ${openMerges(state)[0]?.merge.name} conflicts in ${conflicts.join(", ")}. Resolve that, keeping what both sides mean.${locks}`;
}

async function checkBrief({ setting, repos }: Job, { name, summary, job, folder = HOME }: Check): Promise<string> {
  const log = job
    ? await (await repos.at(folder)).forge.host?.jobLog(job).catch(() => "(Its log cannot be read.)")
    : undefined;
  return `## The repository's check "${name}" fails on this branch\n${brief(summary, log && digest(setting.redactor.redact(log)))}`;
}
