import { randomUUID } from "node:crypto";
import type { Config } from "../config/schema.ts";
import { FIRST_STAGE } from "../config/stages.ts";
import type { Command } from "../pipeline/commands.ts";
import { changedWorks, mainOf } from "../pipeline/repos.ts";
import { stageNamed, stagesOf, titleOf, type StageId } from "../pipeline/stages.ts";
import { isActive, type State } from "../pipeline/state.ts";
import { timestamp, type IssueReader, type Observed, type Request, type Tracker } from "../pipeline/tracker.ts";
import type { Dispatch } from "../pipeline/wake.ts";
import type { Checkout } from "./checkout.ts";
import { isSameText, type IssueFile } from "./issue-file.ts";
import { Mailbox } from "./mailbox.ts";
import { branchAsPull } from "./other-repos.ts";
import { UsageError } from "./usage-error.ts";

/** For opening a repository as a job would, only to look at it. */
export const NO_ISSUE = { title: "", body: "", leftOut: [], recordRef: "refs/castle/local/none" };

export type IssueReading = Pick<Observed, "issue" | "notes" | "passedOver"> & { reader?: IssueReader };

export interface LocalIssue extends IssueFile {
  /** Where it is on GitHub. Its text then comes from `read`, once for each run. */
  github?: { number: number; reference: string; read(state: State, config: Config): Promise<IssueReading> };
}

/** What the command line asks for besides going on. */
export interface LocalOptions {
  budget?: number;
  draft?: boolean;
  /** The stage to redo the work from, as it was typed. */
  from?: string;
  /** Accept a plan that waits, or the text of an outsider's issue. */
  approve?: boolean;
  guidance?: string;
  /** In place of going on. */
  question?: Extract<Command, { kind: "ask" }>;
}

/** A file or an issue that is only read, and a branch as the result. One tracker serves every job of a local run. */
export class LocalTracker implements Tracker {
  readonly reference: string | undefined;
  readonly github = undefined;
  readonly mailbox: Mailbox;
  readonly #issue: LocalIssue;
  readonly #checkout: Checkout;
  readonly #options: LocalOptions;
  readonly #onComment: (key: string, body: string) => void;
  /** An approval covers only the text that was there before it was read. */
  readonly #startedAt = timestamp();
  #reading: IssueReading | undefined;
  #requests: Request[] | undefined;
  /** The answer to `question`, once there is one. */
  answer: string | undefined;
  #run = { id: randomUUID(), attempt: 1 };
  #wake = "";
  #dispatched: string | undefined;

  constructor(
    issue: LocalIssue,
    checkout: Checkout,
    options: LocalOptions,
    onComment: (key: string, body: string) => void,
  ) {
    this.mailbox = new Mailbox(checkout.gitDir, issue.recordRef);
    this.reference = issue.github?.reference;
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
    const { title, body, leftOut, github } = this.#issue;
    const inFile = { issue: { title, body, leftOut, open: true, labels: [], blockers: [] }, notes: [] };
    this.#reading ??= (await github?.read(state, config)) ?? inFile;
    const { reader: _, ...reading } = this.#reading;
    const work = mainOf(state);
    const pull = work?.pull && (await this.#checkout.branchState({ ...work, pushed: work.pushed ?? "" }, work.repo));
    this.#requests ??= this.#commands(state, { ...reading, pull }, config).map((command, index) => ({
      id: `run:${this.#run.id}:${index}`,
      at: this.#startedAt,
      by: "you",
      command,
    }));
    // Steering that waits would start the work, which a draft or a question must not.
    const { draft, question } = this.#options;
    const sent = draft ? [] : await this.mailbox.requests(state.consumed);
    return {
      now: timestamp(),
      run: this.#run,
      wake: this.#wake,
      ...reading,
      requests: [...this.#requests, ...sent.filter(({ at }) => !question || at >= this.#startedAt)],
      pull,
      // Nothing runs in the background here, so a run that the record waits for is gone.
      runStatus: this.#wake === "" ? "dead" : undefined,
      appDown: false,
    };
  }

  get reader(): IssueReader | undefined {
    return this.#reading?.reader;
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
    const [, request] = /^answer:(run:.+)/.exec(key) ?? [];
    const isOwn = this.#requests?.some(({ id, command }) => id === request && command.kind === "ask");
    if (isOwn) this.answer = body;
    else this.#onComment(key, body);
    if (request && !isOwn) await this.mailbox.answer(request, body);
    return key;
  }

  async move(): Promise<undefined> {}

  readonly pull = branchAsPull;

  async dispatch({ request }: Dispatch): Promise<void> {
    this.#dispatched = request;
  }

  #commands(state: State, { issue, pull }: Pick<Observed, "issue" | "pull">, config: Config): Command[] {
    const { budget, draft, from, approve, guidance = "", question } = this.#options;
    if (draft && changedWorks(state).length === 0)
      throw new UsageError("This issue has no work to write to a branch yet. Run it without --draft.");
    if (draft) return [{ kind: "draft" }];
    const first: Command[] = [
      ...(budget === undefined ? [] : [{ kind: "budget", usd: budget } as const]),
      ...(approve ? [{ kind: "approve" } as const] : []),
    ];
    // The record of a run that was killed says that it is running, and a question must not restart it.
    if (question) return [...(isActive(state) ? [{ kind: "stop" } as const] : []), ...first, question];
    if (from !== undefined) return [...first, { kind: "run", stage: stageToRedo(from, config) }];
    if (state.status !== "ready" && state.status !== "done") return [...first, { kind: "retry", guidance }];
    if (guidance) return [...first, { kind: "ask", role: "developer", task: guidance }];
    const isEdited = this.#issue.github
      ? issue.writtenAt !== state.issue.writtenAt
      : !isSameText(state.issue.body, issue.body);
    return isEdited || pull === "closed" ? [...first, { kind: "run", stage: FIRST_STAGE }] : [];
  }
}

function stageToRedo(name: string, config: Config): StageId {
  const stage = stageNamed(name, config);
  if (stage) return stage;
  throw new UsageError(`--from names no stage: "${name}" (there are: ${stagesOf(config).map(titleOf).join(", ")}).`);
}
