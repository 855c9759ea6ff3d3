import type { Pull } from "./github/issues.ts";
import { mergePull, reopenPull, setQueued, type MergeMethod } from "./github/merges.ts";
import { reply, submitReview, type ReviewOptions, type ReviewThread } from "./github/reviews.ts";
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

  /** Each inline comment starts a thread. */
  async review(options: ReviewOptions = {}) {
    await this.#github.nextSecond();
    return submitReview(this.#github, this.data, options);
  }

  async reply(thread: ReviewThread, body: string, { by = "alice" } = {}) {
    await this.#github.nextSecond();
    return reply(this.#github, this.data, thread, body, by);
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
