import pRetry from "p-retry";
import type { Api, Repo } from "./api.ts";
import { askPartly, GraphqlFault } from "./graphql.ts";
import { COMMENT, type Comment, type Page } from "./thread.ts";

export interface Review extends Comment {
  state: string;
  submittedAt: string | null;
}

interface CodeThread {
  id: string;
  isResolved: boolean;
  path: string;
  line: number | null;
  originalLine: number | null;
  comments: Page;
}

/** A pull request with the three places in which people write on it. */
export interface PullThread {
  id: string;
  number: number;
  state: "OPEN" | "MERGED" | "CLOSED";
  mergeable: "MERGEABLE" | "CONFLICTING" | "UNKNOWN";
  isInMergeQueue: boolean;
  mergeCommit: { oid: string } | null;
  baseRefName: string;
  baseRef: { target: { oid: string } } | null;
  headRefOid: string;
  headRef: { target: { oid: string } } | null;
  /** Whether any check has reported on the branch's tip, and which the target's classic protection requires. */
  reported: { target: { statusCheckRollup: object | null } | null } | null;
  protection: { refUpdateRule: { requiredStatusCheckContexts: string[] | null } | null } | null;
  comments: Page;
  reviews: Page<Review>;
  reviewThreads: { nodes: CodeThread[]; pageInfo: { hasNextPage: boolean; endCursor: string | null } };
}

// The branch's own tip, because the pull request's `headRefOid` lags behind a push.
const MERGEABILITY = "mergeable headRefOid headRef { target { oid } }";

const LISTS = { comments: COMMENT, reviews: `state submittedAt ${COMMENT}` };
const pageOf = (list: keyof typeof LISTS, from = "") =>
  `${list}(last: 100 ${from}) { pageInfo { hasPreviousPage startCursor } nodes { ${LISTS[list]} } }`;
const inThread = (count: number, from = "") =>
  `comments(last: ${count} ${from}) { pageInfo { hasPreviousPage startCursor } nodes { ${COMMENT} } }`;
const threadsFrom = (from = "") => `reviewThreads(first: 100 ${from}) {
  pageInfo { hasNextPage endCursor }
  nodes { id isResolved path line originalLine ${inThread(30)} }
}`;

/** On a pull request: the first page of everything. */
export const PULL = `id number state isInMergeQueue mergeCommit { oid } baseRefName baseRef { target { oid } }
  ${MERGEABILITY}
  reported: headRef { target { ... on Commit { statusCheckRollup { state } } } }
  protection: baseRef { refUpdateRule { requiredStatusCheckContexts } }
  ${pageOf("comments")} ${pageOf("reviews")} ${threadsFrom()}`;

const EARLIER_IN_THREAD = `query EarlierInThread($id: ID!, $cursor: String) {
  node(id: $id) { ... on PullRequestReviewThread { ${inThread(100, "before: $cursor")} } }
}`;

type Answer = { repository: { pullRequest: PullThread } };

const onPull = (
  name: string,
  fields: string,
  more = "",
) => `query ${name}($owner: String!, $repo: String!, $number: Int! ${more}) {
  repository(owner: $owner, name: $repo) { pullRequest(number: $number) { ${fields} } }
}`;

export async function readPull(api: Api, where: Repo & { number: number }): Promise<PullThread> {
  const { data, faults } = await askPartly<Answer>(api, onPull("Pull", PULL), where);
  const fault = faults.find(({ path }) => !path?.includes("reported") && !path?.includes("protection"));
  if (fault) throw new GraphqlFault(fault);
  return completePull(api, where, data.repository.pullRequest);
}

/** Adds the pages that `PULL` leaves out. */
export async function completePull(api: Api, { owner, repo }: Repo, pull: PullThread): Promise<PullThread> {
  const more = async (fields: string, cursor: string | null) => {
    const query = onPull("MoreOnPull", fields, "$cursor: String");
    return (await api.graphql<Answer>(query, { owner, repo, number: pull.number, cursor })).repository.pullRequest;
  };
  for (let page = pull.reviewThreads; page.pageInfo.hasNextPage;) {
    page = (await more(threadsFrom("after: $cursor"), page.pageInfo.endCursor)).reviewThreads;
    pull.reviewThreads.nodes.push(...page.nodes);
  }
  for (const list of ["comments", "reviews"] as const)
    await addEarlier(pull[list], async (cursor) => (await more(pageOf(list, "before: $cursor"), cursor))[list]);
  for (const { id, comments } of pull.reviewThreads.nodes)
    await addEarlier(
      comments,
      async (cursor) => (await api.graphql<{ node: CodeThread }>(EARLIER_IN_THREAD, { id, cursor })).node.comments,
    );
  return pull;
}

async function addEarlier(all: Page, before: (cursor: string | null) => Promise<Page>): Promise<void> {
  for (let page = all; page.pageInfo.hasPreviousPage;) {
    page = await before(page.pageInfo.startCursor);
    all.nodes.unshift(...page.nodes);
  }
}

/** Until the pull request has caught up with a push, `mergeable` is the answer for the commit before. */
export const mergeabilityOf = ({ mergeable, headRef, headRefOid }: PullThread): PullThread["mergeable"] =>
  headRef && headRef.target.oid !== headRefOid ? "UNKNOWN" : mergeable;

class StillComputing extends Error {}

/** GitHub works out whether a pull request conflicts only once it is asked, and takes a few seconds over it. */
export function conflicts(api: Api, where: Repo & { number: number }): Promise<boolean> {
  const ask = async () => {
    const mergeable = mergeabilityOf(
      (await api.graphql<Answer>(onPull("Mergeable", MERGEABILITY), where)).repository.pullRequest,
    );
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
