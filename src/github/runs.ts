import { HOME, type Run, type State } from "../pipeline/state.ts";
import type { Observed } from "../pipeline/tracker.ts";
import { nextRequest, parseRunName, splitRequest, WORKFLOW_FILE } from "../pipeline/wake.ts";
import { isApproved } from "../pipeline/work.ts";
import { found, type Api, type Repo } from "./api.ts";

/** The recent runs that were dispatched for an issue with this request, newest first. */
export async function runsFor(api: Api, repo: Repo, issue: number, request: string) {
  const { data } = await api.rest.actions.listWorkflowRuns({
    ...repo,
    workflow_id: WORKFLOW_FILE,
    event: "workflow_dispatch",
    per_page: 100,
  });
  return data.workflow_runs.filter(({ display_title }) => {
    const name = parseRunName(display_title);
    return name?.issue === issue && splitRequest(name.request).id === request;
  });
}

/** What became of the run that should be working on the issue. Asks GitHub only when that is in doubt. */
export async function fateOf(
  api: Api,
  repo: Repo,
  state: State,
  self: { run: Run; wake: string },
): Promise<Observed["fate"]> {
  const { holder } = state;
  if (state.status !== "running" || holder?.id === self.run.id) return undefined;
  if (holder) {
    const run = await found(api.rest.actions.getWorkflowRun({ ...repo, run_id: Number(holder.id) }));
    return run?.data.conclusion === "cancelled" ? "cancelled" : "dead";
  }
  const request = nextRequest(state.step);
  if (self.wake === request || state.owed.some(({ kind }) => kind === "dispatch") || isApproved(state.repos[HOME]))
    return undefined;
  const runs = (await runsFor(api, repo, state.issue.number, request)).filter(({ id }) => String(id) !== self.run.id);
  if (runs.some(({ status }) => status !== "completed")) return "alive";
  return runs[0]?.conclusion === "cancelled" ? "cancelled" : "dead";
}
