import { contentText } from "@earendil-works/pi-ai";
import { Type } from "typebox";
import { brief, diffBrief, findingsBrief, section } from "../agent/briefing.ts";
import type { Message } from "../agent/conversation.ts";
import { counted, KINDS, telemetryText, type Child, type Kind } from "../agent/crew/child.ts";
import { Crew } from "../agent/crew/crew.ts";
import { subagentTool, yieldingTo } from "../agent/crew/tool.ts";
import { describeCall } from "../agent/compaction.ts";
import type { Role } from "../agent/roster.ts";
import { reviewSchema } from "../pipeline/reports.ts";
import type { Background, Tool } from "../tools/toolbox.ts";
import type { Room } from "./room.ts";
import { sit } from "./seat.ts";
import type { Shift } from "./shift.ts";

const ChildReport = Type.Object({
  outcome: Type.Unsafe<"done" | "failed">({ type: "string", enum: ["done", "failed"] }),
  report: Type.String({ minLength: 1 }),
});

const CONTEXT_CHARS = 60_000;
const AS_CHILD =
  "Another role has handed you this one task, in place of your usual work. Report to it briefly, the result first. No gate runs on your submit.";
const LIMITS = { turns: "turns", time: "time", budget: "money" };
const UNVERIFIED = "No test, build or lint command has passed since the last edit. Run one by itself, with no pipe.";

export interface Family {
  role: Role;
  room: Room;
  /** The parent's own tools, beyond which no child gets any. */
  tools: Tool[];
  background: Background | undefined;
  transcript: string;
  messages(): Message[];
}

/** A role's children at work: each in a conversation of its own, with a transcript beside its parent's. */
export class Children {
  readonly crew: Crew;
  readonly #shift: Shift;
  readonly #family: Family;
  readonly #roles: Map<Kind, Role>;
  readonly #histories = new Map<string, Message[]>();

  private constructor(shift: Shift, family: Family, roles: Map<Kind, Role>, children: Child[]) {
    this.#shift = shift;
    this.#family = family;
    this.#roles = roles;
    this.crew = new Crew(children, shift.job.config.limits.subagents, (child, signal) =>
      this.#run(child, AbortSignal.any([signal, shift.signal])),
    );
    shift.live.children = () =>
      this.crew.atWork.map(({ id, kind, title, status }) => `${id} ${kind}, ${status}: ${title}`);
  }

  /** Takes up the children of a resumed conversation. */
  static async open(shift: Shift, family: Family): Promise<Children> {
    const { roster } = await shift.job.knowledge();
    const cast = (kind: Kind) =>
      kind === "code" ? family.role : roster.roles.find(({ name }) => name === KINDS[kind]);
    const kinds = (Object.keys(KINDS) as Kind[]).filter((kind) => kind !== "code" || family.role.access === "write");
    const roles = new Map(
      kinds.flatMap((kind) => [cast(kind)].flatMap((role) => (role?.enabled ? [[kind, role] as const] : []))),
    );
    const stored = family.messages().length > 0 ? await shift.job.record.read(crewFile(family)) : undefined;
    return new Children(shift, family, roles, JSON.parse(stored?.toString() ?? "[]") as Child[]);
  }

  /** The parent's tools, and `subagent`. */
  get tools(): Tool[] {
    const { tools, background, messages } = this.#family;
    const parent = {
      kinds: [...this.#roles.keys()],
      context: () => contextOf(messages()),
      isWriting: () => background?.next() !== undefined,
    };
    return [...yieldingTo(this.crew, tools), subagentTool(this.crew, parent)];
  }

  /** What puts the children, as they are now, into the record. */
  keeper(): () => void {
    const json = JSON.stringify(this.crew.children);
    return () => void (json !== "[]" && this.#shift.job.record.put(crewFile(this.#family), () => json));
  }

  async #run(child: Child, signal: AbortSignal): Promise<void> {
    const { writing } = this.#family.room;
    if (child.kind === "code") child.before ??= await writing?.snapshot();
    let status = await this.#work(child, signal);
    if (status === "done" && child.review) {
      let objection = await this.#objection(child, signal);
      if (objection && !signal.aborted) {
        child.inbox.push(`A review found this. It is your one chance to fix it:\n${objection}`);
        status = await this.#work(child, signal);
        if (status === "done") objection = await this.#objection(child, signal);
      }
      child.verdict = objection ? `Review: failed.\n${objection.replace(/^/gm, "> ")}` : "Review: passed.";
      if (objection && status) status = "failed";
    }
    if (status && !signal.aborted) child.status = status;
  }

  /** Nothing, if it was interrupted. */
  async #work(child: Child, signal: AbortSignal): Promise<"done" | "failed" | undefined> {
    const { job } = this.#shift;
    const { room } = this.#family;
    const role = this.#roles.get(child.kind);
    if (!role) return "failed";
    const transcript = this.#fileOf(child.id);
    const history = this.#histories.get(child.id) ?? (await this.#storedHistory(transcript));
    const take = () => child.inbox.splice(0).map((text) => job.setting.redactor.redact(text));
    const desk = room.desk();
    const ending = await sit(this.#shift, {
      role,
      room,
      label: `${child.kind} child ${child.id}`,
      transcript,
      history,
      opening:
        history.length > 0
          ? brief(...take()) || "You are resumed, with your files but no running process. Go on."
          : brief(AS_CHILD, ...take(), section("Your task", child.task)),
      tools: counted(this.#toolsFor(role, desk.tools), child.telemetry, room.writing?.gates ?? []),
      backgrounds: desk.background && [desk.background],
      schema: ChildReport,
      steering: async () => take().map((text) => ({ text })),
      signal,
      onTurn: () => this.keeper(),
    }).finally(() => desk.close?.());
    this.#histories.set(child.id, ending.messages);
    if (child.before && room.writing)
      child.telemetry.files = (
        await job.repository.changes(await this.#known(child.before), await room.writing.snapshot())
      ).map(({ path }) => path);

    if (ending.kind === "cut" && ending.by === "signal") return undefined;
    if (ending.kind === "report") child.report = ending.report.report;
    else
      child.report =
        ending.kind === "failed"
          ? ending.reason
          : `It ran out of ${LIMITS[ending.by as keyof typeof LIMITS]} before its report.`;
    // A message that came too late for its last turn must not be lost.
    if (ending.kind === "report" && child.inbox.length > 0) return this.#work(child, signal);
    return ending.kind === "report" ? ending.report.outcome : "failed";
  }

  /** Why a code child's work does not pass. Anything short of a passed check and a reviewer's approval is a reason. */
  async #objection(child: Child, signal: AbortSignal): Promise<string | undefined> {
    const { job } = this.#shift;
    const { room } = this.#family;
    const role = this.#roles.get("review");
    if (!child.telemetry.verified) return UNVERIFIED;
    if (!role || !room.writing || !child.before) return "There is no reviewer.";
    const diff = await job.repository.diff(await this.#known(child.before), await room.writing.snapshot());
    const desk = room.desk();
    const ending = await sit(this.#shift, {
      role,
      room,
      label: `reviewer of ${child.id}`,
      transcript: this.#fileOf(`${child.id}-review-${Date.now()}`),
      history: [],
      opening: job.setting.redactor.redact(
        brief(
          section("The task that this diff must do", brief(child.task, ...child.steering)),
          telemetryText(child.telemetry),
          diffBrief(diff),
        ),
      ),
      tools: this.#toolsFor(role, desk.tools),
      schema: reviewSchema,
      steering: async () => [],
      signal,
    }).finally(() => desk.close?.());
    if (ending.kind !== "report") return "The reviewer gave no verdict.";
    return ending.report.outcome === "approved" ? undefined : findingsBrief(ending.report) || "It was rejected.";
  }

  /** Tools without state, such as the web's, are the parent's own. */
  #toolsFor(role: Role, own: Tool[]): Tool[] {
    const allowed = this.#family.tools.filter(({ name }) => role.tools.includes(name) && name !== "note");
    return allowed.map((tool) => own.find(({ name }) => name === tool.name) ?? tool);
  }

  /** A tree from an earlier job was never committed, so this job may lack it. */
  async #known(tree: string): Promise<string> {
    const { job } = this.#shift;
    return (await job.repository.objects([tree]))[0] ? tree : job.work.settled.sha;
  }

  async #storedHistory(transcript: string): Promise<Message[]> {
    const lines = (await this.#shift.job.record.read(transcript))?.toString().split("\n").filter(Boolean) ?? [];
    return lines.map((line) => JSON.parse(line) as Message);
  }

  #fileOf(name: string): string {
    return this.#family.transcript.replace(/jsonl$/, `${name}.jsonl`);
  }
}

const crewFile = ({ transcript }: Family) => transcript.replace(/jsonl$/, "children.json");

/** The parent's conversation as text: its task whole, and as much of its latest work as fits. */
function contextOf([task, ...rest]: Message[]): string {
  const textOf = (message: Message) =>
    message.role === "assistant"
      ? [
          contentText(message.content),
          ...message.content.flatMap((block) =>
            block.type === "toolCall" ? `> ${describeCall(block.name, block.arguments)}` : [],
          ),
        ].join("\n")
      : contentText(message.content);
  return section(
    "What your parent knows",
    brief(task && textOf(task), rest.map(textOf).join("\n").slice(-CONTEXT_CHARS)),
  );
}
