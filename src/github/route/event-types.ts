// What a webhook can mean to Castle. `events.ts` parses payloads into these, and `route.ts` acts on them.
import type { EmitterWebhookEvent, EmitterWebhookEventName } from "@octokit/webhooks";
import type { Command, Query } from "../../pipeline/commands.ts";
import type { Words } from "../../pipeline/plain-words.ts";
import type { IssueRepo } from "./issue-repo.ts";

export type Payload<Name extends EmitterWebhookEventName> = EmitterWebhookEvent<Name>["payload"];

export interface IssueEvent {
  issueRepo: IssueRepo;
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
  /** `said` is only what a review implies, which counts on no pull request but Castle's. */
  isImplied?: boolean;
  /** Those that the router answers by itself. */
  queries: Query[];
  /** What its plain words, or those after `/castle`, are for. */
  words?: Words;
  /** Set if it was edited. `name` tells this edit from others. */
  edit?: { name: string; by: string };
  /** It neither opens nor ends with someone else's name. */
  isForCastle?: boolean;
  /** One of its commands is a check or a review. */
  inspects?: boolean;
  /** `issue` is the number of a pull request, whose own record takes the comment. */
  isOnPull?: boolean;
}

/** A comment on a pull request that names no issue. Its branch may, but a comment's webhook leaves that out. */
export type UnmarkedPullCommentEvent = Omit<CommentEvent, "kind" | "issue" | "pull"> & {
  kind: "unmarked-pull-comment";
  pull: number;
};

export interface LabelEvent extends IssueEvent {
  kind: "label";
  by: string;
}

export interface ClosedEvent extends IssueEvent {
  kind: "closed" | "their-pull-closed";
  by: string;
}

export interface PullEvent extends IssueEvent {
  /** `pull-due`: it is about to be merged, so a conflict matters now. */
  kind: "pull-closed" | "pull-due" | "pull-dequeued";
  pull: number;
  /** Who approved it. In a public repository anyone can, so their permission must be checked. */
  by?: string;
}

/** A pull request from this repository is ready for review, at a commit that may be new. */
export interface PullPushedEvent extends IssueEvent {
  kind: "pull-pushed";
  head: string;
  author: string;
}

export interface ChecksEvent extends IssueEvent {
  kind: "checks";
  branch: string;
  commit: string;
}

export interface CardEvent {
  kind: "card";
  item: string;
  by: string;
  at: string;
  /** The id of the field that changed. A card that was only added has none. */
  field?: string;
  /** Column names. GitHub may leave either out. */
  from?: string;
  to?: string;
}

export interface RunEvent extends IssueEvent {
  kind: "run";
  run: { id: string; request: string; cancelled: boolean; title: string; url: string };
}

export interface PushEvent {
  kind: "push";
  issueRepo: IssueRepo;
  branch: string;
  commit: string;
  isForced: boolean;
  mayChangeConfig: boolean;
}

export type Event =
  | CardEvent
  | CommentEvent
  | UnmarkedPullCommentEvent
  | LabelEvent
  | ClosedEvent
  | RunEvent
  | PushEvent
  | PullEvent
  | PullPushedEvent
  | ChecksEvent
  | (IssueEvent & { kind: "unblocked" });
