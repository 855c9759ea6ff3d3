import { isWatched, verdictOn } from "../../../pipeline/follow-up.ts";
import { joinViews } from "../../../pipeline/repos.ts";
import type { PullView } from "../../../pipeline/review.ts";
import { HOME, type State } from "../../../pipeline/state.ts";
import { nextRequest, type Dispatch } from "../../../pipeline/wake.ts";
import type { Api } from "../../api.ts";
import { readChecks } from "../../checks.ts";
import { conflicts } from "../../snapshot/pull.ts";
import type { SweptIssue, SweptPull } from "./issues.ts";

// Each request names the thing that was found, so that finding it again starts no second run.

/** At most this long passes between a job's last read of the target branch and the end that it records. */
const DELIVERY_MS = 60_000;

type MissedEvent = Omit<Dispatch, "issue">;

/** What has happened to an issue that no run is working on, and that its record has yet to learn. */
export async function* missedEvents(
  api: Api,
  { state, closedAt, isBlocked, pulls }: SweptIssue,
): AsyncGenerator<MissedEvent> {
  for (const pull of pulls)
    if (pull.state !== "OPEN") yield { request: `closed:${idOf(pull)}:${pull.closedAt}`, command: "closed" };
  if (state.status === "running") yield { request: nextRequest(state.step), stage: state.stage };
  if (closedAt) {
    if (state.status === "queued" || state.status === "parked")
      yield { request: `closed:${closedAt}`, command: "closed" };
    return;
  }
  if (state.status === "parked" && state.end?.cause === "blocked" && !isBlocked)
    yield { request: `unblocked:${state.end.at}`, command: "unblocked" };
  const open = pulls.filter((pull) => pull.state === "OPEN");
  if (isWatched(state) && open.length > 0) yield* missedPullEvents(api, state, open);
}

const idOf = ({ work, repo, number }: SweptPull) => `${work.repo ? repo.repo : ""}${number}`;

/** An issue's pull requests are judged as one. */
async function* missedPullEvents(api: Api, state: State, pulls: SweptPull[]): AsyncGenerator<MissedEvent> {
  const commits = pulls.map(({ headRefOid }) => headRefOid.slice(0, 7)).join("+");
  for (const pull of state.suspended ? [] : pulls) {
    const at = pull.rewrites.nodes[0]?.createdAt;
    if (at && Date.parse(at) >= Date.parse(state.end?.at ?? "") - DELIVERY_MS)
      yield { request: `rewritten:${idOf(pull)}:${at}`, command: "conflict" };
  }
  for (const pull of pulls) {
    const { repo, number, mergeable } = pull;
    if (!(mergeable === "UNKNOWN" ? await conflicts(api, { ...repo, number }) : mergeable === "CONFLICTING")) continue;
    if (state.status === "ready" && !state.suspended && !pull.isInMergeQueue)
      yield { request: `conflict:${idOf(pull)}:${commits}`, command: "conflict" };
    return;
  }
  if (state.end?.cause === "conflict") yield { request: `resolved:${commits}`, command: "checks" };

  const known = state.repos[HOME]?.checks;
  const isGreen = pulls.every(({ statusCheckRollup }) => (statusCheckRollup?.state ?? "SUCCESS") === "SUCCESS");
  if (isGreen && known?.state === "passed" && known.names.length === 0) return;
  const views = await Promise.all(pulls.map(async (pull) => [pull.folder, await viewOf(api, pull)] as const));
  const view = joinViews(state, Object.fromEntries(views));
  const verdict = view && verdictOn(state, view);
  if (verdict && verdict.state !== "pending" && JSON.stringify(verdict) !== JSON.stringify(known))
    yield { request: `checks:${commits}:${known?.state ?? "pending"}-${verdict.state}`, command: "checks" };
}

async function viewOf(api: Api, pull: SweptPull): Promise<PullView> {
  const { repo, work, number, headRefOid: head, baseRefName: target, isInMergeQueue: inMergeQueue } = pull;
  const checks = await readChecks(api, repo, { number, head, target, base: work.base });
  return { head, target, checks, threads: [], conflicts: false, inMergeQueue };
}
