import { refuse } from "../github/reply.ts";
import type { Repository } from "../github/repository.ts";
import type { GitHub } from "../github/server.ts";
import type { Token } from "../github/tokens.ts";
import { runContexts } from "./environment.ts";
import { holds, interpolate } from "./expressions.ts";
import { Job } from "./job.ts";
import { Run, type Conclusion } from "./run.ts";
import { acceptInputs, readWorkflow } from "./workflow.ts";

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
}

interface Entry {
  job: Job;
  group?: string;
  ended?: Promise<void>;
}

/** GitHub Actions: turns dispatches into runs and starts them as their concurrency groups allow. */
export class Runner {
  /** Every attempt, oldest first. */
  readonly runs: Run[] = [];
  readonly options: RunnerOptions;
  readonly #github: GitHub;
  readonly #folder: string;
  readonly #active = new Map<Run, Entry>();
  #paused = false;

  constructor(github: GitHub, folder: string, options: RunnerOptions) {
    this.#github = github;
    this.#folder = folder;
    this.options = options;
  }

  get busy() {
    return this.#paused ? this.#running.length > 0 : this.#active.size > 0;
  }

  get #running() {
    return [...this.#active.keys()].filter((run) => run.status === "in_progress");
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
    const request = { repository, workflow, branch, sha, actor, inputs: acceptInputs(workflow, inputs) };
    const number = new Set(this.runs.map(({ id }) => id)).size + 1;
    return this.enqueue(
      new Run(this, { ...request, id: 20_000_000_000 + number, number, createdAt: this.#github.now() }),
    );
  }

  enqueue(run: Run) {
    const { definition, name } = run.workflow;
    const contexts = runContexts(this.#github, run, this.options);
    const jobs = Object.entries<any>(definition.jobs).filter(([, job]) => holds(job.if, contexts));
    if (jobs.length > 1)
      throw new Error(`The rig runs one job for a dispatch, but ${run.workflow.path} has ${jobs.length}.`);
    run.title = interpolate(definition["run-name"], contexts).trim() || name;
    this.runs.push(run);
    this.#github.announce({ type: "job", action: "queued", run });
    if (!jobs[0]) return (this.#complete(run, "skipped"), run);

    const [id, job] = jobs[0];
    const setting = job.concurrency ?? definition.concurrency;
    const concurrency = typeof setting === "string" ? { group: setting } : setting;
    const group = concurrency && `${run.repository.fullName} ${interpolate(concurrency.group, contexts)}`.toLowerCase();
    const ahead = [...this.#active].filter(([, entry]) => group && entry.group === group).map(([other]) => other);
    this.#active.set(run, { job: new Job(this.#github, run, id, this.options), group });
    if (ahead.length)
      this.#join(run, ahead, concurrency.queue, interpolate(concurrency["cancel-in-progress"], contexts) === "true");
    this.#advance();
    return run;
  }

  async stop(run: Run, how: "cancel" | "kill") {
    const entry = this.#active.get(run);
    if (!entry) return;
    if (!entry.ended) return this.#complete(run, how === "cancel" ? "cancelled" : "failure");
    entry.job[how]();
    await entry.ended;
  }

  async close() {
    this.pause();
    await Promise.all([...this.#active.keys()].map((run) => run.kill()));
  }

  #join(run: Run, ahead: Run[], queue: string | undefined, cancelInProgress: boolean) {
    run.status = "pending";
    const pending = ahead.filter(({ status }) => status === "pending");
    if (queue === "max") return void (pending.length >= 100 && run.cancel());
    for (const other of cancelInProgress ? ahead.toReversed() : pending) void other.cancel();
  }

  #advance() {
    const taken = new Set<string>();
    for (const [run, entry] of this.#active) {
      if (entry.group && taken.has(entry.group)) continue;
      if (entry.group) taken.add(entry.group);
      if (entry.ended) continue;
      run.status = this.#paused ? "queued" : "in_progress";
      if (this.#paused) continue;
      entry.ended = this.#execute(run, entry.job);
      this.#github.announce({ type: "job", action: "started", run });
    }
  }

  async #execute(run: Run, job: Job) {
    const conclusion = await job.execute(this.#folder).catch((error: Error) => {
      this.#github.violations.push(`The runner could not run "${run.title}": ${error.message}`);
      return "failure" as const;
    });
    this.#complete(run, conclusion);
  }

  #complete(run: Run, conclusion: Conclusion) {
    Object.assign(run, { status: "completed", conclusion, updatedAt: this.#github.now() });
    this.#active.delete(run);
    this.#github.announce({ type: "job", action: "completed", run });
    this.#advance();
  }
}
