import { attachmentsIn } from "../../pipeline/attachments.ts";
import { commandsIn, isCastles, ownWords } from "../../pipeline/commands.ts";
import type { Linked, ThreadLink } from "../../pipeline/links.ts";
import { plural } from "../../pipeline/plural.ts";
import { visibleText, visibleTitle } from "../../pipeline/visible-text.ts";
import { found } from "../api.ts";
import { accessiblePart } from "../graphql.ts";
import { lastOutsider } from "../observe/trusted-text.ts";
import type { Trusts } from "../people.ts";
import { readRecord } from "../route/stored.ts";
import { COMMENT, EDITED_TEXT, loginOf, type Actor, type Comment, type EditedText } from "../snapshot/issue.ts";
import type { Target } from "./target.ts";

interface Rules {
  /** The page of the repository whose writers count. */
  home: string;
  trusts: Trusts;
  /** Whether one more person's permission may be asked for. */
  mayLookUp: (login: string) => boolean;
  /** The link is to a comment on the issue itself, whose text a role has already. */
  isOnlyComment: boolean;
}

interface Thread extends EditedText {
  __typename: "Issue" | "PullRequest";
  title: string;
  issueState?: string;
  stateReason?: string | null;
  pullState?: string;
  isCrossRepository?: boolean;
  comments: { totalCount: number; nodes: Comment[] };
}

const LATEST_COMMENTS = 50;
const MOST_FILES = 100;
const OUTSIDER = "someone without write permission here";

const SHARED = `title ${EDITED_TEXT} comments(last: ${LATEST_COMMENTS}) { totalCount nodes { ${COMMENT} } }`;
const THREAD = `query LinkedThread($owner: String!, $repo: String!, $number: Int!) {
  repository(owner: $owner, name: $repo) { issueOrPullRequest(number: $number) {
    __typename
    ... on Issue { issueState: state stateReason ${SHARED} }
    ... on PullRequest { pullState: state isCrossRepository ${SHARED} }
  } }
}`;

const ONE_COMMENT = `query LinkedComment($id: ID!) { node(id: $id) {
  ... on IssueComment { ${COMMENT} }
  ... on PullRequestReview { ${COMMENT} }
  ... on PullRequestReviewComment { ${COMMENT} path originalLine }
} }`;

/** A linked issue or pull request: what writers wrote there, and a pull request's change. */
export async function readLinkedThread(target: Target, link: ThreadLink, rules: Rules): Promise<Linked> {
  type Answer = { repository: { issueOrPullRequest: Thread | null } | null };
  const answer = await accessiblePart(target.api.graphql<Answer>(THREAD, { ...target.repo, number: link.number }));
  const thread = answer?.repository?.issueOrPullRequest;
  if (!thread) throw new Error("there is no such issue or pull request, or the job's token cannot read it");

  const reading = new Reading(target, link, rules);
  const state = (thread.pullState ?? thread.issueState ?? "").toLowerCase();
  const why = thread.stateReason === "NOT_PLANNED" ? " as not planned" : "";
  const parts = [
    !rules.isOnlyComment && `${thread.pullState ? "Pull request" : "Issue"}, ${state}${why}`,
    !rules.isOnlyComment && (await reading.description(thread)),
    ...(link.comment ? [await reading.linkedComment(link.comment)] : await reading.comments(thread)),
    thread.pullState && !link.comment && (await reading.change(thread)),
  ];
  return { text: parts.filter(Boolean).join("\n\n"), leftOut: [...reading.leftOut] };
}

/** The parts of one thread. Each is empty if no model may have it, and `leftOut` then says why. */
class Reading {
  readonly leftOut = new Set<string>();
  readonly #target: Target;
  readonly #number: number;
  readonly #rules: Rules;
  readonly #trusted = (actor: Actor) => this.#rules.trusts(loginOf(actor));

  constructor(target: Target, { number }: ThreadLink, rules: Rules) {
    this.#target = target;
    this.#number = number;
    this.#rules = rules;
  }

  /** An outsider's words count once a writer has approved them on their own issue. A link is no approval. */
  async description(thread: Thread): Promise<string> {
    const { api, repo, isHome } = this.#target;
    if ((await lastOutsider({ issue: thread }, this.#trusted)).outsiderAt) {
      const approvedAt = isHome ? (await readRecord(api, repo, this.#number)).state?.issue.approvedAt : undefined;
      if (!approvedAt || (await lastOutsider({ issue: thread }, this.#trusted, approvedAt)).outsiderAt)
        return this.#omit(`its title and description, written or edited by ${OUTSIDER}, so quote what matters`);
    }
    const hands = [thread.author, ...(thread.userContentEdits?.nodes ?? []).map(({ editor }) => editor)];
    const isWriters = (await Promise.all(hands.map(this.#trusted))).every(Boolean);
    return `Title: ${visibleTitle(thread.title).text}\n${this.#visible(thread.body, isWriters)}`.trim();
  }

  async comments({ comments: { nodes, totalCount } }: Thread): Promise<string[]> {
    const said = nodes.filter(({ body }) => !isCastles(body) && !isOnlyCommands(body)).toReversed();
    const kept: string[] = [];
    for (const comment of said)
      if (this.#rules.mayLookUp(loginOf(comment.author)) && (await this.#counts(comment)))
        kept.unshift(this.#quoted(comment));
    if (kept.length < said.length)
      this.#omit(`${plural(said.length - kept.length, "comment")} hidden or not known to be a writer's`);
    if (totalCount > nodes.length) this.#omit(`the comments before the last ${nodes.length}`);
    return kept;
  }

  /** REST finds a comment by the number in its anchor, and only GraphQL says who edited it. */
  async linkedComment({ list, id }: NonNullable<ThreadLink["comment"]>): Promise<string> {
    const { api, repo } = this.#target;
    const ask = (): Promise<{ data: { node_id: string } }> =>
      list === "reviews"
        ? api.rest.pulls.getReview({ ...repo, pull_number: this.#number, review_id: Number(id) })
        : (list === "comments" ? api.rest.issues.getComment : api.rest.pulls.getReviewComment)({
            ...repo,
            comment_id: Number(id),
          });
    const node = (await found(ask()))?.data.node_id;
    if (!node) return this.#omit("the comment, which no longer exists");
    type Answer = { node: Comment & { path?: string; originalLine?: number | null } };
    const comment = (await api.graphql<Answer>(ONE_COMMENT, { id: node })).node;
    const { path, originalLine, body } = comment;
    if (isCastles(body)) return this.#omit("the comment, which is Castle's own, so quote what matters");
    if (!(await this.#counts(comment)))
      return this.#omit(`the comment, which is hidden or is by ${OUTSIDER}, so quote what matters`);
    if (path && (await this.#target.hidden())(path))
      return this.#omit("the comment, on a file that .castleignore hides");
    return `The linked comment${path ? `, on ${path}${originalLine ? `:${originalLine}` : ""}` : ""}\n${this.#quoted(comment)}`;
  }

  /** Only a writer can push to the repository's own branches, or merge a fork's. */
  async change({ pullState, isCrossRepository }: Thread): Promise<string> {
    const { api, repo, isOurs } = this.#target;
    if (!isOurs || (isCrossRepository && pullState !== "MERGED"))
      return this.#omit(`its diff, which is by ${OUTSIDER}`);
    const { data } = await api.rest.pulls.listFiles({ ...repo, pull_number: this.#number, per_page: MOST_FILES });
    const isHidden = await this.#target.hidden();
    const shown = data.filter(({ filename, previous_filename: old = filename }) => ![filename, old].some(isHidden));
    if (shown.length < data.length)
      this.#omit(`${plural(data.length - shown.length, "file")} that .castleignore hides`);
    if (data.length === MOST_FILES) this.#omit(`any files past the first ${MOST_FILES}`);
    const diffs = shown.map(
      ({ filename, status, patch = "(binary or too large)" }) => `${status}: ${filename}\n${patch}`,
    );
    return diffs.length > 0 ? `Its diff (data):\n${diffs.join("\n")}` : "";
  }

  async #counts({ author, editor, lastEditedAt, isMinimized }: Comment): Promise<boolean> {
    return !isMinimized && (await this.#trusted(author)) && (!lastEditedAt || this.#trusted(editor));
  }

  #quoted({ author, body }: Comment): string {
    return `${loginOf(author)}: ${this.#visible(ownWords(body), true)}`;
  }

  #visible(markdown: string, isWriters: boolean): string {
    const { text, removed } = visibleText(markdown, { isWriters, home: this.#rules.home });
    for (const kind of removed) this.#omit(kind);
    if (attachmentsIn(text).length > 0) this.#omit("its images and attached files");
    return text.trim();
  }

  #omit(what: string): "" {
    this.leftOut.add(what);
    return "";
  }
}

const isOnlyCommands = (body: string) => commandsIn(body).length > 0 && /^\s*\S+\s+\w+\W*$/.test(body);
