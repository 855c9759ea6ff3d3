import { setTimeout as sleep } from "node:timers/promises";
import { isWatched, verdictOn } from "../../pipeline/follow-up.ts";
import { HOME, type State } from "../../pipeline/state.ts";
import { timestamp } from "../../pipeline/tracker.ts";
import { isApproved, type Work } from "../../pipeline/work.ts";
import { isSameRepo, type Api } from "../api.ts";
import { readChecks } from "../checks.ts";
import { allNodes, NEXT_PAGE, type Page } from "../graphql.ts";
import { trustedAmong } from "../people.ts";
import { conflicts } from "../snapshot/pull.ts";
import { dispatch } from "./dispatch.ts";
import type { ChecksEvent, PullEvent, PushEvent } from "./event-types.ts";
import { findIssueRepo, type IssueRepo } from "./issue-repo.ts";
import { issueOf } from "./pull-events.ts";
import { readConfig, readRecord } from "./stored.ts";

export const NOT_OURS = "The pull request is not Castle's.";

/** The issue's state, if its record says that this pull request is Castle's. */
export async function stateForPull(
  api: Api,
  issueRepo: IssueRepo,
  issue: number,
  pull: number,
): Promise<State | undefined> {
  const { state } = await readRecord(api, issueRepo.repo, issue);
  return state && worksAt(state, issueRepo).some((work) => work.pull?.number === pull) ? state : undefined;
}

const worksAt = (state: State, { pullRepo }: IssueRepo): Work[] =>
  Object.values(state.repos).filter(({ repo }) => (pullRepo ? isSameRepo(pullRepo, repo) : repo === undefined));

const pullsRepo = ({ repo, pullRepo }: IssueRepo) => pullRepo ?? repo;

export async function routePull(api: Api, { kind, issueRepo, issue, pull, at, by }: PullEvent): Promise<string> {
  if (by && !(await trustedAmong(api, issueRepo.repo, (await readConfig(api, issueRepo.repo)).config)(by)))
    return `${by} has no write permission.`;
  const state = await stateForPull(api, issueRepo, issue, pull);
  if (!state) return NOT_OURS;
  // Castle mends neither a failed check nor a conflict while the pull request is in a merge queue.
  const hasFailed = kind === "pull-dequeued" && state.repos[HOME]?.checks?.state === "failed";
  const command = kind === "pull-closed" ? "closed" : hasFailed ? "checks" : "conflict";
  if (
    command === "conflict" &&
    !(state.status === "ready" && (await conflicts(api, { ...pullsRepo(issueRepo), number: pull })))
  )
    return "The pull request has no conflict to resolve.";
  return dispatch(
    api,
    issueRepo,
    { issue, request: `${command}:${issueRepo.pullRepo?.repo ?? ""}${pull}:${at}`, command },
    { at },
  );
}

/** A run costs a minute, so one is started only when the checks have something new to say. */
export async function routeChecks(api: Api, { issueRepo, issue, branch, commit, at }: ChecksEvent): Promise<string> {
  const { state } = await readRecord(api, issueRepo.repo, issue);
  const work = state && worksAt(state, issueRepo).find((each) => each.branch === branch);
  if (!work || !isApproved(state.repos[HOME]) || work.pull?.ended)
    return "No pull request of Castle's waits for these checks.";
  if (commit !== work.head.sha && work.published.includes(commit)) return "These checks are of an earlier commit.";
  // A job that is publishing just now may have looked at the checks a moment too early.
  // A pull request that was parked for a conflict runs checks again once a person has resolved it.
  if (work.pull && isWatched(state) && state.end?.cause !== "conflict") {
    const checks = await readChecks(api, pullsRepo(issueRepo), { ...work, number: work.pull.number, head: commit });
    const verdict = verdictOn(state, { head: commit, checks });
    if (verdict.state === "pending" || JSON.stringify(verdict) === JSON.stringify(state.repos[HOME]?.checks))
      return `The checks are ${verdict.state}, as before.`;
  }
  return dispatch(api, issueRepo, { issue, request: `checks:${commit.slice(0, 7)}:${at}`, command: "checks" }, { at });
}

const OPEN_PULLS = `query OpenPulls($owner: String!, $repo: String!, $base: String!, $after: String) {
  repository(owner: $owner, name: $repo) { pullRequests(states: OPEN, baseRefName: $base, first: 100, after: $after) {
    ${NEXT_PAGE}
    nodes { number body headRefName isInMergeQueue mergeable }
  } }
}`;

type OpenPull = { number: number; body: string; headRefName: string; isInMergeQueue: boolean; mergeable: string };
type Answer = { repository: { pullRequests: Page<OpenPull> } };

const RECOMPUTE_MS = 1500;

/** Wakes the issues whose pull requests conflict now that their base has moved, and all after a force push. */
export async function routeBaseMove(api: Api, { issueRepo, branch, commit, isForced }: PushEvent): Promise<string[]> {
  const readPage = async (after: string | null) =>
    (await api.graphql<Answer>(OPEN_PULLS, { ...issueRepo.repo, base: branch, after })).repository.pullRequests;
  const pulls = await allNodes(readPage);
  const wake = async ({ number, body, headRefName, isInMergeQueue, mergeable }: OpenPull) => {
    const issue = issueOf({ body, head: { ref: headRefName } });
    if (!issue || isInMergeQueue) return [];
    if (!isForced && mergeable !== "CONFLICTING") {
      // Just after a push, "mergeable" may still be the answer for the old base.
      await sleep(RECOMPUTE_MS);
      if (!(await conflicts(api, { ...issueRepo.repo, number }))) return [];
    }
    const home = await findIssueRepo(api, issueRepo, { pull_request: { body } });
    const state = await stateForPull(api, home, issue, number);
    // A job that is publishing just now may have looked at the base a moment too early.
    if (!(isForced ? isApproved(state?.repos[HOME]) : state?.status === "ready")) return [];
    return dispatch(
      api,
      home,
      { issue, request: `base:${commit.slice(0, 7)}`, command: "conflict" },
      { at: timestamp(), isNew: true },
    );
  };
  return (await Promise.all(pulls.map(wake))).flat();
}
