import pRetry from "p-retry";
import type { Api, Repo } from "./api.ts";
import { COMMENT, type Comment } from "./thread.ts";

export interface Review extends Comment {
  state: string;
  submittedAt: string | null;
}

export interface CodeThread {
  id: string;
  isResolved: boolean;
  path: string;
  line: number | null;
  originalLine: number | null;
  comments: { nodes: Comment[] };
}

/** A pull request with the three places in which people write on it. */
export interface PullThread {
  state: "OPEN" | "MERGED" | "CLOSED";
  mergeable: "MERGEABLE" | "CONFLICTING" | "UNKNOWN";
  isInMergeQueue: boolean;
  baseRefName: string;
  headRef: { target: { oid: string } } | null;
  comments: { nodes: Comment[] };
  reviews: { nodes: Review[] };
  reviewThreads: { nodes: CodeThread[]; pageInfo: { hasNextPage: boolean; endCursor: string | null } };
}

// The branch's own tip, because the pull request's `headRefOid` lags behind a push.
const PULL = `query Pull($owner: String!, $repo: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $repo) { pullRequest(number: $number) {
    state mergeable isInMergeQueue baseRefName headRef { target { oid } }
    comments(last: 100) { nodes { ${COMMENT} } }
    reviews(last: 100) { nodes { state submittedAt ${COMMENT} } }
    reviewThreads(first: 100, after: $after) {
      pageInfo { hasNextPage endCursor }
      nodes { id isResolved path line originalLine comments(last: 30) { nodes { ${COMMENT} } } }
    }
  } }
}`;

const MERGEABLE = `query Mergeable($owner: String!, $repo: String!, $number: Int!) {
  repository(owner: $owner, name: $repo) { pullRequest(number: $number) { mergeable } }
}`;

type Answer = { repository: { pullRequest: PullThread } };

export async function readPull(api: Api, where: Repo & { number: number }): Promise<PullThread> {
  const pull = (await api.graphql<Answer>(PULL, where)).repository.pullRequest;
  for (let page = pull.reviewThreads; page.pageInfo.hasNextPage;) {
    page = (await api.graphql<Answer>(PULL, { ...where, after: page.pageInfo.endCursor })).repository.pullRequest
      .reviewThreads;
    pull.reviewThreads.nodes.push(...page.nodes);
  }
  return pull;
}

class StillComputing extends Error {}

/** GitHub works out whether a pull request conflicts only once it is asked, and takes a few seconds over it. */
export function conflicts(api: Api, where: Repo & { number: number }): Promise<boolean> {
  const ask = async () => {
    const { mergeable } = (await api.graphql<Answer>(MERGEABLE, where)).repository.pullRequest;
    if (mergeable === "UNKNOWN") throw new StillComputing();
    return mergeable === "CONFLICTING";
  };
  return pRetry(ask, {
    retries: 4,
    minTimeout: 500,
    shouldRetry: ({ error }) => error instanceof StillComputing,
  }).catch((error: unknown) => (error instanceof StillComputing ? false : Promise.reject(error)));
}

const REPLY = `mutation Reply($thread: ID!, $body: String!) {
  addPullRequestReviewThreadReply(input: { pullRequestReviewThreadId: $thread, body: $body }) { clientMutationId }
}`;

export const replyInThread = (api: Api, thread: string, body: string): Promise<unknown> =>
  api.graphql(REPLY, { thread, body, request: { retries: 0 } });
