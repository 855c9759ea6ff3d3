import { addCard, moveCard, type Board, type MoveOptions } from "./github/boards.ts";
import {
  addComment,
  deleteComment,
  editComment,
  editIssue,
  happening,
  setState,
  type Comment,
  type Issue,
} from "./github/issues.ts";
import { addLabel, addSubIssue, removeLabel, setBlocker } from "./github/links.ts";
import { removeIssue } from "./github/redirects.ts";
import type { Repository } from "./github/repository.ts";
import type { GitHub } from "./github/server.ts";

export const WORKFLOW = "castle.yml";

/** An issue as people use and see it. Unless `by` says otherwise, alice acts. */
export class IssueHandle {
  /** The fake GitHub's own record of it. */
  readonly data: Issue;
  readonly #github: GitHub;
  readonly #board?: Board;

  constructor(github: GitHub, data: Issue, board?: Board) {
    this.#github = github;
    this.data = data;
    this.#board = board;
  }

  get number() {
    return this.data.number;
  }

  get state() {
    return this.data.state;
  }

  get card() {
    return this.#board?.cards.find((card) => card.issue === this.data);
  }

  get column() {
    return this.card?.column;
  }

  /** Every column that the card has been in, from Backlog on. */
  get columns() {
    return this.card?.history ?? [];
  }

  get comments() {
    return this.data.comments;
  }

  get labels() {
    return this.data.labels;
  }

  /** The body of Castle's status comment. */
  get status() {
    return this.comments.find(({ body }) => body.startsWith("<!-- castle:status"))?.body;
  }

  get runs() {
    return this.#github.runner.runs.filter(
      (run) => run.repository === this.#repository && run.inputs.issue === String(this.number),
    );
  }

  get recordRef() {
    return `refs/castle/issues/${this.number}`;
  }

  get #repository() {
    return this.#github.repository(this.data.repository);
  }

  /** The record's `state.json`, if there is a record. */
  async record() {
    const text = await this.#repository.file(this.recordRef, "state.json");
    return text && JSON.parse(text);
  }

  /** The text of every file in the record, by path. */
  async recordFiles(): Promise<Record<string, string>> {
    const commit = (await this.#repository.refs()).get(this.recordRef);
    if (!commit) return {};
    const read = async (path: string) => [path, await this.#repository.file(commit, path)];
    return Object.fromEntries(await Promise.all((await this.#repository.paths(commit)).map(read)));
  }

  /** Moves the card, first adding it if the issue is not on that board. */
  async move(column: string, { board = this.#board, ...options }: MoveOptions & { board?: Board } = {}) {
    if (!board) throw new Error(`Issue ${this.number} cannot move to "${column}": this world has no board.`);
    await this.#github.nextSecond();
    moveCard(
      this.#github,
      board,
      addCard(this.#github, board, { issue: this.data, by: options.by ?? "alice" }),
      column,
      options,
    );
  }

  async comment(body: string, { by = "alice" } = {}) {
    await this.#github.nextSecond();
    return addComment(this.#github, this.data, body, by);
  }

  async editComment(comment: Comment, body: string, { by = comment.author } = {}) {
    await this.#github.nextSecond();
    editComment(this.#github, this.data, comment, body, by);
  }

  async deleteComment(comment: Comment, { by = "alice" } = {}) {
    await this.#github.nextSecond();
    deleteComment(this.#github, this.data, comment, by);
  }

  async edit(body: string, { by = "alice" } = {}) {
    await this.#github.nextSecond();
    editIssue(this.#github, this.data, { body }, by);
  }

  async rename(title: string, { by = "alice" } = {}) {
    await this.#github.nextSecond();
    editIssue(this.#github, this.data, { title }, by);
  }

  async label(name: string, { by = "alice" } = {}) {
    await this.#github.nextSecond();
    addLabel(this.#github, this.data, name, by);
  }

  async unlabel(name: string, { by = "alice" } = {}) {
    await this.#github.nextSecond();
    removeLabel(this.#github, this.data, name, by);
  }

  async blockBy(other: IssueHandle, { by = "alice" } = {}) {
    setBlocker(this.#github, this.data, other.data, "added", by);
  }

  async unblock(other: IssueHandle, { by = "alice" } = {}) {
    setBlocker(this.#github, this.data, other.data, "removed", by);
  }

  addSubIssues(...children: IssueHandle[]) {
    for (const child of children) addSubIssue(this.#github, this.data, child.data);
  }

  removeSubIssue(child: IssueHandle) {
    this.data.subIssues = this.data.subIssues.filter((each) => each !== child.data);
  }

  async close({ by = "alice", isNotPlanned = false } = {}) {
    await this.#github.nextSecond();
    this.data.isNotPlanned = isNotPlanned;
    setState(this.#github, this.data, "closed", by);
  }

  async reopen({ by = "alice" } = {}) {
    await this.#github.nextSecond();
    setState(this.#github, this.data, "open", by);
  }

  async assign({ by = "alice" } = {}) {
    await this.#github.nextSecond();
    this.data.timeline.push({ ...happening(this.#github, this.data, by), type: "AssignedEvent" });
  }

  delete() {
    removeIssue(this.#github, this.data);
  }

  transfer(to: Repository) {
    removeIssue(this.#github, this.data, to);
  }

  /** "Run workflow" in the Actions tab. */
  async dispatch(inputs: Record<string, unknown> = {}, { by = "alice", ref = this.#repository.defaultBranch } = {}) {
    await this.#github.nextSecond();
    return this.#github.runner.dispatch(this.#repository, WORKFLOW, {
      ref,
      actor: by,
      inputs: { issue: this.number, ...inputs },
    });
  }
}
