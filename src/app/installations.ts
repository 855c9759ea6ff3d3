import pLimit, { type LimitFunction } from "p-limit";
import type { Logger } from "probot";
import type { TokenSource } from "../git/token.ts";
import type { Api } from "../github/api.ts";
import { createClient } from "../github/client.ts";
import { RENEW_BEFORE_MS } from "../github/credentials.ts";

/** GitHub allows an installation 100 requests at once. A task makes up to two, and the jobs need some as well. */
const TASKS_AT_ONCE = 25;

/** For each installation: the client with which the App itself works there, and the queue in which tasks wait for it. */
export type Installations = (id: number) => { api: Api; limit: LimitFunction };

export function installationsOf(app: Api, apiUrl: string, log: Logger): Installations {
  const known = new Map<number, ReturnType<Installations>>();
  return (id) => {
    const onWait = (message: string) => log.warn({ installation: id }, message);
    const installation = known.get(id) ?? {
      api: createClient({ apiUrl, token: tokenFor(app, id), onWait }),
      limit: pLimit(TASKS_AT_ONCE),
    };
    known.set(id, installation);
    return installation;
  };
}

/** Probot's own cache keeps a token after GitHub has withdrawn it, and its refresh goes to github.com on any server. */
function tokenFor(app: Api, installation_id: number): TokenSource {
  let current: { token: string; expires_at: string } | undefined;
  let creating: Promise<string> | undefined;
  const create = async () =>
    (current = (await app.rest.apps.createInstallationAccessToken({ installation_id })).data).token;
  return async ({ renew }) =>
    current && !renew && Date.parse(current.expires_at) - Date.now() > RENEW_BEFORE_MS
      ? current.token
      : (creating ??= create().finally(() => (creating = undefined)));
}
