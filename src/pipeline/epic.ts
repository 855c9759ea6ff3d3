import { Type } from "typebox";
import { Id, Ids, Prose, type Stored } from "./stored.ts";

// What the record keeps of an epic, which is an issue with sub-issues, and of a sub-issue's part in one.

/** How far Castle is with an issue. `blocked` work goes on by itself, and `parked` work needs a person. */
const PHASES = ["idle", "working", "blocked", "parked", "ready", "merged", "failed", "stopped"] as const;

export const Phase = Type.Enum(PHASES);
export type Phase = Stored<typeof Phase>;

/** A sub-issue as GitHub and its own record show it. */
export const SubIssue = Type.Object({
  /** `#5`, or `owner/name#5` in another repository. */
  name: Id,
  title: Prose,
  /**
   * `dropped` is closed without being done. A `group` has sub-issues of its own, which are listed in its place.
   * `taken` has someone else's open pull request, and `elsewhere` is open in another repository.
   */
  standing: Type.Enum([...PHASES, "closed", "dropped", "group", "taken", "elsewhere"]),
  /** The group that it is in. */
  within: Type.Optional(Id),
  /** The blockers that are open or were dropped, its groups' and the epic's included, and which of them were dropped. */
  waitsFor: Ids,
  dropped: Ids,
  isInCycle: Type.Optional(Type.Boolean()),
  /** An outsider wrote it, and no writer has approved it. */
  needsApproval: Type.Optional(Type.Boolean()),
  usd: Type.Number(),
  capUsd: Type.Number(),
  pull: Type.Optional(Type.Number()),
  overlaps: Type.Optional(Type.Array(Type.Number())),
  /** The last of this epic's orders that it has taken. */
  heard: Type.Optional(Id),
});
export type SubIssue = Stored<typeof SubIssue>;

export const SubIssues = Type.Object({
  /** In the order of their dependencies. */
  issues: Type.Array(SubIssue),
  /** How many more are open, in private repositories. */
  unseen: Type.Number(),
  /** There are more than an epic may have, and `issues` is empty. */
  isTooLarge: Type.Optional(Type.Boolean()),
});
export type SubIssues = Stored<typeof SubIssues>;

export const MOST_SUB_ISSUES = 200;

/** What an epic last asked of a sub-issue. With `watch`, that one only reports back. */
export const Order = Type.Object({ id: Id, kind: Type.Enum(["run", "watch", "stop"]), at: Id, by: Id });
export type Order = Stored<typeof Order>;

const Task = Type.Object({
  /** An approval covers only what was listed before it. */
  listedAt: Id,
  approvedBy: Type.Optional(Id),
  order: Type.Optional(Order),
  /** A retry of the epic asks for it to go on, in its turn. */
  isDue: Type.Optional(Type.Boolean()),
});

export const Epic = Type.Object({
  ...SubIssues.properties,
  /** When the list last changed. */
  changedAt: Id,
  /** By name, the sub-issues that Castle could work on. */
  tasks: Type.Record(Id, Task),
  /** How many orders there have been. */
  orders: Type.Number(),
  /** The state's `startedAt` when a retry was last passed on, and whether the current stop has been. */
  startedAt: Type.Optional(Id),
  isStopped: Type.Optional(Type.Boolean()),
  isFinished: Type.Optional(Type.Boolean()),
});
export type Epic = Stored<typeof Epic>;

/** The epics that have given an issue an order, and the phase that they were last woken for. */
export const PartOf = Type.Object({ epics: Type.Array(Type.Number()), told: Phase });

export const orderPrefix = (epic: number): string => `epic:${epic}:`;

/** The epic whose order has this id. */
export const epicOfOrder = (id: string): number | undefined => Number(/^epic:(\d+):/.exec(id)?.[1]) || undefined;

export const numberOf = ({ name }: Pick<SubIssue, "name">): number => Number(name.slice(name.indexOf("#") + 1));

export const isClosed = ({ standing }: SubIssue): boolean => standing === "closed" || standing === "dropped";

/** Whether Castle could work on it, now or later. */
export const isWorkable = (issue: SubIssue): boolean =>
  !isClosed(issue) && issue.standing !== "group" && issue.standing !== "elsewhere";

export const hasOpen = ({ issues, unseen, isTooLarge }: SubIssues): boolean =>
  isTooLarge === true || unseen > 0 || issues.some((issue) => !isClosed(issue) && issue.standing !== "group");

/** The most that a sub-issue can still cost. */
export const costLeft = (issue: SubIssue): number =>
  isWorkable(issue) && issue.standing !== "merged" ? Math.max(0, issue.capUsd - issue.usd) : 0;

/**
 * Puts closed issues first and each other after those that it waits for, and otherwise keeps their order. A group comes after its own issues.
 * Marks those that wait for themselves.
 */
export function inOrder(issues: readonly SubIssue[]): SubIssue[] {
  const needs = new Map(
    issues.map((issue) => [
      issue,
      isClosed(issue)
        ? []
        : issues.filter(({ name, within }) => issue.waitsFor.includes(name) || within === issue.name),
    ]),
  );
  /** Adds to `order` all that an issue needs, and then the issue. */
  const visit = (issue: SubIssue, met: Set<SubIssue>, order: SubIssue[] = []) => {
    if (met.has(issue)) return;
    met.add(issue);
    for (const needed of needs.get(issue) ?? []) visit(needed, met, order);
    order.push(issue);
  };
  const [met, order] = [new Set<SubIssue>(), [] as SubIssue[]];
  for (const issue of [...issues.filter(isClosed), ...issues]) visit(issue, met, order);
  return order.map((issue) => {
    const reached = new Set<SubIssue>();
    for (const needed of needs.get(issue) ?? []) visit(needed, reached);
    return reached.has(issue) ? { ...issue, isInCycle: true } : issue;
  });
}
