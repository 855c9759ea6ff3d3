import { randomUUID } from "node:crypto";
import type { Config } from "../config/schema.ts";
import { FIRST_STAGE } from "../config/stages.ts";
import type { Command } from "../pipeline/commands.ts";
import { changedWorks, mainOf } from "../pipeline/repos.ts";
import { stageNamed, stagesOf, titleOf, type StageId } from "../pipeline/stages.ts";
import type { State } from "../pipeline/state.ts";
import { timestamp, type Observed, type Request, type Tracker } from "../pipeline/tracker.ts";
import type { Dispatch } from "../pipeline/wake.ts";
import type { Checkout } from "./checkout.ts";
import { isSameText, type IssueFile } from "./issue-file.ts";
import { Mailbox } from "./mailbox.ts";
import { branchAsPull } from "./other-repos.ts";
import { UsageError } from "./usage-error.ts";

/** For opening a repository as a job would, only to look at it. */
export const NO_ISSUE = { title: "", body: "", leftOut: [], recordRef: "refs/castle/local/none" };

/** What the command line asks for besides going on. */
export interface LocalOptions {
  budget?: number;
  draft?: boolean;
  /** The stage to redo the work from, as it was typed. */
  from?: string;
}

/** A file as the issue and a branch as the result. One tracker serves every job of a local run. */
export class LocalTracker implements Tracker {
  readonly reference = undefined;
  readonly github = undefined;
  readonly mailbox: Mailbox;
  readonly #issue: IssueFile;
  readonly #checkout: Checkout;
  readonly #options: LocalOptions;
  readonly #onComment: (key: string, body: string) => void;
  #requests: Request[] | undefined;
  #run = { id: randomUUID(), attempt: 1 };
  #wake = "";
  #dispatched: string | undefined;

  constructor(
    issue: IssueFile,
    checkout: Checkout,
    options: LocalOptions,
    onComment: (key: string, body: string) => void,
  ) {
    this.mailbox = new Mailbox(checkout.gitDir, issue.recordRef);
    this.#issue = issue;
    this.#checkout = checkout;
    this.#options = options;
    this.#onComment = onComment;
  }

  /** Becomes the run that the last job dispatched, if it dispatched one. */
  takeNext(): boolean {
    if (this.#dispatched === undefined) return false;
    this.#run = { id: randomUUID(), attempt: 1 };
    this.#wake = this.#dispatched;
    this.#dispatched = undefined;
    return true;
  }

  async observe(state: State, config: Config): Promise<Observed> {
    const { title, body, leftOut } = this.#issue;
    const work = mainOf(state);
    const pull = work?.pull && (await this.#checkout.branchState({ ...work, pushed: work.pushed ?? "" }, work.repo));
    this.#requests ??= this.#commands(state, pull, config).map((command, index) => ({
      id: `run:${this.#run.id}:${index}`,
      at: timestamp(),
      by: "you",
      command,
    }));
    return {
      now: timestamp(),
      run: this.#run,
      wake: this.#wake,
      issue: { title, body, leftOut, open: true, labels: [], blockers: [] },
      notes: [],
      // Steering that waits would start the work, which a draft must not.
      requests: [...this.#requests, ...(this.#options.draft ? [] : await this.mailbox.requests(state.consumed))],
      pull,
      // Nothing runs in the background here, so a run that the record waits for is gone.
      runStatus: this.#wake === "" ? "dead" : undefined,
      appDown: false,
    };
  }

  changed(): Promise<boolean> {
    return this.mailbox.hasNewRequests();
  }

  author(): Checkout["author"] {
    return this.#checkout.author;
  }

  async preflight(): Promise<string[]> {
    return [];
  }

  async comment(key: string, body: string): Promise<string> {
    this.#onComment(key, body);
    return key;
  }

  async move(): Promise<undefined> {}

  readonly pull = branchAsPull;

  async dispatch({ request }: Dispatch): Promise<void> {
    this.#dispatched = request;
  }

  #commands(state: State, pull: Observed["pull"], config: Config): Command[] {
    const { budget, draft, from } = this.#options;
    if (draft && changedWorks(state).length === 0)
      throw new UsageError("This issue has no work to write to a branch yet. Run it without --draft.");
    if (draft) return [{ kind: "draft" }];
    const cap: Command[] = budget === undefined ? [] : [{ kind: "budget", usd: budget }];
    if (from !== undefined) return [...cap, { kind: "run", stage: stageToRedo(from, config) }];
    if (state.status !== "ready" && state.status !== "done") return [...cap, { kind: "retry", guidance: "" }];
    const isWanted = !isSameText(state.issue.body, this.#issue.body) || pull === "closed";
    return isWanted ? [...cap, { kind: "run", stage: FIRST_STAGE }] : [];
  }
}

function stageToRedo(name: string, config: Config): StageId {
  const stage = stageNamed(name, config);
  if (stage) return stage;
  throw new UsageError(`--from names no stage: "${name}" (there are: ${stagesOf(config).map(titleOf).join(", ")}).`);
}
