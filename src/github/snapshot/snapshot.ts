import { GraphqlResponseError } from "@octokit/graphql";
import type { BoardAddress } from "../../config/board.ts";
import type { Bookmark } from "../../pipeline/state.ts";
import { found, isSameRepo, nameOf, repoNamed, statusOf, type Api, type Repo } from "../api.ts";
import {
  boardFrom,
  boardSelection,
  CARDS,
  MOVES,
  withCard,
  type Board,
  type BoardAnswer,
  type CardsAnswer,
} from "../board.ts";
import { capabilitiesOf } from "../capabilities.ts";
import { GraphqlFault, isInaccessibleFault, literal, queryPartial, type Answer, type Fault } from "../graphql.ts";
import { readUntil } from "../read-until.ts";
import {
  BLOCKERS,
  COMMENT,
  completeComments,
  ISSUE,
  parentFields,
  SUB_ISSUE_COUNTS,
  type Comment,
  type IssueAnswer,
  type Thread,
} from "./issue.ts";
import { cardById, searchBoard } from "./other-owners-board.ts";
import { completePull, PULL, type PullThread } from "./pull.ts";
import { isTheirPull, theirPullQuery, withFork, type TheirPullAnswer } from "./their-pull.ts";

/** An issue, its card and its pull request at one moment. It is never changed: a newer one replaces it. */
export interface IssueSnapshot {
  /** When the read began, by `performance.now()`. Whatever happened later may be missing. */
  readonly startedAt: number;
  /** The repository's current name. It can be renamed or transferred during a job. */
  readonly repo: Repo;
  readonly thread: Thread;
  readonly board?: Board;
  readonly pull?: PullThread;
  /** Set where the number is that of a pull request. `thread` and `pull` are then both of that. */
  readonly theirPull?: TheirPullAnswer;
}

/** What a snapshot is to hold. */
export interface SnapshotQuery {
  repo: Repo;
  issue: number;
  board?: BoardAddress;
  pull?: number;
  /** The number `issue` is known to be that of a pull request. */
  isPull?: boolean;
  /** The id that the card had when it was last moved. Only needed on a board of another owner. */
  card?: string;
  /** Which comments an earlier job found to be outsiders'. Those are not read again. */
  bookmark?: Bookmark["comments"];
}

type RootAnswer = BoardAnswer & {
  viewer: Thread["viewer"];
  kept?: (Comment | null)[];
  repository: { issue: (IssueAnswer & CardsAnswer) | null; pullRequest?: PullThread & Partial<TheirPullAnswer> } | null;
};

/** The issue may be on boards, or blocked by issues, that the token cannot see. A bookmarked comment may be deleted. */
const OPTIONAL_FIELDS = [
  "board",
  "projectItems",
  "moves",
  "linked",
  "blockedBy",
  "parent",
  "kept",
  "closingIssuesReferences",
  "headRef",
];

/** How many levels above an issue roles are shown. */
const PARENTS = 2;

const isHarmless = (fault: Fault) =>
  (fault.path ?? []).some(
    (field) => field === "automations" || (isInaccessibleFault(fault) && OPTIONAL_FIELDS.includes(String(field))),
  );

const isMissing = ({ faults }: Answer<RootAnswer>, field: string) =>
  faults.some(({ type, path }) => type === "NOT_FOUND" && path?.join(".") === field);

/**
 * Reads all that a decision rests on, usually in one request. With the job's `previous` snapshot, a long thread's old
 * comments are not read again. Throws `IssueGone` for an issue that has been deleted or transferred.
 */
export async function readSnapshot(api: Api, query: SnapshotQuery, previous?: IssueSnapshot): Promise<IssueSnapshot> {
  const startedAt = performance.now();
  const bookmark = previous ? undefined : query.bookmark;
  const { data, faults } = await readUntil(
    () => findIssue(api, { ...query, bookmark, isPull: query.isPull || previous?.theirPull !== undefined }),
    // A pull request that was opened a moment ago may not show yet.
    (answer) => !isMissing(answer, "repository.pullRequest"),
  );
  const fault = faults.find((each) => !isHarmless(each));
  const { issue, pullRequest } = data.repository ?? {};
  if (fault && !isInaccessibleFault(fault)) throw new GraphqlFault(fault);
  if (fault || !issue) throw unreadable(query, fault && new GraphqlFault(fault));

  const repo = repoNamed(issue.repository.nameWithOwner);
  if (pullRequest && isTheirPull(pullRequest)) {
    const pull = await completePull(api, repo, pullRequest);
    const state = pull.state === "OPEN" ? "OPEN" : "CLOSED";
    const comments = { comments: pull.comments.nodes, until: 0, outsiders: 0 };
    const thread = { viewer: data.viewer, issue: { ...issue, state }, ...comments } as const;
    return { startedAt, repo, thread, ...(await withFork(api, repo, pull, pullRequest)) };
  }
  const kept = data.kept?.filter((comment) => comment !== null) ?? [];
  const known = previous?.thread ?? (bookmark && { ...bookmark, comments: kept });
  const [comments, pull, board] = await Promise.all([
    completeComments(api, { ...repo, number: query.issue }, issue.comments, known),
    pullRequest && completePull(api, repo, pullRequest),
    addCard(api, query.board && boardFrom(query.board, data), issue, query.card, previous?.board),
  ]);
  return { startedAt, repo, thread: { viewer: data.viewer, issue, ...comments }, board, pull };
}

/** Follows a repository that has been renamed. */
async function findIssue(api: Api, query: SnapshotQuery): Promise<Answer<RootAnswer>> {
  const answer = await queryIssue(api, query);
  const renamed = isMissing(answer, "repository") && (await newNameOf(api, query.repo));
  if (renamed) return findIssue(api, { ...query, repo: renamed });
  const gone = isMissing(answer, "repository.issue") && (await whatBecameOf(api, query.repo, query.issue));
  if (gone === IS_PULL) return query.isPull ? answer : findIssue(api, { ...query, isPull: true });
  if (gone) throw new IssueGone(gone, { cause: unreadable(query) });
  return answer;
}

/**
 * Asks again without the board if that is what made the query fail. GitHub refuses a whole query to a classic token
 * that lacks the `project` scope, and an older server's refusal of the cards takes the issue with it.
 */
async function queryIssue(api: Api, query: SnapshotQuery): Promise<Answer<RootAnswer>> {
  try {
    const answer = await queryPartial<RootAnswer>(api, await queryText(api, query), query.repo);
    if (!query.board || answer.data.repository?.issue || !answer.faults.every(isHarmless)) return answer;
  } catch (error) {
    const lacksScope =
      error instanceof GraphqlResponseError && error.errors?.some(({ type }) => type === "INSUFFICIENT_SCOPES");
    if (!lacksScope) throw error;
    if (!query.board) throw unreadable(query, error);
  }
  return queryIssue(api, { ...query, board: undefined });
}

async function queryText(api: Api, { issue, board, pull, bookmark, isPull }: SnapshotQuery): Promise<string> {
  if (isPull) return theirPullQuery(issue);
  const { dependencies, subIssues, moveEvents } = await capabilitiesOf(api);
  const cards = moveEvents ? `${CARDS} moves: ${MOVES}` : CARDS;
  const family = subIssues ? `${SUB_ISSUE_COUNTS} ${parentFields(PARENTS)}` : "";
  return `query Thread($owner: String!, $repo: String!) {
    viewer { login databaseId }
    ${board ? boardSelection(board) : ""}
    ${bookmark ? `kept: nodes(ids: [${bookmark.kept.map(literal).join()}]) { ... on IssueComment { ${COMMENT} } }` : ""}
    repository(owner: $owner, name: $repo) {
      issue(number: ${issue}) { ${ISSUE} ${dependencies ? BLOCKERS : ""} ${family} ${board ? cards : ""} }
      ${pull ? `pullRequest(number: ${pull}) { ${PULL} }` : ""}
    }
  }`;
}

async function addCard(
  api: Api,
  board: Board | undefined,
  issue: IssueAnswer & CardsAnswer,
  cardId: string | undefined,
  previous: Board | undefined,
): Promise<Board | undefined> {
  const listed = board && withCard(board, issue);
  const { owner } = repoNamed(issue.repository.nameWithOwner);
  if (!listed || listed.card || listed.address.owner.toLowerCase() === owner.toLowerCase()) return listed;
  const wasSearchedInVain = previous && !previous.card;
  const card =
    (await cardById(api, listed, issue, previous?.card?.id ?? cardId)) ??
    (wasSearchedInVain ? undefined : await searchBoard(api, listed, issue));
  return withCard(listed, { ...issue, projectItems: { nodes: [card ?? null] } });
}

const unreadable = ({ repo, issue }: SnapshotQuery, cause?: unknown) =>
  new Error(
    `${nameOf(repo)}#${issue} is no issue that this token can read. Check the number, and that the job has \`issues: write\` and \`pull-requests: write\`.`,
    { cause },
  );

// GraphQL says only that it found nothing. REST redirects to what has moved, and answers 410 for a deleted issue.

/** The issue has been deleted, or is in another repository now. */
export class IssueGone extends Error {}

const IS_PULL = "It is a pull request.";

/** What became of an issue that GraphQL did not find. Nothing, if it is still there. */
async function whatBecameOf(api: Api, repo: Repo, number: number): Promise<string | undefined> {
  try {
    const { data } = await api.rest.issues.get({ ...repo, issue_number: number });
    const isHere = data.repository_url.toLowerCase().endsWith(`/${repo.owner}/${repo.repo}`.toLowerCase());
    if (isHere && data.pull_request) return IS_PULL;
    return isHere ? undefined : `The issue was transferred to ${data.html_url}.`;
  } catch (error) {
    if (statusOf(error) === 410) return "The issue was deleted.";
    if (statusOf(error) === 404)
      return "The issue was deleted, or transferred to a repository that this token cannot read.";
    throw error;
  }
}

/** For a repository that GraphQL did not find: its new name, if it has been renamed or transferred. */
async function newNameOf(api: Api, repo: Repo): Promise<Repo | undefined> {
  const name = (await found(api.rest.repos.get({ ...repo })))?.data.full_name;
  return name && !isSameRepo(repo, name) ? repoNamed(name) : undefined;
}
