import type { IssueRecord } from "../git/record.ts";
import type { Fault } from "../pipeline/damage.ts";
import { worksOf } from "../pipeline/repos.ts";
import type { Observed } from "../pipeline/tracker.ts";
import { dropUnpublished } from "../workspace/commits.ts";
import type { Repos } from "../workspace/repos.ts";
import { conversationFaults } from "../agent/role/transcript.ts";

/** What is wrong with the record as this job found it. After a merge, only its state still matters. */
export async function faultsOf(record: IssueRecord): Promise<Fault[]> {
  const { faults, state } = record;
  if (faults.some(({ loses }) => loses === "state")) return faults;
  if (state.status === "done") return [];
  return state.checkpoint ? [...faults, ...(await conversationFaults(record, state.checkpoint.transcript))] : faults;
}

/** Keeps a damaged record under another ref, and puts in its place one that a retry can go on from. */
export async function setAsideIfDamaged(repos: Repos, observed: Observed): Promise<void> {
  const { record } = repos;
  const faults = await faultsOf(record);
  if (faults.length === 0) return;
  const keptAs = await record.keepDamaged();
  if (faults.some(({ loses }) => loses === "commits")) {
    if (worksOf(record.state).some(([, { pushed }]) => pushed)) await dropUnpublished(repos);
    else record.apply({ kind: "work-kept", folders: [] });
  }
  record.apply({ kind: "damage-found", faults, keptAs, observed });
}
