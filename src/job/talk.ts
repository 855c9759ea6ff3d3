import { mkdtemp } from "node:fs/promises";
import { join } from "node:path";
import type { Static, TSchema } from "typebox";
import { askedBrief, brief } from "../agent/briefing.ts";
import { converse, type Message } from "../agent/conversation.ts";
import { chooseModel, type ChosenModel } from "../agent/models.ts";
import { accessOf, systemPrompt } from "../agent/roles.ts";
import type { Limit, Words } from "../agent/talk.ts";
import type { RoleName } from "../config/schema.ts";
import { WorkTree } from "../git/work-tree.ts";
import type { Part } from "../pipeline/cut.ts";
import { STAGES } from "../pipeline/stages.ts";
import { HOME } from "../pipeline/state.ts";
import { readOnlyToolbox } from "../tools/read-only.ts";
import type { Toolbox } from "../tools/toolbox.ts";
import type { Job } from "./job.ts";
import { Listener } from "./listener.ts";
import { Pictures } from "./pictures.ts";
import type { Shift } from "./shift.ts";
import { trace } from "./trace.ts";
import { messagesIn, transcriptOf } from "./transcript.ts";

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
  /** What people wrote that the briefing quotes. Its screenshots are shown too. */
  quoted?: string[];
  /** Shows the issue with a label on each part. */
  parts?: Part[];
  /** What to add when the conversation is taken up again. */
  onResume?: string;
  schema: S;
  accept?(report: Static<S>): Promise<string | undefined>;
}

const RESUMED = "You are resumed on a new machine, with your files but no running process. Go on.";
const UNANSWERED = "No one answered. Decide for yourself, and say in your report what you assumed.";
const OVERTAKEN = "Not accepted yet: the team has just added to the task. Act on that, then submit again.";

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

/** Has a role work until it reports. Its conversation is paid from the purse, logged, and kept in the record. */
export async function talk<S extends TSchema>(shift: Shift, assignment: Assignment<S>): Promise<Static<S>> {
  const { job, purse } = shift;
  const { bundle, redactor } = job.setting;
  const role = assignment.role ?? STAGES[shift.stage].role;
  const checkpoint = assignment.role ? undefined : job.state.checkpoint;
  const transcript =
    checkpoint?.transcript ?? `transcripts/${shift.step}-${role}${assignment.role ? `-${Date.now()}` : ""}.jsonl`;
  const model = await modelFor(job, role);
  const pictures = new Pictures(job, model.spec.input.includes("image"));
  const history = checkpoint ? await messagesIn(await job.record.read(transcript), pictures) : [];
  const listener = new Listener(job, history.length > 0 ? checkpoint?.heard : []);
  const told = (text: string, sources: string[]) => pictures.attach(redactor.redact(text), sources);
  const { text, sources } = openingFor(shift, assignment, listener, history.length > 0);
  const opening = await told(text, sources);

  const keep = (messages: Message[]) => {
    const { heard } = listener;
    const put = () => {
      job.record.put(transcript, () => transcriptOf(messages));
      // After a request to redo the work, this conversation is not the one to resume.
      const isCurrent = job.state.step === shift.step || job.state.checkpoint?.transcript === transcript;
      if (!assignment.role && isCurrent) job.state.checkpoint = { transcript, heard };
    };
    if (assignment.role) put();
    else shift.withFiles(put);
  };
  job.log("step", `The ${role} ${history.length > 0 ? "resumes" : "starts"}, on ${model.name}`);
  const ending = await converse({
    ...job.config.roles[role],
    model,
    system: await systemPrompt(role, { bundle, override: job.trusted.prompts[role], guide: job.trusted.guide }),
    history,
    opening: opening.text,
    pictures: opening.pictures,
    access: accessOf(role),
    toolbox: assignment.toolbox,
    schema: assignment.schema,
    async accept(report) {
      // No later stage would hear a comment that has come in since the last look.
      if (shift.stage === "audit" || questionsIn(report)) await shift.look();
      if (listener.hasNotes && !shift.signal.aborted) return OVERTAKEN;
      return questionsIn(report) ? undefined : assignment.accept?.(report);
    },
    deadline: shift.deadline,
    signal: shift.signal,
    afford: (estimate) => purse.afford(estimate),
    async steering(): Promise<Words[]> {
      const notes = listener.takeNotes();
      return notes ? [await told(notes, [notes])] : [];
    },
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

/** The message that starts or resumes a conversation, and the parts of it that people wrote. */
function openingFor(
  { job: { state }, step }: Shift,
  { role, parts, briefing, onResume, quoted = [] }: Assignment<TSchema>,
  listener: Listener,
  isResumed: boolean,
): { text: string; sources: string[] } {
  const isUnanswered = state.asked.at(-1)?.step === step - 1 && !listener.hasNews;
  const [issue, notes] = [listener.takeIssue(parts), listener.takeNotes()];
  if (isResumed) {
    const text = brief(issue && "The issue was edited.", issue, notes, RESUMED, isUnanswered && UNANSWERED, onResume);
    return { text, sources: [issue, notes] };
  }
  const threads = role ? [] : (state.rework?.threads ?? []).map(({ text }) => text);
  return {
    text: brief(issue, askedBrief(state.asked), notes, briefing),
    sources: [issue, notes, ...quoted, ...threads],
  };
}

function questionsIn(report: unknown): string[] | undefined {
  const {
    outcome,
    questions = [],
    summary = "",
  } = report as { outcome: string; questions?: string[]; summary?: string };
  return outcome === "ask" ? (questions.length > 0 ? questions : [summary]) : undefined;
}
