import { option, type Board, type Card } from "./boards.ts";
import { NO_COMMIT, type Repository } from "./repository.ts";
import type { Site, SiteEvent } from "./site.ts";
import { cardView, commentView, issueNodeId, issueView, nodeId, repositoryView, runView, userView } from "./views.ts";

export type Webhook = [event: string, payload: Record<string, any>];

/** The webhook that GitHub sends to the App for something that happened, if it sends one. */
export function webhookFor(site: Site, event: SiteEvent): Webhook | undefined {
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
      if (event.type === "issue") return ["issues", payload];
      return ["issue_comment", { ...payload, comment: commentView(site, issue, event.comment) }];
    }
    case "card":
    case "move": {
      if (event.board.owner !== "acme" || (event.type === "move" && event.payload === "lost")) return undefined;
      const change = event.type === "move" ? { action: "edited", changes: statusChange(event) } : { action: "created" };
      return [
        "projects_v2_item",
        { ...change, projects_v2_item: item(event.board, event.card), ...envelope(event.by) },
      ];
    }
    case "push": {
      const { ref, before, after, by, repository } = event;
      if (!/^refs\/(heads|tags)\//.test(ref)) return undefined;
      const kind = { created: before === NO_COMMIT, deleted: after === NO_COMMIT };
      return ["push", { ref, before, after, ...kind, pusher: { name: by }, ...envelope(by, repository) }];
    }
    case "job": {
      const { run, action } = event;
      if (action !== "completed") return undefined;
      const { id, name, path } = run.workflow;
      const about = { workflow: { id, name, path, state: "active" }, workflow_run: runView(site, run) };
      return ["workflow_run", { action, ...about, ...envelope(run.triggeringActor, run.repository) }];
    }
    default:
      return undefined;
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
