import { basename } from "node:path";
import type { Run } from "../../runner/run.ts";
import { workflowAt, workflowPath } from "../../runner/workflow.ts";
import { ACTIONS_APP, logText } from "../checks.ts";
import { notFound, refuse } from "../reply.ts";
import type { Level } from "../tokens.ts";
import { runView } from "../views.ts";
import { ok, paged, repositoryFor, type Call, type Routes } from "./call.ts";

/** The latest attempt of each run, newest run first. */
function runsFor(call: Call, level: Level) {
  const repository = repositoryFor(call, level, "actions");
  const attempts = call.github.runner.runs.filter((run) => run.repository === repository);
  return [...new Map(attempts.map((run) => [run.id, run])).values()].reverse();
}

const runFor = (call: Call, level: Level) =>
  runsFor(call, level).find((run) => run.id === Number(call.params.run_id)) ?? notFound();

function createdWithin(range: string, run: Run) {
  const [, comparison, date = ""] = /^([<>]=?)(.+)/.exec(range) ?? [];
  if (!comparison) throw new Error(`The fake reads only <, <=, > and >= in created=${range}`);
  const later = Date.parse(run.createdAt) - Date.parse(date);
  return later === 0 ? comparison.endsWith("=") : later > 0 === comparison.startsWith(">");
}

function listRuns(call: Call, runs: Run[]) {
  const { actor, branch, event, status, created, head_sha } = call.params;
  const allows = (wanted: unknown, ...actual: unknown[]) => !wanted || actual.includes(wanted);
  // A list with a filter comes from a search index.
  const isSearch = [actor, branch, event, status, created, head_sha].some(Boolean);
  const found = runs
    .filter((run) => !isSearch || call.github.rough.shows(run))
    .filter((run) => allows(actor, run.actor) && allows(branch, run.branch) && allows(head_sha, run.sha))
    .filter((run) => allows(event, run.event) && allows(status, run.status, run.conclusion))
    .filter((run) => !created || createdWithin(created, run));
  return paged(
    call,
    found.map((run) => runView(call.github, run)),
    "workflow_runs",
  );
}

export const actionRoutes: Routes = {
  async "POST /repos/{owner}/{repo}/actions/workflows/{workflow_id}/dispatches"(call) {
    const { github, token, params, body, headers } = call;
    const repository = repositoryFor(call, "write", "actions");
    const run = await github.runner.dispatch(repository, params.workflow_id, { ...body, actor: token.login });
    if (!body.return_run_details && headers["x-github-api-version"] !== "2026-03-10") return { status: 204 };
    const { url, html_url } = runView(github, run);
    return ok({ workflow_run_id: run.id, run_url: url, html_url });
  },

  async "GET /repos/{owner}/{repo}/actions/workflows/{workflow_id}"(call) {
    const repository = repositoryFor(call, "read", "actions");
    const path = await workflowPath(repository, call.params.workflow_id);
    const { id, name } = await workflowAt(repository, path, "HEAD");
    const times = (await repository.git("log", "--format=%cI", "--", path)).split("\n");
    return ok({ id, name, path, state: "active", created_at: times.at(-1), updated_at: times[0] });
  },

  async "GET /repos/{owner}/{repo}/actions/workflows/{workflow_id}/runs"(call) {
    const file = basename(await workflowPath(repositoryFor(call, "read", "actions"), call.params.workflow_id));
    return listRuns(
      call,
      runsFor(call, "read").filter((run) => basename(run.workflow.path) === file),
    );
  },

  "GET /repos/{owner}/{repo}/actions/runs": (call) => listRuns(call, runsFor(call, "read")),

  "GET /repos/{owner}/{repo}/actions/runs/{run_id}": (call) => ok(runView(call.github, runFor(call, "read"))),

  "GET /repos/{owner}/{repo}/actions/runs/{run_id}/attempts/{attempt_number}"(call) {
    const { id } = runFor(call, "read");
    const run = call.github.runner.runs.find(
      (each) => each.id === id && each.attempt === Number(call.params.attempt_number),
    );
    return ok(runView(call.github, run ?? notFound()));
  },

  "GET /repos/{owner}/{repo}/actions/jobs/{job_id}/logs"(call) {
    const job = repositoryFor(call, "read", "actions").checks.find(({ id }) => id === Number(call.params.job_id));
    if (!job || job.suite.app !== ACTIONS_APP || job.status !== "completed") return notFound();
    const log = { bytes: Buffer.from(logText(job)), type: "text/plain" };
    return { status: 302, headers: { location: call.github.downloads.sign(`job-logs/${job.id}.txt`, log, 60) } };
  },

  "POST /repos/{owner}/{repo}/actions/runs/{run_id}/cancel"(call) {
    const run = runFor(call, "write");
    if (run.status === "completed") refuse(409, "Cannot cancel a workflow run that is completed.");
    void run.cancel();
    return { status: 202, body: {} };
  },
};
