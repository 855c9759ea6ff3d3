import { isDeepStrictEqual } from "node:util";
import { nameOf, statusOf, type Api, type Repo } from "./api.ts";
import type { IssueSnapshot } from "./snapshot/snapshot.ts";

interface IssueBody {
  updated_at: string;
  comments: number;
  state: string;
  title: string;
  body?: string | null;
}

interface CardBody {
  updated_at: string;
  fields?: { name: string; value: { name?: { raw: string } } | null }[];
}

/** How a REST answer compares with the snapshot. */
type Compare<Body> = (body: Body) => "same" | "newer" | "different";

/** On a server without the REST route for cards, a snapshot counts as out of date after this long. */
const UNPOLLED_CARD_MS = 30_000;
/** How often a snapshot is read again while it is older than what a poll has shown. */
const MOST_REREADS = 5;

/** Tells whether a snapshot is out of date. It sends conditional requests, whose 304 answers cost no quota. */
export class ChangePoller {
  readonly #api: Api;
  readonly #lastAnswers = new Map<string, { etag: string | undefined; body: unknown }>();
  /** When a poll last found a change, by `performance.now()`. */
  #changedAt = 0;
  #rereads = 0;
  #hasCardRoute = true;

  constructor(api: Api) {
    this.#api = api;
  }

  /** Once true, it stays true until it is given a snapshot whose read began after the change was found. */
  async changed(snapshot: IssueSnapshot, pulls: { api: Api; repo: Repo; pull: { number: number } }[]) {
    const polls = await Promise.allSettled([
      this.#pollIssue(snapshot),
      this.#pollCard(snapshot),
      // A pull request that cannot be polled is read in full, which reports what is wrong.
      ...pulls.map(({ api, repo, pull }) =>
        this.#poll(api, issuePath(repo, pull.number), () => "different").catch(() => true),
      ),
    ]);
    if (polls.some((poll) => poll.status === "fulfilled" && poll.value)) this.#changedAt = performance.now();
    const isOutOfDate = this.#changedAt > snapshot.startedAt;
    const failure = polls.find((poll) => poll.status === "rejected");
    if (failure && !isOutOfDate) throw failure.reason;
    return isOutOfDate;
  }

  #pollIssue({ repo, thread: { issue } }: IssueSnapshot): Promise<boolean> {
    const { number, updatedAt, comments, state, title, body } = issue;
    return this.#poll<IssueBody>(this.#api, issuePath(repo, number), (now) => {
      const hasNewComment = now.updated_at === updatedAt && now.comments > comments.totalCount;
      if (now.updated_at > updatedAt || hasNewComment) return "newer";
      const isSame = isDeepStrictEqual(
        [now.updated_at, now.comments, now.state.toUpperCase(), now.title, now.body ?? ""],
        [updatedAt, comments.totalCount, state, title, body],
      );
      return isSame ? "same" : "different";
    }).catch((error: unknown) => {
      // The issue has been deleted or transferred, which the next snapshot will confirm.
      if ([404, 410].includes(statusOf(error) ?? 0)) return true;
      throw error;
    });
  }

  async #pollCard({ board, startedAt }: IssueSnapshot): Promise<boolean> {
    if (!board?.card) return false;
    if (!this.#hasCardRoute) return performance.now() - startedAt > UNPOLLED_CARD_MS;
    const { address, card, field } = board;
    const path = `/${address.kind}/${address.owner}/projectsV2/${address.number}/items/${card.number}`;
    return this.#poll<CardBody>(this.#api, `${path}?fields=${field.databaseId}`, ({ updated_at, fields }) => {
      if (updated_at > card.updatedAt) return "newer";
      const column = fields?.find(({ name }) => name === "Status")?.value?.name?.raw;
      return updated_at === card.updatedAt && column === card.status?.name ? "same" : "different";
    }).catch((error: unknown) => {
      if (![403, 404, 422].includes(statusOf(error) ?? 0)) throw error;
      this.#hasCardRoute = false;
      return false;
    });
  }

  /** Whether the snapshot must be read again because of what is at this path. */
  async #poll<Body>(api: Api, path: string, compare: Compare<Body>): Promise<boolean> {
    const last = this.#lastAnswers.get(path);
    const answer = await api.request(`GET ${path}`, { headers: last?.etag ? { "if-none-match": last.etag } : {} }).then(
      ({ headers, data }) => ({ etag: headers.etag, body: data as unknown }),
      (error: unknown) => (last && statusOf(error) === 304 ? last : Promise.reject(error)),
    );
    this.#lastAnswers.set(path, answer);
    const comparison = compare(answer.body as Body);
    // The first answer has no earlier one to differ from.
    if (!last) return comparison !== "same";
    // The snapshot that was read after a change may have been served from before it.
    if (isDeepStrictEqual(answer.body, last.body)) return comparison === "newer" && this.#rereads++ < MOST_REREADS;
    this.#rereads = 0;
    return true;
  }
}

const issuePath = (repo: Repo, number: number) => `/repos/${nameOf(repo)}/issues/${number}`;
