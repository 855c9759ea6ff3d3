import { brief, layoutBrief, plansBrief, section } from "../agent/briefing.ts";
import { RosterError } from "../agent/roster.ts";
import { LeaseLost } from "../git/shelf.ts";
import { answerSchema } from "../pipeline/reports.ts";
import { isActive, type Ask } from "../pipeline/state.ts";
import { owe } from "../pipeline/transitions.ts";
import type { Job } from "./job.ts";
import { readingRoom } from "./room.ts";
import { Shift } from "./shift.ts";
import { Cut, talk } from "./talk.ts";

const LIMITS = { turns: "its turn limit", time: "its time limit", budget: "the issue's budget", signal: "a stop" };

/** Hands one task to one reading role, outside the pipeline, and owes its answer. */
export async function answer(job: Job, ask: Ask): Promise<void> {
  const shift = new Shift(job, job.state.stage, ask);
  let { role } = ask;
  const text = await attempt(shift, ask)
    .catch((error: Error) => {
      if (error instanceof LeaseLost) throw error;
      // What was typed in place of a role would make a nonsense of the heading.
      if (error instanceof RosterError) role = "roster";
      if (shift.purse.waitsFor) return "No answer: the repository is paused, or at its limit for now. Ask again later.";
      return `No answer: ${error instanceof Cut ? `the ${ask.role} ran into ${LIMITS[error.by]}.` : error.message}`;
    })
    .finally(() => shift.end());
  const { state } = job;
  state.asks = state.asks.filter(({ id }) => id !== ask.id);
  owe(state, { kind: "answer", id: ask.id, role, text });
  if (!isActive(state)) owe(state, { kind: "release" });
  if (state.status !== "idle") owe(state, { kind: "status" });
  await job.record.save();
}

async function attempt(shift: Shift, { role, task, by }: Ask): Promise<string> {
  const { job } = shift;
  if (job.problem) throw new Error(job.problem);
  const { name, access } = (await job.knowledge()).roster.get(role);
  // Only its exact name sends a coder's task through the gates.
  if (access === "write") throw new RosterError(`Try \`/castle ask ${name} <task>\`.`);
  if (!(await shift.purse.open())) throw new Cut("budget");
  const room = await readingRoom(job);
  const order = `${task}\n\nDo only this, in place of your usual work, and answer ${by} directly.`;
  const briefing = brief(
    plansBrief(job.state, job.record.reports),
    layoutBrief(await room.paths()),
    section("Your task", order),
  );
  return (await talk(shift, { role, room, briefing, quoted: [task], schema: answerSchema })).answer;
}
