import { commandIn, saysMore } from "../../pipeline/commands.ts";
import { awaitsApproval, takesReply } from "../../pipeline/ends.ts";
import { isBot } from "../../pipeline/notices.ts";
import { readWords, type Words } from "../../pipeline/plain-words.ts";
import { stageNamed } from "../../pipeline/stages.ts";
import { isActive, type State } from "../../pipeline/state.ts";
import { isInspection, ON_A_PULL } from "../../pipeline/their-pull.ts";
import { found, once, type Api } from "../api.ts";
import { trustedAmong } from "../people.ts";
import { answerToQuery, answerToWords } from "./answers.ts";
import { dispatch } from "./dispatch.ts";
import type { CommentEvent, UnmarkedPullCommentEvent } from "./event-types.ts";
import { issueInBranch } from "./pull-events.ts";
import { NOT_OURS, stateForPull } from "./pulls.ts";
import { reply } from "./reply.ts";
import { readConfig, readRecord } from "./stored.ts";
import { onPullItself, resumesReview } from "./their-pulls.ts";

const HINT =
  "Castle acts on a review that requests changes. To have it work on these comments, write `/castle fix` here, or in one thread for that thread alone.";

const NOT_YOURS =
  "Castle reads no comment by someone without write permission, whoever edits it. Write the command in one of your own.";

const NOTED = "That started no work, and is read at the next review or fix.";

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
  const { issueRepo, issue, pull, at, by, isOnPull, edit } = event;
  // On an issue, "review the names" is an instruction.
  const guidance = event.said.kind === "review" && !isOnPull && saysMore(event.said.guidance) && event.said.guidance;
  const said = guidance ? ({ kind: "say", text: guidance } as const) : event.said;
  const request = [event.form, event.id, edit?.name].filter(Boolean).join(":");
  const isPlain = said.kind === "reply";
  const words = guidance ? readWords(guidance) : isPlain || said.kind === "say" ? event.words : undefined;
  const state = pullsIssue ?? (words && (await readRecord(api, issueRepo.repo, issue)).state);
  const due = words && dueFor(words, { ...event, said }, state);
  if (due && !due.run && !due.answer && event.queries.length === 0) return "The issue is not waiting for an answer.";
  const { config } = await readConfig(api, issueRepo.repo);
  if (isPlain && config.steering === "commands") return "Only commands count in this repository.";
  const trusts = trustedAmong(api, issueRepo.repo, config);
  const writer = edit?.by ?? by;
  if (!(await trusts(writer))) return `${writer} has no write permission.`;
  // What is said of an issue stays in its own repository, which fewer people may be able to read.
  const where = issueRepo.pullRepo ? issue : (pull ?? issue);
  if (!(await trusts(by))) {
    if (!isPlain) await reply(api, issueRepo.repo, { issue: where, request, at, text: NOT_YOURS });
    return `${by} has no write permission.`;
  }
  if (said.kind === "remark") return hint(api, event);

  // A mistake may name one of the repository's own stages.
  const queries = event.queries.filter((query) => query.kind !== "mistake" || !stageNamed(query.stage ?? "", config));
  const isRun = queries.length < event.queries.length;
  const isMisplaced = isOnPull ? said.kind === "run" || said.kind === "draft" : isInspection(said);
  const answers = await Promise.all(queries.map((query) => answerToQuery(api, event, query, config)));
  if (isOnPull && (isMisplaced || due?.answer))
    answers.push(`${words?.instruction ? NOTED : "That started no work."} ${ON_A_PULL}`);
  else if (isMisplaced) answers.push(NOT_A_PULL);
  else if (words && due?.answer) answers.push(answerToWords(words, state, config));
  if (answers.length > 0 && !isBot(by)) {
    // Plain comments may be a discussion, so each person is told only once for each time that the work ends.
    const topic = `${words?.assents && awaitsApproval(state?.end) ? "agreed" : "noted"}:${by}:${state?.end?.at}`;
    const answered = isPlain ? { request: topic, at: state?.end?.at } : { request, at };
    await reply(api, issueRepo.repo, { issue: where, ...answered, text: [...new Set(answers)].join("\n\n") });
  }

  const isCommand = !isMisplaced && !["help", "status", "mistake"].includes(said.kind);
  if (!isRun && !(due ? due.run : isCommand)) return `Answered ${request}.`;
  const wanted = { issue, request, command: isRun ? "run" : due?.run || said.kind, requester: by };
  return dispatch(api, issueRepo, wanted, { at, where, onStarted: () => acknowledge(api, event) });
}

/** What words with no command call for: a run, an answer from the router, both or neither. */
function dueFor(
  words: Words,
  event: CommentEvent,
  state: State | undefined,
): { run: "ask" | "reply" | false; answer: boolean } {
  const { asks, assents, instruction } = words;
  const { said, form, at, isOnPull, isForCastle } = event;
  const isTyped = said.kind === "say";
  const isHeard = isTyped || form === "comment";
  const isInVain = assents && awaitsApproval(state?.end);
  const isReply = isHeard && takesReply(state?.end) && (assents || instruction !== "") && !isInVain;
  const run = asks && (isTyped || (state && !isOnPull)) ? "ask" : isReply && "reply";
  // A running job finds an instruction by itself, and marks it.
  if (isReply || (instruction && state?.status === "running") || (asks && !instruction && !isInVain))
    return { run, answer: false };
  if (isTyped) return { run, answer: true };
  const isOver = !!state && !isActive(state) && !["idle", "done"].includes(state.status) && at >= (state.end?.at ?? "");
  const wantsMore = assents ? state?.status !== "ready" : instruction !== "";
  return { run, answer: isOver && wantsMore && isForCastle === true && !isOnPull && form !== "thread" };
}

/** Says how to have a review's comments acted on, once for each pull request. GitHub wraps a lone reply in a review too, Castle's own and `/castle fix` included. */
async function hint(api: Api, { issueRepo, pull = 0, id }: CommentEvent): Promise<string> {
  const repo = issueRepo.pullRepo ?? issueRepo.repo;
  const review = { ...repo, pull_number: pull, review_id: id, per_page: 100 };
  const { data: comments } = await api.rest.pulls.listCommentsForReview(review);
  const isReply = comments.length > 0 && comments.every(({ in_reply_to_id }) => in_reply_to_id);
  const isAnswered = comments.length > 0 && comments.every(({ body }) => readWords(body).instruction === "");
  if (isReply || isAnswered || comments.some(({ body }) => commandIn(body))) return "The review needs no hint.";
  await reply(api, repo, { issue: pull, request: "hint", text: HINT });
  return "The review has its hint.";
}

/** 👀 says that a run has started and will act on this comment. A locked issue takes no reactions, and the command counts all the same. */
async function acknowledge(api: Api, { issueRepo, id, form, by, isForCastle, isImplied }: CommentEvent): Promise<void> {
  const reaction = { ...(issueRepo.pullRepo ?? issueRepo.repo), comment_id: id, content: "eyes", ...once() } as const;
  const { createForIssueComment, createForPullRequestReviewComment } = api.rest.reactions;
  if (form !== "review" && isForCastle && !isImplied && !isBot(by))
    await (form === "thread" ? createForPullRequestReviewComment : createForIssueComment)(reaction).catch(
      () => undefined,
    );
}
