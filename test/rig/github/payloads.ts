import { option, type Board, type Card } from "./boards.ts";
import { checkView, statusView, suiteView } from "./check-views.ts";
import { isPull } from "./issues.ts";
import { NO_COMMIT, type Repository } from "./repository.ts";
import { ACTIONS_BOT, type Site, type SiteEvent } from "./site.ts";
import {
  cardView,
  commentView,
  issueNodeId,
  issueView,
  labelView,
  nodeId,
  pullView,
  repositoryView,
  reviewCommentView,
  reviewView,
  runView,
  userView,
} from "./views.ts";

export type Webhook = [event: string, payload: Record<string, any>];

const PULL_ACTIONS: Record<string, string> = { ready: "ready_for_review", draft: "converted_to_draft" };

/** The webhooks that GitHub sends to the App for something that happened. */
export function webhooksFor(site: Site, event: SiteEvent): Webhook[] {
  const envelope = (by: string, repository?: Repository) => ({
    sender: userView(by),
    organization: { login: "acme", id: userView("acme").id },
    installation: { id: site.app.installationId, node_id: nodeId("MDIz", site.app.installationId) },
    ...(repository && { repository: repositoryView(site, repository) }),
  });

  switch (event.type) {
    case "issue":
    case "comment": {
      const { action, issue, changes, by } = event;
      const payload = {
        action,
        changes,
        issue: issueView(site, issue),
        ...envelope(by, site.repository(issue.repository)),
      };
      if (event.type === "issue") return [["issues", payload]];
      return [["issue_comment", { ...payload, comment: commentView(site, issue, event.comment) }]];
    }
    case "label": {
      const { action, issue, name, by } = event;
      const repository = site.repository(issue.repository);
      const payload = { action, label: labelView(repository, name), ...envelope(by, repository) };
      if (!isPull(issue)) return [["issues", { ...payload, issue: issueView(site, issue) }]];
      return [["pull_request", { ...payload, number: issue.number, pull_request: pullView(site, issue) }]];
    }
    case "dependency": {
      const { action, blocked, blocking, by } = event;
      const [here, there] = [site.repository(blocked.repository), site.repository(blocking.repository)];
      const both = {
        blocked_issue_id: blocked.id,
        blocked_issue: issueView(site, blocked),
        blocking_issue_id: blocking.id,
        blocking_issue: issueView(site, blocking),
      };
      return [
        { action: `blocked_by_${action}`, blocking_issue_repo: repositoryView(site, there), ...envelope(by, here) },
        { action: `blocking_${action}`, blocked_issue_repo: repositoryView(site, here), ...envelope(by, there) },
      ].map((side) => ["issue_dependencies", { ...both, ...side }]);
    }
    case "pull":
    case "review":
    case "review comment": {
      const { pull, by } = event;
      const about = { pull_request: pullView(site, pull), ...envelope(by, site.repository(pull.repository)) };
      const edit = "changes" in event && { action: "edited", changes: event.changes };
      if (event.type === "review")
        return [
          [
            "pull_request_review",
            { action: "submitted", review: reviewView(site, pull, event.review), ...about, ...edit },
          ],
        ];
      if (event.type === "review comment") {
        const comment = reviewCommentView(site, pull, event.thread, event.comment);
        return [["pull_request_review_comment", { action: "created", comment, ...about, ...edit }]];
      }
      if (event.action === "edited") return [];
      const action = PULL_ACTIONS[event.action] ?? event.action;
      const range = event.before && { before: event.before, after: pull.headSha };
      return [["pull_request", { action, number: pull.number, ...range, ...about }]];
    }
    case "check": {
      const { repository, check } = event;
      return [
        [
          "check_run",
          { action: "completed", check_run: checkView(site, repository, check), ...envelope(ACTIONS_BOT, repository) },
        ],
      ];
    }
    case "suite": {
      const { repository, suite } = event;
      return [
        [
          "check_suite",
          {
            action: "completed",
            check_suite: suiteView(site, repository, suite),
            ...envelope(ACTIONS_BOT, repository),
          },
        ],
      ];
    }
    case "status": {
      const { repository, status, branches } = event;
      return [["status", { ...statusView(repository, status, branches), ...envelope(status.creator, repository) }]];
    }
    case "card":
    case "move": {
      if (event.board.owner !== "acme" || (event.type === "move" && event.payload === "lost")) return [];
      const change = event.type === "move" ? { action: "edited", changes: statusChange(event) } : { action: "created" };
      return [
        ["projects_v2_item", { ...change, projects_v2_item: item(event.board, event.card), ...envelope(event.by) }],
      ];
    }
    case "push": {
      const { ref, before, after, by, forced, repository } = event;
      if (!/^refs\/(heads|tags)\//.test(ref)) return [];
      const kind = { created: before === NO_COMMIT, deleted: after === NO_COMMIT, forced };
      return [["push", { ref, before, after, ...kind, pusher: { name: by }, ...envelope(by, repository) }]];
    }
    case "job": {
      const { run, action } = event;
      if (action !== "completed") return [];
      const { id, name, path } = run.workflow;
      const about = { workflow: { id, name, path, state: "active" }, workflow_run: runView(site, run) };
      return [["workflow_run", { action, ...about, ...envelope(run.triggeringActor, run.repository) }]];
    }
    default:
      return [];
  }
}

const item = (board: Board, card: Card) => ({
  ...cardView(card),
  project_node_id: nodeId("PVT", board.id),
  content_node_id: card.issue ? issueNodeId(card.issue) : nodeId("DI", card.id),
});

function statusChange({ board, from, to, payload }: Extract<SiteEvent, { type: "move" }>) {
  const field = { field_node_id: nodeId("PVTSSF", board.id), field_type: "single_select" };
  if (payload === "bare") return { field_value: field };
  const named = { ...field, field_name: "Status", project_number: board.number };
  // GitHub sends `from: null` for a first status, but its own description does not allow that.
  return { field_value: { ...named, from: from && option(board, from), to: option(board, to) } };
}
