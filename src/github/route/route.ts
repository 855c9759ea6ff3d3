import type { Api } from "../api.ts";
import { trustedAmong } from "../people.ts";
import { labelRequest } from "../start-label.ts";
import { wakeBlocked, wakeUnblocked } from "./blockers.ts";
import { routeComment, routePullComment, routeUnmarkedPullComment } from "./comments.ts";
import { dispatch } from "./dispatch.ts";
import type { ClosedEvent, LabelEvent } from "./event-types.ts";
import { findIssueRepo } from "./issue-repo.ts";
import { readEvent } from "./events.ts";
import { routeCard } from "./moves.ts";
import { routeBaseMove, routeChecks, routePull } from "./pulls.ts";
import { wakeQueue } from "./queue.ts";
import { routeRun } from "./runs.ts";
import { readConfig, readRecord } from "./stored.ts";
import { routePullPush } from "./their-pulls.ts";

/**
 * Turns a webhook, or a workflow's event, into dispatches and replies. It is safe to repeat, and worth repeating if
 * it throws. Returns a line for the log, or nothing for an event that `readEvent` drops.
 * A process that routes many events keeps one `recent` for all of them.
 */
export async function route(
  name: string,
  payload: object,
  api: Api,
  recent = new Set<string>(),
): Promise<string | undefined> {
  const parsed = readEvent(name, payload);
  const event =
    parsed && "issueRepo" in parsed
      ? { ...parsed, issueRepo: await findIssueRepo(api, parsed.issueRepo, payload) }
      : parsed;
  switch (event?.kind) {
    case undefined:
      return undefined;
    case "card":
      return routeCard(api, event, recent);
    case "comment":
      return event.pull ? routePullComment(api, event) : routeComment(api, event);
    case "unmarked-pull-comment":
      return routeUnmarkedPullComment(api, event);
    case "label":
      return routeLabel(api, event);
    case "closed":
      return [await routeClosed(api, event), ...(await wakeBlocked(api, event))].join(" ");
    case "their-pull-closed":
      return routeClosed(api, event);
    case "pull-pushed":
      return routePullPush(api, event);
    case "unblocked":
      return wakeUnblocked(api, event);
    case "pull-closed":
    case "pull-due":
    case "pull-dequeued":
      return routePull(api, event);
    case "checks":
      return routeChecks(api, event);
    case "run":
      return routeRun(api, event);
    case "push": {
      const woken = await Promise.all([
        event.mayChangeConfig ? wakeQueue(api, event.issueRepo) : [],
        routeBaseMove(api, event),
      ]);
      return woken.flat().join(" ") || "The push wakes no issue.";
    }
  }
}

async function routeLabel(api: Api, { issueRepo, issue, at, by }: LabelEvent): Promise<string> {
  const { config } = await readConfig(api, issueRepo.repo);
  if (!(await trustedAmong(api, issueRepo.repo, config)(by))) return `${by} has no write permission.`;
  return dispatch(api, issueRepo, { issue, request: labelRequest(at), command: "run", requester: by }, { at });
}

/** A running job sees for itself that its issue was closed. */
async function routeClosed(api: Api, { issueRepo, issue, at, by }: ClosedEvent): Promise<string> {
  const { state } = await readRecord(api, issueRepo.repo, issue);
  if (state?.status !== "queued" && state?.status !== "parked") return "The issue was not waiting.";
  return dispatch(api, issueRepo, { issue, request: `closed:${at}`, command: "closed", requester: by }, { at });
}
