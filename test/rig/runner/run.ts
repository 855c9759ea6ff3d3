import type { Repository } from "../github/repository.ts";
import { parseCommands } from "./commands.ts";
import type { Runner } from "./runner.ts";
import type { Workflow } from "./workflow.ts";

/** What every attempt of a run shares. */
type Dispatch = Pick<
  Run,
  "id" | "number" | "repository" | "workflow" | "branch" | "sha" | "actor" | "inputs" | "createdAt"
>;

export type Conclusion = "success" | "failure" | "cancelled" | "skipped";

/** One attempt of a workflow run, which has one job. */
export class Run {
  declare readonly id: number;
  declare readonly number: number;
  declare readonly repository: Repository;
  declare readonly workflow: Workflow;
  declare readonly branch: string;
  declare readonly sha: string;
  declare readonly actor: string;
  declare readonly inputs: Record<string, string>;
  declare readonly createdAt: string;
  title = "";
  attempt = 1;
  triggeringActor: string;
  updatedAt: string;
  /** `pending` waits for its concurrency group, `queued` for a runner. */
  status: "pending" | "queued" | "in_progress" | "completed" = "queued";
  conclusion?: Conclusion;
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
    Object.defineProperties(this, { repository: { enumerable: false }, workflow: { enumerable: false } });
    this.#runner = runner;
    this.#dispatch = dispatch;
    this.triggeringActor = dispatch.actor;
    this.updatedAt = dispatch.createdAt;
  }

  get workflowRef() {
    return `${this.repository.fullName}/${this.workflow.path}@refs/heads/${this.branch}`;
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
