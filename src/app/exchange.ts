// Trades the verified claims of a job's OIDC token for an installation token that reaches one repository.
import { haveSameOwner, howToAllow, leakWarning, readAccess } from "../github/access.ts";
import { found, repoNamed, tolerating, type Api } from "../github/api.ts";
import type { Grant } from "../github/credentials.ts";
import { JOB_PERMISSIONS } from "../github/preflight.ts";
import { WORKFLOW_PATH } from "../github/route/events.ts";
import { appApi, newTokenApi } from "./client.ts";
import type { Installations } from "./installations.ts";
import type { Claims } from "./oidc.ts";
import { Refusal } from "./refusal.ts";
import { mayUseBoard, type Settings } from "./settings.ts";

type Permissions = Record<string, "read" | "write">;
type Scope = { permissions: Permissions } & ({ repository_ids: number[] } | { repositories: string[] });

interface Installation {
  id: number;
  app_slug: string;
  permissions: Record<string, string | undefined>;
}

export async function grantOwnRepo(settings: Settings, claims: Claims): Promise<Grant> {
  const installation = await installationOfJob(settings, claims);
  // Narrowing a token to a repository does not narrow this permission: it opens every board of the organization.
  const hasBoards = ["write", "admin"].includes(installation.permissions.organization_projects ?? "");
  const permissions: Permissions = {
    ...optionalPermissions(installation),
    ...JOB_PERMISSIONS,
    ...(hasBoards && mayUseBoard(settings, claims.repository) && { organization_projects: "write" }),
  };
  const grant = await createToken(settings, installation, {
    repository_ids: [Number(claims.repository_id)],
    permissions,
  });
  if (!grant) throw new Refusal("installation");
  return revokeUnless(settings, grant, (api) => checkRun(api, claims));
}

/** For a submodule or sibling whose config allows it. At most, the token can push and open pull requests there. */
export async function grantOtherRepo(settings: Settings, installations: Installations, claims: Claims, name: string) {
  await checkRun(installations((await installationOfJob(settings, claims)).id).api, claims);
  const requester = { name: claims.repository, visibility: claims.repository_visibility ?? "public" };
  // The same answer for a missing repository, so that a job cannot find out which private repositories exist.
  const notAllowed = new Refusal("other", undefined, `Install the App on ${name}, and ${howToAllow(name, requester)}.`);
  const installation = await installationOn(settings, name);
  if (!installation) throw notAllowed;
  const permissions: Permissions = haveSameOwner(name, requester.name)
    ? { ...optionalPermissions(installation), contents: "write", pull_requests: "write" }
    : { contents: "read" };
  const grant = await createToken(settings, installation, { repositories: [repoNamed(name).repo], permissions });
  if (!grant) throw notAllowed;
  return revokeUnless(settings, grant, async (api) => {
    const access = await readAccess(api, repoNamed(name), requester);
    if (!access?.isAllowed) throw notAllowed;
    if (access.wouldLeak) throw new Refusal("other", undefined, leakWarning(name, requester));
  });
}

async function installationOfJob(settings: Settings, claims: Claims): Promise<Installation> {
  checkWorkflow(claims);
  const installation = await installationOn(settings, claims.repository);
  if (!installation) throw new Refusal("installation");
  if (Object.keys(JOB_PERMISSIONS).some((name) => installation.permissions[name] !== "write"))
    throw new Refusal("permissions");
  return installation;
}

/** Nothing, if the App is not installed on the repository, or is suspended. */
async function installationOn(settings: Settings, name: string): Promise<Installation | undefined> {
  const installation = (await found(appApi(settings).rest.apps.getRepoInstallation(repoNamed(name))))?.data;
  return installation?.suspended_at ? undefined : installation;
}

/** The permissions that a job can do without, as far as the installation has them. */
function optionalPermissions({ permissions }: Installation): Permissions {
  // GitHub finds a team to request as a reviewer only for a token that can read the organization's members.
  const readable = ["actions", "checks", "statuses", "members"].filter((name) => permissions[name]);
  return {
    ...Object.fromEntries(readable.map((name) => [name, "read"])),
    ...(permissions.workflows === "write" && { workflows: "write" }),
  };
}

/** Nothing, if the installation does not cover the repository. */
async function createToken(settings: Settings, installation: Installation, scope: Scope): Promise<Grant | undefined> {
  const wanted = { installation_id: installation.id, ...scope };
  const data = (await tolerating([422], appApi(settings).rest.apps.createInstallationAccessToken(wanted)))?.data;
  const board = "organization_projects" in scope.permissions;
  return data && { token: data.token, expiresAt: data.expires_at, app: installation.app_slug, board };
}

/** Runs a check with the new token. No one has seen the token yet, so a revocation that fails does no harm. */
async function revokeUnless(settings: Settings, grant: Grant, check: (api: Api) => Promise<void>): Promise<Grant> {
  const api = newTokenApi(settings, grant.token);
  try {
    await check(api);
    return grant;
  } catch (error) {
    await api.rest.apps.revokeInstallationAccessToken().catch(() => undefined);
    throw error;
  }
}

// What must be true of a job before it gets any token. Each check throws a `Refusal`.
/** The job is one of Castle's own workflow, started by a dispatch. */
function checkWorkflow({ event_name, repository, ref, workflow_ref, job_workflow_ref }: Claims): void {
  if (event_name !== "workflow_dispatch") throw new Refusal("event");
  const ours = `${repository}/${WORKFLOW_PATH}@${ref}`;
  // The job of a reusable workflow would run code from some other branch or repository.
  if (workflow_ref !== ours || (job_workflow_ref ?? ours) !== ours) throw new Refusal("workflow");
}

/** The job belongs to the latest attempt of a run that is in progress on the default branch. */
async function checkRun(api: Api, claims: Claims): Promise<void> {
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
