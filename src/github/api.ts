import type { getOctokit } from "@actions/github";

/** A plain Octokit. Probot's and the Action's both fit. */
export type Api = Pick<ReturnType<typeof getOctokit>, "request" | "graphql" | "paginate" | "rest">;

/** Spreads into a REST call's parameters. */
export type Repo = { owner: string; repo: string };

export function repoNamed(fullName: string): Repo {
  const [owner = "", repo = ""] = fullName.split("/");
  return { owner, repo };
}

export const nameOf = ({ owner, repo }: Repo): string => `${owner}/${repo}`;

export const isSameRepo = (repo: Repo, fullName: string | undefined): boolean =>
  nameOf(repo).toLowerCase() === fullName?.toLowerCase();

/** Switches off retries. For a call that creates something: it has no idempotency key, so a retry plugin could make it twice. */
export const once = () => ({ request: { retries: 0 } });

/** The HTTP status of a failed call. Octokit reports a lost connection as 500. */
export const statusOf = (error: unknown): number | undefined =>
  error instanceof Error && "status" in error && typeof error.status === "number" ? error.status : undefined;

/** Whether the same call may well succeed later: an outage or a rate limit. */
export function isTransient(error: unknown): boolean {
  const status = statusOf(error) ?? 0;
  // Only the message tells a rate limit from a missing permission: both are 403.
  return status >= 500 || status === 429 || (error instanceof Error && /\brate limit/i.test(error.message));
}

/** A call's answer, or `undefined` where GitHub answers with one of these statuses. */
export const tolerating = <T>(statuses: number[], call: Promise<T>): Promise<T | undefined> =>
  call.catch((error: unknown) => {
    if (statuses.includes(statusOf(error) ?? 0)) return undefined;
    throw error;
  });

export const found = <T>(call: Promise<T>) => tolerating([404], call);
