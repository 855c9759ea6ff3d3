import { isTransient, nameOf, repoNamed, statusOf, type Api } from "../api.ts";
import { accessiblePart } from "../graphql.ts";
import { capabilitiesOf } from "../capabilities.ts";
import { dispatch } from "./dispatch.ts";
import type { IssueEvent } from "./event-types.ts";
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
export async function wakeBlocked(api: Api, { issueRepo, issue, at }: IssueEvent): Promise<string[]> {
  if (!(await capabilitiesOf(api)).dependencies) return [];
  // It may also block issues in repositories that Castle was not given.
  const answer = await accessiblePart(api.graphql<Answer>(BLOCKING, { ...issueRepo.repo, number: issue }));
  const freed = (answer?.repository?.issue?.blocking.nodes ?? []).flatMap((each) => {
    const branch = each?.repository.defaultBranchRef?.name;
    if (!each || !branch || each.closed || each.blockedBy.nodes.some((blocker) => blocker?.closed === false)) return [];
    return { issueRepo: { repo: repoNamed(each.repository.nameWithOwner), branch }, issue: each.number, at };
  });
  const wake = (event: IssueEvent) =>
    wakeUnblocked(api, event).catch((error: unknown) => {
      // A workflow's token can read another public repository, but start nothing there. Its own sweep will.
      if (statusOf(error) !== 403 || isTransient(error)) throw error;
      return `The token cannot wake ${nameOf(event.issueRepo.repo)}#${event.issue}.`;
    });
  return Promise.all(freed.map(wake));
}

export async function wakeUnblocked(api: Api, { issueRepo, issue, at }: IssueEvent): Promise<string> {
  const { state } = await readRecord(api, issueRepo.repo, issue);
  if (state?.end?.cause !== "blocked") return `Issue ${issue} was not waiting for another.`;
  return dispatch(api, issueRepo, { issue, request: `unblocked:${at}`, command: "unblocked" }, { at });
}
