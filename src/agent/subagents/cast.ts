import type { Role, Roster } from "../roster.ts";
import { KINDS, type Subagent, type SubagentKind, type Terms } from "./subagent.ts";

/** The roles that one parent can hand a task to: those that are switched on, and need no more access than it has. */
export class Cast {
  readonly members: Role[];
  readonly #parent: Role;

  constructor(roster: Roster, parent: Role) {
    this.members = roster.roles.filter(
      ({ enabled, access }) => enabled && (access === "read" || parent.access === "write"),
    );
    this.#parent = parent;
  }

  get kinds(): SubagentKind[] {
    return (Object.keys(KINDS) as SubagentKind[]).filter((kind) => this.roleOf({ kind }));
  }

  /** Who plays a child, on the terms that its parent chose. A turn limit can only be lowered. */
  roleOf({
    kind,
    role: named,
    model,
    thinking,
    maxTurns = Infinity,
  }: Pick<Subagent, "kind" | "role"> & Terms): Role | undefined {
    const usual = kind === "code" && this.#parent.access === "write" ? this.#parent.name : KINDS[kind];
    const role = this.members.find(({ name }) => name === (named ?? usual));
    if (!role) return undefined;
    const chosen = { ...(model && { model, keepsModel: true }), ...(thinking && { thinking }) };
    return { ...role, ...chosen, maxTurns: Math.min(role.maxTurns, maxTurns) };
  }
}
