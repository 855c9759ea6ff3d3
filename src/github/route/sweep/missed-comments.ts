import type { Config } from "../../../config/schema.ts";
import { commandIn, isCastles, isCommand } from "../../../pipeline/commands.ts";
import { editOf } from "../../../pipeline/edits.ts";
import { awaitsApproval, takesReply } from "../../../pipeline/ends.ts";
import { isInspection } from "../../../pipeline/their-pull.ts";
import type { Dispatch } from "../../../pipeline/wake.ts";
import { loginOf } from "../../snapshot/issue.ts";
import { readPost } from "../posts.ts";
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

  function commandOf(post: SweptComment, form: string): string | undefined {
    const typed = commandIn(post.body, config);
    if (typed && isCommand(typed) && typed.kind !== "say") return isInspection(typed) ? undefined : typed.kind;
    const { said, words } = readPost(post.body, { isBot: post.author?.__typename === "Bot" });
    // Only a job can tell whom a comment is for, and it lists those that it passes over.
    const isPassedOver = state.passedOver?.some(({ id }) => id === `${form}:${post.fullDatabaseId}`);
    if (!words || (!said && (config.steering === "commands" || isPassedOver))) return undefined;
    if (words.asks && (said || !state.theirPull)) return "ask";
    const isReply = words.assents ? !awaitsApproval(state.end) : words.instruction !== "";
    return isReply && (said || form === "comment") && isAwaited(post) ? "reply" : undefined;
  }

  function wake(form: string, post: SweptComment, command = commandOf(post, form)) {
    const { fullDatabaseId, body, createdAt, lastEditedAt, author } = post;
    const isEdited = lastEditedAt !== null && lastEditedAt > createdAt && lastEditedAt >= since;
    const request = [form, fullDatabaseId, isEdited && editOf(body)].filter(Boolean).join(":");
    if (!command || (createdAt < since && !isEdited) || isCastles(body) || state.consumed.includes(request)) return [];
    return [{ issue: number, request, command, requester: loginOf(author) }];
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
