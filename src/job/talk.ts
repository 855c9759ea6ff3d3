import { createHash } from "node:crypto";
import { join } from "node:path";
import type { Static, TSchema } from "typebox";
import { brief, issueBrief, notesBrief } from "../agent/briefing.ts";
import { converse, type Message, type TalkEvent } from "../agent/conversation.ts";
import { chooseModel, type ChosenModel } from "../agent/models.ts";
import { accessOf, systemPrompt } from "../agent/roles.ts";
import type { Limit } from "../agent/talk.ts";
import type { RoleName } from "../config/schema.ts";
import { WorkTree } from "../git/work-tree.ts";
import type { Part } from "../pipeline/cut.ts";
import { STAGES } from "../pipeline/stages.ts";
import { HOME } from "../pipeline/state.ts";
import { readOnlyToolbox } from "../tools/read-only.ts";
import type { Toolbox } from "../tools/toolbox.ts";
import type { Job } from "./job.ts";
import type { Shift } from "./shift.ts";

/** A conversation reached a limit before its report. */
export class Cut extends Error {
  readonly by: Limit;

  constructor(by: Limit) {
    super(`The conversation was cut short: ${by}.`);
    this.by = by;
  }
}

export interface Assignment<S extends TSchema> {
  /** The stage's own role, unless this is a second opinion, which is never resumed. */
  role?: RoleName;
  toolbox: Toolbox;
  /** What follows the issue and the team's notes in the first message. */
  briefing: string;
  /** Shows the issue with a label on each part. */
  parts?: Part[];
  /** What to add when the conversation is taken up again. */
  onResume?: string;
  schema: S;
  accept?(report: Static<S>): Promise<string | undefined>;
}

const LOGGED_CHARS = 300;

export function modelFor({ setting, config }: Job, role: RoleName): Promise<ChosenModel> {
  return chooseModel(setting.model ?? config.roles[role].model ?? config.model, config.providers, setting.env);
}

/** Read-only tools on the work so far, or on the default branch before there is any. */
export async function readingRoom(job: Job): Promise<{ toolbox: Toolbox; commit: string }> {
  const hasWork = job.state.repos[HOME] !== undefined;
  if (hasWork) await job.restoreWork();
  const commit = hasWork ? job.work.head.sha : job.trusted.commit;
  const place = { root: join(job.dir, "reading"), isHidden: job.trusted.isHidden };
  return { toolbox: readOnlyToolbox((await WorkTree.checkOut(job.repository, commit, place)).root), commit };
}

const issueId = ({ state }: Job) =>
  `issue:${createHash("sha256").update(issueBrief(state.issue)).digest("hex").slice(0, 12)}`;

/** Whether a person has added to the task, or changed the issue, since the checkpoint. */
export function hasNews(job: Job): boolean {
  const heard = job.state.checkpoint?.heard ?? [];
  return [issueId(job), ...job.notes.map(({ id }) => id)].some((id) => !heard.includes(id));
}

/** Has a role work until it reports. Its conversation is paid from the purse, logged, and kept in the record. */
export async function talk<S extends TSchema>(shift: Shift, assignment: Assignment<S>): Promise<Static<S>> {
  const { job, purse } = shift;
  const { bundle, redactor } = job.setting;
  const role = assignment.role ?? STAGES[shift.stage].role;
  const checkpoint = assignment.role ? undefined : job.state.checkpoint;
  const transcript =
    checkpoint?.transcript ?? `transcripts/${shift.step}-${role}${assignment.role ? `-${Date.now()}` : ""}.jsonl`;
  const history = checkpoint ? parseTranscript(await job.record.read(transcript)) : [];

  const heard = new Set(history.length > 0 ? checkpoint?.heard : []);
  const news = () => {
    const notes = job.notes.filter(({ id }) => !heard.has(id));
    for (const { id } of notes) heard.add(id);
    return redactor.redact(notesBrief(notes));
  };
  const issue = heard.has(issueId(job)) ? "" : issueBrief(job.state.issue, assignment.parts);
  heard.add(issueId(job));
  const resumed = [
    "You are resumed on a new machine, with your files but no running process. Go on.",
    assignment.onResume,
  ];
  const opening =
    history.length > 0
      ? brief(issue && "The issue was edited.", issue, news(), ...resumed)
      : brief(issue, news(), assignment.briefing);

  const put = (messages: Message[], told: string[]) => {
    job.record.put(transcript, () => messages.map((message) => `${JSON.stringify(message)}\n`).join(""));
    // After a request to redo the work, this conversation is not the one to resume.
    const isCurrent = job.state.step === shift.step || job.state.checkpoint?.transcript === transcript;
    if (!assignment.role && isCurrent) job.state.checkpoint = { transcript, heard: told };
  };
  const keep = (messages: Message[]) => {
    const told = [...heard];
    if (assignment.role) put(messages, told);
    else shift.withFiles(() => put(messages, told));
  };
  const model = await modelFor(job, role);
  job.log("step", `The ${role} ${history.length > 0 ? "resumes" : "starts"}, on ${model.name}`);
  const ending = await converse({
    ...job.config.roles[role],
    model,
    system: await systemPrompt(role, { bundle, override: job.trusted.prompts[role], guide: job.trusted.guide }),
    history,
    opening: redactor.redact(opening),
    access: accessOf(role),
    toolbox: assignment.toolbox,
    schema: assignment.schema,
    accept: async (report) => assignment.accept?.(report),
    deadline: shift.deadline,
    signal: shift.signal,
    afford: (estimate) => purse.afford(estimate),
    steering: () => [news()],
    redact: (text) => redactor.redact(text),
    on(event) {
      if (event.kind === "usage") purse.pay(event.usage);
      else if (event.kind === "turn") keep(event.messages);
      else trace(job, event);
    },
  });
  keep(ending.messages);
  if (ending.kind === "report") return ending.report;
  throw ending.kind === "cut" ? new Cut(ending.by) : new Error(ending.reason);
}

function parseTranscript(file: Buffer | undefined): Message[] {
  const lines = file?.toString().split("\n").filter(Boolean) ?? [];
  return lines.map((line) => JSON.parse(line) as Message);
}

function trace(job: Job, event: Exclude<TalkEvent, { kind: "usage" | "turn" }>): void {
  // Redacted before it is cut, or the first half of a secret would no longer be recognised.
  const short = (text: string) => job.setting.redactor.redact(text).trim().slice(0, LOGGED_CHARS);
  if (event.kind === "retry") job.log("warning", `${event.reason} Trying again in ${Math.ceil(event.seconds)} s.`);
  else if (event.kind === "text") job.log("say", short(event.text));
  else if (event.kind === "result") job.log("result", short(event.text));
  else {
    const { command, pattern, glob, path, outcome } = (event.args ?? {}) as Record<string, string | undefined>;
    job.log("tool", short(`${event.name} ${command ?? pattern ?? glob ?? path ?? outcome ?? ""}`));
  }
}
