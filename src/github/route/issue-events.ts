import { isStartLabel } from "../start-label.ts";
import type { ClosedEvent, CommentEvent, LabelEvent, Payload, UnmarkedPullCommentEvent } from "./event-types.ts";
import { isPerson, issueRepoOf } from "./issue-repo.ts";
import { postEvent } from "./posts.ts";
import { issueInBody, needsInput } from "./pull-events.ts";

export function commentEvent(
  payload: Payload<"issue_comment.created" | "issue_comment.edited">,
): CommentEvent | UnmarkedPullCommentEvent | undefined {
  const { comment, issue, repository } = payload;
  const post = postEvent(comment, payload);
  if (!post || (!post.said && (!post.words || issue.state === "closed"))) return undefined;
  const { said = { kind: "reply" } as const } = post;
  const at = post.edit ? comment.updated_at : comment.created_at;
  const event = { ...post, form: "comment", issueRepo: issueRepoOf(repository), at, said } as const;
  if (!issue.pull_request) return { ...event, kind: "comment", issue: issue.number };
  const named = issueInBody(issue.body);
  if (named) return { ...event, kind: "comment", issue: named, pull: issue.number };
  // People's talk on their own pull requests is worth no request.
  const isOwnDiscussion = said.kind === "reply" && isPerson(issue.user) && !needsInput(issue.labels);
  return isOwnDiscussion ? undefined : { ...event, kind: "unmarked-pull-comment", pull: issue.number };
}

export function labelEvent({ label, issue, repository, sender }: Payload<"issues.labeled">): LabelEvent | undefined {
  if (!label || !isStartLabel(label.name) || issue.state === "closed") return undefined;
  return {
    kind: "label",
    issueRepo: issueRepoOf(repository),
    issue: issue.number,
    at: issue.updated_at,
    by: sender.login,
  };
}

export function closedEvent({ issue, repository, sender }: Payload<"issues.closed">): ClosedEvent {
  const at = issue.closed_at ?? issue.updated_at;
  return { kind: "closed", issueRepo: issueRepoOf(repository), issue: issue.number, at, by: sender.login };
}
