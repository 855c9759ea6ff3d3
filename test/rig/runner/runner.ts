import { workflowProblem } from "../github/enterprise.ts";
import { refuse } from "../github/reply.ts";
import type { Repository } from "../github/repository.ts";
import type { GitHub } from "../github/server.ts";
import type { Token } from "../github/tokens.ts";
import { runContexts } from "./environment.ts";
import { holds, interpolate, type Contexts } from "./expressions.ts";
import { Job } from "./job.ts";
import { Run, type Cause, type Conclusion, type JobRecord } from "./run.ts";
import { listensTo, sourceOf, triggersOf, type Trigger } from "./triggers.ts";
import { acceptInputs, readWorkflow, workflowAt } from "./workflow.ts";

export interface RunnerOptions {
  /** What a step that uses Castle runs: an `action.yml`, and the folder that stands for its `dist`. */
  action: { manifest: string; bundle: string };
  secrets: Record<string, string>;
  vars: Record<string, string>;
  /** More variables for the step, and more inputs. Both may hold expressions, and both win over the workflow's. */
  env: Record<string, string>;
  with: Record<string, string>;
  /** Milliseconds from a cancel's SIGINT to SIGTERM, and from there to the kill. */
  grace: [number, number];
  /** Whether comments, labels, closes and reviews start the workflow, as on GitHub. `schedule()` works either way. */
  triggers?: boolean;
  /** A self-hosted runner's folder, where jobs run as its owner and find what earlier ones left. */
  machine?: string;
}

/** The repository's other workflows are played by the test, through `world.check`. */
const CASTLE_WORKFLOW = ".github/workflows/castle.yml";

const WORST_FIRST = ["cancelled", "failure", "success"];

interface Entry {
  run: Run;
  record: JobRecord;
  job: Job;
  group?: string;
  ended?: Promise<void>;
}

/** GitHub Actions: turns dispatches and events into runs and starts them as their concurrency groups allow. */
export class Runner {
  /** Every attempt, oldest first. */
  readonly runs: Run[] = [];
  readonly options: RunnerOptions;
  readonly #github: GitHub;
  readonly #folder: string;
  #active: Entry[] = [];
  #triggering: Promise<unknown> = Promise.resolve();
  #unread = 0;
  #paused = false;

  constructor(github: GitHub, folder: string, options: RunnerOptions) {
    this.#github = github;
    this.#folder = folder;
    this.options = options;
    github.on("event", (event) => {
      for (const trigger of options.triggers ? triggersOf(github, event) : []) this.#hear(trigger);
    });
  }

  get busy() {
    return this.#unread > 0 || (this.#paused ? this.#running : this.#active).length > 0;
  }

  get #running() {
    return this.#active.map(({ run }) => run).filter((run) => run.status === "in_progress");
  }

  /** The job that a token's requests come from. All jobs share a personal token, so it tells only while one runs. */
  holder(token: Token) {
    const shared = Object.values(this.options.secrets).includes(token.value);
    return token.run ?? (shared && this.#running.length === 1 ? this.#running[0] : undefined);
  }

  /** Leaves new runs queued, as when no runner is free. */
  pause() {
    this.#paused = true;
  }

  resume() {
    this.#paused = false;
    this.#advance();
  }

  async dispatch(
    repository: Repository,
    file: string,
    { ref, inputs = {}, actor }: { ref: string; inputs?: Record<string, unknown>; actor: string },
  ) {
    const branch = ref.replace(/^refs\/heads\//, "");
    const sha = (await repository.refs()).get(`refs/heads/${branch}`) ?? refuse(422, `No ref found for: ${ref}`);
    const workflow = await readWorkflow(repository, file, sha);
    const problem = this.#github.enterprise && workflowProblem(workflow.definition);
    if (problem) refuse(422, problem);
    const source = { repository, workflow, branch, ref: `refs/heads/${branch}`, sha };
    return this.#start({ ...source, event: "workflow_dispatch", actor, inputs: acceptInputs(workflow, inputs) });
  }

  /** The workflow's schedule comes due. Resolves to the run, or to nothing if it has no schedule. */
  async schedule(repository = this.#github.repositories[0]!) {
    await this.#github.nextSecond();
    // GitHub documents no more of this payload than the cron line.
    return this.#trigger({ event: "schedule", payload: { schedule: "* * * * *" }, repository, actor: "alice" });
  }

  enqueue(run: Run) {
    const { definition, name } = run.workflow;
    const contexts = runContexts(this.#github, run, this.options);
    const jobs = Object.entries<any>(definition.jobs).filter(([, job]) => holds(job.if, contexts));
    if (jobs.some(([, job]) => job.needs)) throw new Error(`${run.workflow.path} has \`needs\`, which the rig lacks.`);
    run.title = interpolate(definition["run-name"], contexts).trim() || name;
    this.runs.push(run);
    this.#github.announce({ type: "job", action: "queued", run });
    for (const [id, job] of jobs) this.#admit(run, id, job, contexts);
    if (jobs.length === 0) this.#conclude(run);
    this.#advance();
    return run;
  }

  async stop(run: Run, how: "cancel" | "kill") {
    await Promise.all(this.#active.filter((entry) => entry.run === run).map((entry) => this.#stopJob(entry, how)));
  }

  async close() {
    this.pause();
    await this.#triggering;
    await Promise.all([...this.#active].map((entry) => this.#stopJob(entry, "kill")));
  }

  /** One after another, so that runs keep the order of their events. */
  #hear(trigger: Trigger) {
    this.#unread++;
    this.#triggering = this.#triggering
      .then(() => this.#trigger(trigger))
      .catch((error: Error) => this.#github.violations.push(`The runner failed on ${trigger.event}: ${error.message}`))
      .finally(() => this.#unread--);
  }

  async #trigger(trigger: Trigger) {
    const { pull: _, ...cause } = trigger;
    const { tree, ...source } = (await sourceOf(trigger)) ?? {};
    const workflow = tree && (await workflowAt(trigger.repository, CASTLE_WORKFLOW, tree));
    if (!workflow || !listensTo(workflow, trigger)) return undefined;
    return this.#start({ ...cause, ...source, workflow, inputs: {} } as Cause);
  }

  #start(cause: Cause) {
    const number = new Set(this.runs.map(({ id }) => id)).size + 1;
    return this.enqueue(
      new Run(this, { ...cause, id: 20_000_000_000 + number, number, createdAt: this.#github.now() }),
    );
  }

  #admit(run: Run, id: string, job: Record<string, any>, contexts: Contexts) {
    const setting = job.concurrency ?? run.workflow.definition.concurrency;
    const concurrency = typeof setting === "string" ? { group: setting } : setting;
    const group = concurrency && `${run.repository.id} ${interpolate(concurrency.group, contexts)}`.toLowerCase();
    const ahead = this.#active.filter((other) => group && other.group === group);
    const status = ahead.length ? "pending" : "queued";
    const record: JobRecord = { id, runsOn: interpolate(job["runs-on"], contexts), status, passedOver: [] };
    const entry = { run, record, group, job: new Job(this.#github, run, record, this.options) };
    run.jobs.push(record);
    this.#active.push(entry);
    if (!ahead.length) return;

    const pending = ahead.filter((other) => other.record.status === "pending");
    if (concurrency.queue === "max") return void (pending.length >= 100 && this.#stopJob(entry, "cancel"));
    const replaces = interpolate(concurrency["cancel-in-progress"], contexts) === "true";
    for (const other of replaces ? ahead.toReversed() : pending) void this.#stopJob(other, "cancel");
  }

  async #stopJob(entry: Entry, how: "cancel" | "kill") {
    if (!entry.ended) return this.#complete(entry, how === "cancel" ? "cancelled" : "failure");
    entry.job[how]();
    await entry.ended;
  }

  #advance() {
    const taken = new Set<string>();
    for (const entry of this.#active) {
      const { run, record, group } = entry;
      if (record.status === "completed") continue;
      const waits = group !== undefined && taken.has(group);
      if (group) taken.add(group);
      if (entry.ended) continue;
      record.status = waits ? "pending" : this.#paused ? "queued" : "in_progress";
      const isFirst = !this.#active.some((other) => other.run === run && other.ended);
      if (isFirst) run.status = record.status;
      if (record.status !== "in_progress") continue;
      entry.ended = this.#execute(entry);
      if (isFirst) this.#github.announce({ type: "job", action: "started", run });
    }
  }

  async #execute(entry: Entry) {
    const began = performance.now();
    const conclusion = await entry.job.execute(this.#folder).catch((error: Error) => {
      this.#github.violations.push(`The runner could not run "${entry.run.title}": ${error.message}`);
      return "failure" as const;
    });
    entry.record.seconds = (performance.now() - began) / 1000;
    this.#complete(entry, conclusion);
  }

  #complete(entry: Entry, conclusion: Conclusion) {
    Object.assign(entry.record, { status: "completed", conclusion });
    this.#active = this.#active.filter((other) => other !== entry);
    if (entry.run.jobs.every(({ status }) => status === "completed")) this.#conclude(entry.run);
    this.#advance();
  }

  #conclude(run: Run) {
    const worst = WORST_FIRST.find((each) => run.jobs.some(({ conclusion }) => conclusion === each));
    Object.assign(run, { status: "completed", conclusion: worst ?? "skipped", updatedAt: this.#github.now() });
    this.#github.announce({ type: "job", action: "completed", run });
  }
}
