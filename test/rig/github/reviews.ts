import { revise, writing, type Pull, type Writing } from "./issues.ts";
import { refuse } from "./reply.ts";
import type { Site } from "./site.ts";

export interface Review extends Writing {
  state: "changes_requested" | "commented" | "approved";
  commit: string;
}

export interface ReviewComment extends Writing {
  review: Review;
}

export interface ReviewThread {
  id: number;
  path: string;
  /** In `commit`. A thread about a whole file has none. */
  line?: number;
  /** The first of several lines. */
  startLine?: number;
  /** On the left, lines are those of the base. */
  side?: "LEFT";
  commit: string;
  comments: ReviewComment[];
  resolved: boolean;
  resolvedBy?: string;
}

export interface ReviewOptions {
  state?: Review["state"];
  body?: string;
  comments?: { path: string; line?: number; startLine?: number; side?: "LEFT"; body: string }[];
  /** Default: the head. */
  commit?: string;
  by?: string;
}

function addReview(site: Site, pull: Pull, state: Review["state"], body: string, by: string) {
  const review: Review = { ...writing(site, by, body, site.now()), state, commit: pull.headSha };
  pull.reviews.push(review);
  pull.updatedAt = review.createdAt;
  return review;
}

function addToThread(site: Site, thread: ReviewThread, review: Review, body: string) {
  const comment: ReviewComment = { ...writing(site, review.author, body, review.createdAt), review };
  thread.comments.push(comment);
  return comment;
}

function announce(site: Site, pull: Pull, review: Review) {
  const by = review.author;
  site.announce({ type: "review", pull, review, by });
  for (const thread of pull.reviewThreads)
    for (const comment of thread.comments)
      if (comment.review === review) site.announce({ type: "review comment", pull, thread, comment, by });
}

export function submitReview(site: Site, pull: Pull, options: ReviewOptions) {
  const { state = "commented", body = "", comments = [], by = "alice", commit = pull.headSha } = options;
  if (by === pull.author && state !== "commented")
    refuse(422, `Can not ${state === "approved" ? "approve" : "request changes on"} your own pull request`);
  const review = Object.assign(addReview(site, pull, state, body, by), { commit });
  for (const { body, ...place } of comments) {
    const thread: ReviewThread = { id: site.nextId(), ...place, commit, comments: [], resolved: false };
    addToThread(site, thread, review, body);
    pull.reviewThreads.push(thread);
  }
  pull.requestedReviewers = pull.requestedReviewers.filter((login) => login !== by);
  announce(site, pull, review);
  return review;
}

/** Why the API refuses a whole review: it takes comments only on lines that the diff shows, each within one hunk. */
export async function faultOfReview(site: Site, pull: Pull, { commit = pull.headSha, comments = [] }: ReviewOptions) {
  const repository = site.repository(pull.repository);
  if (!(await repository.revisions(`refs/heads/${pull.base}..${pull.headSha}`)).includes(commit))
    return "The commitOID is not part of the pull request";
  const files = (
    await repository.git("-c", "core.quotePath=false", "diff", "-M", `refs/heads/${pull.base}...${commit}`)
  ).split(/^diff --git /m);
  for (const { path, line = 0, startLine } of comments) {
    const diff = files.find((file) => /^\+\+\+ b\/(.*?)\t?$/m.exec(file)?.[1] === path);
    if (!diff) return "Path could not be resolved";
    const hunks = [...diff.matchAll(/^@@ \S+ \+(\d+)(?:,(\d+))? @@/gm)].map(([, from, count = 1]) => [
      +from,
      +from + +count,
    ]);
    const [from] = hunks.find(([start, end]) => start <= line && line < end) ?? [];
    if (from === undefined) return "Line could not be resolved";
    if (startLine >= line) return "Pull request review thread start line must precede the end line.";
    if (startLine < from) return "Pull request review thread start line must be part of the same hunk as the line.";
  }
  return undefined;
}

/** GitHub wraps a lone reply in a review of its own, which has no body. */
export function reply(site: Site, pull: Pull, thread: ReviewThread, body: string, by: string) {
  const comment = addToThread(site, thread, addReview(site, pull, "commented", "", by), body);
  announce(site, pull, comment.review);
  return comment;
}

/** Edits a review's text, or a comment in a thread. */
export function editReview(site: Site, pull: Pull, post: Review | ReviewComment, body: string, by: string) {
  const changes = { body: { from: post.body } };
  revise(site, post, body, by);
  const thread = pull.reviewThreads.find(({ comments }) => comments.includes(post as ReviewComment));
  if (thread) site.announce({ type: "review comment", pull, thread, comment: post as ReviewComment, by, changes });
  else site.announce({ type: "review", pull, review: post as Review, by, changes });
}

/** The hunk that a thread was written on, from its start to the commented line. */
export async function diffHunk(site: Site, pull: Pull, { path, line, side, commit }: ReviewThread) {
  const diff = await site.repository(pull.repository).git("diff", `${pull.baseSha}...${commit}`, "--", path);
  for (const hunk of line ? diff.split(/^(?=@@ )/m).slice(1) : []) {
    const [header, ...lines] = hunk.split("\n");
    let next = Number((side ? /-(\d+)/ : /\+(\d+)/).exec(header)[1]);
    const last = lines.findIndex((text) => [" ", side ? "-" : "+"].includes(text[0]) && next++ === line);
    if (last >= 0) return [header, ...lines.slice(0, last + 1)].join("\n");
  }
  return "";
}

/** Where a thread's line is now. It is outdated, and has no line, once that line has changed. */
export async function position(site: Site, pull: Pull, { path, line, side, commit }: ReviewThread) {
  if (side) return { outdated: false, line };
  const diff = await site.repository(pull.repository).git("diff", "-U0", commit, pull.headSha, "--", path);
  if (!line) return { outdated: diff !== "", line: null };
  let shift = 0;
  for (const [, from, removed = "1", added = "1"] of diff.matchAll(/^@@ -(\d+)(?:,(\d+))? \+\d+(?:,(\d+))? @@/gm)) {
    const [start, count] = [Number(from), Number(removed)];
    if (start <= line && line < start + count) return { outdated: true, line: null };
    if (start < line) shift += Number(added) - count;
  }
  return { outdated: false, line: line + shift };
}

/** One bad name refuses them all. */
export function requestReviewers(site: Site, pull: Pull, users: string[], teams: string[]) {
  const repository = site.repository(pull.repository);
  const logins = users.map((login) => login.toLowerCase());
  if (logins.includes(pull.author)) refuse(422, "Review cannot be requested from pull request author.");
  if (
    !logins.every((login) => repository.collaborators[login]) ||
    !teams.every((slug) => repository.teams.includes(slug))
  )
    refuse(
      422,
      "Reviews may only be requested from collaborators. One or more of the users or teams you specified is not a " +
        `collaborator of the ${repository.fullName} repository.`,
    );
  pull.requestedReviewers = [...new Set([...pull.requestedReviewers, ...logins])];
  pull.requestedTeams = [...new Set([...pull.requestedTeams, ...teams])];
}
