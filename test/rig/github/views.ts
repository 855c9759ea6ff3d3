// The meaningful part of each REST and webhook object. The rest is filled in from GitHub's description.
import type { Run } from "../runner/run.ts";
import type { Card } from "./boards.ts";
import { isPull, type Comment, type Issue, type Pull, type Writing } from "./issues.ts";
import { blocking } from "./links.ts";
import type { Repository } from "./repository.ts";
import type { Review, ReviewComment, ReviewThread } from "./reviews.ts";
import { account, APP_BOT, type Site } from "./site.ts";

export const nodeId = (prefix: string, id: number) => `${prefix}_${Buffer.from(`rig:${id}`).toString("base64url")}`;
export const issueNodeId = (issue: Issue) => nodeId(isPull(issue) ? "PR" : "I", issue.id);
export const issueUrl = (site: Site, issue: Issue) =>
  `${site.url}/${issue.repository}/${isPull(issue) ? "pull" : "issues"}/${issue.number}`;
export const commentUrl = (site: Site, issue: Issue, comment: Comment) =>
  `${issueUrl(site, issue)}#issuecomment-${comment.id}`;

export function userView(login: string) {
  const { id, type } = account(login);
  return { login, id, node_id: nodeId("U", id), type };
}

export const repositoryView = (site: Site, repository: Repository) => ({
  id: repository.id,
  node_id: nodeId("R", repository.id),
  name: repository.name,
  full_name: repository.fullName,
  owner: userView(repository.owner),
  private: repository.private,
  visibility: repository.private ? "private" : "public",
  default_branch: repository.defaultBranch,
  has_issues: true,
  created_at: "2020-01-01T00:00:00Z",
  pushed_at: "2020-01-01T00:00:00Z",
  url: `${site.apiUrl}/repos/${repository.fullName}`,
  html_url: `${site.url}/${repository.fullName}`,
  clone_url: `${site.url}/${repository.fullName}.git`,
});

export const appView = (site: Site) => ({
  id: site.app.id,
  client_id: site.app.clientId,
  slug: APP_BOT.replace("[bot]", ""),
  name: "Castle",
  owner: userView("acme"),
  permissions: site.app.permissions,
});

export function labelView(repository: Repository, name: string) {
  const label = repository.label(name);
  return { ...label, node_id: nodeId("LA", label.id) };
}

export const writingView = (text: Writing) => ({
  id: text.id,
  user: userView(text.author),
  author_association: account(text.author).association,
  created_at: text.createdAt,
  updated_at: text.updatedAt,
});

const threadView = (site: Site, issue: Issue) => ({
  ...writingView(issue),
  node_id: issueNodeId(issue),
  number: issue.number,
  title: issue.title,
  body: issue.body || null,
  state: issue.state,
  closed_at: issue.closedAt ?? null,
  locked: false,
  labels: issue.labels.map((name) => labelView(site.repository(issue.repository), name)),
  assignee: null,
  comments: issue.comments.length,
  html_url: issueUrl(site, issue),
});

function dependencySummary(site: Site, issue: Issue) {
  const open = (issues: Issue[]) => issues.filter(({ state }) => state === "open").length;
  const blocked = blocking(site, issue);
  return {
    blocked_by: open(issue.blockedBy),
    blocking: open(blocked),
    total_blocked_by: issue.blockedBy.length,
    total_blocking: blocked.length,
  };
}

export const issueView = (site: Site, issue: Issue) => ({
  ...threadView(site, issue),
  url: `${site.apiUrl}/repos/${issue.repository}/issues/${issue.number}`,
  repository_url: `${site.apiUrl}/repos/${issue.repository}`,
  ...(isPull(issue)
    ? { draft: issue.draft, pull_request: { html_url: issueUrl(site, issue), merged_at: issue.merge?.at ?? null } }
    : { issue_dependencies_summary: dependencySummary(site, issue) }),
});

export function pullView(site: Site, pull: Pull) {
  const repo = repositoryView(site, site.repository(pull.repository));
  const end = (ref: string, sha: string) => ({ ref, sha, label: `${repo.owner.login}:${ref}`, repo, user: repo.owner });
  const { owner, pushedAt, isDeleted } = pull.fork ?? {};
  const fork = owner && {
    ...repo,
    id: repo.id + 1e6,
    full_name: `${owner}/${repo.name}`,
    owner: userView(owner),
    fork: true,
    pushed_at: pushedAt,
  };
  return {
    ...threadView(site, pull),
    url: `${repo.url}/pulls/${pull.number}`,
    draft: pull.draft,
    merged: !!pull.merge,
    merged_at: pull.merge?.at ?? null,
    merged_by: pull.merge ? userView(pull.merge.by) : null,
    merge_commit_sha: pull.merge?.sha ?? null,
    requested_reviewers: pull.requestedReviewers.map(userView),
    requested_teams: pull.requestedTeams.map((slug) => ({ slug, name: slug })),
    head: {
      ...end(pull.head, pull.headSha),
      ...(fork && { label: `${owner}:${pull.head}`, repo: isDeleted ? null : fork, user: fork.owner }),
    },
    base: end(pull.base, pull.baseSha),
  };
}

export const commentView = (site: Site, issue: Issue, comment: Comment) => ({
  ...writingView(comment),
  node_id: nodeId("IC", comment.id),
  body: comment.body,
  html_url: commentUrl(site, issue, comment),
  issue_url: `${site.apiUrl}/repos/${issue.repository}/issues/${issue.number}`,
  performed_via_github_app: comment.author === APP_BOT ? appView(site) : null,
});

export const reviewUrl = (site: Site, pull: Pull, { id }: Review) => `${issueUrl(site, pull)}#pullrequestreview-${id}`;
export const reviewCommentUrl = (site: Site, pull: Pull, { id }: ReviewComment) =>
  `${issueUrl(site, pull)}#discussion_r${id}`;

/** As webhooks have it, with the state in lower case. */
export const reviewView = (site: Site, pull: Pull, review: Review) => ({
  ...writingView(review),
  node_id: nodeId("PRR", review.id),
  body: review.body || null,
  state: review.state,
  commit_id: review.commit,
  submitted_at: review.createdAt,
  html_url: reviewUrl(site, pull, review),
});

export const reviewCommentView = (site: Site, pull: Pull, thread: ReviewThread, comment: ReviewComment) => ({
  ...writingView(comment),
  node_id: nodeId("PRRC", comment.id),
  body: comment.body,
  path: thread.path,
  line: thread.line ?? 1,
  original_line: thread.line ?? 1,
  side: "RIGHT",
  subject_type: thread.line ? "line" : "file",
  commit_id: thread.commit,
  original_commit_id: thread.commit,
  pull_request_review_id: comment.review.id,
  ...(comment !== thread.comments[0] && { in_reply_to_id: thread.comments[0]!.id }),
  html_url: reviewCommentUrl(site, pull, comment),
  pull_request_url: `${site.apiUrl}/repos/${pull.repository}/pulls/${pull.number}`,
});

export const cardView = (card: Card) => ({
  id: card.id,
  node_id: nodeId("PVTI", card.id),
  content_type: card.issue ? (isPull(card.issue) ? "PullRequest" : "Issue") : "DraftIssue",
  creator: userView(card.creator),
  created_at: card.createdAt,
  updated_at: card.updatedAt,
  archived_at: card.archived ? card.updatedAt : null,
});

export const runView = (site: Site, run: Run) => ({
  id: run.id,
  // With a `run-name`, GitHub shows it here too, in place of the workflow's name.
  name: run.title,
  display_title: run.title,
  path: run.workflow.path,
  workflow_id: run.workflow.id,
  event: run.event,
  status: run.status,
  conclusion: run.conclusion ?? null,
  run_number: run.number,
  run_attempt: run.attempt,
  head_branch: run.branch,
  head_sha: run.sha,
  head_commit: {
    id: run.sha,
    author: { name: "alice", email: "alice@example.com" },
    committer: { name: "alice", email: "alice@example.com" },
  },
  actor: userView(run.actor),
  triggering_actor: userView(run.triggeringActor),
  created_at: run.createdAt,
  updated_at: run.updatedAt,
  run_started_at: run.createdAt,
  url: `${site.apiUrl}/repos/${run.repository.fullName}/actions/runs/${run.id}`,
  html_url: `${site.url}/${run.repository.fullName}/actions/runs/${run.id}`,
  repository: repositoryView(site, run.repository),
  head_repository: repositoryView(site, run.repository),
});
