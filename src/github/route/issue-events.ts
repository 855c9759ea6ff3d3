import { commandIn, isCastles, type Command, type Query } from "../../pipeline/commands.ts";
import { isStartLabel } from "../start-label.ts";
import type { Payload } from "./events.ts";
import { isPerson, placeOf, type Place } from "./place.ts";
import { issueInBody } from "./pull-events.ts";

export interface IssueEvent {
  place: Place;
  issue: number;
  at: string;
}

export interface CommentEvent extends IssueEvent {
  kind: "comment";
  /** Where it was written: in a conversation, as a review, or in a review's thread. */
  form: "comment" | "review" | "thread";
  /** The pull request that it is on. */
  pull?: number;
  id: number;
  by: string;
  /** `remark` is a review that neither approves nor requests changes. */
  said: Command | Query | { kind: "reply" } | { kind: "remark" };
}

/** A comment on a pull request whose description names no issue. Its branch may, but the webhook leaves that out. */
export type StrayCommentEvent = Omit<CommentEvent, "kind" | "issue" | "pull"> & { kind: "stray-comment"; pull: number };

export interface LabelEvent extends IssueEvent {
  kind: "label";
  by: string;
}

export interface ClosedEvent extends IssueEvent {
  kind: "closed";
  by: string;
}

export function commentEvent({
  comment,
  issue,
  repository,
}: Payload<"issue_comment.created">): CommentEvent | StrayCommentEvent | undefined {
  const { id, body, user, created_at: at } = comment;
  if (!user || !isPerson(user) || isCastles(body)) return undefined;
  const said = commandIn(body) ?? ({ kind: "reply" } as const);
  if (said.kind === "reply" && issue.state === "closed") return undefined;
  const event = { form: "comment", place: placeOf(repository), at, id, by: user.login, said } as const;
  if (!issue.pull_request) return { ...event, kind: "comment", issue: issue.number };
  const named = issueInBody(issue.body);
  if (named) return { ...event, kind: "comment", issue: named, pull: issue.number };
  // People's talk on their own pull requests is worth no request.
  const isTalk = said.kind === "reply" && isPerson(issue.user);
  return isTalk ? undefined : { ...event, kind: "stray-comment", pull: issue.number };
}

export function labelEvent({ label, issue, repository, sender }: Payload<"issues.labeled">): LabelEvent | undefined {
  if (!label || !isStartLabel(label.name) || issue.state === "closed" || !isPerson(sender)) return undefined;
  return { kind: "label", place: placeOf(repository), issue: issue.number, at: issue.updated_at, by: sender.login };
}

export function closedEvent({ issue, repository, sender }: Payload<"issues.closed">): ClosedEvent {
  const at = issue.closed_at ?? issue.updated_at;
  return { kind: "closed", place: placeOf(repository), issue: issue.number, at, by: sender.login };
}
