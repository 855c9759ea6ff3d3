import { HOME, type Run, type State } from "../pipeline/state.ts";
import type { Observed } from "../pipeline/tracker.ts";
import { nextRequest, parseRunName, splitRequest, WORKFLOW_FILE, type Dispatch } from "../pipeline/wake.ts";
import { isApproved } from "../pipeline/work.ts";
import { found, once, type Api, type Repo } from "./api.ts";
import { readUntil } from "./read-until.ts";

const PAGE = 100;

/** A run of Castle's workflow, as its `run-name` describes it. */
export interface IssueRun {
  id: string;
  issue: number;
  /** The request's id, without the count of restarts. */
  requestId: string;
  /** The request as it was dispatched. */
  request: string;
  title: string;
  url: string;
  branch: string | null;
  actor: string;
  status: string | null;
  conclusion: string | null;
  createdAt: string;
  updatedAt: string;
}

/** One try, since a dispatch has no idempotency key. */
export function startRun(api: Api, repo: Repo, branch: string, wanted: Dispatch): Promise<unknown> {
  const inputs = { ...wanted, issue: String(wanted.issue) };
  const workflow = { ...repo, workflow_id: WORKFLOW_FILE, ref: branch };
  return api.rest.actions.createWorkflowDispatch({ ...workflow, inputs, ...once() });
}

/**
 * The dispatched runs since a time, or else the last hundred, newest first. A list with a filter comes from a search
 * index that lags, so the newest runs are read without one. The index adds those that other events have crowded out.
 */
export async function dispatchedRuns(api: Api, repo: Repo, since?: string): Promise<IssueRun[]> {
  const { listWorkflowRuns } = api.rest.actions;
  const all = { ...repo, workflow_id: WORKFLOW_FILE, per_page: PAGE };
  const newest = (await listWorkflowRuns(all)).data.workflow_runs;
  const isRecent = ({ created_at }: { created_at: string }) => !since || Date.parse(created_at) >= Date.parse(since);
  const filtered = { ...all, event: "workflow_dispatch" };
  const readOlder = async () =>
    since
      ? api.paginate(listWorkflowRuns, { ...filtered, created: `>=${since}` })
      : (await listWorkflowRuns(filtered)).data.workflow_runs;
  const older = newest.length === PAGE && newest.every(isRecent) ? await readOlder() : [];
  const runs = [...newest, ...older.filter(({ id }) => !newest.some((run) => run.id === id))];
  return runs.flatMap((run) => {
    const { display_title: title, html_url: url, head_branch: branch, status, conclusion } = run;
    const name = run.event === "workflow_dispatch" && isRecent(run) ? parseRunName(title) : undefined;
    if (!name) return [];
    const about = { id: String(run.id), title, url, branch, actor: run.actor?.login ?? "", status, conclusion };
    const times = { createdAt: run.created_at, updatedAt: run.updated_at };
    return { ...name, ...about, ...times, requestId: splitRequest(name.request).id };
  });
}

/** The recent runs that were dispatched for an issue, newest first. */
export const runsFor = async (api: Api, repo: Repo, issue: number): Promise<IssueRun[]> =>
  (await dispatchedRuns(api, repo)).filter((run) => run.issue === issue);

/** What became of the run that should be working on the issue. Asks GitHub only when that is in doubt. */
export async function statusOfDueRun(
  api: Api,
  repo: Repo,
  state: State,
  self: { run: Run; wake: string },
): Promise<Observed["runStatus"]> {
  const { holder } = state;
  if (state.status !== "running" || holder?.id === self.run.id) return undefined;
  if (holder) {
    const run = await found(api.rest.actions.getWorkflowRun({ ...repo, run_id: Number(holder.id) }));
    return run?.data.conclusion === "cancelled" ? "cancelled" : "dead";
  }
  const request = nextRequest(state.step);
  if (self.wake === request || state.owed.some(({ kind }) => kind === "dispatch") || isApproved(state.repos[HOME]))
    return undefined;
  const read = async () =>
    (await runsFor(api, repo, state.issue.number)).filter((run) => run.requestId === request && run.id !== self.run.id);
  // GitHub accepted the dispatch, so a run that is missing is more likely late than dead.
  const runs = await readUntil(read, ({ length }) => length > 0);
  if (runs.some(({ status }) => status !== "completed")) return "alive";
  return runs[0]?.conclusion === "cancelled" ? "cancelled" : "dead";
}
