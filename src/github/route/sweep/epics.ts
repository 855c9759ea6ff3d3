import type { Config } from "../../../config/schema.ts";
import type { State } from "../../../pipeline/state.ts";
import { isSteering } from "../../../pipeline/steer-epic.ts";
import type { Dispatch } from "../../../pipeline/wake.ts";
import type { Api, Repo } from "../../api.ts";
import { digestOf, readSubIssues } from "../../snapshot/sub-issues.ts";

/** A run for an epic whose table is out of date. No workflow hears of a sub-issue that is added, or closed by hand. */
export async function missedEpicChange(
  api: Api,
  repo: Repo,
  state: State,
  config: Config,
): Promise<Dispatch | undefined> {
  const { epic, issue } = state;
  if (!epic || !isSteering(state) || state.status === "stopped") return undefined;
  const digest = digestOf(await readSubIssues(api, { repo, epic: issue.number, config }));
  if (digest === digestOf(epic)) return undefined;
  return { issue: issue.number, request: `changed:${digest}:${epic.changedAt}`, command: "epic" };
}
