import { repoNamed, type Api } from "../api.ts";
import { isUnseen } from "../client.ts";
import { dispatch } from "./dispatch.ts";
import type { IssueEvent } from "./events.ts";
import { readRecord } from "./stored.ts";

const BLOCKING = `query Blocking($owner: String!, $repo: String!, $number: Int!) {
  repository(owner: $owner, name: $repo) { issue(number: $number) { blocking(first: 50) { nodes {
    number closed repository { nameWithOwner defaultBranchRef { name } } blockedBy(first: 50) { nodes { closed } }
  } } } }
}`;

interface Blocked {
  number: number;
  closed: boolean;
  repository: { nameWithOwner: string; defaultBranchRef: { name: string } | null };
  blockedBy: { nodes: ({ closed: boolean } | null)[] };
}

type Answer = { repository: { issue: { blocking: { nodes: (Blocked | null)[] } } | null } | null };

/** Wakes the issues whose last open blocker was this one. */
export async function wakeBlocked(api: Api, { place, issue, at }: IssueEvent): Promise<string[]> {
  const answer = await api.graphql<Answer>(BLOCKING, { ...place.repo, number: issue }).catch((error: unknown) => {
    // It may also block issues in repositories that Castle was not given.
    if (isUnseen(error)) return (error as { data?: Answer }).data;
    throw error;
  });
  const freed = (answer?.repository?.issue?.blocking.nodes ?? []).flatMap((each) => {
    const branch = each?.repository.defaultBranchRef?.name;
    if (!each || !branch || each.closed || each.blockedBy.nodes.some((blocker) => blocker?.closed === false)) return [];
    return { place: { repo: repoNamed(each.repository.nameWithOwner), branch }, issue: each.number, at };
  });
  return Promise.all(freed.map((event) => wakeUnblocked(api, event)));
}

export async function wakeUnblocked(api: Api, { place, issue, at }: IssueEvent): Promise<string> {
  const { state } = await readRecord(api, place.repo, issue);
  if (state?.end?.cause !== "blocked") return `Issue ${issue} was not waiting for another.`;
  return dispatch(api, place, { issue, request: `unblocked:${at}`, command: "unblocked" }, { at });
}
