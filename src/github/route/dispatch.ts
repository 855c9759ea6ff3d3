import type { Dispatch } from "../../pipeline/wake.ts";
import { code } from "../../render/escape.ts";
import { mentioning } from "../../render/notices.ts";
import { found, isTransient, nameOf, statusOf, type Api, type Repo } from "../api.ts";
import { createOnce } from "../client.ts";
import { dispatchedRuns, startRun } from "../runs.ts";
import { WORKFLOW_PATH } from "./events.ts";
import type { IssueRepo } from "./issue-repo.ts";
import { reply } from "./reply.ts";

export interface Cause {
  /** When the thing happened that calls for a run. No earlier run can be for it. */
  at: string;
  /** No run for it can exist yet, so the first try need not look for one. */
  isNew?: boolean;
  /** The pull request on which it was asked for, where a failure is told. */
  where?: number;
  onStarted?: () => Promise<void>;
}

/**
 * Starts one run for a request, and says on the issue if it cannot. Returns a line for the log.
 * After an outage it also throws, so that the webhook counts as failed and is delivered again.
 */
export async function dispatch(
  api: Api,
  issueRepo: IssueRepo,
  wanted: Dispatch,
  { at, isNew, where, onStarted }: Cause,
): Promise<string> {
  const { issue, request } = wanted;
  const name = `${request} for ${nameOf(issueRepo.repo)}#${issue}`;

  async function findRun() {
    const runs = await runsSince(api, issueRepo.repo, at);
    return runs.some((run) => run.issue === issue && run.request === request) ? `Found a run of ${name}.` : undefined;
  }
  const create = () => startRun(api, issueRepo.repo, issueRepo.branch, wanted).then(() => `Dispatched ${name}.`);

  try {
    const outcome = (isNew ? undefined : await findRun()) ?? (await createOnce(create, findRun));
    await onStarted?.();
    return outcome;
  } catch (error) {
    if (statusOf(error) === undefined) throw error;
    await reply(api, issueRepo.repo, { issue: where ?? issue, request, at, text: failureText(error, wanted) });
    if (isTransient(error)) throw error;
    return `GitHub refused ${name} with ${statusOf(error)}, and the issue says so.`;
  }
}

/** Castle's runs from this time on. A repository without the workflow has none. */
export const runsSince = async (api: Api, repo: Repo, at: string) => (await found(dispatchedRuns(api, repo, at))) ?? [];

function failureText(error: unknown, { requester }: Dispatch): string {
  const again = requester ? "ask again" : "comment `/castle retry`";
  return mentioning([requester], `**Castle could not start a run.** ${diagnosis(error)} ${again}.`);
}

function diagnosis(error: unknown): string {
  const status = statusOf(error);
  if (isTransient(error)) return `GitHub kept answering ${status}. If nothing starts in the next few minutes,`;
  if (status === 404) return `The default branch has no \`${WORKFLOW_PATH}\`. Add Castle's workflow there, then`;
  if (status !== 422) return `GitHub answered ${status}. Give Castle the permission \`actions: write\`, then`;
  const [said = ""] = error instanceof Error ? error.message.split(" - http") : [];
  const remedy = `Check that \`${WORKFLOW_PATH}\` is enabled and has all of Castle's inputs, then`;
  return `GitHub said: ${code(said.slice(0, 200))}. ${remedy}`;
}
