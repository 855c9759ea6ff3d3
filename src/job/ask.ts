import { distance } from "fastest-levenshtein";
import { brief, layoutBrief, section, threadsBrief } from "../agent/briefing.ts";
import { ledgerBrief } from "../agent/ledger.ts";
import { LimitReached, runRole } from "../agent/role/run-role.ts";
import { RosterError } from "../agent/roster.ts";
import { LeaseLost } from "../git/ref-store.ts";
import { readWords } from "../pipeline/plain-words.ts";
import { answerSchema } from "../pipeline/reports.ts";
import { changedWorks, mainOf } from "../pipeline/repos.ts";
import { isActive, type Ask, type State } from "../pipeline/state.ts";
import { isOnFork } from "../pipeline/their-pull.ts";
import { code } from "../render/code.ts";
import { list, paragraphs, titled } from "../render/layout.ts";
import { detailsOfEnd } from "../render/notices.ts";
import { headline, reasonOf } from "../render/status.ts";
import { changeBrief, FROM_FORK, plansAndSpecsBrief, pullBrief } from "../stages/briefs.ts";
import { openReadWorkspace } from "../workspace/read-workspace.ts";
import type { Job } from "./job.ts";
import { StageRun } from "./stage-run.ts";

const LIMITS = { turns: "its turn limit", time: "its time limit", budget: "the spending cap", signal: "a stop" };

/** Hands one task to one reading role, outside the pipeline, and queues its answer. */
export async function answer(job: Job, ask: Ask): Promise<void> {
  const run = new StageRun(job, job.state.stage, ask);
  // What was typed in place of a role would make a nonsense of the heading.
  let role = "";
  const work = async () => {
    if (job.problem) throw new Error(job.problem);
    const assignment = await assignmentOf(job, ask);
    ({ role } = assignment);
    const text = await attempt(job, run, { ...ask, ...assignment });
    return role === ask.role || !job.options.tracker.github ? text : text + ifChangeIsWanted(job.state);
  };
  const text = await work()
    .catch((error: Error) => {
      if (error instanceof LeaseLost) throw error;
      if (run.budget.waitsFor) return "No answer: the repository is paused, or at its limit for now. Ask again later.";
      return `No answer: ${error instanceof LimitReached ? `the ${role} ran into ${LIMITS[error.by]}.` : error.message}`;
    })
    .finally(() => run.end());
  // An issue that Castle has not started on has no status comment to say this.
  const unread = job.state.status === "idle" && titled("Not read in full", list(job.state.unread.map(code)));
  job.record.apply({ kind: "answered", id: ask.id, role, text: paragraphs(text, unread) });
  await job.record.save();
}

/** The role that is named, or else the first that only reads, with all the words as its task. */
async function assignmentOf(job: Job, { role, task, words = task }: Ask): Promise<{ role: string; task: string }> {
  const { roster } = await job.roles.context();
  // An unknown name before a question is pointed out, as is a slip in a known one. "Why" is not taken for either.
  const standsApart = readWords(task).asks && !readWords(words).asks;
  const isMeant =
    roster.find(role) || standsApart || roster.roles.some(({ name }) => role.length >= 8 && distance(role, name) <= 1);
  const named = isMeant ? roster.get(role) : undefined;
  if (named && named.access !== "write") return { role: named.name, task };
  // Only its exact name sends a coder's task through the gates.
  if (named && readWords(task, true).instruction) throw new RosterError(`Try \`/castle ask ${named.name} <task>\`.`);
  const readers = roster.roles.filter(({ enabled, access }) => enabled && access !== "write");
  const reader = readers.find(({ name }) => name === "researcher") ?? readers[0];
  if (!reader) throw new RosterError("Every role that only reads is switched off.");
  return { role: reader.name, task: named ? task : words };
}

async function attempt(job: Job, { context, budget }: StageRun, { role, task, by, about }: Ask): Promise<string> {
  const { state, record, repos, config } = job;
  if (!(await budget.open())) throw new LimitReached("budget");
  const workspace = await openReadWorkspace(repos, job.machine);
  const { theirPull } = job.observed;
  // A fix that has been delivered is a part of the pull request's own diff.
  const hasWork = changedWorks(state).length > 0 && (!theirPull || state.rework !== undefined);
  const whose = theirPull
    ? `The issue above is a person's pull request, which Castle only checks, reviews and fixes.${isOnFork(state) ? ` ${FROM_FORK}` : ""}`
    : `The plans and the change above are Castle's, so "you" may mean their author.`;
  const standing =
    state.end && brief(headline(state), reasonOf(state.end, state, config), ...detailsOfEnd(state, record.reports));
  const order = `${task}\n\nDo only this, in place of your usual work, and answer ${by} directly. ${whose} You can change nothing, so promise nothing.`;
  const briefing = brief(
    theirPull ? await pullBrief(repos, theirPull.target) : plansAndSpecsBrief(record),
    layoutBrief(workspace.paths),
    hasWork && theirPull && section("Castle's unfinished fix", "What follows is not on the branch yet."),
    hasWork && ledgerBrief(state.ledger),
    hasWork && (await changeBrief(repos)).text,
    section("Where the work stands", standing),
    section("Earlier questions", brief(...(state.answers ?? []).map((each) => `Q: ${each.task}\nA: ${each.text}`))),
    section("The review thread that it was asked in", about && threadsBrief({ threads: [about] }, repos.hiddenIn())),
    section("Your task", order),
  );
  return (await runRole(context, { role, workspace, briefing, quoted: [task], schema: answerSchema })).answer;
}

/** What to type, for someone who meant a question as a request. */
function ifChangeIsWanted(state: State): string {
  if (state.status === "idle" || state.status === "done") return "";
  const command = state.theirPull ? "fix " : isActive(state) ? "" : mainOf(state)?.pull ? "fix " : "retry ";
  return `\n\n_This answer changes nothing. To ask for a change, comment \`/castle ${command}<what to change>\`._`;
}
