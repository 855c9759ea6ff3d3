import pRetry from "p-retry";
import type { Api, Repo } from "./api.ts";
import { COMMENT, type Comment, type Page } from "./thread.ts";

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
  headRefOid: string;
  headRef: { target: { oid: string } } | null;
  comments: Page;
  reviews: Page<Review>;
  reviewThreads: { nodes: CodeThread[]; pageInfo: { hasNextPage: boolean; endCursor: string | null } };
}

// The branch's own tip, because the pull request's `headRefOid` lags behind a push.
const MERGEABILITY = "mergeable headRefOid headRef { target { oid } }";

const LISTS = { comments: COMMENT, reviews: `state submittedAt ${COMMENT}` };
const pageOf = (list: keyof typeof LISTS) =>
  `${list}(last: 100, before: $before) { pageInfo { hasPreviousPage startCursor } nodes { ${LISTS[list]} } }`;

const PULL = `query Pull($owner: String!, $repo: String!, $number: Int!, $after: String, $before: String) {
  repository(owner: $owner, name: $repo) { pullRequest(number: $number) {
    state isInMergeQueue baseRefName ${MERGEABILITY} ${pageOf("comments")} ${pageOf("reviews")}
    reviewThreads(first: 100, after: $after) {
      pageInfo { hasNextPage endCursor }
      nodes { id isResolved path line originalLine comments(last: 30) { nodes { ${COMMENT} } } }
    }
  } }
}`;

const MERGEABLE = `query Mergeable($owner: String!, $repo: String!, $number: Int!) {
  repository(owner: $owner, name: $repo) { pullRequest(number: $number) { ${MERGEABILITY} } }
}`;

type Answer = { repository: { pullRequest: PullThread } };

export async function readPull(api: Api, where: Repo & { number: number }): Promise<PullThread> {
  const pull = (await api.graphql<Answer>(PULL, where)).repository.pullRequest;
  for (let page = pull.reviewThreads; page.pageInfo.hasNextPage;) {
    page = (await api.graphql<Answer>(PULL, { ...where, after: page.pageInfo.endCursor })).repository.pullRequest
      .reviewThreads;
    pull.reviewThreads.nodes.push(...page.nodes);
  }
  for (const list of ["comments", "reviews"] as const) {
    const query = `query EarlierOnPull($owner: String!, $repo: String!, $number: Int!, $before: String) {
      repository(owner: $owner, name: $repo) { pullRequest(number: $number) { ${pageOf(list)} } }
    }`;
    const all: Page = pull[list];
    for (let page = all; page.pageInfo.hasPreviousPage;) {
      page = (await api.graphql<Answer>(query, { ...where, before: page.pageInfo.startCursor })).repository.pullRequest[
        list
      ];
      all.nodes.unshift(...page.nodes);
    }
  }
  return pull;
}

/** Until the pull request has caught up with a push, `mergeable` is the answer for the commit before. */
export const mergeabilityOf = ({ mergeable, headRef, headRefOid }: PullThread): PullThread["mergeable"] =>
  headRef && headRef.target.oid !== headRefOid ? "UNKNOWN" : mergeable;

class StillComputing extends Error {}

/** GitHub works out whether a pull request conflicts only once it is asked, and takes a few seconds over it. */
export function conflicts(api: Api, where: Repo & { number: number }): Promise<boolean> {
  const ask = async () => {
    const mergeable = mergeabilityOf((await api.graphql<Answer>(MERGEABLE, where)).repository.pullRequest);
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
