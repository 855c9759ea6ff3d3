import { GitError } from "../git/git.ts";
import { prerequisitesOf } from "../git/history.ts";
import { bundleFile } from "../git/record.ts";
import type { Fault } from "../pipeline/damage.ts";
import { worksOf } from "../pipeline/repos.ts";
import type { Observed } from "../pipeline/tracker.ts";
import { dropUnpublished } from "../workspace/commits.ts";
import type { Repo } from "../workspace/repo.ts";
import type { Repos } from "../workspace/repos.ts";
import { conversationFaults } from "../agent/role/transcript.ts";

/** What is wrong with the record as this job found it. After a merge, only its state still matters. */
export async function faultsOf(repos: Repos): Promise<Fault[]> {
  const { record } = repos;
  const { faults, state } = record;
  if (faults.some(({ loses }) => loses === "state")) return faults;
  if (state.status === "done") return [];
  const ofConversation = state.checkpoint ? await conversationFaults(record, state.checkpoint.transcript) : [];
  return [...faults, ...(await wrongBundles(repos)), ...ofConversation];
}

async function wrongBundles(repos: Repos): Promise<Fault[]> {
  const faults: Fault[] = [];
  for (const folder of repos.record.doubtfulBundles) {
    // An outage or missing access is no damage, and is reported when the work is next opened.
    const repo = await repos.at(folder).catch(() => undefined);
    if (!repo || (await bundleHoldsWork(repos, repo).catch(() => true))) continue;
    const problem = `${bundleFile(folder)} does not hold the work's commit, ${repo.work.head.sha.slice(0, 7)}.`;
    faults.push({ loses: "commits", problem });
  }
  return faults;
}

/** A round that was undone leaves its bundle behind, which holds the work as an earlier commit. */
async function bundleHoldsWork({ record, repository }: Repos, { folder, remote, work }: Repo): Promise<boolean> {
  const bundle = await record.read(bundleFile(folder));
  if (!bundle) return false;
  for (const sha of prerequisitesOf(bundle)) {
    try {
      await remote.fetch(sha);
    } catch (error) {
      // A base that has been purged is dealt with when the work is opened.
      if (error instanceof GitError && error.isMissingCommit && !work.published.includes(sha)) return false;
      throw error;
    }
  }
  await repository.unbundle(bundle);
  return (await repository.objects([work.head.sha]))[0] !== undefined;
}

/** Keeps a damaged record under another ref, and puts in its place one that a retry can go on from. */
export async function setAsideIfDamaged(repos: Repos, observed: Observed): Promise<void> {
  const { record } = repos;
  const faults = await faultsOf(repos);
  if (faults.length === 0) return;
  const keptAs = await record.keepDamaged();
  if (faults.some(({ loses }) => loses === "commits")) {
    if (worksOf(record.state).some(([, { pushed }]) => pushed)) await dropUnpublished(repos);
    else record.apply({ kind: "work-kept", folders: [] });
  }
  record.apply({ kind: "damage-found", faults, keptAs, observed });
}
