import { joinViews, mainFolder, worksOf } from "../../pipeline/repos.ts";
import type { OpenThread, PullView } from "../../pipeline/review.ts";
import { HOME, type State } from "../../pipeline/state.ts";
import type { Observed, Request } from "../../pipeline/tracker.ts";
import { isApproved } from "../../pipeline/work.ts";
import type { Api, Repo } from "../api.ts";
import { readChecks } from "../checks.ts";
import { conflicts, mergeabilityOf, type PullThread } from "../snapshot/pull.ts";

const PULL_STATES = { OPEN: "open", MERGED: "merged", CLOSED: "closed" } as const;

/** One of an issue's pull requests, in its own repository, a submodule or a sibling. */
export interface IssuePull {
  /** Its key in the record's `repos`. */
  folder: string;
  api: Api;
  repo: Repo;
  pull: PullThread;
}

/** The state, checks and conflicts of an issue's pull requests. There is no view while one of them cannot be read. */
export async function observePulls(
  state: State,
  pulls: IssuePull[],
  threads: OpenThread[],
): Promise<Pick<Observed, "pull" | "others" | "view">> {
  // While a stage is at work, checks and conflicts decide nothing.
  const isAtWork = state.status === "running" && state.repos[HOME]?.approvedTree === undefined;
  const entries = pulls.map(async (each) => [each.folder, await viewOf(each, state, threads, isAtWork)] as const);
  const views = Object.fromEntries(await Promise.all(entries));
  const isComplete = worksOf(state).every(([folder, { pull, landed }]) => !pull || landed || folder in views);
  const { [mainFolder(state)]: main, ...others } = Object.fromEntries(
    pulls.map(({ folder, pull }) => [folder, { pull: PULL_STATES[pull.state], commit: pull.mergeCommit?.oid }]),
  );
  return { pull: main?.pull, others, view: isComplete ? joinViews(state, views) : undefined };
}

/** The same for a pull request's own record. Its checks and conflicts matter only to a fix that is asked for. */
export async function observeTheirPull(
  state: State,
  [pull]: IssuePull[],
  threads: OpenThread[],
  requests: Request[],
): Promise<Pick<Observed, "view">> {
  const mayFix = ({ id, command }: Request) =>
    ["fix", "ask", "retry"].includes(command.kind) && !state.consumed.includes(id);
  return { view: pull && (await viewOf(pull, state, threads, !requests.some(mayFix))) };
}

/** Nothing, unless the pull request is open. With `isBrief`, it has no checks. */
async function viewOf(
  issuePull: IssuePull,
  state: State,
  threads: OpenThread[],
  isBrief: boolean,
): Promise<PullView | undefined> {
  const { folder, api, repo, pull } = issuePull;
  const { number, baseRefName: target, isInMergeQueue: inMergeQueue } = pull;
  const head = pull.headRef?.target.oid;
  if (pull.state !== "OPEN" || !head) return undefined;
  const own = threads.filter(({ id }) => pull.reviewThreads.nodes.some((thread) => thread.id === id));
  const mergeable = mergeabilityOf(pull);
  const view = { head, target, threads: own, inMergeQueue, checks: [], conflicts: mergeable === "CONFLICTING" };
  if (isBrief) return view;

  // GitHub takes seconds to say whether a new commit conflicts, but one that builds on its target's tip cannot.
  const work = state.repos[folder];
  const isJustPushed = folder === HOME && state.status === "running" && isApproved(work) && head === work?.head.sha;
  const buildsOnTarget = isJustPushed && pull.baseRef?.target.oid === work.base;
  const [checks, hasConflicts] = await Promise.all([
    readChecks(api, repo, { number, head, base: work?.base ?? pull.baseRef?.target.oid ?? head, target }),
    mergeable === "UNKNOWN" && !buildsOnTarget ? conflicts(api, { ...repo, number }) : view.conflicts,
  ]);
  return { ...view, checks, conflicts: hasConflicts };
}
