// GraphQL objects as one token sees them. A function is a field that is resolved only when asked for.
import { boardUrl, cardsOf, mayUseBoard, option, type Board, type Card } from "../boards.ts";
import { isPull, type Comment, type Issue, type TimelineEvent, type Writing } from "../issues.ts";
import { blocking, parentOf } from "../links.ts";
import { closersOf } from "../merges.ts";
import type { Repository } from "../repository.ts";
import { account, type Site } from "../site.ts";
import { may, notAccessible, sees, type Token } from "../tokens.ts";
import { commentUrl, issueNodeId, issueUrl, nodeId } from "../views.ts";
import { objectNode, refNode } from "./commits.ts";
import { passes } from "./card-filter.ts";
import { QueryError, unresolved } from "./errors.ts";
import { pullFields, pullNodes } from "./pulls.ts";

export interface Viewer {
  site: Site;
  token: Token;
  /** The answer to a mutation is never out of date. */
  isWriting?: boolean;
}

export type Node = { id: string } & Record<string, unknown>;
export type Args = Record<string, any>;

const shown = <Thing extends object>({ site, isWriting }: Viewer, things: Thing[]) =>
  isWriting ? things : things.filter(site.rough.shows);

export function permit({ token }: Viewer, allowed: boolean) {
  if (!allowed) throw new QueryError("FORBIDDEN", notAccessible(token));
}

const databaseIds = (id: number) => ({ databaseId: id, fullDatabaseId: String(id) });

export function accountNode(viewer: Viewer, login: string): Node {
  const { id, type } = account(login);
  const boards = () =>
    viewer.site.boards.filter((board) => board.owner === login && mayUseBoard(viewer.token, board, "read"));
  return {
    __typename: type,
    id: nodeId("U", id),
    databaseId: id,
    login: login.replace("[bot]", ""),
    repositories: () =>
      viewer.site.repositories
        .filter((repository) => repository.owner === login && sees(viewer.token, repository))
        .map((repository) => repositoryNode(viewer, repository)),
    projectV2: ({ number }: Args) =>
      boardNode(
        viewer,
        boards().find((board) => board.number === number) ?? unresolved(`a ProjectV2 with the number ${number}`),
      ),
  };
}

export function repositoryNode(viewer: Viewer, repository: Repository): Node {
  const readable = (permission: string) => permit(viewer, may(viewer.token, repository, permission, "read"));
  const numbered =
    (threads: Issue[], what: string) =>
    ({ number }: Args) =>
      issueNode(
        viewer,
        threads.find((each) => each.number === number) ?? unresolved(`${what} with the number of ${number}`),
      );
  return {
    __typename: "Repository",
    id: nodeId("R", repository.id),
    databaseId: repository.id,
    name: repository.name,
    nameWithOwner: repository.fullName,
    url: `${viewer.site.url}/${repository.fullName}`,
    isPrivate: repository.private,
    parent: () => repository.parent && repositoryNode(viewer, repository.parent),
    isArchived: false,
    owner: () => accountNode(viewer, repository.owner),
    defaultBranchRef: () => refNode(viewer, repository, repository.defaultBranch),
    ref: ({ qualifiedName }: Args) => refNode(viewer, repository, qualifiedName),
    object: ({ expression, oid }: Args) => objectNode(viewer, repository, expression ?? oid),
    projectsV2() {
      const { site, token } = viewer;
      if (token.scopes?.every((scope) => !scope.endsWith("project")))
        throw new QueryError(
          "INSUFFICIENT_SCOPES",
          "The 'id' field requires one of the following scopes: ['read:project']",
        );
      return site.boards
        .filter((board) => board.repositories?.includes(repository.fullName) && mayUseBoard(token, board, "read"))
        .map((board) => boardNode(viewer, board));
    },
    issue: numbered(repository.issues, "an Issue"),
    issues: ({ states }: Args) =>
      repository.issues
        .filter(({ state }) => states?.includes(state.toUpperCase()) ?? true)
        .map((issue) => issueNode(viewer, issue)),
    pullRequest: numbered(shown(viewer, repository.pulls), "a PullRequest"),
    issueOrPullRequest: numbered(repository.threads, "an issue or pull request"),
    pullRequests: (filter: Args) => (readable("pull_requests"), pullNodes(viewer, repository.pulls, filter)),
    collaborators({ login }: Args) {
      if (viewer.token.kind === "personal" && !may(viewer.token, repository, "contents", "write"))
        throw new QueryError("FORBIDDEN", "You do not have permission to view repository collaborators.");
      return Object.entries(repository.collaborators)
        .filter(([name]) => name === (login?.toLowerCase() ?? name))
        .map(([name, role]) => ({ ...accountNode(viewer, name), edge: { permission: role.toUpperCase() } }));
    },
    label: ({ name }: Args) => repository.findLabel(name) && labelNode(repository, name),
    labels: () => repository.labels.map(({ name }) => labelNode(repository, name)),
  };
}

export function labelNode(repository: Repository, name: string): Node {
  const label = repository.label(name);
  return { ...label, id: nodeId("LA", label.id) };
}

export function writingFields(viewer: Viewer, text: Writing) {
  const edit = text.revisions.at(-1);
  const revisions = text.revisions.map(({ editor, at, body }, index) => ({
    id: `${nodeId("UCE", text.id)}${index}`,
    editor: () => accountNode(viewer, editor),
    createdAt: at,
    editedAt: at,
    deletedAt: null,
    diff: body,
  }));
  return {
    ...databaseIds(text.id),
    body: text.body,
    bodyHTML: () => viewer.site.downloads.render(text.body),
    createdAt: text.createdAt,
    updatedAt: text.updatedAt,
    author: () => accountNode(viewer, text.author),
    authorAssociation: account(text.author).association,
    viewerDidAuthor: text.author === viewer.token.login,
    editor: () => edit && accountNode(viewer, edit.editor),
    lastEditedAt: edit?.at,
    // GitHub lists the newest first.
    userContentEdits: revisions.reverse(),
  };
}

export const commentNode = (viewer: Viewer, issue: Issue, comment: Comment): Node => ({
  __typename: "IssueComment",
  id: nodeId("IC", comment.id),
  url: commentUrl(viewer.site, issue, comment),
  isMinimized: comment.minimized,
  repository: () => repositoryNode(viewer, viewer.site.repository(issue.repository)),
  ...writingFields(viewer, comment),
});

export const mayRead = ({ site, token }: Viewer, issue: Issue) =>
  may(token, site.repository(issue.repository), isPull(issue) ? "pull_requests" : "issues", "read");

export function issueNode(viewer: Viewer, issue: Issue): Node {
  const { site, token } = viewer;
  permit(viewer, mayRead(viewer, issue));
  const visible = (issues: Issue[]) =>
    issues.filter((each) => mayRead(viewer, each)).map((each) => issueNode(viewer, each));
  return {
    __typename: isPull(issue) ? "PullRequest" : "Issue",
    id: issueNodeId(issue),
    number: issue.number,
    title: issue.title,
    url: issueUrl(site, issue),
    state: issue.state.toUpperCase(),
    closed: issue.state === "closed",
    closedAt: issue.closedAt,
    ...writingFields(viewer, issue),
    repository: () => repositoryNode(viewer, site.repository(issue.repository)),
    comments({ orderBy }: Args) {
      const all = shown(viewer, issue.comments);
      const comments = orderBy ? all.toSorted((a, b) => a.updatedAt.localeCompare(b.updatedAt)) : all;
      return (orderBy?.direction === "DESC" ? comments.toReversed() : comments).map((each) =>
        commentNode(viewer, issue, each),
      );
    },
    projectItems: ({ includeArchived }: Args) =>
      cardsOf(site, issue)
        .filter(({ board, card }) => mayUseBoard(token, board, "read") && (includeArchived || !card.archived))
        // A board of another owner is left out, with no error.
        .filter(({ board }) => board.owner === site.repository(issue.repository).owner)
        .map(({ board, card }) => cardNode(viewer, board, card)),
    timelineItems: ({ itemTypes, since = "1970" }: Args) =>
      issue.timeline
        .filter(({ type }) => itemTypes?.includes(type.replace(/\B[A-Z]/g, "_$&").toUpperCase()) ?? true)
        .filter(({ createdAt }) => !since || Date.parse(createdAt) >= Date.parse(since))
        .flatMap((event) => timelineNode(viewer, event) ?? []),
    labels: () => issue.labels.map((name) => labelNode(site.repository(issue.repository), name)),
    blockedBy: () => visible(issue.blockedBy),
    issueDependenciesSummary: {
      blockedBy: issue.blockedBy.filter(({ state }) => state === "open").length,
      totalBlockedBy: issue.blockedBy.length,
    },
    closedByPullRequestsReferences: ({ includeClosedPrs }) => visible(closersOf(site, issue, includeClosedPrs)),
    stateReason: issue.state === "open" ? null : issue.isNotPlanned ? "NOT_PLANNED" : "COMPLETED",
    parent: () => visible([parentOf(site, issue) ?? []].flat())[0],
    subIssues: () => visible(issue.subIssues),
    subIssuesSummary: {
      total: issue.subIssues.length,
      completed: issue.subIssues.filter(({ state }) => state === "closed").length,
    },
    blocking: () => visible(blocking(site, issue)),
    ...(isPull(issue) && pullFields(viewer, issue)),
  };
}

function timelineNode(viewer: Viewer, event: TimelineEvent): Node | undefined {
  const node = {
    ...event,
    __typename: event.type,
    id: nodeId("E", event.id),
    actor: () => accountNode(viewer, event.actor),
  };
  if (!("board" in event)) return node;
  const board = viewer.site.boards.find(({ id }) => id === event.board);
  return board && mayUseBoard(viewer.token, board, "read")
    ? { ...node, project: () => boardNode(viewer, board) }
    : undefined;
}

const statusField = (board: Board) => ({
  __typename: "ProjectV2SingleSelectField",
  id: nodeId("PVTSSF", board.id),
  databaseId: board.id,
  name: "Status",
  dataType: "SINGLE_SELECT",
  options: ({ names }: Args) =>
    board.columns.filter((name) => names?.includes(name) ?? true).map((name) => option(board, name)),
});

export const boardNode = (viewer: Viewer, board: Board): Node => ({
  __typename: "ProjectV2",
  id: nodeId("PVT", board.id),
  ...databaseIds(board.id),
  number: board.number,
  title: board.title ?? `Board ${board.number}`,
  url: boardUrl(viewer.site, board),
  closed: board.closed ?? false,
  viewerCanUpdate: mayUseBoard(viewer.token, board, "write"),
  owner: () => accountNode(viewer, board.owner),
  field: ({ name }: Args) =>
    name === "Status" ? statusField(board) : unresolved(`a Unions::ProjectV2FieldConfiguration with the name ${name}`),
  fields: () => [statusField(board)],
  workflows: () => [
    { name: "Item closed", enabled: board.automations.closed !== undefined },
    { name: "Pull request linked to issue", enabled: board.automations.linked !== undefined },
  ],
  items: ({ query }: Args) =>
    board.cards.filter((card) => !card.archived && passes(card, query)).map((card) => cardNode(viewer, board, card)),
});

export function cardNode(viewer: Viewer, board: Board, card: Card): Node {
  const { issue } = card;
  const { column, updatedAt } = viewer.isWriting ? card : viewer.site.rough.placeOf(card);
  const hidden = issue && !mayRead(viewer, issue);
  const status = column && {
    __typename: "ProjectV2ItemFieldSingleSelectValue",
    id: nodeId("PVTFSV", card.id),
    name: column,
    optionId: option(board, column).id,
    field: statusField(board),
    updatedAt,
  };
  return {
    __typename: "ProjectV2Item",
    id: nodeId("PVTI", card.id),
    ...databaseIds(card.id),
    type: hidden ? "REDACTED" : !issue ? "DRAFT_ISSUE" : isPull(issue) ? "PULL_REQUEST" : "ISSUE",
    isArchived: card.archived,
    createdAt: card.createdAt,
    updatedAt,
    creator: () => accountNode(viewer, card.creator),
    project: () => boardNode(viewer, board),
    content: () =>
      hidden
        ? null
        : issue
          ? issueNode(viewer, issue)
          : { __typename: "DraftIssue", id: nodeId("DI", card.id), title: "Draft" },
    fieldValueByName: ({ name }: Args) => (name === "Status" ? status : null),
  };
}
