import { Probot, ProbotOctokit, type Logger } from "probot";
import { TokenCaller } from "../git/token.ts";
import type { Api } from "../github/api.ts";
import { API_VERSION, isUnauthorised } from "../github/client.ts";
import type { Settings } from "./settings.ts";

/** How long a request may take while a job is waiting for its token. */
const DEADLINE_MS = 10_000;

// Probot's throttle spaces all writes and GraphQL calls by a second, which would make a burst of moves take minutes.
const Unthrottled = ProbotOctokit.plugin((octokit) => {
  octokit.hook.before("request", ({ headers }) => void (headers["x-github-api-version"] = API_VERSION));
}).defaults((options: object) => ({ retry: { retries: 2 }, ...options, throttle: { enabled: false } }));

export const probotFor = ({ appId, privateKey, secret, apiUrl }: Settings, log: Logger): Probot =>
  new Probot({ appId, privateKey, secret, baseUrl: apiUrl, log, Octokit: Unthrottled });

/** A client that acts as the App itself. It neither retries nor waits out a rate limit. */
export const appApi = ({ appId, privateKey, apiUrl }: Settings, signal = AbortSignal.timeout(DEADLINE_MS)): Api =>
  new Unthrottled({ auth: { appId, privateKey }, baseUrl: apiUrl, request: { signal }, retry: { enabled: false } });

/** A client for an installation token that was just made. It retries only while GitHub does not know the token yet. */
export function newTokenApi({ apiUrl }: Settings, token: string): Api {
  const caller = new TokenCaller(async () => token);
  const octokit = new Unthrottled({ auth: { token }, baseUrl: apiUrl, retry: { enabled: false } });
  octokit.hook.wrap("request", (request, options) =>
    caller.call(async () => {
      options.request = { ...options.request, signal: AbortSignal.timeout(DEADLINE_MS) };
      return request(options);
    }, isUnauthorised),
  );
  return octokit;
}
