import { commandIn, isCastles, isCommand } from "../../pipeline/commands.ts";
import type { ChecksEvent, CommentEvent, Payload, PullEvent } from "./event-types.ts";
import { isPerson, issueRepoOf, type IssueRepo } from "./issue-repo.ts";

// An event names the issue that it seems to be about. Only that issue's record can confirm it.

export function issueInBody(body: string | null | undefined): number | undefined {
  return Number(/^<!-- castle:issue (?:\S+#)?(\d+) -->/m.exec(body ?? "")?.[1]) || undefined;
}

export const issueInBranch = (branch: string): number | undefined =>
  Number(/(\d+)-[a-z\d][^/]*$/.exec(branch)?.[1]) || undefined;

/** A pull request that someone opened by hand on Castle's branch has no marker. */
export const issueOf = ({ body, head }: { body: string | null; head: { ref: string } }) =>
  issueInBody(body) ?? (/castle/i.test(head.ref) ? issueInBranch(head.ref) : undefined);

export function reviewEvent(payload: Payload<"pull_request_review.submitted">): CommentEvent | PullEvent | undefined {
  const { review, pull_request, repository } = payload;
  const { id, user, state, submitted_at: at } = review;
  const issue = issueOf(pull_request);
  if (!issue || !user || !at || !isPerson(user) || pull_request.state !== "open") return undefined;
  const plain =
    state === "changes_requested"
      ? ({ kind: "fix", guidance: "" } as const)
      : state === "commented"
        ? ({ kind: "remark" } as const)
        : undefined;
  const typed = commandIn(review.body ?? "");
  const isCommandToAct = typed && isCommand(typed) && typed.kind !== "say";
  const said = plain?.kind === "fix" && !isCommandToAct ? plain : (typed ?? plain);
  const event = { issueRepo: issueRepoOf(repository), issue, pull: pull_request.number, at, by: user.login };
  if (said) return { ...event, kind: "comment", form: "review", id, said };
  return state === "approved" ? { ...event, kind: "pull-due" } : undefined;
}

export function threadEvent(payload: Payload<"pull_request_review_comment.created">): CommentEvent | undefined {
  const { comment, pull_request, repository } = payload;
  const { id, user, body, created_at: at } = comment;
  const [issue, said] = [issueOf(pull_request), commandIn(body)];
  if (!issue || !said || !user || !isPerson(user) || isCastles(body)) return undefined;
  return {
    kind: "comment",
    form: "thread",
    issueRepo: issueRepoOf(repository),
    issue,
    pull: pull_request.number,
    at,
    id,
    by: user.login,
    said,
  };
}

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
