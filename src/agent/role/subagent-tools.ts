import { contentText, type Message } from "@earendil-works/pi-ai";
import { maskProse } from "../../pipeline/stored.ts";
import type { Tool } from "../../tools/toolbox.ts";
import { brief, section } from "../briefing.ts";
import { describeCall, isInstruction } from "../compaction.ts";
import { callsOf, withoutPrivate } from "../history.ts";
import { Cast } from "../subagents/cast.ts";
import { KINDS, labelOf, type Subagent } from "../subagents/subagent.ts";
import { Subagents } from "../subagents/subagents.ts";
import { sharingWorkTree, subagentTool } from "../subagents/tool.ts";
import type { RoleContext } from "./context.ts";
import { SubagentWork, type ParentRole } from "./subagent-work.ts";
import { childrenFile, StoredChildren } from "./transcript.ts";

/** A role's subagents as their parent has them: its tools for them, and what the record keeps of them. */
export class SubagentTools {
  readonly running: Subagents;
  readonly #context: RoleContext;
  readonly #parent: ParentRole;
  readonly #cast: Cast;
  readonly #work: SubagentWork;
  /** The ids of those whose report is in the parent's transcript. */
  #heard: string[];

  private constructor(context: RoleContext, parent: ParentRole, cast: Cast, children: Subagent[]) {
    this.#context = context;
    this.#parent = parent;
    this.#cast = cast;
    this.#work = new SubagentWork(context, parent, cast, [...children], () => this.#keep());
    this.#heard = reportedOf(children);
    this.running = new Subagents(children, context.repos.config.limits.subagents, (child, signal) =>
      this.#run(child, AbortSignal.any([signal, context.signal])),
    );
  }

  /** Takes up the children of a resumed conversation. */
  static async open(context: RoleContext, parent: ParentRole): Promise<SubagentTools> {
    const { roster } = await context.roles.context();
    const stored =
      parent.messages().length > 0 ? await context.repos.record.read(childrenFile(parent.transcript)) : undefined;
    return new SubagentTools(
      context,
      parent,
      new Cast(roster, parent.role),
      JSON.parse(stored?.toString() ?? "[]") as Subagent[],
    );
  }

  /** The parent's tools, and `subagent`. */
  get tools(): Tool[] {
    const { role, tools, background, messages } = this.#parent;
    const { roles } = this.#context;
    const options = {
      kinds: this.#cast.kinds,
      members: this.#cast.members,
      checkModel: roles.hasOneModel ? undefined : (name: string) => roles.checkChildModel(name, role),
      context: () => contextOf(messages()),
      isWriting: () => background?.isWriting?.() ?? false,
    };
    return options.kinds.length === 0
      ? tools
      : [...sharingWorkTree(this.running, tools), subagentTool(this.running, options)];
  }

  /** For a resumed parent, which may have been cut off before it learnt their ids. */
  get reminder(): string {
    const names = this.running.unreported.map(({ id, title }) => `${id} (${title})`);
    return names.length > 0 ? `Your children were kept, and will report: ${names.join(", ")}.` : "";
  }

  /** To be called whenever the parent's conversation is kept. */
  keepWithParent(): void {
    this.#heard = reportedOf(this.running.children);
    this.#keep();
  }

  async close(): Promise<void> {
    await this.running.close();
    this.#keep();
  }

  #keep(): void {
    if (this.running.children.length === 0) return;
    const file = childrenFile(this.#parent.transcript);
    const children = structuredClone(this.running.children).map((child) => ({
      ...child,
      reported: child.reported && this.#heard.includes(child.id),
    }));
    this.#parent.checkpoints.keep(file, () =>
      this.#context.repos.record.putMasked(file, (mask) => JSON.stringify(maskProse(StoredChildren, children, mask))),
    );
  }

  async #run(child: Subagent, signal: AbortSignal): Promise<void> {
    const isDone = await this.#work.run(child, signal);
    if (signal.aborted) return;
    if (!this.#cast.roleOf(child)) child.report = `The role ${child.role ?? KINDS[child.kind]} is switched off.`;
    child.status = isDone ? "done" : "failed";
    this.#context.repos.log("step", `The ${labelOf(child)} has ended: ${child.status}`);
    this.#keep();
  }
}

const reportedOf = (children: Subagent[]) => children.filter(({ reported }) => reported).map(({ id }) => id);

const WORK_CHARS = 60_000;

/** A parent's conversation as text: its task and steering whole, and as much of its latest work as fits. */
function contextOf(messages: Message[]): string {
  const work = messages
    .filter((message) => !isInstruction(message))
    .map(withoutPrivate)
    .map(textOf);
  return brief(
    section("What your parent was told", brief(...messages.filter(isInstruction).map(textOf))),
    section("What your parent has done (data)", work.join("\n").slice(-WORK_CHARS)),
  );
}

function textOf(message: Message): string {
  const calls = message.role === "assistant" ? callsOf(message) : [];
  const lines = [contentText(message.content), ...calls.map((call) => `> ${describeCall(call.name, call.arguments)}`)];
  return lines.filter(Boolean).join("\n");
}
