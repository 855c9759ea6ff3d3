import type { Logger } from "probot";
import { once, type Api } from "../github/api.ts";
import { routedAs } from "../github/route/events.ts";

/** One attempt to deliver a webhook. Its attempts share a `guid`. */
interface Attempt {
  /** Past 2^53, Octokit gives a bigint. */
  id: number | bigint;
  guid: string;
  event: string;
  action: string | null;
  redelivery: boolean;
  delivered_at: string;
  status_code: number;
}

const MINUTE = 60_000;
/** GitHub keeps a delivery for three days. */
const KEPT_MS = 3 * 24 * 60 * MINUTE;
/** An attempt is listed only some time after it began. */
const LISTING_LAG_MS = 10 * MINUTE;
/** The least wait before each redelivery. There are no more than these. */
const WAITS_MS = [0, MINUTE, 15 * MINUTE, 120 * MINUTE];
/** How long a copy may hold a webhook that it has acknowledged: a rate limit lasts up to an hour. */
const HELD_MS = 120 * MINUTE;
const ACKNOWLEDGED = 202;
const TOO_LARGE = 413;

const timeOf = ({ delivered_at }: Attempt) => Date.parse(delivered_at);
const isFailure = ({ status_code }: Attempt) => status_code < 200 || status_code >= 400;
const matters = ({ event, action, status_code }: Attempt) => routedAs(event, action) && status_code !== TOO_LARGE;

/** GitHub never sends a failed webhook again by itself. Attempts are counted from GitHub's list, so all copies of the App agree. */
export class Redelivery {
  readonly #app: Api;
  readonly #failed: Map<string, number>;
  readonly #log: Logger;
  /** Nothing that was first sent before this still needs sending. */
  #settled = 0;

  /** `failed` has the guids that this process failed on, whatever it answered, and when each first came. */
  constructor(app: Api, failed: Map<string, number>, log: Logger) {
    this.#app = app;
    this.#failed = failed;
    this.#log = log;
  }

  async sweep(now: number, { isStopping = false } = {}): Promise<void> {
    const failed = new Map(this.#failed);
    const open = await this.#openDeliveries(failed, now);
    this.#settled = Math.min(now - LISTING_LAG_MS, open[0] ? timeOf(open[0].first) : Infinity);
    for (const { last, wait } of open) {
      // GitHub counts an acknowledged webhook as delivered, so no other copy would ask for it.
      const isLastChance = isStopping && last.status_code === ACKNOWLEDGED;
      if (wait > 0 && now - timeOf(last) < wait && !isLastChance) continue;
      await this.#redeliver(last).catch((error: unknown) => this.#log.error(error));
    }
    for (const [guid, at] of failed) {
      if (at < now - LISTING_LAG_MS && !open.some(({ first }) => first.guid === guid)) this.#failed.delete(guid);
    }
  }

  /** The deliveries that have yet to succeed and have attempts left, oldest first. */
  async #openDeliveries(failed: Map<string, number>, now: number) {
    // Most deliveries succeed, so the whole list is read only as far back as the oldest failure.
    const listed = await this.#attempts(Math.max(this.#settled, now - KEPT_MS), { status: "failure" });
    const failures = listed.filter(isFailure);
    const since = [
      // A failed redelivery may be of a webhook that was acknowledged, which is not among the failures.
      ...failures.map((failure) => timeOf(failure) - (failure.redelivery ? HELD_MS : 0)),
      ...[...failed.values()].map((at) => at - LISTING_LAG_MS),
    ].reduce((earliest, time) => Math.min(earliest, time), Infinity);
    const attempts = since === Infinity ? [] : await this.#attempts(since);
    const suspects = new Set([...failures.map(({ guid }) => guid), ...failed.keys()]);
    return attempts.flatMap((first) => {
      const hasFailedHere = failed.has(first.guid);
      if (!suspects.has(first.guid) || (first.redelivery && !hasFailedHere)) return [];
      const all = attempts.filter(({ guid }) => guid === first.guid);
      if (first !== all[0]) return [];
      const [last = first, wait] = [all.at(-1), WAITS_MS[all.length - 1]];
      // Another copy may have routed it since. An acknowledgement proves nothing once a copy has given up on it.
      const isDone = all.some((attempt) =>
        attempt.status_code === ACKNOWLEDGED ? attempt === last && !hasFailedHere : !isFailure(attempt),
      );
      return isDone || wait === undefined ? [] : { first, last, wait };
    });
  }

  /** Oldest first. */
  async #attempts(since: number, filter = {}): Promise<Attempt[]> {
    const query = { per_page: 100, ...filter };
    const attempts: Attempt[] = await this.#app.paginate("GET /app/hook/deliveries", query, ({ data }, done) => {
      if (data.some((attempt) => timeOf(attempt) < since)) done();
      return data;
    });
    return attempts.filter((attempt) => timeOf(attempt) >= since && matters(attempt)).reverse();
  }

  async #redeliver({ id, guid, event }: Attempt): Promise<void> {
    await this.#app.request(`POST /app/hook/deliveries/${id}/attempts`, once());
    this.#log.info({ delivery: guid, event }, "Asked GitHub to deliver a failed webhook again.");
  }
}
