import { found, repoNamed, statusOf, type Api } from "../github/api.ts";
import { WORKFLOW_PATH } from "../github/route/events.ts";
import { promptApi } from "./client.ts";
import type { Claims } from "./oidc.ts";
import { Refusal } from "./refusal.ts";
import { mayUseBoard, type Settings } from "./settings.ts";

export interface Grant {
  token: string;
  expiresAt: string;
  /** The App's slug. Its login is `<slug>[bot]`. */
  app: string;
  /** Whether the token reaches the organization's boards. */
  board: boolean;
}

const NEEDED = {
  actions: "write",
  contents: "write",
  issues: "write",
  pull_requests: "write",
} as const;
const DEADLINE_MS = 10_000;

/** Trades a job's verified claims for a token to its own repository. */
export async function exchange(claims: Claims, settings: Settings): Promise<Grant> {
  checkWorkflow(claims);
  const deadline = AbortSignal.timeout(DEADLINE_MS);
  const grant = await mint(promptApi(settings, deadline), claims, mayUseBoard(settings, claims.repository));
  // Checking with the new token also proves that the claims' name and id are of one repository.
  const api = promptApi(settings, deadline, grant.token);
  try {
    await checkRun(api, claims);
    return grant;
  } catch (error) {
    // No one has seen the token, so it does no harm if this fails too.
    await api.rest.apps.revokeInstallationAccessToken().catch(() => undefined);
    throw error;
  }
}

function checkWorkflow({ event_name, repository, ref, workflow_ref, job_workflow_ref }: Claims): void {
  if (event_name !== "workflow_dispatch") throw new Refusal("event");
  const ours = `${repository}/${WORKFLOW_PATH}@${ref}`;
  // The job of a reusable workflow would run code from some other branch or repository.
  if (workflow_ref !== ours || (job_workflow_ref ?? ours) !== ours) throw new Refusal("workflow");
}

async function mint(app: Api, claims: Claims, mayHaveBoard: boolean): Promise<Grant> {
  const installation = (await found(app.rest.apps.getRepoInstallation(repoNamed(claims.repository))))?.data;
  if (!installation || installation.suspended_at) throw new Refusal("installation");
  const held: Record<string, string | undefined> = installation.permissions;
  if (Object.keys(NEEDED).some((name) => held[name] !== "write")) throw new Refusal("permissions");

  // Narrowing to a repository does not narrow this permission: it opens every board of the organization.
  const board = mayHaveBoard && ["write", "admin"].includes(held.organization_projects ?? "");
  const { data } = await app.rest.apps
    .createInstallationAccessToken({
      installation_id: installation.id,
      repository_ids: [Number(claims.repository_id)],
      permissions: {
        ...NEEDED,
        ...(held.checks && { checks: "read" }),
        ...(held.statuses && { statuses: "read" }),
        // GitHub finds a team to request as a reviewer only for a token that can read the organization's members.
        ...(held.members && { members: "read" }),
        ...(held.workflows === "write" && { workflows: "write" }),
        ...(board && { organization_projects: "write" }),
      },
    })
    .catch((error: unknown) => {
      throw statusOf(error) === 422 ? new Refusal("installation", error) : error;
    });
  return { token: data.token, expiresAt: data.expires_at, app: installation.app_slug, board };
}

async function checkRun(api: Api, claims: Claims): Promise<void> {
  const repo = repoNamed(claims.repository);
  const [repository, run] = await Promise.all([
    found(api.rest.repos.get(repo)),
    found(api.rest.actions.getWorkflowRun({ ...repo, run_id: Number(claims.run_id) })),
  ]);
  if (repository?.data.id !== Number(claims.repository_id)) throw new Refusal("installation");
  if (claims.ref !== `refs/heads/${repository.data.default_branch}`) throw new Refusal("branch");
  if (!run || run.data.status === "completed") throw new Refusal("ended");
  if (run.data.run_attempt !== Number(claims.run_attempt)) throw new Refusal("attempt");
  // A run that still shows as queued passes: only a running job gets an OIDC token, so that is GitHub lagging.
}
