import { GraphqlResponseError } from "@octokit/graphql";
import type { BoardAddress } from "../config/board.ts";
import { LABELS, type Bookmark, type Label } from "../pipeline/state.ts";
import type { Api, Repo } from "./api.ts";
import { boardFrom, boardSelection, CARDS, MOVES, withCard } from "./board.ts";
import type { Board, BoardAnswer, CardsAnswer } from "./board.ts";
import { isUnseenFault } from "./client.ts";
import { askPartly, GraphqlFault, literal, type Answer, type Fault } from "./graphql.ts";
import { offersOf, type Offers } from "./offers.ts";
import { writersFrom, writersSelection } from "./people.ts";
import { completePull, PULL, type PullThread } from "./pull-thread.ts";
import { BLOCKERS, COMMENT, completeThread, ISSUE, type Comment, type IssueAnswer, type Thread } from "./thread.ts";

/** What a job looks at, besides the issue. */
export interface Subject {
  board?: BoardAddress;
  pull?: number;
  branch?: string;
  /** People whose permission is likely to matter. */
  people: string[];
  /** What an earlier job made of a long thread. */
  earlier?: Bookmark["comments"];
}

/** The issue, its card and its pull request at one moment. */
export interface Look {
  repositoryId: string;
  thread: Thread;
  board?: Board;
  pull?: PullThread;
  /** Those of the outcome's labels that the repository has. */
  labelIds: Partial<Record<Label, string>>;
  /** Whether any open pull request comes from the branch. */
  branchHasPull: boolean;
  /** Those of the subject's people who are certain to have write permission. */
  writers: string[];
  /** The types of all rules that could cover any branch, if that is certain. */
  ruleTypes?: string[];
}

interface Rulesets {
  totalCount: number;
  nodes: ({ rules: { nodes: { type: string }[] } | null } | null)[];
}

export type RepositoryAnswer = {
  id: string;
  issue: (IssueAnswer & CardsAnswer) | null;
  pullRequest?: PullThread;
  pullRequests?: { totalCount: number };
  rulesets?: Rulesets | null;
} & Record<`label${number}`, { id: string } | null>;

type RootAnswer = BoardAnswer & {
  viewer: Thread["viewer"];
  kept?: (Comment | null)[];
  repository: RepositoryAnswer | null;
};

/** These only save a request. Whatever goes wrong with one, that request is made instead. */
const SHORTCUT = /^(person\d+|rulesets|reported|protection|automations)$/;
/** The issue may be on boards, or blocked by issues, that are closed to the token. A kept comment may be deleted. */
const MAY_BE_UNSEEN = /^(board|projectItems|moves|blockedBy|kept)$/;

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

/** Reads all that a decision rests on in one request, or out of the answer to a write. */
export class Reader {
  /** The latest look. */
  look: Look | undefined;
  readonly #api: Api;
  readonly #where: Repo & { number: number };
  #subject: Subject = { people: [] };
  #narrowed = 0;
  #offers: Offers | undefined;

  constructor(api: Api, where: Repo & { number: number }) {
    this.#api = api;
    this.#where = where;
  }

  async read(subject = this.#subject): Promise<Look> {
    this.#subject = subject;
    this.#offers = await offersOf(this.#api);
    const { data, faults } = await this.#ask();
    const fault = faults.find((each) => !isHarmless(each));
    if (fault) throw this.#explain(fault);
    const board = subject.board && boardFrom(subject.board, data);
    const kept = data.kept?.filter((comment) => comment !== null);
    return (this.look = await this.#lookIn({ data: data.repository, faults }, { viewer: data.viewer, board, kept }));
  }

  /** A look, for a mutation to select on the repository in its answer. */
  get selection(): string {
    return this.#selection(this.look?.board !== undefined);
  }

  /**
   * Takes the answer to `selection`, unless there is something wrong with it, or another look has come in since
   * `last` and may be newer. The write stands either way.
   */
  async take(answer: Answer<RepositoryAnswer | null | undefined>, last = this.look): Promise<Look | undefined> {
    if (!last || !answer.faults.every(isHarmless)) return undefined;
    const look = await this.#lookIn(answer, { viewer: last.thread.viewer, board: last.board }).catch(() => undefined);
    return look && this.look === last ? (this.look = look) : undefined;
  }

  async #ask(): Promise<Answer<RootAnswer>> {
    const { owner, repo } = this.#where;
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
    const { pull, branch, people } = this.#subject;
    const blockers = this.#offers?.dependencies ? BLOCKERS : "";
    const cards = this.#offers?.moveEvents ? `${CARDS} moves: ${MOVES}` : CARDS;
    const fields = [
      `id issue(number: ${this.#where.number}) { ${ISSUE} ${blockers} ${hasBoard ? cards : ""} }`,
      ...LABELS.map((name, index) => `label${index}: label(name: ${literal(name)}) { id }`),
      pull && `pullRequest(number: ${pull}) { ${PULL} }`,
      !pull && branch && `pullRequests(headRefName: ${literal(branch)}, states: OPEN, first: 1) { totalCount }`,
      NARROWINGS[this.#narrowed]?.shortcuts && `${RULESETS} ${this.look ? "" : writersSelection(people)}`,
    ];
    return fields.filter(Boolean).join("\n");
  }

  async #lookIn(
    { data, faults }: Answer<RepositoryAnswer | null | undefined>,
    { viewer, board, kept }: { viewer: Thread["viewer"]; board?: Board; kept?: Comment[] },
  ): Promise<Look> {
    if (!data?.issue) throw this.#explain({ type: "NOT_FOUND", message: "GitHub sent no issue." });
    const { earlier } = this.#subject;
    const known = this.look?.thread ?? (kept && earlier && { ...earlier, comments: kept });
    const [comments, pull] = await Promise.all([
      completeThread(this.#api, this.#where, data.issue.comments, known),
      data.pullRequest && completePull(this.#api, this.#where, data.pullRequest),
    ]);
    if (pull) this.#subject.pull = pull.number;
    const isSure = !faults.some((fault) => isUnder(/^(rulesets|reported|protection)$/, fault));
    return {
      repositoryId: data.id,
      thread: { viewer, issue: data.issue, ...comments },
      board: board && withCard(board, data.issue),
      pull,
      labelIds: Object.fromEntries(LABELS.map((name, index) => [name, data[`label${index}`]?.id])),
      branchHasPull: data.pullRequests?.totalCount !== 0,
      writers: writersFrom(data),
      ruleTypes: isSure ? ruleTypesOf(data.rulesets) : undefined,
    };
  }

  #explain(fault: Fault): Error {
    const cause = new GraphqlFault(fault);
    if (!isUnseenFault(fault)) return cause;
    const { owner, repo, number } = this.#where;
    return new Error(
      `${owner}/${repo}#${number} is no issue that this token can read. Check the number, and that the job has \`issues: write\` and \`pull-requests: write\`.`,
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
