import { getOctokit } from "@actions/github";
import { retry } from "@octokit/plugin-retry";
import { throttling } from "@octokit/plugin-throttling";
import Bottleneck from "bottleneck";
import pRetry from "p-retry";
import { TokenCaller, type TokenSource } from "../git/token.ts";
import { errorHiddenIn, markSecondaryLimit } from "./hidden-errors.ts";
import { statusOf, type Api } from "./api.ts";

export const API_VERSION = "2022-11-28";
const REQUEST_MS = 30_000;
const MOST_WAITS = 6;
/** The rate limit is near while less than this share of it is left, and for this long after it was reached. */
const NEAR_LIMIT_SHARE = 0.2;
const AFTER_LIMIT_MS = 5 * 60_000;

/** Only an outage is retried. Rate limits are the throttling plugin's, and a 304 is no failure. */
const CLIENT_ERRORS = Array.from({ length: 100 }, (_, index) => 400 + index);

type Plugin = Parameters<typeof getOctokit>[2] & {};

interface ClientOptions {
  apiUrl: string;
  token: TokenSource;
  onWait: (message: string) => void;
}

/** A call with `request: { dispensable: true }` is dropped when the rate limit is near, and never waits for it. */
const isDispensable = (options: { request?: object }) => options.request && "dispensable" in options.request;

const isOutage = (error: unknown) =>
  (statusOf(error) ?? 0) >= 500 || (error instanceof Error && error.name === "AbortError");

export const isUnauthorised = (error: unknown): boolean => statusOf(error) === 401;

/** An Octokit that renews its token, waits out rate limits, and repeats what is safe to repeat. */
export function createClient({ apiUrl, token, onWait }: ClientOptions): Api {
  const caller = new TokenCaller(token);
  let nearLimitUntil = 0;

  /** Sends one attempt with the current token. The retry and throttling plugins wrap this. */
  const attempts: Plugin = (octokit) => {
    octokit.hook.wrap("request", async (request, options) => {
      if (isDispensable(options) && Date.now() < nearLimitUntil)
        throw Object.assign(new Error("It was dropped to spare the rate limit."), { request: options });
      const send = async (current: string) => {
        Object.assign(options.headers, { authorization: `token ${current}`, "x-github-api-version": API_VERSION });
        options.request = { ...options.request, signal: AbortSignal.timeout(REQUEST_MS) };
        return request(options);
      };
      const response = await caller
        .call(send, isUnauthorised)
        .catch((error: unknown) => Promise.reject(markSecondaryLimit(error)));
      const quota = (name: string) => Number(response.headers[`x-ratelimit-${name}`]);
      if (quota("remaining") < quota("limit") * NEAR_LIMIT_SHARE) nearLimitUntil = quota("reset") * 1000;
      const failure = errorHiddenIn(response, options);
      if (failure) throw failure;
      return response;
    });
  };

  function onLimit(seconds: number, options: { request?: object }, _: unknown, waits: number): boolean {
    nearLimitUntil = Date.now() + seconds * 1000 + AFTER_LIMIT_MS;
    if (isDispensable(options) || waits >= MOST_WAITS) return false;
    onWait(`GitHub's rate limit is reached. Waiting ${seconds} s.`);
    return true;
  }

  // By default the plugin puts a second between any two writes or GraphQL reads, and three between comments. A job
  // makes a handful in a row, and the App would take minutes over a burst of moves.
  const unspaced = new Bottleneck.Group({});
  const options = {
    baseUrl: apiUrl,
    userAgent: "castle",
    // The toolkit's own `request` settings choose a proxy once, for the runner's host, whatever `apiUrl` is.
    request: {},
    // The toolkit insists on a fixed token. This strategy leaves the header to `attempts`.
    authStrategy: () => ({ hook: (request: (options: object) => unknown, options: object) => request(options) }),
    retry: { doNotRetry: CLIENT_ERRORS, retries: 4, retryAfterBaseValue: 250 },
    throttle: {
      id: crypto.randomUUID(),
      write: unspaced,
      notifications: unspaced,
      onRateLimit: onLimit,
      onSecondaryRateLimit: onLimit,
    },
  };
  return getOctokit("unused", options, attempts, retry, throttling);
}

/** Ends an installation token. One try: a token that is refused has ended already, or will within the hour. */
export const revokeToken = (apiUrl: string, token: string): Promise<unknown> =>
  getOctokit(token, { baseUrl: apiUrl, userAgent: "castle", request: {} }).rest.apps.revokeInstallationAccessToken({
    request: { signal: AbortSignal.timeout(REQUEST_MS) },
  });

/** A create that failed may have taken effect all the same, so each repeat first checks whether the thing exists. */
export function createOnce<T>(create: () => Promise<T>, find: () => Promise<T | undefined>): Promise<T> {
  const attempt = async (number: number) => (number > 1 ? await find() : undefined) ?? create();
  return pRetry(attempt, { retries: 3, minTimeout: 500, shouldRetry: ({ error }) => isOutage(error) });
}
