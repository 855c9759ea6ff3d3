import { KINDS, type Child, type Kind } from "../agent/crew/child.ts";
import { contextOf } from "../agent/crew/context.ts";
import { Crew } from "../agent/crew/crew.ts";
import { subagentTool, yieldingTo } from "../agent/crew/tool.ts";
import type { Role } from "../agent/roster.ts";
import { maskProse } from "../pipeline/stored.ts";
import type { Tool } from "../tools/toolbox.ts";
import { ChildWork, type Family } from "./child-work.ts";
import type { Shift } from "./shift.ts";
import { childrenFile, StoredChildren } from "./transcript.ts";

/** A role's children as their parent has them: its tools for them, and what the record keeps of the crew. */
export class Children {
  readonly crew: Crew;
  readonly #shift: Shift;
  readonly #family: Family;
  readonly #roles: Map<Kind, Role>;
  readonly #work: ChildWork;
  /** The ids of those whose report is in the parent's transcript. */
  #heard: string[];

  private constructor(shift: Shift, family: Family, roles: Map<Kind, Role>, children: Child[]) {
    this.#shift = shift;
    this.#family = family;
    this.#roles = roles;
    this.#work = new ChildWork(shift, family, roles, [...children], () => this.#keep());
    this.#heard = reportedOf(children);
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
    const stored =
      family.messages().length > 0 ? await shift.job.record.read(childrenFile(family.transcript)) : undefined;
    return new Children(shift, family, roles, JSON.parse(stored?.toString() ?? "[]") as Child[]);
  }

  /** The parent's tools, and `subagent`. */
  get tools(): Tool[] {
    const { tools, background, messages } = this.#family;
    const parent = {
      kinds: [...this.#roles.keys()],
      context: () => contextOf(messages()),
      isWriting: () => background?.isWriting?.() ?? false,
    };
    return parent.kinds.length === 0 ? tools : [...yieldingTo(this.crew, tools), subagentTool(this.crew, parent)];
  }

  /** For a resumed parent, which may have been cut off before it learnt their ids. */
  get reminder(): string {
    const names = this.crew.unheard.map(({ id, title }) => `${id} (${title})`);
    return names.length > 0 ? `Your children were kept, and will report: ${names.join(", ")}.` : "";
  }

  /** To be called whenever the parent's conversation is kept. */
  keepWithParent(): void {
    this.#heard = reportedOf(this.crew.children);
    this.#keep();
  }

  async close(): Promise<void> {
    await this.crew.close();
    this.#keep();
  }

  #keep(): void {
    if (this.crew.children.length === 0) return;
    const file = childrenFile(this.#family.transcript);
    const children = structuredClone(this.crew.children).map((child) => ({
      ...child,
      reported: child.reported && this.#heard.includes(child.id),
    }));
    this.#shift.withFiles(file, () =>
      this.#shift.job.record.putMasked(file, (mask) => JSON.stringify(maskProse(StoredChildren, children, mask))),
    );
  }

  async #run(child: Child, signal: AbortSignal): Promise<void> {
    const isDone = await this.#work.run(child, signal);
    if (signal.aborted) return;
    if (!this.#roles.has(child.kind)) child.report = `The role ${KINDS[child.kind]} is switched off.`;
    child.status = isDone ? "done" : "failed";
    this.#shift.job.log("step", `The ${child.kind} child ${child.id} has ended: ${child.status}`);
    this.#keep();
  }
}

const reportedOf = (children: Child[]) => children.filter(({ reported }) => reported).map(({ id }) => id);
