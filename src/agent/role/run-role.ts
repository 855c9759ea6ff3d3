import type { Static, TSchema } from "typebox";
import type { Part } from "../../pipeline/spec-list.ts";
import type { Tool } from "../../tools/toolbox.ts";
import { skillsFolder, type ToolWorkspace } from "../../workspace/tool-workspace.ts";
import { askedBrief, brief } from "../briefing.ts";
import type { Ending, Limit, Message, UserInput } from "../conversation-options.ts";
import { excerptsOf } from "../excerpts.ts";
import { noteTool } from "../ledger.ts";
import type { McpServers } from "../mcp/servers.ts";
import type { Shown } from "../preview-briefing.ts";
import type { Role } from "../roster.ts";
import type { RoleContext } from "./context.ts";
import { Links } from "./links.ts";
import { Pictures } from "./pictures.ts";
import { runRecorded } from "./run-recorded.ts";
import { SubagentTools } from "./subagent-tools.ts";
import { TeamNotes } from "./team-notes.ts";
import { messagesIn } from "./transcript.ts";

/** A conversation reached a limit before its report. */
export class LimitReached extends Error {
  readonly by: Limit;
  readonly role: Role | undefined;

  constructor(by: Limit, role?: Role) {
    super(`The conversation was cut short: ${by}.`);
    this.by = by;
    this.role = role;
  }
}

interface Questions {
  questions: string[];
  why?: string;
}

/** The role cannot go on without a person's answer. */
export class Asked extends Error {
  readonly questions: string[];
  readonly why: string | undefined;

  constructor({ questions, why }: Questions) {
    super("The role has questions.");
    this.questions = questions;
    this.why = why;
  }
}

interface Assignment<S extends TSchema> {
  /** Names a role other than the stage's own, for a second opinion or an answer. Such a conversation is never resumed. */
  role?: string;
  workspace: ToolWorkspace;
  /** For a role that edits files: commits them for a checkpoint. */
  commitFiles?: () => Promise<void>;
  /** Paths whose guides it should start with. */
  touches?: string[];
  /** Sees the tools that the role is given, and may wrap them. */
  watch?(tools: Tool[]): Tool[];
  /** What follows the issue and the team's notes in the first message. */
  briefing: string;
  /** Text that cites lines of code. The first message shows those lines. */
  citations?: string[];
  /** What people wrote that the briefing quotes. Its screenshots are shown too. */
  quoted?: string[];
  /** Pictures in the record, which go with the briefing. Those of a group are shown together or not at all. */
  pictures?: Shown[][];
  /** Shows the issue with a label on each part. */
  parts?: Part[];
  /** What to add when the conversation is taken up again. */
  onResume?: string;
  /** No later stage would hear a comment that came in since the last poll, so poll once more before accepting. */
  isLastToListen?: boolean;
  schema: S;
  /** Returns what the role must put right, or nothing to accept the report. */
  accept?(report: Static<S>): Promise<string | undefined>;
}

const RESUMED = "You are resumed on a new machine, with your files but no running process. Go on.";
const UNANSWERED = "No one answered. Decide for yourself, and say in your report what you assumed.";
const UNREPORTED = "Not accepted yet: you have not had every child's report. Wait for them, or stop them.";
const OVERTAKEN = "Not accepted yet: the team has just added to the task. Act on that, then submit again.";

/** Has a role work, with its subagents, until it reports. It hears the team's notes, and can be resumed. */
export async function runRole<S extends TSchema>(context: RoleContext, assignment: Assignment<S>): Promise<Static<S>> {
  const { repos, roles, machine, signal } = context;
  const role = await (assignment.role ? roles.named(assignment.role) : roles.forStage(context.stage));
  const servers = await roles.startServers([role], machine, signal);
  try {
    servers.warn(repos);
    return await converse(context, assignment, role, servers);
  } finally {
    await servers.close();
  }
}

async function converse<S extends TSchema>(
  context: RoleContext,
  assignment: Assignment<S>,
  role: Role,
  servers: McpServers,
): Promise<Static<S>> {
  const { repos, roles, step, signal } = context;
  const { record, redactor } = repos;
  const { workspace, role: guest } = assignment;
  const checkpoint = guest ? undefined : record.state.checkpoint;
  const transcript = checkpoint?.transcript ?? `transcripts/${step}-${role.name}${guest ? `-${Date.now()}` : ""}.jsonl`;
  const pictures = new Pictures(record, context.github, (await roles.modelOf(role)).spec.input.includes("image"));
  const history = checkpoint ? await messagesIn(await record.read(transcript), pictures) : [];
  const isResumed = history.length > 0;
  const notes = new TeamNotes(context, isResumed ? checkpoint?.heard : []);
  const withPictures = (text: string, sources: string[]) => pictures.attach(redactor.redact(text), sources);
  const links = new Links(context);
  const { text, sources, hasIssue } = openingFor(context, assignment, notes, isResumed);
  const told = await withPictures(brief(text, await links.brief(sources, { withParents: hasIssue })), sources);
  const opening = await pictures.add(told, isResumed ? [] : (assignment.pictures ?? []));

  const skills = await roles.skillTools(role, skillsFolder(context.machine));
  const session = workspace.openSession();
  const own = [...toolsOf(context, role, [...session.tools, ...skills]), ...servers.toolsFor(role)];
  const tools = assignment.watch?.(own) ?? own;
  const cited = await excerptsOf(isResumed ? [] : (assignment.citations ?? []), own);
  const checkpoints = context.openCheckpoints(assignment.commitFiles);
  let latest: Message[] = history;
  let subagents: SubagentTools | undefined;
  try {
    const { background } = session;
    const parent = {
      role,
      workspace,
      tools,
      servers,
      transcript,
      checkpoints,
      background,
      messages: () => latest,
      commentTools: () => notes.tools,
    };
    subagents = role.tools.includes("subagent") ? await SubagentTools.open(context, parent) : undefined;
    const ending = await runRecorded(context, {
      role,
      root: workspace.root,
      label: role.name,
      transcript,
      checkpoints,
      history,
      opening: brief(opening.text, redactor.redact(cited.text), subagents?.reminder, servers.notice),
      touches: [...(assignment.touches ?? []), ...cited.paths],
      pictures: opening.pictures,
      tools: [...(subagents?.tools ?? tools), ...notes.tools],
      backgrounds: [background, subagents?.running].filter((each) => each !== undefined),
      schema: assignment.schema,
      signal,
      async accept(report) {
        if (assignment.isLastToListen || questionsIn(report)) await context.poll();
        if (notes.hasNotes && !signal.aborted) return OVERTAKEN;
        if (questionsIn(report)) return undefined;
        return subagents?.running.unreported.length ? UNREPORTED : assignment.accept?.(report);
      },
      async steering(): Promise<UserInput[]> {
        const added = notes.takeNotes();
        if (!added.text) return [];
        const told = brief(added.text, await links.brief(added.whole));
        return [{ ...(await withPictures(told, added.whole)), tools: notes.tools }];
      },
      onTurn(messages) {
        latest = messages;
        subagents?.keepWithParent();
        const reached = { transcript, heard: notes.heard };
        return guest ? undefined : () => record.apply({ kind: "checkpoint-reached", step, checkpoint: reached });
      },
    });
    return reportIn(ending, role);
  } finally {
    try {
      await subagents?.close();
      await session.close?.();
    } finally {
      await checkpoints.close();
    }
  }
}

function toolsOf({ roles, repos }: RoleContext, { tools: names }: Role, inWorkspace: Tool[]): Tool[] {
  const onWeb = names.includes("web_fetch") || names.includes("web_search") ? roles.webTools() : [];
  const note = noteTool((entry) => repos.record.apply({ kind: "ledger-noted", entry }));
  return [...inWorkspace, note, ...onWeb].filter(({ name }) => names.includes(name));
}

function reportIn<R>(ending: Ending<R>, role: Role): R {
  const questions = ending.kind === "report" && questionsIn(ending.report);
  if (questions) throw new Asked(questions);
  if (ending.kind === "report") return ending.report;
  throw ending.kind === "cut" ? new LimitReached(ending.by, role) : new Error(ending.reason);
}

/** The message that starts or resumes a conversation, and the parts of it that people wrote. */
function openingFor(
  { repos: { state }, step }: RoleContext,
  { parts, briefing, onResume, quoted = [] }: Assignment<TSchema>,
  notes: TeamNotes,
  isResumed: boolean,
): { text: string; sources: string[]; hasIssue: boolean } {
  const isUnanswered = state.asked.at(-1)?.step === step - 1 && !notes.hasNews;
  const [issue, { text: added, whole }] = [notes.takeIssue(parts), notes.takeNotes()];
  // Not the issue as it is shown, where a label before a code block would turn that into text.
  const sources = [...(issue ? [state.issue.title, state.issue.body] : []), ...whole];
  if (isResumed) {
    const text = brief(issue && "The issue was edited.", issue, added, RESUMED, isUnanswered && UNANSWERED, onResume);
    return { text, sources, hasIssue: issue !== "" };
  }
  return {
    text: brief(issue, askedBrief(state.asked), added, briefing),
    sources: [...sources, ...quoted],
    hasIssue: true,
  };
}

function questionsIn(report: unknown): Questions | undefined {
  const {
    outcome,
    questions = [],
    summary = "",
  } = report as { outcome: string; questions?: string[]; summary?: string };
  if (outcome !== "ask") return undefined;
  return questions.length > 0 ? { questions, why: summary } : { questions: [summary] };
}
