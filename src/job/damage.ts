import { afterDamage, type Fault } from "../pipeline/damage.ts";
import { worksOf } from "../pipeline/repos.ts";
import type { Job } from "./job.ts";
import { prune } from "./pulls.ts";
import { conversationFaults } from "./transcript.ts";

/** What is wrong with the record as this job found it. After a merge, only its state still matters. */
export async function faultsOf({ record, state }: Job): Promise<Fault[]> {
  const { faults } = record;
  if (faults.some(({ loses }) => loses === "state")) return faults;
  if (state.status === "done") return [];
  return state.checkpoint ? [...faults, ...(await conversationFaults(record, state.checkpoint.transcript))] : faults;
}

/** Keeps a damaged record under another ref, and puts in its place one that a retry can go on from. */
export async function setAsideIfDamaged(job: Job): Promise<void> {
  const faults = await faultsOf(job);
  if (faults.length === 0) return;
  const keptAs = await job.record.keepDamaged();
  if (faults.some(({ loses }) => loses === "commits")) {
    if (worksOf(job.state).some(([, { pushed }]) => pushed)) await prune(job);
    else job.state.repos = {};
  }
  job.record.state = afterDamage(job.state, faults, keptAs, job.observed, job.config);
}
