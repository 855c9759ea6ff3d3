import { createHash } from "node:crypto";
import { mkdtemp } from "node:fs/promises";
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
import { totalUsage } from "../pipeline/spend.ts";
import { STAGES } from "../pipeline/stages.ts";
import { HOME, type Note } from "../pipeline/state.ts";
import { readOnlyToolbox } from "../tools/read-only.ts";
import type { Toolbox } from "../tools/toolbox.ts";
import type { Job } from "./job.ts";
import { picturesIn } from "./pictures.ts";
import type { Shift } from "./shift.ts";

/** A conversation reached a limit before its report. */
export class Cut extends Error {
  readonly by: Limit;

  constructor(by: Limit) {
    super(`The conversation was cut short: ${by}.`);
    this.by = by;
  }
}

/** The role cannot go on without a person's answer. */
export class Asked extends Error {
  readonly questions: string[];

  constructor(questions: string[]) {
    super("The role has questions.");
    this.questions = questions;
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
export async function readingRoom(job: Job): Promise<{ toolbox: Toolbox; paths: () => Promise<string[]> }> {
  const hasWork = job.state.repos[HOME] !== undefined;
  if (hasWork) await job.restoreWork();
  const commit = hasWork ? job.work.head.sha : (await job.target()).commit;
  const place = { root: await mkdtemp(join(job.dir, "reading-")), isHidden: job.trusted.isHidden };
  const paths = async () =>
    (await job.repository.files(commit)).map(({ path }) => path).filter((path) => !place.isHidden(path));
  return { toolbox: readOnlyToolbox((await WorkTree.checkOut(job.repository, commit, place)).root), paths };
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
    markTaken(job, notes);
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

  const model = await modelFor(job, role);
  const texts = [job.state.issue.body, ...job.notes.map(({ text }) => text)];
  const { pictures, notice } = await picturesIn(job, texts, model.spec.input.includes("image"));

  const keep = (messages: Message[]) => {
    job.record.put(transcript, () =>
      messages.map((message) => `${JSON.stringify(withoutPictures(message))}\n`).join(""),
    );
    // After a request to redo the work, this conversation is not the one to resume.
    const isCurrent = job.state.step === shift.step || job.state.checkpoint?.transcript === transcript;
    if (!assignment.role && isCurrent) job.state.checkpoint = { transcript, heard: [...heard] };
  };
  job.log("step", `The ${role} ${history.length > 0 ? "resumes" : "starts"}, on ${model.name}`);
  const ending = await converse({
    ...job.config.roles[role],
    model,
    system: await systemPrompt(role, { bundle, override: job.trusted.prompts[role], guide: job.trusted.guide }),
    history,
    opening: redactor.redact(brief(opening, notice)),
    pictures,
    access: accessOf(role),
    toolbox: assignment.toolbox,
    schema: assignment.schema,
    async accept(report) {
      const late = news();
      if (late) return `Not accepted yet, as this has just come in. Act on it, then submit again.\n\n${late}`;
      return questionsIn(report) ? undefined : assignment.accept?.(report);
    },
    deadline: shift.deadline,
    signal: shift.signal,
    afford: (estimate) => purse.afford(estimate),
    steering: () => [news()],
    redact: (text) => redactor.redact(text),
    on(event) {
      if (event.kind === "turn") shift.live.turns++;
      if (event.kind === "usage") purse.pay(event.usage);
      else if (event.kind === "turn") keep(event.messages);
      else trace(shift, role, event);
    },
  });
  keep(ending.messages);
  const questions = ending.kind === "report" && questionsIn(ending.report);
  if (questions) throw new Asked(questions);
  if (ending.kind === "report") return ending.report;
  throw ending.kind === "cut" ? new Cut(ending.by) : new Error(ending.reason);
}

function questionsIn(report: unknown): string[] | undefined {
  const {
    outcome,
    questions = [],
    summary = "",
  } = report as { outcome: string; questions?: string[]; summary?: string };
  return outcome === "ask" ? (questions.length > 0 ? questions : [summary]) : undefined;
}

/** Lists these notes in the status, and shows their authors that they have been heard. */
function markTaken(job: Job, notes: Note[]): void {
  const { state, setting } = job;
  for (const note of notes.filter(({ id, url }) => url && !state.taken.some((taken) => taken.id === id))) {
    state.taken.push({ id: note.id, by: note.by, url: note.url });
    // The discussion from before Castle started needs no receipt.
    if (totalUsage(state.spend).calls > 0) setting.tracker.host?.acknowledge(note).catch(() => undefined);
  }
}

/** Pictures would swell the record, and are fetched again on a resume. */
const withoutPictures = (message: Message): Message =>
  message.role === "user" && Array.isArray(message.content)
    ? { ...message, content: message.content.filter(({ type }) => type !== "image") }
    : message;

function parseTranscript(file: Buffer | undefined): Message[] {
  const lines = file?.toString().split("\n").filter(Boolean) ?? [];
  return lines.map((line) => JSON.parse(line) as Message);
}

function trace({ job, live }: Shift, role: RoleName, event: Exclude<TalkEvent, { kind: "usage" | "turn" }>): void {
  // Redacted before it is cut, or the first half of a secret would no longer be recognised.
  const short = (text: string) => job.setting.redactor.redact(text).trim().slice(0, LOGGED_CHARS);
  if (event.kind === "retry") job.log("warning", `${event.reason} Trying again in ${Math.ceil(event.seconds)} s.`);
  else if (event.kind === "text") job.log("say", short(event.text));
  else if (event.kind === "result") job.log("result", short(event.text));
  else {
    const { command, pattern, glob, path, outcome } = (event.args ?? {}) as Record<string, string | undefined>;
    const call = short(`${event.name} ${command ?? pattern ?? glob ?? path ?? outcome ?? ""}`);
    live.activity = `${role}: ${call}`;
    job.log("tool", call);
  }
}
