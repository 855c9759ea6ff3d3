import { pushToFork } from "./github/forks.ts";
import { setDraft, type Pull } from "./github/issues.ts";
import { mergePull, reopenPull, setQueued, type MergeMethod } from "./github/merges.ts";
import type { Files } from "./github/repository.ts";
import { editReview, reply, submitReview, type ReviewOptions, type ReviewThread } from "./github/reviews.ts";
import type { GitHub } from "./github/server.ts";
import { IssueHandle } from "./issue.ts";

/** A pull request as people use and see it. Comments, labels, edits and closing work as on an issue. */
export class PullHandle extends IssueHandle {
  declare readonly data: Pull;
  readonly #github: GitHub;

  constructor(github: GitHub, data: Pull) {
    super(github, data);
    this.#github = github;
  }

  get head() {
    return this.data.head;
  }

  get headSha() {
    return this.data.headSha;
  }

  get merged() {
    return !!this.data.merge;
  }

  get reviews() {
    return this.data.reviews;
  }

  get threads() {
    return this.data.reviewThreads;
  }

  get requestedReviewers() {
    return this.data.requestedReviewers;
  }

  get requestedTeams() {
    return this.data.requestedTeams;
  }

  /** Adds a commit to its branch. Resolves to the commit. */
  async push(files: Files, { by = this.data.author } = {}) {
    await this.#github.nextSecond();
    if (this.data.fork) return pushToFork(this.#github, this.data, files, by);
    return this.#github.repository(this.data.repository).commit(this.head, files, { by });
  }

  /** Replaces its commits with one commit of these files, on the tip of its base. */
  async forcePush(files: Files, { by = this.data.author } = {}) {
    await this.#github.nextSecond();
    const repository = this.#github.repository(this.data.repository);
    const scratch = `refs/scratch/${this.#github.nextId()}`;
    await repository.git("update-ref", scratch, this.data.base);
    const after = await repository.commit(scratch, files, { by });
    await repository.update({ ref: `refs/heads/${this.head}`, before: this.headSha, after }, by);
    return after;
  }

  async markReady({ by = this.data.author } = {}) {
    await this.#github.nextSecond();
    setDraft(this.#github, this.data, false, by);
  }

  /** Each inline comment starts a thread. */
  async review(options: ReviewOptions = {}) {
    await this.#github.nextSecond();
    return submitReview(this.#github, this.data, options);
  }

  async reply(thread: ReviewThread, body: string, { by = "alice" } = {}) {
    await this.#github.nextSecond();
    return reply(this.#github, this.data, thread, body, by);
  }

  /** Edits a review, or a comment in a thread. */
  async editReview(post, body: string, { by = post.author } = {}) {
    await this.#github.nextSecond();
    editReview(this.#github, this.data, post, body, by);
  }

  async resolve(thread: ReviewThread, { by = "alice" } = {}) {
    Object.assign(thread, { resolved: true, resolvedBy: by });
  }

  /** Merges as someone who may bypass rules and checks. Resolves to the base's new commit. */
  async merge({ method = "merge" as MergeMethod, by = "alice", deleteBranch = false } = {}) {
    await this.#github.nextSecond();
    return mergePull(this.#github, this.data, { method, by, deleteBranch });
  }

  override async reopen({ by = "alice" } = {}) {
    await this.#github.nextSecond();
    await reopenPull(this.#github, this.data, by);
  }

  /** It stays in the merge queue until it is merged, closed or dequeued. */
  async enqueue({ by = "alice" } = {}) {
    setQueued(this.#github, this.data, true, by);
  }

  async dequeue({ by = "alice" } = {}) {
    setQueued(this.#github, this.data, false, by);
  }

  /** The next `reads` of `mergeable` find that GitHub has not worked it out yet. */
  unknownFor(reads: number) {
    this.data.unknownReads = reads;
  }
}
