import { isStageId } from "../../pipeline/stages.ts";
import type { State } from "../../pipeline/state.ts";
import { MAX_RESTARTS, PREFLIGHT, requestAfter, runLabel, splitRequest, type Dispatch } from "../../pipeline/wake.ts";
import { mentioning } from "../../render/notices.ts";
import type { Api } from "../api.ts";
import { SOME_WRITER } from "../observe/displaced-runs.ts";
import { dispatch } from "./dispatch.ts";
import type { RunEvent } from "./event-types.ts";
import { reply } from "./reply.ts";
import { readConfig, readRecord } from "./stored.ts";

/** Restarts the work of a run that failed, was cancelled or lost its runner. */
export async function routeRun(api: Api, event: RunEvent): Promise<string> {
  const { state, problem } = await readRecord(api, event.issueRepo.repo, event.issue);
  return problem ?? restartRun(api, event, state);
}

export async function restartRun(
  api: Api,
  { issueRepo, issue, at, run }: RunEvent,
  state: State | undefined,
): Promise<string> {
  const request = requestAfter(run, state);
  if (request) return dispatch(api, issueRepo, { issue, request, ...labelOf(run, state) }, { at });

  // A job reports a mistake in the config itself, without a record.
  if (!hasFailedSilently(run, state) || (await readConfig(api, issueRepo.repo)).isBroken)
    return `Run ${run.id} left nothing to do.`;
  const text =
    "**Castle has given up.** Its runs keep ending before they can record a result. " +
    `[The last one's log](${run.url}) should say why. Put that right, then comment \`/castle retry\`.`;
  await reply(api, issueRepo.repo, {
    issue,
    request: `run:${run.id}`,
    at,
    text: mentioning([state?.requester?.by], text),
  });
  return `Gave up after run ${run.id}, and the issue says so.`;
}

/** A run's inputs cannot be read back. Its name keeps the stage, the command, or a stop's column, but no person. */
function labelOf({ title, request }: RunEvent["run"], state: State | undefined): Partial<Dispatch> {
  const label = runLabel(title);
  if (isStageId(label) || label === PREFLIGHT) return { stage: label };
  if (request.startsWith("move:")) return { command: "stop", stage: label, requester: SOME_WRITER };
  return /^(comment|label):/.test(request) ? { command: label } : { stage: state?.stage };
}

/** The last of the restarts has died too, so no job is left to tell anyone. */
function hasFailedSilently({ id, request, cancelled }: RunEvent["run"], state: State | undefined): boolean {
  const asked = splitRequest(request);
  if (cancelled || asked.repeats < MAX_RESTARTS) return false;
  if (state?.holder) return state.holder.id === id || asked.repeats > MAX_RESTARTS;
  return state?.lastRun?.id !== id && (state?.status === "running" || !state?.consumed.includes(asked.id));
}
