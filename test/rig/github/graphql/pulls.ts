import type { Pull } from "../issues.ts";
import { closedBy, commitsOf, mergeability } from "../merges.ts";
import { diffHunk, position, type Review, type ReviewComment, type ReviewThread } from "../reviews.ts";
import { nodeId, reviewCommentUrl, reviewUrl } from "../views.ts";
import { objectNode, refNode, rollupNode } from "./commits.ts";
import { accountNode, issueNode, repositoryNode, writingFields, type Args, type Node, type Viewer } from "./nodes.ts";

const stateOf = (pull: Pull) => (pull.merge ? "MERGED" : pull.state.toUpperCase());

export function pullNodes(viewer: Viewer, pulls: Pull[], { headRefName, baseRefName, states, labels, orderBy }: Args) {
  const found = pulls
    .filter((pull) => pull.head === (headRefName ?? pull.head) && pull.base === (baseRefName ?? pull.base))
    .filter((pull) => states?.includes(stateOf(pull)) ?? true)
    .filter((pull) => labels?.some((name: string) => pull.labels.includes(name)) ?? true);
  if (orderBy?.field === "UPDATED_AT") found.sort((a, b) => a.updatedAt.localeCompare(b.updatedAt));
  return (orderBy?.direction === "DESC" ? found.reverse() : found).map((pull) => issueNode(viewer, pull));
}

/** What a pull request has beyond an issue. */
export function pullFields(viewer: Viewer, pull: Pull) {
  const { merge } = pull;
  const repository = viewer.site.repository(pull.repository);
  return {
    state: stateOf(pull),
    isDraft: pull.draft,
    merged: !!merge,
    mergedAt: merge?.at,
    mergedBy: () => merge && accountNode(viewer, merge.by),
    mergeCommit: () => merge && objectNode(viewer, repository, merge.sha),
    mergeable: () => mergeability(viewer.site, pull),
    isInMergeQueue: pull.queued,
    isCrossRepository: !!pull.fork,
    headRefName: pull.head,
    headRefOid: pull.headSha,
    headRef: () =>
      pull.fork
        ? !pull.fork.isDeleted
          ? { target: () => objectNode(viewer, repository, pull.headSha) }
          : null
        : refNode(viewer, repository, pull.head),
    ...(!pull.fork && { headRepository: () => repositoryNode(viewer, repository) }),
    closingIssuesReferences: () => closedBy(viewer.site, pull).map((issue) => issueNode(viewer, issue)),
    baseRefName: pull.base,
    baseRefOid: pull.baseSha,
    baseRef: () => refNode(viewer, repository, pull.base),
    statusCheckRollup: () => rollupNode(viewer, repository, pull.headSha),
    commits: async () =>
      (await commitsOf(repository, pull)).map((sha) => ({
        id: `PURC_${sha}`,
        commit: () => objectNode(viewer, repository, sha),
      })),
    reviews: ({ states, author }: Args) =>
      pull.reviews
        .filter(
          (review) =>
            (states?.includes(review.state.toUpperCase()) ?? true) && review.author === (author ?? review.author),
        )
        .map((review) => reviewNode(viewer, pull, review)),
    reviewThreads: () => pull.reviewThreads.map((thread) => threadNode(viewer, pull, thread)),
  };
}

/** Every review, thread and inline comment. */
export const reviewNodes = (viewer: Viewer, pull: Pull) => [
  ...pull.reviews.map((review) => reviewNode(viewer, pull, review)),
  ...pull.reviewThreads.map((thread) => threadNode(viewer, pull, thread)),
  ...inlineComments(viewer, pull),
];

const inlineComments = (viewer: Viewer, pull: Pull, review?: Review) =>
  pull.reviewThreads.flatMap((thread) =>
    thread.comments
      .filter((comment) => !review || comment.review === review)
      .map((comment) => reviewCommentNode(viewer, pull, thread, comment)),
  );

const reviewNode = (viewer: Viewer, pull: Pull, review: Review): Node => ({
  __typename: "PullRequestReview",
  id: nodeId("PRR", review.id),
  ...writingFields(viewer, review),
  url: reviewUrl(viewer.site, pull, review),
  state: review.state.toUpperCase(),
  submittedAt: review.createdAt,
  isMinimized: false,
  commit: () => objectNode(viewer, viewer.site.repository(pull.repository), review.commit),
  comments: () => inlineComments(viewer, pull, review),
  pullRequest: () => issueNode(viewer, pull),
});

function placeFields(viewer: Viewer, pull: Pull, thread: ReviewThread) {
  let now: ReturnType<typeof position> | undefined;
  const current = () => (now ??= position(viewer.site, pull, thread));
  const outdated = async () => (await current()).outdated;
  return {
    path: thread.path,
    line: async () => (await current()).line,
    originalLine: thread.line,
    startLine: async () => {
      const { line } = await current();
      return line && thread.startLine ? line - thread.line! + thread.startLine : null;
    },
    originalStartLine: thread.startLine ?? null,
    subjectType: thread.line ? "LINE" : "FILE",
    outdated,
    isOutdated: outdated,
    pullRequest: () => issueNode(viewer, pull),
  };
}

export const threadNode = (viewer: Viewer, pull: Pull, thread: ReviewThread): Node => ({
  __typename: "PullRequestReviewThread",
  id: nodeId("PRRT", thread.id),
  ...placeFields(viewer, pull, thread),
  diffSide: thread.side ?? "RIGHT",
  startDiffSide: thread.startLine ? (thread.side ?? "RIGHT") : null,
  isResolved: thread.resolved,
  resolvedBy: () => thread.resolvedBy && accountNode(viewer, thread.resolvedBy),
  comments: () => thread.comments.map((comment) => reviewCommentNode(viewer, pull, thread, comment)),
});

export const reviewCommentNode = (viewer: Viewer, pull: Pull, thread: ReviewThread, comment: ReviewComment): Node => ({
  __typename: "PullRequestReviewComment",
  id: nodeId("PRRC", comment.id),
  ...writingFields(viewer, comment),
  ...placeFields(viewer, pull, thread),
  url: reviewCommentUrl(viewer.site, pull, comment),
  diffHunk: () => diffHunk(viewer.site, pull, thread),
  state: "SUBMITTED",
  isMinimized: false,
  replyTo: () => (comment === thread.comments[0] ? null : reviewCommentNode(viewer, pull, thread, thread.comments[0]!)),
  pullRequestReview: () => reviewNode(viewer, pull, comment.review),
});
