import type { Static, TSchema } from "typebox";
import { askedBrief, brief } from "../agent/briefing.ts";
import type { Ending, Message } from "../agent/conversation.ts";
import { excerptsOf } from "../agent/excerpts.ts";
import type { Role } from "../agent/roster.ts";
import type { Limit, Words } from "../agent/talk.ts";
import type { Part } from "../pipeline/cut.ts";
import type { State } from "../pipeline/state.ts";
import type { Tool } from "../tools/toolbox.ts";
import { Children } from "./children.ts";
import type { Job } from "./job.ts";
import { roleFor } from "./knowledge.ts";
import { Listener } from "./listener.ts";
import { Pictures } from "./pictures.ts";
import type { Room } from "./room.ts";
import { modelFor, sit } from "./seat.ts";
import type { Shift } from "./shift.ts";
import { messagesIn } from "./transcript.ts";
import { webToolsOf } from "./web.ts";

/** A conversation reached a limit before its report. */
export class Cut extends Error {
  readonly by: Limit;
  readonly role: Role | undefined;

  constructor(by: Limit, role?: Role) {
    super(`The conversation was cut short: ${by}.`);
    this.by = by;
    this.role = role;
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

interface Assignment<S extends TSchema> {
  /** The stage's own role, unless this is a second opinion, which is never resumed. */
  role?: string;
  room: Room;
  /** Paths whose guides it should start with. */
  touches?: string[];
  /** Sees the tools that the role is given, and may wrap them. */
  watch?(tools: Tool[]): Tool[];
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

const BUILDS_ON_RESEARCH = ["architecture", "test-design", "implementation"];
const RESUMED = "You are resumed on a new machine, with your files but no running process. Go on.";
const UNANSWERED = "No one answered. Decide for yourself, and say in your report what you assumed.";
const UNHEARD = "Not accepted yet: you have not had every child's report. Wait for them, or stop them.";
const OVERTAKEN = "Not accepted yet: the team has just added to the task. Act on that, then submit again.";

/** Has a role work, with its children, until it reports. It hears the team's notes, and can be resumed. */
export async function talk<S extends TSchema>(shift: Shift, assignment: Assignment<S>): Promise<Static<S>> {
  const { job } = shift;
  const { room, role: guest } = assignment;
  const role = guest ? (await job.knowledge()).roster.get(guest) : await roleFor(job, shift.stage);
  const checkpoint = guest ? undefined : job.state.checkpoint;
  const transcript =
    checkpoint?.transcript ?? `transcripts/${shift.step}-${role.name}${guest ? `-${Date.now()}` : ""}.jsonl`;
  const pictures = new Pictures(job, (await modelFor(job, role)).spec.input.includes("image"));
  const history = checkpoint ? await messagesIn(await job.record.read(transcript), pictures) : [];
  const listener = new Listener(job, history.length > 0 ? checkpoint?.heard : []);
  const told = (text: string, sources: string[]) => pictures.attach(job.setting.redactor.redact(text), sources);
  const { text, sources } = openingFor(shift, assignment, listener, history.length > 0);
  const opening = await told(text, sources);

  const desk = room.desk();
  const own = toolsOf(role, desk.tools, job);
  const tools = assignment.watch?.(own) ?? own;
  const cited = await excerptsOf(guest || history.length > 0 ? [] : citationsFor(shift), own);
  let latest: Message[] = history;
  const family = { role, room, tools, transcript, background: desk.background, messages: () => latest };
  const children = role.tools.includes("subagent") ? await Children.open(shift, family) : undefined;

  const ending = await sit(shift, {
    ...assignment,
    role,
    label: role.name,
    transcript,
    history,
    opening: brief(opening.text, job.setting.redactor.redact(cited.text), children?.reminder),
    touches: [...(assignment.touches ?? []), ...cited.paths],
    pictures: opening.pictures,
    tools: [...(children?.tools ?? tools), ...listener.tools],
    backgrounds: [desk.background, children?.crew].filter((background) => background !== undefined),
    signal: shift.signal,
    async accept(report) {
      // No later stage would hear a comment that has come in since the last look.
      if (shift.stage === "audit" || questionsIn(report)) await shift.look();
      if (listener.hasNotes && !shift.signal.aborted) return OVERTAKEN;
      if (questionsIn(report)) return undefined;
      return children?.crew.unheard.length ? UNHEARD : assignment.accept?.(report);
    },
    async steering(): Promise<Words[]> {
      const notes = listener.takeNotes();
      return notes.text ? [{ ...(await told(notes.text, notes.whole)), tools: listener.tools }] : [];
    },
    onTurn(messages) {
      latest = messages;
      children?.keepWithParent();
      const reached = { transcript, heard: listener.heard };
      return guest ? undefined : () => resumeFrom(reached, shift);
    },
  }).finally(async () => {
    await children?.close();
    await desk.close?.();
  });
  return reportIn(ending, role);
}

function toolsOf({ tools: names }: Role, atDesk: Tool[], job: Job): Tool[] {
  const onWeb = names.includes("web_fetch") || names.includes("web_search") ? webToolsOf(job) : [];
  return [...atDesk, ...onWeb].filter(({ name }) => names.includes(name));
}

function reportIn<R>(ending: Ending<R>, role: Role): R {
  const questions = ending.kind === "report" && questionsIn(ending.report);
  if (questions) throw new Asked(questions);
  if (ending.kind === "report") return ending.report;
  throw ending.kind === "cut" ? new Cut(ending.by, role) : new Error(ending.reason);
}

function resumeFrom(checkpoint: NonNullable<State["checkpoint"]>, { job: { state }, step }: Shift): void {
  // After a request to redo the work, this conversation is not the one to resume.
  if (state.step === step || state.checkpoint?.transcript === checkpoint.transcript) state.checkpoint = checkpoint;
}

/** What earlier stages said about places in the code. Once work has begun, their line numbers no longer hold. */
function citationsFor({ stage, job: { state, record } }: Shift): string[] {
  const hasBegun = state.rework !== undefined || state.specs.some(({ status }) => status !== "open");
  if (hasBegun || !state.done.includes("research") || !BUILDS_ON_RESEARCH.includes(stage)) return [];
  const { research, architecture } = record.reports;
  const approach = state.done.includes("architecture") ? architecture?.approach : undefined;
  return [...(research?.findings ?? []), approach ?? ""];
}

/** The message that starts or resumes a conversation, and the parts of it that people wrote. */
function openingFor(
  { job: { state }, step }: Shift,
  { role, parts, briefing, onResume, quoted = [] }: Assignment<TSchema>,
  listener: Listener,
  isResumed: boolean,
): { text: string; sources: string[] } {
  const isUnanswered = state.asked.at(-1)?.step === step - 1 && !listener.hasNews;
  const [issue, { text: notes, whole }] = [listener.takeIssue(parts), listener.takeNotes()];
  if (isResumed) {
    const text = brief(issue && "The issue was edited.", issue, notes, RESUMED, isUnanswered && UNANSWERED, onResume);
    return { text, sources: [issue, ...whole] };
  }
  const threads = role ? [] : (state.rework?.threads ?? []).map(({ text }) => text);
  return {
    text: brief(issue, askedBrief(state.asked), notes, briefing),
    sources: [issue, ...whole, ...quoted, ...threads],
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
