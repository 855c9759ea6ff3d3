import pLimit, { type LimitFunction } from "p-limit";
import { Probot, ProbotOctokit, type Logger } from "probot";
import { TokenCaller } from "../git/token.ts";
import type { Api } from "../github/api.ts";
import { API_VERSION, createClient, isUnauthorised } from "../github/client.ts";
import type { OwnTokens } from "./own-tokens.ts";
import type { Settings } from "./settings.ts";

/** GitHub allows an installation 100 requests at once. A task makes up to two, and the jobs need some as well. */
const TASKS_AT_ONCE = 25;

// Probot's throttle spaces all writes and GraphQL calls by a second, which would make a burst of moves take minutes.
const Unthrottled = ProbotOctokit.plugin((octokit) => {
  octokit.hook.before("request", ({ headers }) => void (headers["x-github-api-version"] = API_VERSION));
}).defaults((options: object) => ({ retry: { retries: 2 }, ...options, throttle: { enabled: false } }));

export const probotFor = ({ appId, privateKey, secret, apiUrl }: Settings, log: Logger): Probot =>
  new Probot({ appId, privateKey, secret, baseUrl: apiUrl, log, Octokit: Unthrottled });

/** An Octokit that neither waits nor retries, for a caller that does both. It is the App, unless given a token. */
export function promptApi({ appId, privateKey, apiUrl }: Settings, signal: AbortSignal, token?: string): Api {
  const auth = token ? { token } : { appId, privateKey };
  return new Unthrottled({ auth, baseUrl: apiUrl, request: { signal }, retry: { enabled: false } });
}

/** As `promptApi`, but it waits until GitHub knows a token that has just been made. `ms` bounds each try. */
export function newTokenApi({ apiUrl }: Settings, ms: number, token: string): Api {
  const caller = new TokenCaller(async () => token);
  const octokit = new Unthrottled({ auth: { token }, baseUrl: apiUrl, retry: { enabled: false } });
  octokit.hook.wrap("request", (request, options) =>
    caller.call(async () => {
      options.request = { ...options.request, signal: AbortSignal.timeout(ms) };
      return request(options);
    }, isUnauthorised),
  );
  return octokit;
}

/** Runs a task with an installation's Octokit, when that installation has room for one more. */
export type AsInstallation = <T>(id: number, task: (api: Api) => Promise<T>) => Promise<T>;

export function installationsOf(tokens: OwnTokens, { apiUrl }: Settings, log: Logger): AsInstallation {
  const known = new Map<number, { api: Api; limit: LimitFunction }>();
  return (id, task) => {
    const installation = known.get(id) ?? {
      api: createClient({
        apiUrl,
        token: (options) => tokens.get(id, options),
        onWait: (message) => log.warn({ installation: id }, message),
      }),
      limit: pLimit(TASKS_AT_ONCE),
    };
    known.set(id, installation);
    return installation.limit(task, installation.api);
  };
}
