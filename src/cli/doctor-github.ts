import { connect, type Connection } from "../admin/connect.ts";
import { faultOf, type Diagnosis } from "../admin/doctor/finding.ts";
import type { Means } from "../admin/doctor/project.ts";
import { examineFromTerminal, sourceOf } from "../admin/doctor/terminal.ts";
import { locate, type Location } from "../admin/locate.ts";
import { loadSettingsFile } from "../app/settings-file.ts";
import { readSettings } from "../app/settings.ts";
import type { Api } from "../github/api.ts";
import type { Checkout } from "../local/checkout.ts";
import type { Place } from "./setting.ts";

// The looks of `castle doctor` that need GitHub, and so its client.

export async function examineRemote(
  repo: string | undefined,
  place: Place,
  means: Means,
  checkout?: Checkout,
): Promise<Diagnosis> {
  const location = await locate(place, repo);
  const app = await appFor(location, place, means);
  try {
    const connection = await connect(place, repo);
    means.redactor.add(connection.token);
    return await examineFromTerminal(means, { ...connection, app }, await sourceOf(connection), checkout);
  } catch (error) {
    const failure = faultOf("GitHub", error);
    const more = checkout ? " `castle doctor --local` checks what needs no GitHub." : "";
    return { subject: location.name, findings: [{ ...failure, message: failure.message + more }], triggers: [] };
  }
}

export async function tryLive(repo: string | undefined, place: Place, means: Means): Promise<Diagnosis> {
  const { examineLive } = await import("../admin/doctor/live/live.ts");
  const location = await locate(place, repo);
  const app = await appFor(location, place, means);
  const run = async (connection: Connection) => {
    means.redactor.add(connection.token);
    return examineLive(means, (await sourceOf(connection)).source, { ...connection, app });
  };
  if (!app) return run(await connect(place, repo));
  return (await import("../admin/doctor/live/as-app.ts")).asApp(app, location, run);
}

/** The App that `castle serve` would be here. A remote can name any host, so only the App's own GitHub gets its proof. */
async function appFor({ apiUrl }: Location, place: Place, { cancel }: Means): Promise<Api | undefined> {
  const env = { ...place.env };
  await loadSettingsFile(undefined, env);
  if (!env.APP_ID || !(env.PRIVATE_KEY ?? env.PRIVATE_KEY_PATH)) return undefined;
  // Doctor receives no webhook, so it has no use for that secret.
  const settings = readSettings({ ...env, WEBHOOK_SECRET: "unused" });
  return settings.apiUrl === apiUrl ? (await import("../app/client.ts")).appApi(settings, cancel) : undefined;
}
