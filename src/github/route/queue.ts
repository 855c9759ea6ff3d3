import { current, due } from "../../pipeline/quota.ts";
import { timestamp } from "../../pipeline/tracker.ts";
import { nextRequest } from "../../pipeline/wake.ts";
import type { Api } from "../api.ts";
import { dispatch, runsSince } from "./dispatch.ts";
import type { IssueRepo } from "./issue-repo.ts";
import { readConfig, readQuota } from "./stored.ts";

/** How far back to look for a run that still waits for its runner. */
const WAITING_MS = 3_600_000;

/** Wakes the queued issues that could start now. Returns a line for the log for each. */
export async function wakeQueue(api: Api, issueRepo: IssueRepo, now = new Date()): Promise<string[]> {
  const quota = current(await readQuota(api, issueRepo.repo), now.toISOString());
  if (quota.queue.length === 0) return [];
  const { config, isBroken } = await readConfig(api, issueRepo.repo);
  const ready = isBroken ? [] : due(quota, config);
  if (ready.length === 0) return [];

  // A run that is under way may have read the old config, so only one that has yet to start will do.
  const runs = await runsSince(api, issueRepo.repo, timestamp(now.getTime() - WAITING_MS));
  const waiting = runs.filter(({ status }) => status !== "completed" && status !== "in_progress");
  const outcomes = [];
  for (const { issue, step } of ready) {
    const request = nextRequest(step);
    if (waiting.some((run) => run.issue === issue && run.requestId === request)) continue;
    outcomes.push(await dispatch(api, issueRepo, { issue, request }, { at: timestamp(now.getTime()), isNew: true }));
  }
  return outcomes;
}
