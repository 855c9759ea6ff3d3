import type { Api, Repo } from "../api.ts";
import { ISSUE } from "./issue.ts";
import { PULL, type PullThread } from "./pull.ts";

/** What is read of a pull request that has a record of its own, besides what is read of any. */
export interface TheirPullAnswer {
  isDraft: boolean;
  isCrossRepository: boolean;
  headRefName: string;
  closingIssuesReferences: { nodes: ({ number: number; repository: { nameWithOwner: string } } | null)[] } | null;
  /** When anything was last pushed to its fork. A deleted fork has no time. */
  forkPushedAt?: string;
}

/** A pull request has all the fields that are read of an issue. */
export const theirPullQuery = (number: number): string => `query TheirPull($owner: String!, $repo: String!) {
  viewer { login databaseId }
  repository(owner: $owner, name: $repo) {
    issue: pullRequest(number: ${number}) { ${ISSUE} }
    pullRequest(number: ${number}) {
      ${PULL}
      isDraft isCrossRepository headRefName
      closingIssuesReferences(first: 5) { nodes { number repository { nameWithOwner } } }
    }
  }
}`;

export const isTheirPull = <T extends Partial<TheirPullAnswer>>(pull: T): pull is T & TheirPullAnswer =>
  pull.headRefName !== undefined;

/** The time of the push is read after the head, so it covers the push of that head. A job's token may not see the fork itself. */
export async function withFork(api: Api, repo: Repo, pull: PullThread, theirPull: TheirPullAnswer) {
  if (!theirPull.isCrossRepository) return { pull, theirPull };
  const { head } = (await api.rest.pulls.get({ ...repo, pull_number: pull.number })).data;
  return {
    pull: { ...pull, headRef: { target: { oid: pull.headRefOid } } },
    theirPull: { ...theirPull, forkPushedAt: head.repo?.pushed_at ?? undefined },
  };
}
