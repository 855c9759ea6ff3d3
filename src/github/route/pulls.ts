import { setTimeout as sleep } from "node:timers/promises";
import { isWatched, verdictOn } from "../../pipeline/follow-up.ts";
import { HOME, type State } from "../../pipeline/state.ts";
import { timestamp } from "../../pipeline/tracker.ts";
import { isApproved, type Work } from "../../pipeline/work.ts";
import type { Api } from "../api.ts";
import { readChecks } from "../checks.ts";
import { trustedAmong } from "../people.ts";
import { conflicts } from "../pull-thread.ts";
import { dispatch } from "./dispatch.ts";
import { homeInBody, nameOf, placeAtHome } from "./elsewhere.ts";
import type { PushEvent } from "./events.ts";
import type { Place } from "./place.ts";
import { issueOf, type ChecksEvent, type PullEvent } from "./pull-events.ts";
import { readConfig, readRecord } from "./stored.ts";

export const NOT_OURS = "The pull request is not Castle's.";

/** The issue's state, if its record says that this pull request is Castle's. */
export async function stateBehind(api: Api, place: Place, issue: number, pull: number): Promise<State | undefined> {
  const { state } = await readRecord(api, place.repo, issue);
  return state && worksAt(state, place).some((work) => work.pull?.number === pull) ? state : undefined;
}

const worksAt = (state: State, { on }: Place): Work[] =>
  Object.values(state.repos).filter(({ repo }) => repo?.toLowerCase() === (on && nameOf(on)));

const pullsRepo = ({ repo, on }: Place) => on ?? repo;

export async function routePull(api: Api, { kind, place, issue, pull, at, by }: PullEvent): Promise<string> {
  if (by && !(await trustedAmong(api, place.repo, (await readConfig(api, place.repo)).config)(by)))
    return `${by} has no write permission.`;
  const state = await stateBehind(api, place, issue, pull);
  if (!state) return NOT_OURS;
  // Castle mends neither a failed check nor a conflict while the pull request is in a merge queue.
  const hasFailed = kind === "pull-dequeued" && state.repos[HOME]?.checks?.state === "failed";
  const command = kind === "pull-closed" ? "closed" : hasFailed ? "checks" : "conflict";
  if (
    command === "conflict" &&
    !(state.status === "ready" && (await conflicts(api, { ...pullsRepo(place), number: pull })))
  )
    return "The pull request has no conflict to resolve.";
  return dispatch(api, place, { issue, request: `${command}:${place.on?.repo ?? ""}${pull}:${at}`, command }, { at });
}

/** A run costs a minute, so one is started only when the checks have something new to say. */
export async function routeChecks(api: Api, { place, issue, branch, commit, at }: ChecksEvent): Promise<string> {
  const { state } = await readRecord(api, place.repo, issue);
  const work = state && worksAt(state, place).find((each) => each.branch === branch);
  if (!work || !isApproved(state.repos[HOME]) || work.pull?.ended)
    return "No pull request of Castle's waits for these checks.";
  if (commit !== work.head.sha && work.published.includes(commit)) return "These checks are of an earlier commit.";
  // A job that is publishing just now may have looked at the checks a moment too early.
  // A pull request that was parked for a conflict runs checks again once a person has resolved it.
  if (work.pull && isWatched(state) && state.end?.cause !== "conflict") {
    const checks = await readChecks(api, pullsRepo(place), { ...work, number: work.pull.number, head: commit });
    const verdict = verdictOn(state, { head: commit, checks });
    if (verdict.state === "pending" || JSON.stringify(verdict) === JSON.stringify(state.repos[HOME]?.checks))
      return `The checks are ${verdict.state}, as before.`;
  }
  return dispatch(api, place, { issue, request: `checks:${commit.slice(0, 7)}:${at}`, command: "checks" }, { at });
}

const OPEN_PULLS = `query OpenPulls($owner: String!, $repo: String!, $base: String!, $after: String) {
  repository(owner: $owner, name: $repo) { pullRequests(states: OPEN, baseRefName: $base, first: 100, after: $after) {
    pageInfo { hasNextPage endCursor }
    nodes { number body headRefName isInMergeQueue mergeable }
  } }
}`;

interface Page {
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
  nodes: { number: number; body: string; headRefName: string; isInMergeQueue: boolean; mergeable: string }[];
}

const RECOMPUTE_MS = 1500;

/** Wakes the issues whose pull requests conflict now that their base has moved, and all after a force push. */
export async function routeBaseMove(api: Api, { place, branch, commit, isForced }: PushEvent): Promise<string[]> {
  const pulls: Page["nodes"] = [];
  for (let after: string | null = null, more = true; more;) {
    const answer: { repository: { pullRequests: Page } } = await api.graphql(OPEN_PULLS, {
      ...place.repo,
      base: branch,
      after,
    });
    pulls.push(...answer.repository.pullRequests.nodes);
    ({ endCursor: after, hasNextPage: more } = answer.repository.pullRequests.pageInfo);
  }
  const wake = async ({ number, body, headRefName, isInMergeQueue, mergeable }: (typeof pulls)[number]) => {
    const issue = issueOf({ body, head: { ref: headRefName } });
    if (!issue || isInMergeQueue) return [];
    if (!isForced && mergeable !== "CONFLICTING") {
      // Just after a push, "mergeable" may still be the answer for the old base.
      await sleep(RECOMPUTE_MS);
      if (!(await conflicts(api, { ...place.repo, number }))) return [];
    }
    const home = await placeAtHome(api, place, homeInBody(body));
    const state = await stateBehind(api, home, issue, number);
    // A job that is delivering just now may have looked at the base a moment too early.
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
