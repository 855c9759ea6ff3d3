import type { Config } from "../../../src/config/schema.ts";
import { afterEdit } from "../../../src/pipeline/edits.ts";
import { takesReply } from "../../../src/pipeline/ends.ts";
import { HOME, newState, type Effect, type State } from "../../../src/pipeline/state.ts";
import type { Card, Observed, Request } from "../../../src/pipeline/tracker.ts";
import { nextRequest, splitRequest } from "../../../src/pipeline/wake.ts";
import { isApproved } from "../../../src/pipeline/work.ts";
import { Memory } from "./memory.ts";
import { Witness } from "./witness.ts";

export interface Run {
  id: string;
  request: string;
  /** What only this run is told: a manual command, or a move that the App forwards as a stop. */
  carries?: Request;
  isCancelled?: boolean;
  onCancel?: () => void;
  conclusion?: "success" | "failure" | "cancelled";
}

export interface Setting {
  config: Config;
  token: "app" | "personal";
  /** Picks each stage's result in turn. After the last, all goes well. */
  luck: number[];
}

/** One issue on GitHub, in memory. */
export class World {
  readonly setting: Setting;
  readonly witness = new Witness();
  readonly memory = new Memory();
  readonly runs: Run[] = [];
  readonly comments: (Request & { editedAt?: string })[] = [];
  /** Webhooks on their way to the App. */
  readonly webhooks: (() => void)[] = [];
  /** Each of these fails the next effect of its kind. */
  readonly faults = new Set<Effect["kind"]>();
  record: State = newState(7);
  card?: Card;
  branch?: string;
  pull?: { state: "open" | "closed" | "merged"; draft: boolean; caveat?: string };
  /** The trees on which the repository's own check fails, or all of them. */
  redTrees: (string | undefined)[] | "all" = [];
  hasConflict = false;
  /** Someone has pushed a commit that Castle has not built on. */
  isAhead = false;
  blockers: string[] = [];
  /** A trusted bot comments `/castle retry` under every notice. */
  hasEagerBot = false;
  isOpen = true;
  isAppDown = false;
  hasGivenUp = false;
  /** Told of each effect that is carried out. */
  onEffect?: (effect: Effect, state: State) => void;
  #seconds = 0;

  constructor(setting: Setting) {
    this.setting = { ...setting, luck: [...setting.luck] };
  }

  now(): string {
    return new Date(++this.#seconds * 1000).toISOString();
  }

  dispatch(request: string, carries?: Request): void {
    this.runs.push({ id: String(this.runs.length + 1), request, carries });
  }

  observe(state: State, run: Run): Observed {
    const appDown = this.isAppDown && this.setting.token === "app";
    const comments = this.comments
      .map(({ editedAt, ...each }) => (editedAt ? afterEdit(each, editedAt, state.consumed) : each))
      .filter(({ command }) => !["reply", "assent"].includes(command.kind) || takesReply(state.end));
    return {
      now: this.now(),
      run: { id: run.id, attempt: 1 },
      wake: run.request,
      issue: { title: "Add a cart", body: "", open: this.isOpen, leftOut: [], labels: [], blockers: this.blockers },
      notes: [],
      requests: [...comments, ...(run.carries ? [run.carries] : [])],
      card: appDown ? undefined : this.card,
      pull: state.repos[HOME]?.pull && this.pull?.state,
      view: state.repos[HOME]?.pull && this.pull?.state === "open" ? this.#view : undefined,
      runStatus: this.#runStatus(state, run),
      appDown,
    };
  }

  get #view(): Observed["view"] {
    const isRed = this.redTrees === "all" || this.redTrees.includes(this.branch);
    return {
      head: this.isAhead ? "theirs" : this.branch!,
      target: "main",
      conflicts: this.hasConflict,
      inMergeQueue: false,
      threads: [],
      checks: [{ name: "ci", state: isRed ? "failed" : "passed", required: true, failsOnBase: false, summary: "" }],
    };
  }

  #runStatus(state: State, self: Run): Observed["runStatus"] {
    const end = (run?: Run) => (run?.conclusion === "cancelled" ? "cancelled" : "dead");
    if (state.status !== "running" || state.holder?.id === self.id) return undefined;
    if (state.holder) return end(this.runs.find(({ id }) => id === state.holder?.id));
    const request = nextRequest(state.step);
    if (self.request === request || state.owed.some(({ kind }) => kind === "dispatch") || isApproved(state.repos[HOME]))
      return undefined;
    const runs = this.runs.filter((run) => run !== self && splitRequest(run.request).id === request);
    return runs.some((run) => !run.conclusion) ? "alive" : end(runs.at(-1));
  }
}
