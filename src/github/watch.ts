import { isDeepStrictEqual } from "node:util";
import { statusOf, type Api, type Repo } from "./api.ts";
import type { Board } from "./board.ts";
import { Etags } from "./etags.ts";
import type { Look } from "./look.ts";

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

interface Comparison<Body> {
  isAsSeen: (body: Body) => boolean;
  isNewer: (body: Body) => boolean;
}

/** How often a card that cannot be watched is looked at. */
const BLIND_MS = 30_000;
/** How often a look that trails the last change is taken again. */
const MOST_CATCH_UPS = 5;

/** Tells by conditional requests whether a look is out of date. */
export class Watch {
  readonly #api: Api;
  readonly #repo: Repo;
  readonly #number: number;
  readonly #etags = new Etags();
  /** Not every server has a route for cards. */
  #hasCardRoute = true;
  #isBehind = false;
  #catchUps = 0;
  #lookedAt = Date.now();

  constructor(api: Api, repo: Repo, number: number) {
    this.#api = api;
    this.#repo = repo;
    this.#number = number;
  }

  /** Stays true until the next `during`. */
  async changed(look: Look): Promise<boolean> {
    const checks = [this.#checkIssue(look), this.#checkCard(look)];
    if (look.pull)
      checks.push(this.#check(this.#pathOf(look.pull.number), { isAsSeen: () => false, isNewer: () => false }));
    const failure = (await Promise.allSettled(checks)).find((check) => check.status === "rejected");
    if (failure && !this.#isBehind) throw failure.reason;
    return this.#isBehind;
  }

  /** A look catches up only with what had changed when it began. */
  async during<T>(read: () => Promise<T>): Promise<T> {
    const wasBehind = this.#isBehind;
    this.#isBehind = false;
    this.#lookedAt = Date.now();
    try {
      return await read();
    } catch (error) {
      this.#isBehind ||= wasBehind;
      throw error;
    }
  }

  #pathOf(number: number): string {
    return `/repos/${this.#repo.owner}/${this.#repo.repo}/issues/${number}`;
  }

  async #checkIssue({ thread: { issue } }: Look): Promise<void> {
    await this.#check<IssueBody>(this.#pathOf(this.#number), {
      isAsSeen: ({ updated_at, comments, state, title, body }) =>
        isDeepStrictEqual(
          [updated_at, comments, state.toUpperCase(), title, body ?? ""],
          [issue.updatedAt, issue.comments.totalCount, issue.state, issue.title, issue.body],
        ),
      isNewer: ({ updated_at, comments }) =>
        updated_at > issue.updatedAt || (updated_at === issue.updatedAt && comments > issue.comments.totalCount),
    }).catch((error: unknown) => {
      // The issue has been deleted or transferred, which the look will confirm.
      if (![404, 410].includes(statusOf(error) ?? 0)) throw error;
      this.#isBehind = true;
    });
  }

  async #checkCard({ board }: Look): Promise<void> {
    const card = board?.card;
    if (!card) return;
    if (!this.#hasCardRoute) {
      this.#isBehind ||= Date.now() - this.#lookedAt > BLIND_MS;
      return;
    }
    await this.#check<CardBody>(cardPath(board), {
      isAsSeen: ({ updated_at, fields }) =>
        updated_at === card.updatedAt &&
        fields?.find(({ name }) => name === "Status")?.value?.name?.raw === card.status?.name,
      isNewer: ({ updated_at }) => updated_at > card.updatedAt,
    }).catch((error: unknown) => {
      if (![403, 404, 422].includes(statusOf(error) ?? 0)) throw error;
      this.#hasCardRoute = false;
    });
  }

  async #check<Body>(path: string, { isAsSeen, isNewer }: Comparison<Body>): Promise<void> {
    const last = this.#etags.last<Body>(path);
    const body = await this.#etags.news<Body>(this.#api, path);
    if (body) this.#catchUps = 0;
    // The first answer has no earlier one to differ from, so it is compared with the look.
    if (body && (last || !isAsSeen(body))) this.#isBehind = true;
    // A change is reported only once, and the look that followed it may have been served from before it.
    else if (last && isNewer(last) && this.#catchUps++ < MOST_CATCH_UPS) this.#isBehind = true;
  }
}

const cardPath = ({ address: { kind, owner, number }, card, field }: Board) =>
  `/${kind}/${owner}/projectsV2/${number}/items/${card?.number}?fields=${field.databaseId}`;
