// What must be true of a job before it gets any token. Each check throws a `Refusal`.
import { found, repoNamed, type Api } from "../github/api.ts";
import { JOB_PERMISSIONS } from "../github/permissions.ts";
import { WORKFLOW_PATH } from "../github/route/events.ts";
import type { Installation } from "./minter.ts";
import type { Claims } from "./oidc.ts";
import { Refusal } from "./refusal.ts";

export function checkWorkflow({ event_name, repository, ref, workflow_ref, job_workflow_ref }: Claims): void {
  if (event_name !== "workflow_dispatch") throw new Refusal("event");
  const ours = `${repository}/${WORKFLOW_PATH}@${ref}`;
  // The job of a reusable workflow would run code from some other branch or repository.
  if (workflow_ref !== ours || (job_workflow_ref ?? ours) !== ours) throw new Refusal("workflow");
}

export function checkInstallation(installation: Installation | undefined): asserts installation {
  if (!installation) throw new Refusal("installation");
  if (Object.keys(JOB_PERMISSIONS).some((name) => installation.held[name] !== "write"))
    throw new Refusal("permissions");
}

/** `repository` is what GitHub finds under the claims' name. It proves that their name and id belong together. */
export function checkRepository(repository: { id: number; default_branch: string } | undefined, claims: Claims): void {
  if (repository?.id !== Number(claims.repository_id)) throw new Refusal("installation");
  if (claims.ref !== `refs/heads/${repository.default_branch}`) throw new Refusal("branch");
}

export interface JobRun {
  status: string | null;
  run_attempt?: number;
  display_title: string;
}

export async function readRun(api: Api, { repository, run_id }: Claims): Promise<JobRun | undefined> {
  return (await found(api.rest.actions.getWorkflowRun({ ...repoNamed(repository), run_id: Number(run_id) })))?.data;
}

export function checkRun(run: JobRun | undefined, claims: Claims): asserts run {
  // A run that still shows as queued passes: only a running job gets an OIDC token, so that is GitHub lagging.
  if (!run || run.status === "completed") throw new Refusal("ended");
  if (run.run_attempt !== Number(claims.run_attempt)) throw new Refusal("attempt");
}
