import type { Config } from "../../../config/schema.ts";
import { commandsIn, isCommand } from "../../../pipeline/commands.ts";
import { isInspection } from "../../../pipeline/their-pull.ts";
import type { Dispatch } from "../../../pipeline/wake.ts";
import type { Api, Repo } from "../../api.ts";
import { loginOf, type Actor } from "../../snapshot/issue.ts";
import { COMMENT, type SweptComment } from "./issues.ts";

/** An open pull request, whoever opened it. */
export interface RecentPull {
  number: number;
  updatedAt: string;
  body: string;
  author: Actor;
  isDraft: boolean;
  isCrossRepository: boolean;
  headRefName: string;
  headRefOid: string;
  reviews: { nodes: (SweptComment & { submittedAt: string | null; comments: { nodes: SweptComment[] } })[] };
}

const RECENT = `query RecentPulls($owner: String!, $repo: String!) {
  repository(owner: $owner, name: $repo) {
    pullRequests(states: OPEN, first: 25, orderBy: { field: UPDATED_AT, direction: DESC }) { nodes {
      number updatedAt body author { __typename login } isDraft isCrossRepository headRefName headRefOid
      reviews(last: 5) { nodes { ${COMMENT} submittedAt comments(last: 10) { nodes { ${COMMENT} } } } }
    } }
  }
}`;

export async function readRecentPulls(api: Api, repo: Repo, since: string): Promise<RecentPull[]> {
  const { repository } = await api.graphql<{ repository: { pullRequests: { nodes: RecentPull[] } } }>(RECENT, repo);
  return repository.pullRequests.nodes.filter(({ updatedAt }) => updatedAt >= since);
}

/**
 * The latest commands in reviews and their threads, whoever wrote them. Those start no workflow on a pull request that
 * conflicts or comes from a fork, and the first released workflow passes them over.
 */
export function commandsInReviews(
  { number, reviews }: RecentPull,
  since: string,
  config: Config,
): (Dispatch & { requester: string; inspects: boolean })[] {
  const wake = (form: string, { body, fullDatabaseId, author }: SweptComment) => {
    const commands = commandsIn(body, config).flatMap(({ said }) => (isCommand(said) ? said : []));
    const [first] = commands;
    const request = `${form}:${fullDatabaseId}`;
    const inspects = commands.some(isInspection);
    return first ? { issue: number, request, command: first.kind, requester: loginOf(author), inspects } : [];
  };
  return reviews.nodes
    .filter(({ submittedAt }) => (submittedAt ?? "") >= since)
    .flatMap((review) => [wake("review", review), ...review.comments.nodes.map((said) => wake("thread", said))].flat());
}
