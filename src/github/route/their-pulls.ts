import type { Config } from "../../config/schema.ts";
import { HOME, isActive } from "../../pipeline/state.ts";
import { pushRequest } from "../../pipeline/their-pull.ts";
import type { Api, Repo } from "../api.ts";
import { trustedAmong } from "../people.ts";
import { dispatch } from "./dispatch.ts";
import type { CommentEvent, PullPushedEvent } from "./event-types.ts";
import { issueRepoNamedIn } from "./issue-repo.ts";
import { issueInBody, issueInBranch } from "./pull-events.ts";
import { readConfig, readRecord } from "./stored.ts";

// A pull request's own record takes checks and reviews, and every other command too unless Castle opened it.

/** Whether an issue's record has this pull request as its own. `branch` is missing for a fork's. */
export async function isCastlesPull(
  api: Api,
  repo: Repo,
  { number, body, branch }: { number: number; body: string; branch?: string },
): Promise<boolean> {
  if (branch === undefined) return false;
  if (issueRepoNamedIn({ pull_request: { body } })) return true;
  const named = issueInBody(body);
  const issue = named ?? issueInBranch(branch);
  const work = issue && issue !== number ? (await readRecord(api, repo, issue)).state?.repos[HOME] : undefined;
  // A pull request is opened a moment before the record has its number.
  return work?.pull?.number === number || (named !== undefined && work?.branch === branch);
}

/** The same comment, as one on the pull request's own record. */
export const onPullItself = ({ pull = 0, issueRepo, ...event }: Omit<CommentEvent, "issue">): CommentEvent => ({
  ...event,
  issueRepo: issueRepo.pullRepo ? { repo: issueRepo.pullRepo, branch: issueRepo.pullsBranch ?? "" } : issueRepo,
  issue: pull,
  isOnPull: true,
});

/** Whether a command on Castle's own pull request also takes up a check or a review of it that did not finish. */
export async function resumesReview(api: Api, { said, issueRepo, pull }: CommentEvent): Promise<boolean> {
  if (!pull || (said.kind !== "retry" && said.kind !== "budget")) return false;
  const { state } = await readRecord(api, issueRepo.pullRepo ?? issueRepo.repo, pull);
  return state?.theirPull?.task !== undefined && state.status !== "done" && !isActive(state);
}

/** Starts the config's `review` for a writer's pull request. */
export async function routePullPush(api: Api, event: PullPushedEvent, known?: Config): Promise<string> {
  const { issueRepo, issue, at, head, author } = event;
  const config = known ?? (await readConfig(api, issueRepo.repo)).config;
  if (config.review === "off") return "The config's `review` is off.";
  if (!(await trustedAmong(api, issueRepo.repo, config)(author))) return `${author} has no write permission.`;
  const { state } = await readRecord(api, issueRepo.repo, issue);
  if (state?.theirPull?.seen === head || state?.repos[HOME]?.head.sha === head) return "Castle has seen this commit.";
  return dispatch(api, issueRepo, { issue, request: pushRequest(head), command: config.review }, { at });
}
