import type { PullFacts } from "../../pipeline/their-pull.ts";
import { isSameRepo, type Api } from "../api.ts";
import type { Trusts } from "../people.ts";
import { isCastlesPull } from "../route/their-pulls.ts";
import { loginOf } from "../snapshot/issue.ts";
import type { PullThread } from "../snapshot/pull.ts";
import type { IssueSnapshot } from "../snapshot/snapshot.ts";

/** People on their own pull request talk to each other, so a review that requests changes asks nothing of Castle. */
export function asDiscussion(pull: PullThread): PullThread {
  const nodes = pull.reviews.nodes.map((each) =>
    each.state === "CHANGES_REQUESTED" ? { ...each, state: "COMMENTED" } : each,
  );
  // The snapshot's thread has the same comments.
  return { ...pull, comments: { ...pull.comments, nodes: [] }, reviews: { ...pull.reviews, nodes } };
}

export async function factsOf(api: Api, snapshot: IssueSnapshot, trusts: Trusts): Promise<PullFacts | undefined> {
  const { repo, thread, pull, theirPull } = snapshot;
  if (!pull || !theirPull) return undefined;
  const { isCrossRepository, headRefName, isDraft, forkPushedAt, closingIssuesReferences } = theirPull;
  const branch = isCrossRepository ? undefined : headRefName;
  const author = loginOf(thread.issue.author);
  return {
    head: pull.headRef?.target.oid ?? pull.headRefOid,
    target: pull.baseRefName,
    branch,
    forkPushedAt,
    isDraft,
    writer: (await trusts(author)) ? author : undefined,
    isCastles: await isCastlesPull(api, repo, { number: pull.number, body: thread.issue.body, branch }),
    closes: (closingIssuesReferences?.nodes ?? []).flatMap((issue) => {
      const name = issue?.repository.nameWithOwner;
      return issue ? `${isSameRepo(repo, name) ? "" : name}#${issue.number}` : [];
    }),
  };
}
