import { RequestError } from "@octokit/request-error";

type Response = NonNullable<RequestError["response"]>;

interface GraphqlBody {
  data?: unknown;
  errors?: { type?: string; message?: string }[];
}

/** The throttling plugin knows a secondary rate limit only by its name in the message, so this adds the name. */
export function markSecondaryLimit(error: unknown): unknown {
  if (!(error instanceof RequestError) || ![403, 429].includes(error.status)) return error;
  const { status, message, response } = error;
  const isLimit = status === 429 || response?.headers["retry-after"] !== undefined;
  const isKnown = /secondary rate/i.test(message) || response?.headers["x-ratelimit-remaining"] === "0";
  if (isLimit && !isKnown) error.message = `GitHub's secondary rate limit is reached: ${message}`;
  return error;
}

/**
 * The failure that an answer with status 200 hides, as the error that Octokit's plugins know it by. They recognise
 * neither the limit on new content, nor any limit at an Enterprise Server's GraphQL address.
 */
export function errorHiddenIn(response: Response, request: RequestError["request"]): RequestError | undefined {
  const failure = (status: number, message: string) => new RequestError(message, status, { request, response });
  // Octokit hands over a JSON answer that broke off as text.
  if (typeof response.data === "string" && response.headers["content-type"]?.startsWith("application/json"))
    return failure(500, `GitHub's answer to ${response.url} broke off.`);
  if (!request.url.endsWith("/graphql")) return undefined;

  const { data, errors = [] } = (response.data ?? {}) as GraphqlBody;
  const limit = errors.find(
    ({ type = "", message = "" }) => type.startsWith("RATE_LIMIT") || /too quickly/i.test(message),
  );
  if (limit) {
    const kind = response.headers["x-ratelimit-remaining"] === "0" ? "primary" : "secondary";
    return failure(429, `GitHub's ${kind} rate limit is reached: ${limit.message}`);
  }
  const breakdown = data ? undefined : errors.find(({ message }) => message?.startsWith("Something went wrong"));
  return breakdown && failure(500, breakdown.message ?? "");
}
