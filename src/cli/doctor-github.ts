import { faultOf, type Diagnosis } from "../admin/doctor/finding.ts";
import { examineLive } from "../admin/doctor/live/live.ts";
import type { ProjectOptions } from "../admin/doctor/project.ts";
import { examineFromTerminal, sourceOf } from "../admin/doctor/terminal.ts";
import { connect, connectWith, locate, type Connection, type Invocation, type Location } from "../admin/locate.ts";
import { appApi } from "../app/client.ts";
import { loadSettingsFile } from "../app/settings-file.ts";
import { readSettings } from "../app/settings.ts";
import { found, type Api } from "../github/api.ts";
import { JOB_PERMISSIONS } from "../github/preflight.ts";
import type { Checkout } from "../local/checkout.ts";
import { UsageError } from "../local/usage-error.ts";

// The checks of `castle doctor` that need GitHub.

export async function examineRemote(
  repo: string | undefined,
  invocation: Invocation,
  projectOptions: ProjectOptions,
  checkout?: Checkout,
): Promise<Diagnosis> {
  const location = await locate(invocation, repo);
  const app = await appFor(location, invocation, projectOptions);
  try {
    const connection = await connect(invocation, repo);
    projectOptions.redactor.add(connection.token);
    return await examineFromTerminal(projectOptions, { ...connection, app }, await sourceOf(connection), checkout);
  } catch (error) {
    const failure = faultOf("GitHub", error);
    const more = checkout ? " `castle doctor --local` checks what needs no GitHub." : "";
    return { subject: location.name, findings: [{ ...failure, message: failure.message + more }], triggers: [] };
  }
}

export async function tryLive(
  repo: string | undefined,
  invocation: Invocation,
  projectOptions: ProjectOptions,
): Promise<Diagnosis> {
  const location = await locate(invocation, repo);
  const app = await appFor(location, invocation, projectOptions);
  const run = async (connection: Connection) => {
    projectOptions.redactor.add(connection.token);
    return examineLive(projectOptions, (await sourceOf(connection)).source, { ...connection, app });
  };
  if (!app) return run(await connect(invocation, repo));
  return asApp(app, location, run);
}

/** The App that `castle serve` would be here. A remote can name any host, so the App's credentials go only to its own GitHub. */
async function appFor(
  { apiUrl }: Location,
  invocation: Invocation,
  { cancel }: ProjectOptions,
): Promise<Api | undefined> {
  const env = { ...invocation.env };
  await loadSettingsFile(undefined, env);
  if (!env.APP_ID || !(env.PRIVATE_KEY ?? env.PRIVATE_KEY_PATH)) return undefined;
  // Doctor receives no webhook, so it has no use for that secret.
  const settings = readSettings({ ...env, WEBHOOK_SECRET: "unused" });
  return settings.apiUrl === apiUrl ? appApi(settings, cancel) : undefined;
}

/** Calls `use` with a token of the App that has only a job's permissions, and so not Workflows. */
async function asApp<T>(app: Api, location: Location, use: (connection: Connection) => Promise<T>): Promise<T> {
  const installation = (await found(app.rest.apps.getRepoInstallation(location.repo)))?.data;
  if (!installation)
    throw new UsageError(`The App in APP_ID is not installed on ${location.name}. Install it there, or unset APP_ID.`);
  const { data } = await app.rest.apps.createInstallationAccessToken({
    installation_id: installation.id,
    repositories: [location.repo.repo],
    permissions: {
      ...JOB_PERMISSIONS,
      ...(installation.permissions.organization_projects && { organization_projects: "write" }),
    },
  });
  const connection = connectWith(location, { token: data.token, tokenSource: "the App" });
  try {
    return await use(connection);
  } finally {
    // It expires within the hour in any case.
    await connection.api.rest.apps.revokeInstallationAccessToken().catch(() => undefined);
  }
}
