import type { Api, Repo } from "../api.ts";
import { allNodes, NEXT_PAGE, type Page } from "../graphql.ts";
import { readUntil } from "../read-until.ts";
import { COMMENT, type Comment, type LastPage } from "./issue.ts";

export interface Review extends Comment {
  state: string;
  submittedAt: string | null;
}

export interface ThreadComment extends Comment {
  diffHunk: string;
  pullRequestReview: { state: string } | null;
}

export interface CodeThread {
  id: string;
  isResolved: boolean;
  path: string;
  line: number | null;
  originalLine: number | null;
  startLine: number | null;
  originalStartLine: number | null;
  diffSide: "LEFT" | "RIGHT";
  startDiffSide: "LEFT" | "RIGHT" | null;
  isOutdated: boolean;
  comments: LastPage<ThreadComment>;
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
  comments: LastPage;
  reviews: LastPage<Review>;
  reviewThreads: Page<CodeThread>;
}

// The branch's own tip, because the pull request's `headRefOid` lags behind a push.
const MERGEABILITY = "mergeable headRefOid headRef { target { oid } }";

const LISTS = { comments: COMMENT, reviews: `state submittedAt ${COMMENT}` };
const pageOf = (list: keyof typeof LISTS, from = "") =>
  `${list}(last: 100 ${from}) { pageInfo { hasPreviousPage startCursor } nodes { ${LISTS[list]} } }`;
const inThread = (count: number, from = "") =>
  `comments(last: ${count} ${from}) { pageInfo { hasPreviousPage startCursor } nodes { ${COMMENT} diffHunk pullRequestReview { state } } }`;
const threadsFrom = (from = "") => `reviewThreads(first: 100 ${from}) {
  ${NEXT_PAGE}
  nodes { id isResolved isOutdated path line originalLine startLine originalStartLine diffSide startDiffSide ${inThread(30)} }
}`;

/** Fields of a pull request: the first page of everything. */
export const PULL = `id number state isInMergeQueue mergeCommit { oid } baseRefName baseRef { target { oid } }
  ${MERGEABILITY}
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
  return completePull(api, where, (await api.graphql<Answer>(onPull("Pull", PULL), where)).repository.pullRequest);
}

/** Adds the pages that `PULL` leaves out. */
export async function completePull(api: Api, { owner, repo }: Repo, pull: PullThread): Promise<PullThread> {
  const more = async (fields: string, cursor: string | null) => {
    const query = onPull("MoreOnPull", fields, "$cursor: String");
    return (await api.graphql<Answer>(query, { owner, repo, number: pull.number, cursor })).repository.pullRequest;
  };
  const readThreads = async (cursor: string | null) =>
    (await more(threadsFrom("after: $cursor"), cursor)).reviewThreads;
  pull.reviewThreads.nodes = await allNodes(readThreads, pull.reviewThreads);
  for (const list of ["comments", "reviews"] as const)
    await addEarlier(pull[list], async (cursor) => (await more(pageOf(list, "before: $cursor"), cursor))[list]);
  for (const { id, comments } of pull.reviewThreads.nodes)
    await addEarlier(
      comments,
      async (cursor) => (await api.graphql<{ node: CodeThread }>(EARLIER_IN_THREAD, { id, cursor })).node.comments,
    );
  return pull;
}

async function addEarlier(all: LastPage, before: (cursor: string | null) => Promise<LastPage>): Promise<void> {
  for (let page = all; page.pageInfo.hasPreviousPage;) {
    page = await before(page.pageInfo.startCursor);
    all.nodes.unshift(...page.nodes);
  }
}

/** Until the pull request has caught up with a push, `mergeable` is the answer for the commit before. */
export const mergeabilityOf = ({ mergeable, headRef, headRefOid }: PullThread): PullThread["mergeable"] =>
  headRef && headRef.target.oid !== headRefOid ? "UNKNOWN" : mergeable;

/** GitHub works out whether a pull request conflicts only once it is asked, and takes a few seconds over it. */
export async function conflicts(api: Api, where: Repo & { number: number }): Promise<boolean> {
  const read = async () =>
    mergeabilityOf((await api.graphql<Answer>(onPull("Mergeable", MERGEABILITY), where)).repository.pullRequest);
  return (await readUntil(read, (mergeable) => mergeable !== "UNKNOWN", [500, 1000, 2000, 4000])) === "CONFLICTING";
}
