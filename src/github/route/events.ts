import type { EmitterWebhookEventName } from "@octokit/webhooks";
import { CONFIG_PATH } from "../../config/schema.ts";
import { timestamp } from "../../pipeline/tracker.ts";
import { parseRunName, WORKFLOW_FILE } from "../../pipeline/wake.ts";
import type { CardEvent, Event, Payload, PushEvent, RunEvent } from "./event-types.ts";
import { closedEvent, commentEvent, labelEvent } from "./issue-events.ts";
import { isPerson, issueRepoOf } from "./issue-repo.ts";
import {
  issueOfCastleBranch,
  pullEvent,
  pullPushedEvent,
  reviewEvent,
  statusEvent,
  suiteEvent,
  theirPullClosedEvent,
  threadEvent,
} from "./pull-events.ts";

export const WORKFLOW_PATH = `.github/workflows/${WORKFLOW_FILE}`;

/** GitHub lists a push's commits only up to a limit, which is this low on some hosts. */
const LISTED_COMMITS = 20;

/** The webhooks that can matter. */
const PARSERS = {
  "projects_v2_item.created": cardEvent,
  "projects_v2_item.edited": moveEvent,
  "issue_comment.created": commentEvent,
  "issue_comment.edited": commentEvent,
  "issues.labeled": labelEvent,
  "issues.closed": closedEvent,
  "issue_dependencies.blocked_by_removed": ({ blocked_issue: issue, repository }) =>
    issue && { kind: "unblocked", issueRepo: issueRepoOf(repository), issue: issue.number, at: timestamp() },
  "pull_request.opened": pullPushedEvent,
  "pull_request.reopened": pullPushedEvent,
  "pull_request.ready_for_review": pullPushedEvent,
  "pull_request.synchronize": pullPushedEvent,
  "pull_request.closed": (payload) => pullEvent("pull-closed", payload) ?? theirPullClosedEvent(payload),
  // A merge takes it out of the queue too.
  "pull_request.dequeued": (payload) =>
    payload.pull_request.state === "open" ? pullEvent("pull-dequeued", payload) : undefined,
  "pull_request_review.submitted": reviewEvent,
  "pull_request_review.edited": reviewEvent,
  "pull_request_review_comment.created": threadEvent,
  "pull_request_review_comment.edited": threadEvent,
  "check_suite.completed": suiteEvent,
  status: statusEvent,
  "workflow_run.completed": runEvent,
  push: pushEvent,
} satisfies { [Name in EmitterWebhookEventName]?: (payload: Payload<Name>) => Event | undefined };

export const ROUTED = Object.keys(PARSERS) as (keyof typeof PARSERS)[];

/** A webhook's name in `ROUTED`, if it is there. */
export const routedAs = (name: string, action: unknown) =>
  ROUTED.find((each) => each === (typeof action === "string" ? `${name}.${action}` : name));

/** What a webhook means to Castle. Most mean nothing, and that is told here without asking GitHub. */
export function readEvent(name: string, payload: object): Event | undefined {
  const routed = routedAs(name, "action" in payload ? payload.action : undefined);
  return routed && (PARSERS[routed] as (payload: unknown) => Event | undefined)(payload);
}

function runEvent({ workflow_run: run, repository }: Payload<"workflow_run.completed">): RunEvent | undefined {
  const issueRepo = issueRepoOf(repository);
  // Another branch's copy of the workflow may have been changed to say anything.
  const isOurs =
    run.path === WORKFLOW_PATH && run.event === "workflow_dispatch" && run.head_branch === issueRepo.branch;
  const title = run.display_title ?? "";
  const name = isOurs && run.conclusion !== "success" ? parseRunName(title) : undefined;
  if (!name) return undefined;
  const cancelled = run.conclusion === "cancelled";
  const ended = { id: String(run.id), request: name.request, cancelled, title, url: run.html_url };
  return { kind: "run", issueRepo, issue: name.issue, at: run.updated_at, run: ended };
}

function pushEvent(payload: Payload<"push">): PushEvent | undefined {
  const { ref, after, deleted, created, commits, forced, repository } = payload;
  const issueRepo = issueRepoOf(repository);
  const branch = /^refs\/heads\/(.+)/.exec(ref)?.[1];
  if (!branch || deleted) return undefined;
  // No pull request of Castle's goes into a branch that is new, or into another issue's.
  if (branch !== issueRepo.branch && (created || issueOfCastleBranch(branch, commits.at(-1)?.message ?? "")))
    return undefined;
  const isComplete = !forced && commits.length > 0 && commits.length < LISTED_COMMITS;
  // The payload that a workflow gets has no lists of files.
  const touches = ({ added, modified, removed }: (typeof commits)[number]) =>
    [added, modified, removed].some((paths) => paths?.includes(CONFIG_PATH) ?? true);
  return {
    kind: "push",
    issueRepo,
    branch,
    commit: after,
    isForced: forced,
    mayChangeConfig: branch === issueRepo.branch && (!isComplete || commits.some(touches)),
  };
}

export const NO_COLUMN = "No Status";

function cardEvent(payload: Payload<"projects_v2_item.created" | "projects_v2_item.edited">): CardEvent | undefined {
  const { projects_v2_item: item, sender } = payload;
  if (!item.node_id || item.content_type !== "Issue" || item.archived_at || !isPerson(sender)) return undefined;
  return { kind: "card", item: item.node_id, by: sender.login, at: item.updated_at };
}

function moveEvent(payload: Payload<"projects_v2_item.edited">): CardEvent | undefined {
  const card = cardEvent(payload);
  const change = payload.changes && "field_value" in payload.changes && payload.changes.field_value;
  if (!card || !change) return undefined;
  const { field_node_id, field_type = "single_select", field_name = "Status", from, to } = change;
  if (field_type !== "single_select" || field_name !== "Status") return undefined;
  return { ...card, field: field_node_id, from: columnName(from), to: to === null ? NO_COLUMN : columnName(to) };
}

const columnName = (value: unknown) =>
  typeof value === "object" && value !== null && "name" in value ? String(value.name) : undefined;
