import { JOB_PERMISSIONS } from "../../github/preflight.ts";
import { ROUTED } from "../../github/route/events.ts";
import { WEBHOOK_PATH } from "../settings.ts";
import type { Plan } from "./plan.ts";

/** What GitHub is asked to create. It then sends the browser to `redirectUrl`. */
export function manifestOf({ name, url, server, org, board, teams, workflows }: Plan, redirectUrl: string) {
  // GitHub refuses a whole manifest over one event that it does not take there, and this one is not known to be taken.
  const unsent = [!board && "projects_v2_item", "issue_dependencies"];
  const events = new Set(ROUTED.map((routed) => routed.replace(/\..*/, "")));
  return {
    name,
    description: "Turns an issue into a pull request that carries its own proof.",
    url: org ? `${server.serverUrl}/${org}` : url,
    hook_attributes: { url: url + WEBHOOK_PATH, active: true },
    redirect_url: redirectUrl,
    public: false,
    default_events: [...events].filter((event) => !unsent.includes(event)).sort(),
    default_permissions: {
      ...JOB_PERMISSIONS,
      checks: "read",
      statuses: "read",
      metadata: "read",
      ...(board && { organization_projects: "write" }),
      ...(teams && { members: "read" }),
      ...(workflows && { workflows: "write" }),
    },
  };
}

export type Manifest = ReturnType<typeof manifestOf>;
