import { automate } from "./boards.ts";
import type { Fork } from "./forks.ts";
import { invalid } from "./reply.ts";
import type { Repository } from "./repository.ts";
import type { Review, ReviewThread } from "./reviews.ts";
import { timestamp, type Site } from "./site.ts";

/** Text that someone wrote and others may have edited. */
export interface Writing {
  id: number;
  author: string;
  body: string;
  createdAt: string;
  updatedAt: string;
  /** Oldest first. Empty until the first edit, which also records the original. */
  revisions: { editor: string; at: string; body: string }[];
  reactions: { id: number; by: string; content: string }[];
}

export interface Comment extends Writing {
  minimized: boolean;
}

export type TimelineEvent = { id: number; actor: string; createdAt: string } & (
  | {
      type: "ProjectV2ItemStatusChangedEvent";
      board: number;
      previousStatus: string;
      status: string;
      wasAutomated: boolean;
    }
  | { type: "RenamedTitleEvent"; previousTitle: string; currentTitle: string }
  | { type: "LabeledEvent" | "UnlabeledEvent"; label: { name: string } }
  | { type: "ClosedEvent" | "ReopenedEvent" | "AssignedEvent" | "BaseRefForcePushedEvent" }
);

export interface Issue extends Writing {
  repository: string;
  number: number;
  title: string;
  state: "open" | "closed";
  closedAt?: string;
  comments: Comment[];
  timeline: TimelineEvent[];
  labels: string[];
  /** Closed blockers stay listed. */
  blockedBy: Issue[];
  /** In the order that people gave them. */
  subIssues: Issue[];
  isNotPlanned?: boolean;
}

export interface Pull extends Issue {
  head: string;
  headSha: string;
  /** Where the branch `head` is, if not in this repository. */
  fork?: Fork;
  base: string;
  /** As on GitHub, it catches up with the base branch only when the head moves. */
  baseSha: string;
  draft: boolean;
  merge?: { sha: string; at: string; by: string };
  /** Issues that were linked in the sidebar. */
  linked?: Issue[];
  queued: boolean;
  /** How many more reads find that GitHub is still working out whether it conflicts. */
  unknownReads: number;
  reviews: Review[];
  reviewThreads: ReviewThread[];
  requestedReviewers: string[];
  requestedTeams: string[];
}

export const isPull = (issue: Issue): issue is Pull => "head" in issue;

function limit(resource: string, field: string, text: string | undefined, maximum: number) {
  if ([...(text ?? "")].length <= maximum) return;
  invalid(resource, { field, message: `${field} is too long (maximum is ${maximum} characters)` });
}

export function writing(site: Site, author: string, body: string, at: string): Writing {
  limit("Issue", "body", body, 65_536);
  return { id: site.nextId(), author, body, createdAt: at, updatedAt: at, revisions: [], reactions: [] };
}

type Opening = { title: string; body?: string; author: string };

function thread(site: Site, repository: Repository, { title, body, author }: Opening, at: string): Issue {
  limit("Issue", "title", title, 256);
  const place = { repository: repository.fullName, number: repository.nextNumber };
  const lists = { comments: [], timeline: [], labels: [], blockedBy: [], subIssues: [] };
  return { ...writing(site, author, body ?? "", at), ...place, title, state: "open", ...lists };
}

/** The issue is dated a minute back, so that whatever happens next is later without a wait. */
export function openIssue(site: Site, repository: Repository, opening: Opening & { labels?: string[] }) {
  const issue = thread(site, repository, opening, timestamp(Date.now() - 60_000));
  issue.labels = (opening.labels ?? []).map((name) => repository.label(name).name);
  repository.issues.push(issue);
  site.announce({ type: "issue", action: "opened", issue, by: issue.author });
  return issue;
}

export type PullOpening = Opening & { head: string; base: string; draft?: boolean };

export async function openPull(site: Site, repository: Repository, opening: PullOpening) {
  const { head, base } = opening;
  const refs = await repository.refs();
  const tip = (field: string, branch: string) =>
    refs.get(`refs/heads/${branch}`) ?? invalid("PullRequest", { field, code: "invalid" });
  const [headSha, baseSha] = [tip("head", head), tip("base", base)];
  if ((await repository.git("rev-list", "--count", `${baseSha}..${headSha}`)) === "0")
    invalid("PullRequest", { message: `No commits between ${base} and ${head}` });
  if (repository.pulls.some((pull) => pull.state === "open" && !pull.fork && pull.head === head && pull.base === base))
    invalid("PullRequest", { message: `A pull request already exists for ${repository.owner}:${head}.` });
  return addPull(site, repository, opening, { headSha, baseSha });
}

export function addPull(
  site: Site,
  repository: Repository,
  { head, base, draft = false, ...opening }: PullOpening,
  commits: Pick<Pull, "headSha" | "baseSha" | "fork">,
) {
  const pull: Pull = {
    ...thread(site, repository, opening, site.now()),
    ...{ head, base, ...commits, draft, queued: false, unknownReads: 0 },
    ...{ reviews: [], reviewThreads: [], requestedReviewers: [], requestedTeams: [] },
  };
  repository.pulls.push(pull);
  site.announce({ type: "pull", action: "opened", pull, by: pull.author });
  return pull;
}

export function setDraft(site: Site, pull: Pull, draft: boolean, by: string) {
  if (pull.draft === draft) return;
  Object.assign(pull, { draft, updatedAt: site.now() });
  site.announce({ type: "pull", action: draft ? "draft" : "ready", pull, by });
}

export function revise(site: Site, text: Writing, body: string, editor: string) {
  limit("Issue", "body", body, 65_536);
  const changes = { body: { from: text.body } };
  if (!text.revisions.length) text.revisions.push({ editor: text.author, at: text.createdAt, body: text.body });
  Object.assign(text, { body, updatedAt: site.now() });
  text.revisions.push({ editor, at: text.updatedAt, body });
  return changes;
}

export function editIssue(site: Site, issue: Issue, { title, body }: { title?: string; body?: string }, by: string) {
  limit("Issue", "title", title, 256);
  const changes = body === undefined || body === issue.body ? {} : revise(site, issue, body, by);
  if (title !== undefined && title !== issue.title) {
    const titles = { previousTitle: issue.title, currentTitle: title };
    issue.timeline.push({ ...happening(site, issue, by), type: "RenamedTitleEvent", ...titles });
    Object.assign(changes, { title: { from: issue.title } });
    issue.title = title;
  }
  if (!Object.keys(changes).length) return;
  if (isPull(issue)) site.announce({ type: "pull", action: "edited", pull: issue, by });
  else site.announce({ type: "issue", action: "edited", issue, by, changes });
}

export function setState(site: Site, issue: Issue, state: Issue["state"], by: string) {
  if (issue.state === state) return;
  const closed = state === "closed";
  issue.timeline.push({ ...happening(site, issue, by), type: closed ? "ClosedEvent" : "ReopenedEvent" });
  Object.assign(issue, { state, closedAt: closed ? issue.updatedAt : undefined });
  const action = closed ? "closed" : "reopened";
  if (isPull(issue)) {
    issue.queued = false;
    return site.announce({ type: "pull", action, pull: issue, by });
  }
  site.announce({ type: "issue", action, issue, by });
  if (closed) automate(site, issue, "closed");
}

export function happening(site: Site, issue: Issue, actor: string) {
  issue.updatedAt = site.now();
  return { id: site.nextId(), actor, createdAt: issue.updatedAt };
}

export function addComment(site: Site, issue: Issue, body: string, by: string) {
  if (!body.trim()) invalid("IssueComment", { field: "body", message: "Body cannot be blank" });
  const comment: Comment = { ...writing(site, by, body, site.now()), minimized: false };
  issue.comments.push(comment);
  issue.updatedAt = comment.createdAt;
  site.announce({ type: "comment", action: "created", issue, comment, by });
  return comment;
}

export function editComment(site: Site, issue: Issue, comment: Comment, body: string, by: string) {
  if (body === comment.body) return;
  const changes = revise(site, comment, body, by);
  issue.updatedAt = comment.updatedAt;
  site.announce({ type: "comment", action: "edited", issue, comment, by, changes });
}

export function deleteComment(site: Site, issue: Issue, comment: Comment, by: string) {
  issue.comments = issue.comments.filter((each) => each !== comment);
  issue.updatedAt = site.now();
  site.announce({ type: "comment", action: "deleted", issue, comment, by });
}
