import { setTimeout as sleep } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import { nameOf, type Api, type Repo } from "../../api.ts";
import { issueRepoOf, type IssueRepo } from "../issue-repo.ts";
import { readConfig } from "../stored.ts";
import { stagedCardsReader, type StagedCard } from "./cards.ts";
import { sweep, type Pace, type SweepLog } from "./sweep.ts";

const LOOK_MS = 10_000;
/** Checks, conflicts and dead runs move no card, so there is a sweep at least this often. */
const SWEEP_MS = 120_000;
const TIMELINE_MS = 60_000;
/** Each further try of one request waits four times as long, which makes seven tries in a sweep's three days. */
const FIRST_REPEAT_MS = 60_000;
const MOST_REMEMBERED = 10_000;

/** Looks at the board with one request, and sweeps when a card has entered a stage's column or a sweep is due. */
export class BoardPoll {
  readonly #api: Api;
  readonly #repo: Repo;
  readonly #log: SweepLog;
  readonly #tries = new LRUCache<string, { count: number; notBefore: number }>({ max: MOST_REMEMBERED });
  #watched?: { issueRepo: IssueRepo; readCards?: () => Promise<StagedCard[]> };
  #cards = new Set<string>();
  #sweepAt = 0;
  #failures = 0;

  constructor(api: Api, repo: Repo, log: SweepLog) {
    [this.#api, this.#repo, this.#log] = [api, repo, log];
  }

  async run(stop: AbortSignal): Promise<void> {
    while (!stop.aborted) {
      await this.look();
      await sleep(LOOK_MS, undefined, { signal: stop }).catch(() => undefined);
    }
  }

  /** Never throws: what fails is logged, and tried again. */
  async look(now = Date.now()): Promise<void> {
    const isDue = now >= this.#sweepAt;
    let isFailed = false;
    const fail = (error: unknown) => {
      isFailed = true;
      this.#log.fail(error);
    };
    try {
      const { issueRepo, readCards } = (this.#watched = (!isDue && this.#watched) || (await this.#watch()));
      // Before the sweep, so that a move during it counts as new at the next look.
      const cards = ((await readCards?.()) ?? []).map((card) => JSON.stringify(card));
      if (!isDue && cards.every((card) => this.#cards.has(card))) return;
      this.#cards = new Set(cards);
      await sweep(this.#api, issueRepo, { ...this.#log, fail }, new Date(now), this.#pace(now)).catch(fail);
    } catch (error) {
      return this.#log.fail(error);
    }
    if (!isFailed && this.#failures > 0) this.#log.info(`The sweep of ${nameOf(this.#repo)} works again.`);
    this.#failures = isFailed ? this.#failures + 1 : 0;
    this.#sweepAt = now + (isFailed ? Math.min(LOOK_MS * 2 ** (this.#failures - 1), SWEEP_MS) : SWEEP_MS);
  }

  /** The default branch, the config and the board's columns may all change while this runs. */
  async #watch() {
    const issueRepo = issueRepoOf((await this.#api.rest.repos.get(this.#repo)).data);
    const { config, board } = await readConfig(this.#api, issueRepo.repo);
    return { issueRepo, readCards: board && (await stagedCardsReader(this.#api, issueRepo.repo, board, config)) };
  }

  #pace(now: number): Pace {
    const attempt: Pace["attempt"] = async (key, act) => {
      const { count = 0, notBefore = 0 } = this.#tries.get(key) ?? {};
      if (now < notBefore) return;
      // What throws has met an outage, and is tried again as soon as that is over.
      await act();
      this.#tries.set(key, { count: count + 1, notBefore: now + FIRST_REPEAT_MS * 4 ** count });
    };
    return { attempt, timelineMs: TIMELINE_MS };
  }
}
