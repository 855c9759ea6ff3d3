import type { StageId } from "../../../src/pipeline/stages.ts";

export type Rule =
  "ends" | "limits" | "ready" | "rework" | "stop" | "duplicate" | "carried" | "waits" | "told" | "answered" | "honest";

/** What really happened, kept apart from the record so that Castle is not judged by its own account. */
export class Witness {
  readonly story: string[] = [];
  readonly broken = new Set<Rule>();
  readonly greenTrees = new Set<string>();
  readonly approvedTrees = new Set<string>();
  readonly finished = new Set<StageId>();
  readonly startsOfStep = new Map<number, number>();
  readonly followUps: string[] = [];
  /** The notices that were posted, by id. */
  readonly notices = new Map<string, { to?: string; isOfEnd?: boolean }>();
  usd = 0;
  rejections = 0;
  effects = 0;
  /** Requests to go on, and those of them that may set finished work aside. */
  asks = 0;
  redos = 0;
  /** Requests that may count as approval of a plan. */
  approvals = 0;
  /** Failed checks, conflicts and pushes by people, which Castle follows up unasked. */
  troubles = 0;
  askedAt = "";
  stoppedAt = "";

  tell(line: string): void {
    this.story.push(line);
  }

  check(rule: Rule, holds: unknown): void {
    if (holds) return;
    this.broken.add(rule);
    this.tell(`^ this breaks "${rule}"`);
  }

  sawStop(at: string): void {
    if (at > this.stoppedAt) this.stoppedAt = at;
  }

  get isStopped(): boolean {
    return this.stoppedAt > this.askedAt;
  }

  sawWorkOn(stage: StageId, isFollowUp: boolean): void {
    this.tell(`  works on ${stage}`);
    if (!this.finished.has(stage)) return;
    this.check("rework", isFollowUp ? this.troubles > 0 : this.redos-- > 0);
    this.finished.clear();
  }
}
