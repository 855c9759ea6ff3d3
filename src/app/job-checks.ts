// What must be true of a job before it gets any token. Each check throws a `Refusal`.
import { found, repoNamed, type Api } from "../github/api.ts";
import { WORKFLOW_PATH } from "../github/route/events.ts";
import type { Claims } from "./oidc.ts";
import { Refusal } from "./refusal.ts";

/** The job is one of Castle's own workflow, started by a dispatch. */
export function checkWorkflow({ event_name, repository, ref, workflow_ref, job_workflow_ref }: Claims): void {
  if (event_name !== "workflow_dispatch") throw new Refusal("event");
  const ours = `${repository}/${WORKFLOW_PATH}@${ref}`;
  // The job of a reusable workflow would run code from some other branch or repository.
  if (workflow_ref !== ours || (job_workflow_ref ?? ours) !== ours) throw new Refusal("workflow");
}

/** The job belongs to the latest attempt of a run that is in progress on the default branch. */
export async function checkRun(api: Api, claims: Claims): Promise<void> {
  const repo = repoNamed(claims.repository);
  // A run keeps the name that its repository had when it started, and another repository may have that name by now.
  const repository = (await found(api.rest.repos.get(repo)))?.data;
  if (repository?.id !== Number(claims.repository_id)) throw new Refusal("installation");
  if (claims.ref !== `refs/heads/${repository.default_branch}`) throw new Refusal("branch");
  const run = (await found(api.rest.actions.getWorkflowRun({ ...repo, run_id: Number(claims.run_id) })))?.data;
  // A run that still shows as queued passes: only a running job gets an OIDC token, so that is GitHub lagging.
  if (!run || run.status === "completed") throw new Refusal("ended");
  if (run.run_attempt !== Number(claims.run_attempt)) throw new Refusal("attempt");
}
