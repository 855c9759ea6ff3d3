import { CONFIG_PATH } from "../../config/schema.ts";
import { timestamp } from "../../pipeline/tracker.ts";
import { parseRunName, WORKFLOW_FILE } from "../../pipeline/wake.ts";
import { cardEvent, moveEvent } from "./card-events.ts";
import type { Event, Payload, PushEvent, RunEvent } from "./event-types.ts";
import { closedEvent, commentEvent, labelEvent } from "./issue-events.ts";
import { issueRepoOf } from "./issue-repo.ts";
import { issueOfCastleBranch, pullEvent, reviewEvent, statusEvent, suiteEvent, threadEvent } from "./pull-events.ts";

export const WORKFLOW_PATH = `.github/workflows/${WORKFLOW_FILE}`;

/** The webhooks that can matter. */
export const ROUTED = [
  "projects_v2_item.created",
  "projects_v2_item.edited",
  "issue_comment.created",
  "issues.labeled",
  "issues.closed",
  "issue_dependencies.blocked_by_removed",
  "pull_request.closed",
  "pull_request.dequeued",
  "pull_request_review.submitted",
  "pull_request_review_comment.created",
  "check_suite.completed",
  "status",
  "workflow_run.completed",
  "push",
] as const;

type Routed = (typeof ROUTED)[number];

/** GitHub lists a push's commits only up to a limit, which is this low on some hosts. */
const LISTED_COMMITS = 20;

const PARSERS: { [Name in Routed]: (payload: Payload<Name>) => Event | undefined } = {
  "projects_v2_item.created": cardEvent,
  "projects_v2_item.edited": moveEvent,
  "issue_comment.created": commentEvent,
  "issues.labeled": labelEvent,
  "issues.closed": closedEvent,
  "issue_dependencies.blocked_by_removed": ({ blocked_issue: issue, repository }) =>
    issue && { kind: "unblocked", issueRepo: issueRepoOf(repository), issue: issue.number, at: timestamp() },
  "pull_request.closed": (payload) => pullEvent("pull-closed", payload),
  // A merge takes it out of the queue too.
  "pull_request.dequeued": (payload) =>
    payload.pull_request.state === "open" ? pullEvent("pull-dequeued", payload) : undefined,
  "pull_request_review.submitted": reviewEvent,
  "pull_request_review_comment.created": threadEvent,
  "check_suite.completed": suiteEvent,
  status: statusEvent,
  "workflow_run.completed": runEvent,
  push: pushEvent,
};

/** A webhook's name in `ROUTED`, if it is there. */
export const routedAs = (name: string, action: unknown): Routed | undefined =>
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
