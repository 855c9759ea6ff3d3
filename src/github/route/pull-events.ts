import { isCommand } from "../../pipeline/commands.ts";
import type {
  ChecksEvent,
  ClosedEvent,
  CommentEvent,
  Payload,
  PullEvent,
  PullPushedEvent,
  UnmarkedPullCommentEvent,
} from "./event-types.ts";
import { isPerson, issueRepoOf, type IssueRepo } from "./issue-repo.ts";
import { postEvent } from "./posts.ts";

// An event names the issue that it seems to be about. Only that issue's record can confirm it.

export function issueInBody(body: string | null | undefined): number | undefined {
  return Number(/^<!-- castle:issue (?:\S+#)?(\d+) -->/m.exec(body ?? "")?.[1]) || undefined;
}

export const issueInBranch = (branch: string): number | undefined =>
  Number(/(\d+)-[a-z\d][^/]*$/.exec(branch)?.[1]) || undefined;

/** A pull request that someone opened by hand on Castle's branch has no marker. */
export const issueOf = ({ body, head }: { body: string | null; head: { ref: string } }) =>
  issueInBody(body) ?? (/castle/i.test(head.ref) ? issueInBranch(head.ref) : undefined);

type OnPull = CommentEvent | UnmarkedPullCommentEvent;

const onPull = (issue: number | undefined, event: Omit<UnmarkedPullCommentEvent, "kind">): OnPull =>
  issue ? { ...event, kind: "comment", issue } : { ...event, kind: "unmarked-pull-comment" };

export function reviewEvent(
  payload: Payload<"pull_request_review.submitted" | "pull_request_review.edited">,
): OnPull | PullEvent | undefined {
  const { review, pull_request, repository } = payload;
  const { user, submitted_at: at } = review;
  const [issue, post] = [issueOf(pull_request), postEvent(review, payload)];
  if (!post || !user || !at || pull_request.state !== "open" || (!issue && !post.said)) return undefined;
  // A review's verdict counts once, when it is submitted. Of a bot's, only a request for changes does.
  const state = post.edit || (!isPerson(user) && review.state !== "changes_requested") ? undefined : review.state;
  const { said: typed, words } = post;
  const plain =
    state === "changes_requested"
      ? ({ kind: "fix", guidance: "" } as const)
      : words?.asks && !typed
        ? ({ kind: "reply" } as const)
        : state === "commented"
          ? ({ kind: "remark" } as const)
          : undefined;
  const isCommandToAct = typed && isCommand(typed) && typed.kind !== "say";
  const said = issue && plain?.kind === "fix" && !isCommandToAct ? plain : (typed ?? plain);
  const event = { issueRepo: issueRepoOf(repository), pull: pull_request.number, at, by: user.login };
  if (said) return onPull(issue, { ...post, ...event, form: "review", said, isImplied: said !== typed });
  return issue && state === "approved" ? { ...event, issue, kind: "pull-due" } : undefined;
}

export function threadEvent(
  payload: Payload<"pull_request_review_comment.created" | "pull_request_review_comment.edited">,
): OnPull | undefined {
  const { comment, pull_request, repository } = payload;
  const [issue, post] = [issueOf(pull_request), postEvent(comment, payload)];
  const isQuestion = issue && post?.words?.asks && !post.words.instruction;
  if (!post || !(post.said || isQuestion)) return undefined;
  const { said = { kind: "reply" } as const } = post;
  const at = post.edit ? comment.updated_at : comment.created_at;
  const event = { ...post, issueRepo: issueRepoOf(repository), pull: pull_request.number, at };
  // Only a job can tell whether a plain question in a thread is for Castle.
  return onPull(issue, { ...event, form: "thread", said, isImplied: !post.said });
}

export function pullPushedEvent({
  pull_request: pull,
  repository,
}: Payload<`pull_request.${"opened" | "reopened" | "ready_for_review" | "synchronize"}`>): PullPushedEvent | undefined {
  const { number: issue, head, user, draft, body, updated_at: at } = pull;
  if (draft || !user || head.repo?.full_name !== repository.full_name || issueInBody(body)) return undefined;
  return { kind: "pull-pushed", issueRepo: issueRepoOf(repository), issue, at, head: head.sha, author: user.login };
}

/** Only a record that waits for a person has to hear that its pull request was closed. */
export function theirPullClosedEvent({
  pull_request,
  repository,
  sender,
}: Payload<"pull_request.closed">): ClosedEvent | undefined {
  const { number: issue, updated_at: at, labels } = pull_request;
  const event = { issueRepo: issueRepoOf(repository), issue, at, by: sender.login };
  return needsInput(labels) ? { ...event, kind: "their-pull-closed" } : undefined;
}

export const needsInput = (labels: { name: string }[]): boolean =>
  labels.some(({ name }) => name === "castle:needs-input");

export function pullEvent(
  kind: PullEvent["kind"],
  { pull_request, repository }: Payload<"pull_request.closed" | "pull_request.dequeued">,
): PullEvent | undefined {
  const issue = issueOf(pull_request);
  return issue
    ? { kind, issueRepo: issueRepoOf(repository), issue, pull: pull_request.number, at: pull_request.updated_at }
    : undefined;
}

/** The prefix of Castle's branches is in the config, which is not known here. So the commit's message is checked too. */
export function issueOfCastleBranch(branch: string, message: string): number | undefined {
  const issue = issueInBranch(branch);
  return /castle/i.test(branch) || message.includes(`Refs #${issue}`) ? issue : undefined;
}

function checksEvent(issueRepo: IssueRepo, branches: string[], commit: string, at: string): ChecksEvent | undefined {
  for (const branch of branches) {
    const issue = issueInBranch(branch);
    if (issue) return { kind: "checks", issueRepo, issue, branch, commit, at };
  }
  return undefined;
}

export function suiteEvent({
  check_suite: suite,
  repository,
}: Payload<"check_suite.completed">): ChecksEvent | undefined {
  return checksEvent(issueRepoOf(repository), [suite.head_branch ?? ""], suite.head_sha, suite.updated_at);
}

export function statusEvent(payload: Payload<"status">): ChecksEvent | undefined {
  const { state, sha, branches, updated_at, repository } = payload;
  const tips = branches.filter((branch) => branch.commit.sha === sha).map(({ name }) => name);
  return state === "pending" ? undefined : checksEvent(issueRepoOf(repository), tips, sha, updated_at);
}
