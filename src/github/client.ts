import { getOctokit } from "@actions/github";
import { GraphqlResponseError } from "@octokit/graphql";
import { retry } from "@octokit/plugin-retry";
import { throttling } from "@octokit/plugin-throttling";
import Bottleneck from "bottleneck/light.js";
import pRetry from "p-retry";
import { TokenCaller, type TokenSource } from "../git/token.ts";
import { failureIn, namingLimit } from "./answer.ts";
import { statusOf, type Api } from "./api.ts";

export const API_VERSION = "2022-11-28";
const REQUEST_MS = 30_000;
const MOST_WAITS = 6;
const SCARCE_SHARE = 0.2;
const SPARING_MS = 5 * 60_000;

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

export const isOutage = (error: unknown) =>
  (statusOf(error) ?? 0) >= 500 || (error instanceof Error && error.name === "AbortError");

export const isUnauthorised = (error: unknown): boolean => statusOf(error) === 401;

/** An Octokit that renews its token, waits out rate limits, and repeats what is safe to repeat. */
export function createClient({ apiUrl, token, onWait }: ClientOptions): Api {
  const caller = new TokenCaller(token);
  let scarceUntil = 0;

  /** One try, as the plugins see it. */
  const attempts: Plugin = (octokit) => {
    octokit.hook.wrap("request", async (request, options) => {
      if (isDispensable(options) && Date.now() < scarceUntil)
        throw Object.assign(new Error("It was dropped to spare the rate limit."), { request: options });
      const send = async (current: string) => {
        Object.assign(options.headers, { authorization: `token ${current}`, "x-github-api-version": API_VERSION });
        options.request = { ...options.request, signal: AbortSignal.timeout(REQUEST_MS) };
        return request(options);
      };
      const response = await caller
        .call(send, isUnauthorised)
        .catch((error: unknown) => Promise.reject(namingLimit(error)));
      const quota = (name: string) => Number(response.headers[`x-ratelimit-${name}`]);
      if (quota("remaining") < quota("limit") * SCARCE_SHARE) scarceUntil = quota("reset") * 1000;
      const failure = failureIn(response, options);
      if (failure) throw failure;
      return response;
    });
  };

  function onLimit(seconds: number, options: { request?: object }, _: unknown, waits: number): boolean {
    scarceUntil = Date.now() + seconds * 1000 + SPARING_MS;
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

/** A create that failed may have taken effect all the same, so each repeat first looks for what it would make. */
export function createOnce<T>(create: () => Promise<T>, look: () => Promise<T | undefined>): Promise<T> {
  const attempt = async (number: number) => (number > 1 ? await look() : undefined) ?? create();
  return pRetry(attempt, { retries: 3, minTimeout: 500, shouldRetry: ({ error }) => isOutage(error) });
}

export const isUnseenFault = ({ type = "" }: { type?: string }): boolean =>
  ["FORBIDDEN", "NOT_FOUND", "INSUFFICIENT_SCOPES"].includes(type);

/** Whether a GraphQL call failed because the token may not see something, or it does not exist. */
export const isUnseen = (error: unknown): boolean =>
  error instanceof GraphqlResponseError && (error.errors ?? []).some(isUnseenFault);

/** As much of a query's answer as the token may see. */
export const seenOf = <T>(query: Promise<T>): Promise<T | undefined> =>
  query.catch((error: unknown) => {
    if (isUnseen(error)) return (error as { data?: T }).data;
    throw error;
  });
