import { execFileSync, spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { parse } from "yaml";
import type { GitHub } from "../github/server.ts";
import { ACTIONS_BOT } from "../github/site.ts";
import { parseOutputs } from "./commands.ts";
import { jobPaths, runContexts, runnerVariables } from "./environment.ts";
import { holds, interpolateAll, type Contexts } from "./expressions.ts";
import type { Conclusion, JobRecord, Run } from "./run.ts";
import type { RunnerOptions } from "./runner.ts";
import { signal, sweep } from "./strays.ts";
import { jobPermissions } from "./workflow.ts";

/** Runs a job's Castle step as the real runner would: a fresh process in a fresh folder. */
export class Job {
  readonly #github: GitHub;
  readonly #run: Run;
  readonly #record: JobRecord;
  readonly #options: RunnerOptions;
  #child?: ChildProcess;
  #cancelled = false;

  constructor(github: GitHub, run: Run, record: JobRecord, options: RunnerOptions) {
    this.#github = github;
    this.#run = run;
    this.#record = record;
    this.#options = options;
  }

  async execute(root: string): Promise<Conclusion> {
    const run = this.#run;
    const asked = jobPermissions(run.workflow, run.workflow.definition.jobs[this.#record.id]);
    const head = run.payload?.pull_request?.head;
    // An event on a fork's pull request gets a token that only reads, whatever the workflow asks for.
    const isFork = head && head.repo?.full_name !== run.repository.fullName;
    const permissions: typeof asked = isFork
      ? Object.fromEntries(Object.keys(asked).map((name) => [name, "read"]))
      : asked;
    const token = this.#github.tokens.job({
      login: ACTIONS_BOT,
      permissions,
      repositories: [run.repository.fullName],
      run,
    });
    const folder = this.#options.machine ?? mkdtempSync(join(root, "job-"));
    try {
      const { main, env } = this.#prepare(folder, token.value) ?? {};
      if (!main || !env) return "success";
      const code = await this.#spawn(
        main,
        { ...env, ...(permissions.id_token === "write" && this.#github.oidc.grant(run)) },
        folder,
      );
      Object.assign(run.outputs, parseOutputs(readFileSync(env.GITHUB_OUTPUT!, "utf8")));
      run.summary += readFileSync(env.GITHUB_STEP_SUMMARY!, "utf8");
      return this.#cancelled ? "cancelled" : code === 0 ? "success" : "failure";
    } finally {
      token.revoked = true;
    }
  }

  /** Signals reach only the step's own process, which has to pass them on. */
  cancel() {
    if (this.#cancelled) return;
    this.#cancelled = true;
    const [first, second] = this.#options.grace;
    this.#child?.kill("SIGINT");
    setTimeout(() => this.#child?.kill("SIGTERM"), first).unref();
    setTimeout(() => this.#child?.kill("SIGKILL"), first + second).unref();
  }

  kill() {
    if (this.#child?.pid) signal(-this.#child.pid, "SIGKILL");
  }

  #prepare(folder: string, token: string) {
    const [run, options] = [this.#run, this.#options];
    const { definition } = run.workflow;
    const { id } = this.#record;
    const job = definition.jobs[id];
    const action = parse(readFileSync(options.action.manifest, "utf8"));
    const main = join(options.action.bundle, relative("dist", action.runs.main));
    if (!existsSync(main)) throw new Error(`${main} is missing. Build Castle, or set CASTLE_DIST to a build.`);

    const { github, ...shared } = runContexts(this.#github, run, options);
    const { folders, files } = jobPaths(folder, run);
    // It is all that a runner clears between jobs.
    rmSync(folders.RUNNER_TEMP, { recursive: true, force: true });
    for (const each of [...Object.values(folders), ...Object.values(files).map(dirname)])
      mkdirSync(each, { recursive: true });
    for (const [name, file] of Object.entries(files))
      writeFileSync(file, name === "GITHUB_EVENT_PATH" ? JSON.stringify(github.event) : "");

    const { uid, gid } = accountOf(folder);
    if (uid !== undefined) execFileSync("chown", ["-R", `${uid}:${gid}`, ...Object.values(folders)]);

    const environment = run.repository.actions.environments.get(job.environment?.name ?? job.environment);
    if (environment?.branches?.includes(github.ref_name) === false)
      throw new Error(`The job ${id} runs on ${github.ref_name}, which its environment does not allow.`);
    const secrets = { ...options.secrets, ...environment?.secrets, GITHUB_TOKEN: token };
    run.secrets = Object.values(secrets);
    const runner = { os: "Linux", arch: process.arch.toUpperCase(), temp: folders.RUNNER_TEMP };
    const contexts = { ...shared, secrets, runner, steps: {}, github: { ...github, job: id, token } };
    Object.assign(contexts, { job: { status: "success" } });
    const step = this.#castleStep(job.steps, { ...contexts, env: interpolateAll(job.env ?? {}, contexts) });
    if (!step) return undefined;
    const env = interpolateAll({ ...definition.env, ...job.env, ...step.env, ...options.env }, contexts);
    const inputs = inputVariables(action, { ...step.with, ...options.with }, { ...contexts, env });
    const all: Record<string, string> = {
      ...runnerVariables({ ...github, job: id }, run),
      ...folders,
      ...files,
      ...env,
      ...inputs,
    };
    return { main, env: all };
  }

  #castleStep(steps: Record<string, any>[], contexts: Contexts) {
    const due = steps.filter((step) => holds(step.if, contexts));
    const [step, ...more] = due.filter(({ uses = "" }) => /castle[^/]*@/i.test(uses));
    if (more.length) throw new Error(`The job ${this.#record.id} uses Castle more than once.`);
    this.#record.passedOver = due.filter((each) => each !== step).map(({ uses, run }) => uses ?? run);
    return step;
  }

  async #spawn(main: string, env: Record<string, string>, folder: string) {
    // The first `node` on PATH, so that jobs can run on the action's Node 24 while the tests run on another.
    const child = spawn("node", [main], {
      cwd: env.GITHUB_WORKSPACE,
      env,
      ...accountOf(folder),
      detached: true,
      stdio: ["ignore", "pipe", "pipe"],
    });
    this.#child = child;
    const drained = [child.stdout, child.stderr].map((input) =>
      once(
        createInterface({ input, crlfDelay: Infinity }).on("line", (line) => (this.#run.log += `${line}\n`)),
        "close",
      ),
    );
    const [code] = await once(child, "exit");
    this.#child = undefined;
    this.#run.strays = sweep(child.pid!, folder);
    // A stray that escaped the sweep may hold the pipes open; the real runner gives up on them after as long.
    await Promise.race([Promise.all(drained), sleep(5000, undefined, { ref: false })]);
    return code;
  }
}

/** A job runs as whoever owns the runner's folder. */
function accountOf(folder: string): { uid?: number; gid?: number } {
  const { uid, gid } = statSync(folder);
  return uid === process.getuid?.() ? {} : { uid, gid };
}

function inputVariables(action: Record<string, any>, given: Record<string, unknown>, contexts: Contexts) {
  const declared = Object.entries<any>(action.inputs ?? {});
  const unexpected = Object.keys(given).filter((name) => !action.inputs?.[name]);
  if (unexpected.length) throw new Error(`The action has no input named ${unexpected.join(" or ")}.`);
  const templates = declared.map(([name, input]) => [
    `INPUT_${name.replaceAll(" ", "_").toUpperCase()}`,
    given[name] ?? input.default,
  ]);
  return interpolateAll(Object.fromEntries(templates), contexts);
}
