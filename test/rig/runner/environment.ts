import { join } from "node:path";
import type { GitHub } from "../github/server.ts";
import { account } from "../github/site.ts";
import { repositoryView, userView } from "../github/views.ts";
import type { Run } from "./run.ts";
import type { RunnerOptions } from "./runner.ts";
import { typedInputs } from "./workflow.ts";

/** The contexts that `run-name`, `concurrency` and a job's `if` may read. */
export function runContexts(site: GitHub, run: Run, { vars }: RunnerOptions) {
  const { repository, workflow, inputs, ref } = run;
  const event = run.payload ?? {
    inputs,
    ref,
    workflow: workflow.path,
    repository: repositoryView(site, repository),
    sender: userView(run.actor),
  };
  const github = {
    actor: run.actor,
    actor_id: String(account(run.actor).id),
    api_url: site.apiUrl,
    base_ref: run.payload?.pull_request?.base.ref ?? "",
    event,
    event_name: run.event,
    graphql_url: site.graphqlUrl,
    head_ref: run.payload?.pull_request?.head.ref ?? "",
    ref,
    ref_name: ref.replace(/^refs\/\w+\//, ""),
    ref_type: "branch",
    repository: run.fullName,
    repository_id: String(repository.id),
    repository_owner: repository.owner,
    repository_owner_id: String(account(repository.owner).id),
    run_attempt: String(run.attempt),
    run_id: String(run.id),
    run_number: String(run.number),
    server_url: site.url,
    sha: run.sha,
    triggering_actor: run.triggeringActor,
    workflow: workflow.name,
    workflow_ref: run.workflowRef,
    workflow_sha: run.sha,
  };
  return { github, inputs: typedInputs(workflow, inputs), vars };
}

/** Where a job's things are, by the variable that names each. */
export function jobPaths(folder: string, run: Run) {
  const { name } = run.repository;
  const temp = join(folder, "work/_temp");
  const commandFiles = ["ENV", "OUTPUT", "PATH", "STATE", "STEP_SUMMARY"].map((kind) => [
    `GITHUB_${kind}`,
    join(temp, "_runner_file_commands", kind.toLowerCase()),
  ]);
  return {
    folders: {
      HOME: join(folder, "home"),
      GITHUB_WORKSPACE: join(folder, "work", name, name),
      RUNNER_WORKSPACE: join(folder, "work", name),
      RUNNER_TEMP: temp,
      RUNNER_TOOL_CACHE: join(folder, "tools"),
    },
    files: {
      ...Object.fromEntries(commandFiles),
      GITHUB_EVENT_PATH: join(temp, "_github_workflow/event.json"),
    } as Record<string, string>,
  };
}

/** What the runner sets for every step. Of this process's own variables, only PATH passes. */
export function runnerVariables({ event: _, ...github }: Record<string, unknown>, run: Run) {
  return {
    ...Object.fromEntries(
      Object.entries(github).map(([name, value]) => [`GITHUB_${name.toUpperCase()}`, String(value)]),
    ),
    CI: "true",
    GITHUB_ACTIONS: "true",
    LANG: "C.UTF-8",
    PATH: process.env.PATH ?? "",
    RUNNER_ARCH: process.arch.toUpperCase(),
    RUNNER_ENVIRONMENT: "self-hosted",
    RUNNER_NAME: "rig",
    RUNNER_OS: process.platform === "darwin" ? "macOS" : "Linux",
    RUNNER_TRACKING_ID: `github_${run.id}_${run.attempt}`,
  };
}
