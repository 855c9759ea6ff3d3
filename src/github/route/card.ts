import { CONFIG_PATH } from "../../config/schema.ts";
import { repoNamed, type Api } from "../api.ts";
import { accessiblePart } from "../graphql.ts";
import { writersFrom, writersSelection } from "../people.ts";
import type { IssueRepo } from "./issue-repo.ts";
import { issueOf } from "./pull-events.ts";

/** An open issue's card as it is now, with its repository's config. */
export interface Card {
  issueRepo: IssueRepo;
  issue: number;
  boardUrl: string;
  status?: { column: string; at: string; field: string };
  configText?: string;
  /** Someone else's pull request for the issue, which is open or was when the card moved. */
  competingPull?: number;
  /** The mover, if they are certain to have write permission. */
  writers: string[];
}

const queryFor = (mover: string) => `query MovedCard($item: ID!) {
  node(id: $item) { ... on ProjectV2Item {
    isArchived
    project { url }
    status: fieldValueByName(name: "Status") { ... on ProjectV2ItemFieldSingleSelectValue {
      name updatedAt field { ... on ProjectV2SingleSelectField { id } }
    } }
    content { ... on Issue {
      number closed
      pulls: closedByPullRequestsReferences(first: 20, includeClosedPrs: true) { nodes { number closedAt body headRefName } }
      repository {
        nameWithOwner
        defaultBranchRef { name }
        ${writersSelection([mover])}
        config: object(expression: "HEAD:${CONFIG_PATH}") { ... on Blob { text } }
      }
    } }
  } }
}`;

interface Item {
  isArchived: boolean;
  project: { url: string };
  status: { name?: string | null; updatedAt: string; field: { id: string } } | null;
  content: {
    number: number;
    closed: boolean;
    pulls: { nodes: ({ number: number; closedAt: string | null; body: string; headRefName: string } | null)[] } | null;
    repository?: {
      nameWithOwner: string;
      defaultBranchRef: { name: string } | null;
      config: { text?: string | null } | null;
    };
  } | null;
}

/** A board's webhook names neither issue nor repository, so one query brings all that routing needs. */
export async function readCard(api: Api, item: string, mover: string): Promise<Card | undefined> {
  // The card may be gone, or its issue be in a repository that Castle was not given.
  const node = (await accessiblePart(api.graphql<{ node: Item | null }>(queryFor(mover), { item })))?.node;
  const repository = node?.content?.repository;
  if (!node?.content || node.isArchived || node.content.closed || !repository?.defaultBranchRef) return undefined;
  const { status } = node;
  // The sweep meets the same move for days, and must not start it once the pull request has closed.
  const wasOpen = ({ closedAt }: { closedAt: string | null }) => !closedAt || closedAt >= (status?.updatedAt ?? "");
  const competingPull = node.content.pulls?.nodes.find(
    (pull) => pull && wasOpen(pull) && !issueOf({ body: pull.body, head: { ref: pull.headRefName } }),
  );
  return {
    issueRepo: { repo: repoNamed(repository.nameWithOwner), branch: repository.defaultBranchRef.name },
    issue: node.content.number,
    boardUrl: node.project.url,
    status: status?.name ? { column: status.name, at: status.updatedAt, field: status.field.id } : undefined,
    configText: repository.config?.text ?? undefined,
    writers: writersFrom(repository),
    competingPull: competingPull?.number,
  };
}
