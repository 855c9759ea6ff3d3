import { brief, layoutBrief, plansBrief, section } from "../agent/briefing.ts";
import { LimitReached, runRole } from "../agent/role/run-role.ts";
import { RosterError } from "../agent/roster.ts";
import { LeaseLost } from "../git/ref-store.ts";
import { answerSchema } from "../pipeline/reports.ts";
import type { Ask } from "../pipeline/state.ts";
import { openReadWorkspace } from "../workspace/read-workspace.ts";
import type { Job } from "./job.ts";
import { StageRun } from "./stage-run.ts";

const LIMITS = { turns: "its turn limit", time: "its time limit", budget: "the issue's budget", signal: "a stop" };

/** Hands one task to one reading role, outside the pipeline, and queues its answer. */
export async function answer(job: Job, ask: Ask): Promise<void> {
  const run = new StageRun(job, job.state.stage, ask);
  let { role } = ask;
  const text = await attempt(job, run, ask)
    .catch((error: Error) => {
      if (error instanceof LeaseLost) throw error;
      // What was typed in place of a role would make a nonsense of the heading.
      if (error instanceof RosterError) role = "roster";
      if (run.budget.waitsFor) return "No answer: the repository is paused, or at its limit for now. Ask again later.";
      return `No answer: ${error instanceof LimitReached ? `the ${ask.role} ran into ${LIMITS[error.by]}.` : error.message}`;
    })
    .finally(() => run.end());
  job.record.apply({ kind: "answered", id: ask.id, role, text });
  await job.record.save();
}

async function attempt(job: Job, { context, budget }: StageRun, { role, task, by }: Ask): Promise<string> {
  if (job.problem) throw new Error(job.problem);
  const { name, access } = await job.roles.named(role);
  // Only its exact name sends a coder's task through the gates.
  if (access === "write") throw new RosterError(`Try \`/castle ask ${name} <task>\`.`);
  if (!(await budget.open())) throw new LimitReached("budget");
  const workspace = await openReadWorkspace(job.repos, job.machine);
  const order = `${task}\n\nDo only this, in place of your usual work, and answer ${by} directly.`;
  const briefing = brief(
    plansBrief(job.state, job.record.reports),
    layoutBrief(workspace.paths),
    section("Your task", order),
  );
  return (await runRole(context, { role, workspace, briefing, quoted: [task], schema: answerSchema })).answer;
}
