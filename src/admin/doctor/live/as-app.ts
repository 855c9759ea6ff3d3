import { found, type Api } from "../../../github/api.ts";
import { JOB_PERMISSIONS } from "../../../github/preflight.ts";
import { UsageError } from "../../../local/usage-error.ts";
import { connectWith, type Connection } from "../../connect.ts";
import type { Location } from "../../locate.ts";

/** Calls `use` with a token of the App that has only a job's permissions, and so not Workflows. */
export async function asApp<T>(app: Api, location: Location, use: (connection: Connection) => Promise<T>): Promise<T> {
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
