import type { Config } from "../config/schema.ts";
import type { Command } from "./commands.ts";
import type { Order, SubIssues } from "./epic.ts";
import type { LinkSource } from "./links.ts";
import type { Tick } from "./memory/ticks.ts";
import type { PullView, ReviewThread } from "./review.ts";
import type { Bookmark, Effect, Label, Note, Run, State } from "./state.ts";
import type { PullFacts } from "./their-pull.ts";
import type { Dispatch } from "./wake.ts";
import type { Pull, Work } from "./work.ts";

/** Something that a trusted person asked for. `reply` is a plain comment, and `assent` one that only agrees. */
export interface Request {
  id: string;
  at: string;
  by: string;
  command: Command | { kind: "reply" } | { kind: "assent"; text: string } | { kind: "move" | "leave"; column: string };
  /** The review thread in which a question was asked. */
  about?: ReviewThread;
}

export interface Card {
  item: string;
  column: string;
  at: string;
  /** Who put it there. `unknown` is also anyone who is not trusted. */
  mover: { kind: "writer"; login: string } | { kind: "automation" | "unknown" };
}

export type PullState = "open" | "merged" | "closed";

/** The world as a job finds it. */
export interface Observed {
  now: string;
  run: Run;
  /** The request that this run was dispatched with. */
  wake: string;
  issue: {
    title: string;
    body: string;
    /** In place of `body`, where an outsider had a hand in it. It is parsed only once a writer has approved it. */
    unparsed?: { body: string; home: string };
    open: boolean;
    /** What became of it, if it has been deleted or transferred. */
    gone?: string;
    labels: readonly string[];
    /** The open issues that block it. */
    blockers: string[];
    /** When someone who is not trusted last had a hand in the text, if that still matters. */
    outsiderAt?: string;
    /** The same, if that was a change and not the opening of the issue. */
    outsiderEditedAt?: string;
    /** When anyone last changed its text, or else when it was opened. */
    writtenAt?: string;
    /** What no model will see, such as "2 comments by people without write permission". */
    leftOut: readonly string[];
  };
  notes: Note[];
  passedOver?: State["passedOver"];
  requests: Request[];
  /** Set where the issue may be an epic. */
  subIssues?: SubIssues;
  /** What its epics last asked of it. */
  orders?: Order[];
  card?: Card;
  /** What became of the main pull request, and by folder of the others. `commit` is what a merge made. */
  pull?: PullState;
  others?: Record<string, { pull: PullState; commit?: string }>;
  view?: PullView;
  /** Set where the number is that of a pull request. `issue` then holds its text, and `view` is of it. */
  theirPull?: PullFacts;
  /** What became of the run that should be working: the recorded holder, or else the one last dispatched. */
  runStatus?: "alive" | "dead" | "cancelled";
  appDown: boolean;
  /** The roles that write, where a request names a role. */
  coders?: string[];
  /** What came of each order to a child or a background job, by the request's id. */
  crewAnswers?: Record<string, string>;
  /** The workflow skipped its toolchain steps for this job. A preflight that is still due needs them. */
  toolchainSkipped?: "preflight-due" | "preflight-passed";
  /** Effects that this job has tried in vain. They stay pending. */
  givenUp?: Effect["kind"][];
  /** Why the card move that woke this run cannot be seen. */
  hiddenMove?: string;
  bookmark?: Bookmark;
}

/** A time in whole seconds, as GitHub writes it. */
export const timestamp = (ms = Date.now()): string => new Date(ms).toISOString().replace(/\.\d+/, "");

/** In a pull request's body, what follows this line is the filled-in template, which is people's to edit. */
export const TEMPLATE_MARKER = "<!-- castle:template -->";

export interface PullRequest {
  title: string;
  body: string;
  draft: boolean;
}

/** A review that only comments. Without `commit` it is of the head. */
export interface PullReview {
  commit?: string;
  body: string;
  comments: { path: string; from: number; to: number; body: string }[];
}

export interface Picture {
  mimeType: string;
  /** Base64. */
  data: string;
}

/** A commit for the tracker to make. `files` lead from `baseTree` to `tree`; a null `sha` deletes. */
export interface CommitDraft {
  tree: string;
  baseTree: string;
  parents: string[];
  message: string;
  files: { path: string; mode: string; sha: string | null; content?: Buffer }[];
}

/** What GitHub can do in any repository that a job changes, and a local run cannot. */
export interface RepoFeatures {
  /** What a reviewer should know about how the pull request's own CI will run. */
  readonly ciNotice: string | undefined;
  /** Answers a review thread once for each `step`. */
  replyInThread(thread: string, step: number, body: string): Promise<void>;
  /** Puts a warning above the results in Castle's description, or with none takes it away. */
  warnInDescription(pull: Pull, warning: string | undefined): Promise<void>;
  /** Returns the names that are turned down. */
  requestReviewers(pull: Pull, names: string[]): Promise<string[]>;
  isProtected(branch: string): Promise<boolean>;
  jobLog(job: string): Promise<string>;
  titleOf(pull: Pull): Promise<string>;
  /** Throws if commits on these branches must be signed and this token cannot have that done. */
  mustSign(branches: string[], config: Config): Promise<boolean>;
  signCommit(draft: CommitDraft): Promise<string>;
  /** `false` if someone else has moved the branch. */
  pointBranch(name: string, sha: string, how: BranchMove): Promise<boolean>;
}

/** The same for the issue's own repository, with what concerns the issue itself. */
export interface IssueFeatures extends RepoFeatures {
  /** Edits the status comment if that can be done at once and at no risk to the rate limit. */
  showProgress(id: string, body: string): Promise<void>;
  /** Shows that a role has been given this comment. */
  acknowledge(note: Note): Promise<void>;
  /** Posts the one review with this key on a pull request, in the first form that GitHub takes. `false` if it takes none. */
  review(key: string, forms: PullReview[]): Promise<boolean>;
  label(label: Label | undefined): Promise<void>;
  /** Throws an error whose message is the reason why it cannot be read. */
  picture(url: string): Promise<Picture>;
  /** The ticked lessons of Castle's pull request. `repo` is set for one in a sibling. */
  ticks(pull: { repo?: string; number: number }): Promise<Tick[]>;
  readonly links: LinkSource;
}

/** What roles need to read an issue's pictures and links. */
export type IssueReader = Pick<IssueFeatures, "picture" | "links" | "acknowledge">;

/** Where one repository's results go. Every write is safe to repeat. */
export interface PullRequests {
  /** How a commit message or pull request there refers to the issue, where it can. */
  readonly reference: string | undefined;
  readonly github: RepoFeatures | undefined;
  pull(work: Work, pull: PullRequest): Promise<Pull>;
}

/** Where the issue lives. */
export interface Tracker extends PullRequests {
  readonly github: IssueFeatures | undefined;
  /** In place of `github`, for a local run of an issue that is on GitHub. Known after `observe`. */
  readonly reader?: IssueReader;
  observe(state: State, config: Config): Promise<Observed>;
  /** Whether `observe` might now find something new. It is cheap enough to ask every few seconds. */
  changed(): Promise<boolean>;
  /** Who Castle's commits are by. Known after `observe`. */
  author(): { name: string; email: string };
  /** Throws if a permission that the pipeline will need is missing. Returns warnings. */
  preflight(config: Config): Promise<string[]>;
  /** Posts or edits the one comment with this key, where the request that it `answers` was made. Returns its id. */
  comment(key: string, body: string, id: string | undefined, answers?: string): Promise<string>;
  /** Returns where the card now is, or `undefined` if there is no card or no such column. */
  move(column: string): Promise<{ column: string; at: string } | undefined>;
  dispatch(dispatch: Dispatch): Promise<void>;
}

/** Only `replace` uses force. */
export type BranchMove = "create" | "advance" | "replace";
