import { GraphqlResponseError } from "@octokit/graphql";
import type { BoardAddress } from "../config/board.ts";
import type { Bookmark } from "../pipeline/state.ts";
import type { Api, Repo } from "./api.ts";
import { boardFrom, boardSelection, CARDS, MOVES, withCard } from "./board.ts";
import type { Board, BoardAnswer, CardsAnswer } from "./board.ts";
import { isUnseenFault } from "./client.ts";
import { ForeignCard, isForeign } from "./foreign-card.ts";
import { askPartly, GraphqlFault, literal, type Answer, type Fault } from "./graphql.ts";
import { offersOf, type Offers } from "./offers.ts";
import { writersFrom, writersSelection } from "./people.ts";
import { completePull, PULL, type PullThread } from "./pull-thread.ts";
import { readUntil } from "./stale.ts";
import { BLOCKERS, COMMENT, completeThread, ISSUE, type Comment, type IssueAnswer, type Thread } from "./thread.ts";
import { followRename, IssueGone, rename, whatBecameOf } from "./whereabouts.ts";

/** What a job looks at, besides the issue. */
export interface Subject {
  board?: BoardAddress;
  pull?: number;
  /** The id that the card is thought to have. */
  card?: string;
  /** People whose permission is likely to matter. */
  people: string[];
  /** What an earlier job made of a long thread. */
  earlier?: Bookmark["comments"];
}

/** The issue, its card and its pull request at one moment. */
export interface Look {
  thread: Thread;
  board?: Board;
  pull?: PullThread;
  /** Those of the subject's people who are certain to have write permission. */
  writers: string[];
  /** The types of all rules that could cover any branch, if that is certain. */
  ruleTypes?: string[];
}

interface Rulesets {
  totalCount: number;
  nodes: ({ rules: { nodes: { type: string }[] } | null } | null)[];
}

type RepositoryAnswer = {
  issue: (IssueAnswer & CardsAnswer) | null;
  pullRequest?: PullThread;
  rulesets?: Rulesets | null;
};

type RootAnswer = BoardAnswer & {
  viewer: Thread["viewer"];
  kept?: (Comment | null)[];
  repository: RepositoryAnswer | null;
};

/** These only save a request. Whatever goes wrong with one, that request is made instead. */
const SHORTCUT = /^(person\d+|rulesets|reported|protection|automations)$/;
/** The issue may be on boards, or blocked by issues, that are closed to the token. A kept comment may be deleted. */
const MAY_BE_UNSEEN = /^(board|projectItems|moves|linked|blockedBy|kept)$/;

const RULESETS = "rulesets(first: 20) { totalCount nodes { rules(first: 100) { nodes { type } } } }";

const isUnder = (name: RegExp, { path = [] }: Fault) => path.some((step) => name.test(String(step)));
const isHarmless = (fault: Fault) =>
  isUnder(SHORTCUT, fault) || (isUnseenFault(fault) && isUnder(MAY_BE_UNSEEN, fault));

/**
 * A classic token that lacks a scope for any one field is refused the whole query, and the refusal of a field that
 * cannot be null takes the issue with it.
 */
const NARROWINGS = [
  { shortcuts: true, board: true },
  { shortcuts: false, board: true },
  { shortcuts: false, board: false },
];

const lacksScope = (error: unknown) =>
  error instanceof GraphqlResponseError && error.errors?.some(({ type }) => type === "INSUFFICIENT_SCOPES");

/** Whether this very field was not found. */
const lacks = ({ faults }: Answer<RootAnswer>, field: string) =>
  faults.some(({ type, path }) => type === "NOT_FOUND" && path?.join(".") === field);

/** Reads all that a decision rests on, as a rule in one request. */
export class Reader {
  /** The latest look. */
  look: Look | undefined;
  readonly #api: Api;
  readonly #repo: Repo;
  readonly #number: number;
  readonly #foreignCard: ForeignCard;
  #subject: Subject = { people: [] };
  #narrowed = 0;
  #offers: Offers | undefined;
  #begun = 0;
  #latest = 0;

  constructor(api: Api, repo: Repo, number: number) {
    this.#api = api;
    this.#repo = repo;
    this.#number = number;
    this.#foreignCard = new ForeignCard(api, repo);
  }

  /** Throws `IssueGone` for an issue that has been deleted or transferred. */
  async read(subject = this.#subject): Promise<Look> {
    const serial = ++this.#begun;
    this.#subject = subject;
    this.#offers = await offersOf(this.#api);
    // A pull request that was opened a moment ago may not show yet.
    const answer = await readUntil(
      () => this.#find(),
      (each) => !lacks(each, "repository.pullRequest"),
    );
    const fault = answer.faults.find((each) => !isHarmless(each));
    if (fault) throw this.#explain(fault);
    const look = await this.#lookIn(answer, subject);
    // A slow answer must not replace one that was asked for later.
    if (serial > this.#latest) [this.#latest, this.look] = [serial, look];
    return look;
  }

  async #find(): Promise<Answer<RootAnswer>> {
    const answer = await this.#ask();
    if (lacks(answer, "repository") && (await followRename(this.#api, this.#repo))) return this.#find();
    const { issue } = answer.data.repository ?? {};
    if (issue) rename(this.#repo, issue.repository.nameWithOwner);
    const gone = lacks(answer, "repository.issue") && (await whatBecameOf(this.#api, this.#repo, this.#number));
    if (gone) throw new IssueGone(gone, { cause: this.#explain({ type: "NOT_FOUND", message: gone }) });
    return answer;
  }

  async #ask(): Promise<Answer<RootAnswer>> {
    const { owner, repo } = this.#repo;
    const { earlier } = this.#subject;
    const board = NARROWINGS[this.#narrowed]?.board ? this.#subject.board : undefined;
    const kept = earlier && !this.look ? earlier.kept.map(literal) : undefined;
    const query = `query Thread($owner: String!, $repo: String!) {
      viewer { login databaseId }
      ${board ? boardSelection(board) : ""}
      ${kept ? `kept: nodes(ids: [${kept.join()}]) { ... on IssueComment { ${COMMENT} } }` : ""}
      repository(owner: $owner, name: $repo) { ${this.#selection(board !== undefined)} }
    }`;
    const isNarrowest = !NARROWINGS[this.#narrowed + 1];
    try {
      const answer = await askPartly<RootAnswer>(this.#api, query, { owner, repo });
      if (isNarrowest || answer.data.repository?.issue || !answer.faults.every(isHarmless)) return answer;
    } catch (error) {
      if (!lacksScope(error)) throw error;
      if (isNarrowest) throw this.#explain({ type: "INSUFFICIENT_SCOPES", message: (error as Error).message });
    }
    this.#narrowed++;
    return this.#ask();
  }

  #selection(hasBoard: boolean): string {
    const { pull, people } = this.#subject;
    const blockers = this.#offers?.dependencies ? BLOCKERS : "";
    const cards = this.#offers?.moveEvents ? `${CARDS} moves: ${MOVES}` : CARDS;
    const fields = [
      `issue(number: ${this.#number}) { ${ISSUE} ${blockers} ${hasBoard ? cards : ""} }`,
      pull && `pullRequest(number: ${pull}) { ${PULL} }`,
      NARROWINGS[this.#narrowed]?.shortcuts && `${RULESETS} ${this.look ? "" : writersSelection(people)}`,
    ];
    return fields.filter(Boolean).join("\n");
  }

  async #lookIn({ data: root, faults }: Answer<RootAnswer>, subject: Subject): Promise<Look> {
    const { viewer, repository: data } = root;
    if (!data?.issue) throw this.#explain({ type: "NOT_FOUND", message: "GitHub sent no issue." });
    const { earlier } = subject;
    const where = { ...this.#repo, number: this.#number };
    const kept = root.kept?.filter((comment) => comment !== null);
    const known = this.look?.thread ?? (kept && earlier && { ...earlier, comments: kept });
    const [comments, pull, board] = await Promise.all([
      completeThread(this.#api, where, data.issue.comments, known),
      data.pullRequest && completePull(this.#api, where, data.pullRequest),
      this.#withCard(subject.board && boardFrom(subject.board, root), data.issue, subject.card),
    ]);
    const isSure = !faults.some((fault) => isUnder(/^(rulesets|reported|protection)$/, fault));
    return {
      thread: { viewer, issue: data.issue, ...comments },
      board,
      pull,
      writers: writersFrom(data),
      ruleTypes: isSure ? ruleTypesOf(data.rulesets) : undefined,
    };
  }

  async #withCard(board: Board | undefined, issue: IssueAnswer & CardsAnswer, hint?: string) {
    const listed = board && withCard(board, issue);
    if (!listed || listed.card || !isForeign(listed, this.#repo)) return listed;
    const card = await this.#foreignCard.read(listed, issue.id, hint);
    return withCard(listed, { ...issue, projectItems: { nodes: [card ?? null] } });
  }

  #explain(fault: Fault): Error {
    const cause = new GraphqlFault(fault);
    if (!isUnseenFault(fault)) return cause;
    const { owner, repo } = this.#repo;
    return new Error(
      `${owner}/${repo}#${this.#number} is no issue that this token can read. Check the number, and that the job has \`issues: write\` and \`pull-requests: write\`.`,
      { cause },
    );
  }
}

function ruleTypesOf(rulesets: Rulesets | null | undefined): string[] | undefined {
  const lists = rulesets?.nodes.flatMap((ruleset) => ruleset?.rules ?? []) ?? [];
  if (lists.length !== rulesets?.totalCount) return undefined;
  return lists.flatMap(({ nodes }) => nodes.map(({ type }) => type.toLowerCase()));
}

/** `false` only if it is certain that no branch is under a rule of this type. */
export const mayHaveRule = (look: Look | undefined, type: string): boolean => look?.ruleTypes?.includes(type) ?? true;
