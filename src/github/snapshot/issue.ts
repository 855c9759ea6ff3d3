import type { Api, Repo } from "../api.ts";

export type Actor = { __typename: string; login: string } | null;

export interface AuthoredText {
  id: string;
  body: string;
  createdAt: string;
  author: Actor;
  editor: Actor;
  lastEditedAt: string | null;
}

export interface Comment extends AuthoredText {
  fullDatabaseId: string;
  url: string;
  viewerDidAuthor: boolean;
  isMinimized: boolean;
}

export interface LastPage<Node = Comment> {
  nodes: Node[];
  pageInfo: { hasPreviousPage: boolean; startCursor: string | null };
}

/** An issue's or a pull request's text, with who has changed it and its title. */
export interface EditedText extends AuthoredText {
  userContentEdits: { nodes: { editedAt: string; editor: Actor }[] } | null;
  timelineItems: { nodes: { createdAt: string; actor: Actor }[] };
}

export type Parent = {
  number: number;
  repository: { nameWithOwner: string; isPrivate: boolean };
  parent?: Parent;
} | null;

export interface IssueAnswer extends EditedText {
  number: number;
  title: string;
  updatedAt: string;
  comments: LastPage & { totalCount: number };
  labels: { nodes: { name: string }[] } | null;
  repository: { nameWithOwner: string };
  blockedBy?: { nodes: ({ number: number; closed: boolean; repository: IssueAnswer["repository"] } | null)[] };
  issueDependenciesSummary?: { blockedBy: number; totalBlockedBy: number };
  parent?: Parent;
  subIssuesSummary?: { total: number; completed: number };
  state: "OPEN" | "CLOSED";
  labellings: { nodes: { createdAt: string; actor: Actor; label: { name: string } }[] };
}

/** An issue's comments, oldest first. */
interface Comments {
  comments: Comment[];
  /** Outsiders' comments up to this id are left out of the list. */
  until: number;
  /** How many were left out. */
  outsiders: number;
}

export interface Thread extends Comments {
  viewer: { login: string; databaseId: number };
  issue: IssueAnswer;
}

/** A login as REST spells it. GraphQL drops a bot's suffix, which would leave some person's name. */
export const loginOf = (actor: Actor): string =>
  actor?.__typename === "Bot" ? `${actor.login}[bot]` : (actor?.login ?? "");

/** While the App is down, Castle writes with the workflow's token. */
export const isOwn = ({ viewerDidAuthor, author }: Comment): boolean =>
  viewerDidAuthor || loginOf(author) === "github-actions[bot]";

export const PAGE_SIZE = 100;

const AUTHORED_TEXT = "id body createdAt lastEditedAt author { __typename login } editor { __typename login }";
export const COMMENT = `fullDatabaseId url viewerDidAuthor isMinimized ${AUTHORED_TEXT}`;
const COMMENTS = `pageInfo { hasPreviousPage startCursor } nodes { ${COMMENT} }`;

// The text and the times of its edits come in one query, so that no edit can slip in between.
export const EDITED_TEXT = `${AUTHORED_TEXT}
  userContentEdits(first: 100) { nodes { editedAt editor { __typename login } } }
  timelineItems(last: 1, itemTypes: [RENAMED_TITLE_EVENT]) { nodes { ... on RenamedTitleEvent { createdAt actor { __typename login } } } }`;

export const ISSUE = `number title state updatedAt ${EDITED_TEXT}
  comments(last: ${PAGE_SIZE}) { totalCount ${COMMENTS} }
  labels(first: 100) { nodes { name } }
  repository { nameWithOwner }
  labellings: timelineItems(last: 50, itemTypes: [LABELED_EVENT]) { nodes { ... on LabeledEvent { createdAt actor { __typename login } label { name } } } }`;

export const BLOCKERS = `blockedBy(first: 100) { nodes { number closed repository { nameWithOwner } } }
  issueDependenciesSummary { blockedBy totalBlockedBy }`;

export const SUB_ISSUE_COUNTS = "subIssuesSummary { total completed }";

/** Fields of an issue: its parent, that one's parent, and so on, as far as `levels`. */
export const parentFields = (levels: number): string =>
  levels > 0 ? `parent { number repository { nameWithOwner isPrivate } ${parentFields(levels - 1)} }` : "";

export const parentsOf = (parent: Parent | undefined): NonNullable<Parent>[] =>
  parent ? [parent, ...parentsOf(parent.parent)] : [];

const EARLIER = `query EarlierComments($owner: String!, $repo: String!, $number: Int!, $before: String) {
  repository(owner: $owner, name: $repo) { issue(number: $number) { comments(last: ${PAGE_SIZE}, before: $before) { ${COMMENTS} } } }
}`;

export const idOf = ({ fullDatabaseId }: Comment): number => Number(fullDatabaseId);

/** Adds earlier pages to the last one, until it reaches the comments that are `known`. */
export async function completeComments(
  api: Api,
  where: Repo & { number: number },
  last: LastPage,
  known: Comments = { comments: [], until: 0, outsiders: 0 },
): Promise<Comments> {
  const { until, outsiders } = known;
  const newestKnown = Math.max(until, ...known.comments.slice(-1).map(idOf));
  const read = [...last.nodes];
  const oldest = () => (read[0] ? idOf(read[0]) : 0);
  let { pageInfo } = last;
  while (pageInfo.hasPreviousPage && oldest() > newestKnown) {
    const variables = { ...where, before: pageInfo.startCursor };
    const page = (await api.graphql<{ repository: { issue: IssueAnswer } }>(EARLIER, variables)).repository.issue
      .comments;
    read.unshift(...page.nodes);
    ({ pageInfo } = page);
  }
  const older = pageInfo.hasPreviousPage ? known.comments.filter((comment) => idOf(comment) < oldest()) : [];
  const kept = new Set(known.comments.map(({ id }) => id));
  return { comments: [...older, ...read.filter((each) => idOf(each) > until || kept.has(each.id))], until, outsiders };
}
