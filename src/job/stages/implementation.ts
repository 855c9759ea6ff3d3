import {
  brief,
  faultsBrief,
  otherSpecsBrief,
  plansBrief,
  rejectionBrief,
  section,
  specBrief,
} from "../../agent/briefing.ts";
import { PreflightError } from "../../gates/preflight-error.ts";
import type { Result } from "../../pipeline/advance.ts";
import { approves, implementationSchema } from "../../pipeline/reports.ts";
import { currentSpec } from "../../pipeline/specs.ts";
import { owe } from "../../pipeline/transitions.ts";
import { commitTree, openWork, withSpecFiles } from "../commits.ts";
import type { Job } from "../job.ts";
import { publishOwed } from "../publish.ts";
import { Round } from "../round.ts";
import type { Shift } from "../shift.ts";
import { Cut, talk } from "../talk.ts";
import { openWorkshop, type Workshop } from "../workshop.ts";

/** In the record: the base on which set-up or the tests last failed to start. */
const BROKEN_BASE_FILE = "checkpoint/broken-base";

/** One spec, or one answer to the audit, with its gates. */
export async function implementation(shift: Shift): Promise<Result> {
  const { job } = shift;
  await openWork(job);
  const hasMoved = await leaveBrokenBase(job);
  if (job.config.specs.commit && job.work.head.sha === job.work.base) await commitSpecs(shift);
  try {
    return await develop(
      shift,
      hasMoved ? "The base has moved on. `git diff` shows what is left of your edits." : undefined,
    );
  } catch (error) {
    const { base } = job.work;
    if ((shift.signal.reason ?? error) instanceof PreflightError) job.record.put(BROKEN_BASE_FILE, () => base);
    throw error;
  }
}

/** A broken base is mended on the default branch, so work that was never checked or pushed follows it there. */
async function leaveBrokenBase(job: Job): Promise<boolean> {
  const { repository, trusted } = job;
  const { base, head, settled, pushed } = job.work;
  if (trusted.commit === base || pushed || settled.evidence || head.evidence || head.secrets) return false;
  if ((await job.record.read(BROKEN_BASE_FILE))?.toString() !== base) return false;
  const mended = new Set((await repository.changes(base, trusted.commit)).map(({ path }) => path));
  const edits = (await repository.changes(base, head.sha)).filter(({ path }) => !mended.has(path));
  const tree = await repository.treeWith(trusted.commit, edits);
  const start = { sha: trusted.commit, tree: await repository.treeOf(trusted.commit) };
  Object.assign(job.work, { base: start.sha, settled: start, head: start });
  await commitTree(job, tree, { subject: `Unfinished: ${job.state.issue.title}`, body: "" });
  return true;
}

async function develop(shift: Shift, news: string | undefined): Promise<Result> {
  const { job } = shift;
  const workshop = await openWorkshop(shift);
  const round = new Round(shift, workshop);
  shift.beforeCheckpoint = () => round.keep();
  try {
    const report = await talk(shift, {
      toolbox: workshop.toolbox,
      briefing: briefingFor(job, workshop),
      // The submit that ends a red round is answered like any other last one, so its faults are still news.
      onResume: brief(news, faultsBrief(job.work)),
      schema: implementationSchema,
      accept: (submitted) => round.judge(submitted),
    });
    return { kind: "implementation", report: { ...report, empty: round.isEmpty } };
  } finally {
    await workshop.close();
    await round.close();
  }
}

async function commitSpecs(shift: Shift): Promise<void> {
  const { job } = shift;
  const tree = await withSpecFiles(job, job.work.head.tree, job.state.specs);
  const commit = await commitTree(job, tree, { subject: `Plan: ${job.state.issue.title}`, body: "" });
  job.work.settled = commit;
  if (job.config.draft !== "early") return;
  owe(job.state, { kind: "push", commit: "settled" }, { kind: "pull" });
  await job.record.save();
  if ((await publishOwed(job, shift.step)).kind === "work") return;
  shift.abort(new Cut("signal"));
  shift.signal.throwIfAborted();
}

function briefingFor(job: Job, { gates }: Workshop): string {
  const { specs } = job.state;
  const { reports } = job.record;
  const spec = currentSpec(specs);
  const rejection = !spec && reports.audit && !approves(reports.audit) && rejectionBrief(reports.audit);
  const commands = gates.commands.map(({ run, dir }) => (dir && dir !== "." ? `(cd ${dir} && ${run})` : run));
  return brief(
    plansBrief(job.state, reports),
    spec
      ? brief(section("Your task", specBrief(spec)), otherSpecsBrief(specs, spec))
      : section("Specs, already implemented", brief(...specs.map(specBrief))),
    !spec &&
      section(
        "Your task",
        rejection
          ? `Audit rejected the work. Put this right:\n${rejection}`
          : "Revise the work as the team's notes ask.",
      ),
    job.work.head.sha !== job.work.base && "The work so far is in the tree; `git status` and `git diff` show it.",
    section("Gates", commands.join("\n")),
    faultsBrief(job.work),
  );
}
