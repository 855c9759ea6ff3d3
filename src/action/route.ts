import * as core from "@actions/core";
import { context } from "@actions/github";
import { createClient } from "../github/client.ts";
import { issueRepoNamedIn } from "../github/route/issue-repo.ts";
import { readEvent, routedAs } from "../github/route/events.ts";
import { route } from "../github/route/route.ts";
import { sweep } from "../github/route/sweep/sweep.ts";
import { isInspection } from "../pipeline/their-pull.ts";
import { log, warn } from "./log.ts";

type FromFork = { head?: { repo?: { full_name?: string } | null } };

const info = (line: string) => log("step", line);

/** The step on any event but a dispatch: it stands in for the App, and only dispatches and replies. */
export async function routeEvent(fail: (error: unknown) => void): Promise<void> {
  const { eventName, payload, repo, ref } = context;
  const token = core.getInput("github-token", { required: true });
  const api = createClient({ apiUrl: context.apiUrl, token: async () => token, onWait: warn });
  if (eventName === "schedule") {
    // A schedule runs on the default branch, which its payload does not name.
    await sweep(api, { repo, branch: ref.replace("refs/heads/", "") }, { info, warn, fail });
    return info("The sweep is done.");
  }
  const pull = payload.pull_request as FromFork | undefined;
  if (pull && pull.head?.repo?.full_name !== payload.repository?.full_name)
    return info("The pull request comes from a fork, so this job's token can start nothing. The next sweep can.");
  const event = readEvent(eventName, payload);
  if (issueRepoNamedIn(payload) && !(event?.kind === "comment" && isInspection(event.said)))
    return info("The pull request belongs to another repository's issue, whose sweep looks after it.");
  if (!routedAs(eventName, payload.action)) {
    const name = [eventName, payload.action].filter(Boolean).join(".");
    return warn(`Castle does nothing on ${name}. Take that trigger out of the workflow, or leave it out of this job.`);
  }
  info((await route(eventName, payload, api)) ?? "The event asks nothing of Castle.");
}
