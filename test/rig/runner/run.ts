import type { Repository } from "../github/repository.ts";
import { parseCommands } from "./commands.ts";
import type { Runner } from "./runner.ts";
import type { Workflow } from "./workflow.ts";

/** What every attempt of a run shares. */
type Dispatch = Cause & Pick<Run, "id" | "number" | "createdAt">;

export type Cause = Pick<
  Run,
  "repository" | "workflow" | "event" | "payload" | "branch" | "ref" | "sha" | "actor" | "inputs"
>;

export type Conclusion = "success" | "failure" | "cancelled" | "skipped";

/** A job whose `if` held. */
export interface JobRecord {
  id: string;
  runsOn: string;
  /** `pending` waits for its concurrency group, `queued` for a runner. */
  status: "pending" | "queued" | "in_progress" | "completed";
  conclusion?: Conclusion;
  /** How long it held a runner. A job that never got one has none. */
  seconds?: number;
  /** The `uses` or `run` of the steps that were due beside Castle's, which the rig does not execute. */
  passedOver: string[];
}

/** One attempt of a workflow run. Its jobs share the log, the outputs and the summary. */
export class Run {
  declare readonly id: number;
  declare readonly number: number;
  declare readonly repository: Repository;
  declare readonly workflow: Workflow;
  declare readonly event: string;
  /** The event's payload, for anything but a dispatch. */
  declare readonly payload?: Record<string, any>;
  declare readonly branch: string;
  declare readonly ref: string;
  declare readonly sha: string;
  declare readonly actor: string;
  declare readonly inputs: Record<string, string>;
  declare readonly createdAt: string;
  /** The repository's name when the run was made, which a rename does not change. */
  readonly fullName: string;
  title = "";
  attempt = 1;
  triggeringActor: string;
  updatedAt: string;
  status: JobRecord["status"] = "queued";
  conclusion?: Conclusion;
  readonly jobs: JobRecord[] = [];
  /** Standard output and error as written, with nothing masked. */
  log = "";
  outputs: Record<string, string> = {};
  summary = "";
  /** The secrets that the job was given, which the runner masks from the start. */
  secrets: string[] = [];
  /** The command lines of processes that outlived the step. */
  strays: string[] = [];
  readonly #dispatch: Dispatch;
  readonly #runner: Runner;

  constructor(runner: Runner, dispatch: Dispatch) {
    Object.assign(this, dispatch);
    // Kept out of sight so that a failed assertion on a run prints something readable.
    for (const name of ["repository", "workflow", "payload"]) Object.defineProperty(this, name, { enumerable: false });
    this.fullName = dispatch.repository.fullName;
    this.#runner = runner;
    this.#dispatch = dispatch;
    this.triggeringActor = dispatch.actor;
    this.updatedAt = dispatch.createdAt;
  }

  get workflowRef() {
    return `${this.fullName}/${this.workflow.path}@${this.ref}`;
  }

  /** GitHub rounds each job up to a whole minute, and bills none for one that was skipped. */
  get billedMinutes() {
    return this.jobs.reduce((sum, { seconds = 0 }) => sum + Math.ceil(seconds / 60), 0);
  }

  get commands() {
    return parseCommands(this.log);
  }

  get annotations() {
    return this.commands.filter(({ name }) => ["error", "warning", "notice"].includes(name));
  }

  get masks() {
    return this.commands.filter(({ name }) => name === "add-mask").map(({ message }) => message);
  }

  /** The log as a reader of the repository would see it. A mask hides only what follows it. */
  get shownLog() {
    const hidden = [...this.secrets];
    const show = (line: string) => {
      const [command] = parseCommands(line);
      if (command?.name === "add-mask") return (hidden.push(...command.message.split("\n")), "::add-mask::***");
      return hidden.filter(Boolean).reduce((text, secret) => text.replaceAll(secret, "***"), line);
    };
    return this.log.split("\n").map(show).join("\n");
  }

  /** As a person's cancel: SIGINT, then SIGTERM, then a kill. Resolves when the run has ended. */
  cancel() {
    return this.#runner.stop(this, "cancel");
  }

  /** As a lost runner: the job gets no warning. */
  kill() {
    return this.#runner.stop(this, "kill");
  }

  rerun({ by = "alice" } = {}) {
    const latest = this.#runner.runs.findLast(({ id }) => id === this.id)!;
    if (latest.status !== "completed")
      throw new Error(`Run ${this.id} is still ${latest.status}, so it cannot be re-run.`);
    const run = new Run(this.#runner, this.#dispatch);
    return this.#runner.enqueue(Object.assign(run, { attempt: latest.attempt + 1, triggeringActor: by }));
  }
}
