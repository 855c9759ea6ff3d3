import type { Config } from "../../config/schema.ts";
import { commandIn, COMMANDS, saysMore, type Query } from "../../pipeline/commands.ts";
import { takesReply } from "../../pipeline/ends.ts";
import { stageNamed } from "../../pipeline/stages.ts";
import { isActive, newState, type State } from "../../pipeline/state.ts";
import { isInspection, ON_A_PULL } from "../../pipeline/their-pull.ts";
import { inline } from "../../render/escape.ts";
import { statusText } from "../../render/status.ts";
import { found, once, type Api } from "../api.ts";
import { trustedAmong } from "../people.ts";
import { dispatch } from "./dispatch.ts";
import type { CommentEvent, UnmarkedPullCommentEvent } from "./event-types.ts";
import { issueInBranch } from "./pull-events.ts";
import { NOT_OURS, stateForPull } from "./pulls.ts";
import { reply } from "./reply.ts";
import { readConfig, readRecord } from "./stored.ts";
import { onPullItself, resumesReview } from "./their-pulls.ts";

const HELP = [
  "| Comment | What Castle does |",
  "|---|---|",
  ...Object.values(COMMANDS).map(({ usage, does }) => `| \`/castle ${usage}\` | ${does} |`),
].join("\n");

const LONGEST_PROBLEM = 500;

const HINT =
  "Castle acts on a review that requests changes. To have it work on these comments, write `/castle fix` here, or in one thread for that thread alone.";

const SET_ASIDE = "Comment `/castle retry`: Castle keeps the damaged record aside, and offers to start afresh.";

const NOTED =
  "That is part of the task now, but no work is under way. `/castle retry` takes it up, or `/castle fix` once there is a pull request.";

const NOT_A_PULL =
  "That command is for a pull request. Write it there, or comment `/castle run` to have this issue worked on.";

export async function routeUnmarkedPullComment(api: Api, event: UnmarkedPullCommentEvent): Promise<string> {
  const pull = await found(api.rest.pulls.get({ ...event.issueRepo.repo, pull_number: event.pull }));
  return routePullComment(api, { ...event, kind: "comment", issue: (pull && issueInBranch(pull.data.head.ref)) ?? 0 });
}

/** `issue` is the one that the pull request seems to belong to, if any. */
export async function routePullComment(api: Api, event: CommentEvent): Promise<string> {
  const { issueRepo, issue, pull = 0, said, inspects, isImplied } = event;
  const own = onPullItself(event);
  if (isInspection(said)) return routeComment(api, own);
  const state = issue ? await stateForPull(api, issueRepo, issue, pull) : undefined;
  if (!state) return isImplied || issueRepo.pullRepo ? NOT_OURS : routeComment(api, own);
  if (inspects || (await resumesReview(api, event))) await routeComment(api, own);
  return routeComment(api, event, state);
}

/** `pullsIssue` is the state of the issue whose pull request the comment is on. */
export async function routeComment(api: Api, event: CommentEvent, pullsIssue?: State): Promise<string> {
  const { issueRepo, issue, pull, at, by, isOnPull } = event;
  // On an issue, "review the names" is an instruction.
  const words = event.said.kind === "review" && !isOnPull && saysMore(event.said.guidance);
  const said = words ? ({ kind: "say", text: "" } as const) : event.said;
  const request = `${event.form}:${event.id}`;
  const isWords = said.kind === "reply" || said.kind === "say";
  const state = pullsIssue ?? (isWords ? (await readRecord(api, issueRepo.repo, issue)).state : undefined);
  // A running job finds plain comments by itself, so only a parked issue needs waking for one.
  const isUnawaited = isWords && !takesReply(state?.end);
  const needsReceipt =
    said.kind === "say" ? !(state && isActive(state)) : event.isForCastle && !isOnPull && waitsForCommand(state, at);
  if (isUnawaited && !needsReceipt) return "The issue is not waiting for an answer.";
  const { config } = await readConfig(api, issueRepo.repo);
  if (said.kind === "reply" && config.steering === "commands") return "Only commands count in this repository.";
  if (!(await trustedAmong(api, issueRepo.repo, config)(by))) return `${by} has no write permission.`;

  if (said.kind === "remark") return hint(api, event);
  // It may name one of the repository's own stages.
  const isRun = said.kind === "mistake" && stageNamed(said.stage ?? "", config) !== undefined;
  const isQuery = said.kind === "help" || said.kind === "status" || said.kind === "mistake";
  const isMisplaced = isOnPull ? said.kind === "run" || said.kind === "draft" : isInspection(said);
  if ((isQuery && !isRun) || isUnawaited || isMisplaced) {
    const noted = isOnPull ? `That started no work. ${ON_A_PULL}` : isMisplaced ? NOT_A_PULL : NOTED;
    const text = isQuery ? await answer(api, event, said, config) : noted;
    // What is said of an issue stays in its own repository, which fewer people may be able to read.
    const where = issueRepo.pullRepo ? issue : (pull ?? issue);
    // Plain comments may be a discussion, so each person is told only once for each time that the work ends.
    const answered =
      said.kind === "reply" ? { request: `noted:${by}:${state?.end?.at}`, at: state?.end?.at } : { request, at };
    await reply(api, issueRepo.repo, { issue: where, ...answered, text });
    return `Answered ${request}.`;
  }
  const wanted = { issue, request, command: isRun ? "run" : said.kind, requester: by };
  const [outcome] = await Promise.all([dispatch(api, issueRepo, wanted, { at }), acknowledge(api, event)]);
  return outcome;
}

/** Whether the work had ended by this time, unmerged, so that only a command would have a comment read. */
const waitsForCommand = (state: State | undefined, at: string) =>
  !!state && !isActive(state) && !["idle", "done"].includes(state.status) && at >= (state.end?.at ?? "");

/** Says how to have a review's comments acted on, once for each pull request. GitHub wraps a lone reply in a review too, Castle's own and `/castle fix` included. */
async function hint(api: Api, { issueRepo, pull = 0, id }: CommentEvent): Promise<string> {
  const repo = issueRepo.pullRepo ?? issueRepo.repo;
  const review = { ...repo, pull_number: pull, review_id: id, per_page: 100 };
  const { data: comments } = await api.rest.pulls.listCommentsForReview(review);
  const isReply = comments.length > 0 && comments.every(({ in_reply_to_id }) => in_reply_to_id);
  if (isReply || comments.some(({ body }) => commandIn(body))) return "The review needs no hint.";
  await reply(api, repo, { issue: pull, request: "hint", text: HINT });
  return "The review has its hint.";
}

async function answer(
  api: Api,
  { issueRepo, issue, isOnPull }: CommentEvent,
  query: Query,
  config: Config,
): Promise<string> {
  if (query.kind === "mistake") return inline(query.problem.slice(0, LONGEST_PROBLEM));
  if (query.kind === "help") return HELP;
  const { state, problem, damage } = await readRecord(api, issueRepo.repo, issue);
  if (damage) return `${inline(damage)} ${SET_ASIDE}`;
  if (isOnPull && !problem && !state?.theirPull?.task)
    return `Castle has not worked on this pull request. ${ON_A_PULL}`;
  return problem ? inline(problem) : statusText(state ?? newState(issue), config);
}

/** A locked issue takes no reactions, and the command counts all the same. */
async function acknowledge(api: Api, { issueRepo, id, form }: CommentEvent): Promise<void> {
  const reaction = { ...(issueRepo.pullRepo ?? issueRepo.repo), comment_id: id, content: "eyes", ...once() } as const;
  const { createForIssueComment, createForPullRequestReviewComment } = api.rest.reactions;
  if (form !== "review")
    await (form === "thread" ? createForPullRequestReviewComment : createForIssueComment)(reaction).catch(
      () => undefined,
    );
}
