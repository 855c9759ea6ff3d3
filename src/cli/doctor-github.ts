import { connect, type Connection } from "../admin/connect.ts";
import { faultOf, type Diagnosis } from "../admin/doctor/finding.ts";
import { asApp } from "../admin/doctor/live/as-app.ts";
import { examineLive } from "../admin/doctor/live/live.ts";
import type { ProjectOptions } from "../admin/doctor/project.ts";
import { examineFromTerminal, sourceOf } from "../admin/doctor/terminal.ts";
import { locate, type Location, type Invocation } from "../admin/locate.ts";
import { appApi } from "../app/client.ts";
import { loadSettingsFile } from "../app/settings-file.ts";
import { readSettings } from "../app/settings.ts";
import type { Api } from "../github/api.ts";
import type { Checkout } from "../local/checkout.ts";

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
