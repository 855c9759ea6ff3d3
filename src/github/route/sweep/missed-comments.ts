import type { Config } from "../../../config/schema.ts";
import { commandIn, isCastles, isCommand } from "../../../pipeline/commands.ts";
import { takesReply } from "../../../pipeline/ends.ts";
import { isInspection } from "../../../pipeline/their-pull.ts";
import type { Dispatch } from "../../../pipeline/wake.ts";
import { loginOf } from "../../snapshot/issue.ts";
import type { SweptComment, SweptIssue } from "./issues.ts";

/**
 * The latest comments and reviews that ask for something, whoever wrote them. No event tells the workflow of a review
 * in another repository or on a pull request that conflicts, and it skips plain comments on pull requests.
 */
export function missedComments(
  { number, state, comments, pulls }: SweptIssue,
  since: string,
  config: Config,
): (Dispatch & { requester: string })[] {
  const isAwaited = ({ createdAt }: SweptComment) => takesReply(state.end) && createdAt >= (state.end?.at ?? "");

  function commandOf(said: SweptComment, form: string): string | undefined {
    const typed = commandIn(said.body, config);
    if (typed?.kind === "say") return isAwaited(said) ? "reply" : undefined;
    if (typed) return isCommand(typed) && !isInspection(typed) ? typed.kind : undefined;
    // Only a job can tell whom a comment is for, and it lists those that it passes over.
    const isPassedOver = state.passedOver?.some(({ id }) => id === `${form}:${said.fullDatabaseId}`);
    const isReply = form === "comment" && config.steering !== "commands" && !isPassedOver;
    return isReply && isAwaited(said) ? "reply" : undefined;
  }

  function wake(form: string, said: SweptComment, command = commandOf(said, form)) {
    const request = `${form}:${said.fullDatabaseId}`;
    if (!command || said.createdAt < since || isCastles(said.body) || state.consumed.includes(request)) return [];
    return [{ issue: number, request, command, requester: loginOf(said.author) }];
  }

  // A review's comments are written as drafts, and count from when it is submitted.
  const inReviews = pulls
    .flatMap(({ reviews }) => reviews.nodes)
    .flatMap(({ submittedAt: createdAt, comments: inThreads, ...review }) => {
      if (!createdAt || review.state === "DISMISSED") return [];
      return [
        ...wake("review", { ...review, createdAt }, review.state === "CHANGES_REQUESTED" ? "fix" : undefined),
        ...inThreads.nodes.flatMap((said) => wake("thread", { ...said, createdAt })),
      ];
    });
  const inConversations = [...comments, ...pulls.flatMap((pull) => pull.comments.nodes)];
  return [...inConversations.flatMap((said) => wake("comment", said)), ...inReviews];
}
