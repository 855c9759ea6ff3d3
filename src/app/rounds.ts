import pLimit from "p-limit";
import type { Logger } from "probot";
import { isTransient, statusOf, type Api } from "../github/api.ts";
import { issueRepoOf } from "../github/route/issue-repo.ts";
import { wakeQueue } from "../github/route/queue.ts";
import type { Installations } from "./installations.ts";
import type { Redelivery } from "./redelivery.ts";

const REPOSITORIES_AT_ONCE = 8;

interface Parts {
  app: Api;
  installations: Installations;
  redelivery: Redelivery;
  log: Logger;
}

/**
 * A round is the App's periodic work. It asks GitHub to send failed webhooks again, and wakes the issues that waited
 * for a new day's budget.
 */
export class Rounds {
  readonly #parts: Parts;
  /** The UTC day on which every queue was last looked at. */
  #day = "";
  #faults = 0;
  /** The round that is being made, which a second caller joins. */
  underWay: Promise<boolean> | undefined;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Says whether it finished. Never throws: what fails is logged, and tried again in the next round. */
  make(now = new Date()): Promise<boolean> {
    const faults = this.#faults;
    return (this.underWay ??= this.#make(now)
      .then(() => this.#faults === faults)
      .finally(() => (this.underWay = undefined)));
  }

  async #make(now: Date): Promise<void> {
    await this.#parts.redelivery.sweep(now.getTime()).catch((error: unknown) => this.#note(error));
    const day = now.toISOString().slice(0, 10);
    if (day === this.#day) return;
    this.#day = day;
    await this.#wakeQueues(now).catch((error: unknown) => this.#noteMissed(error));
  }

  async #wakeQueues(now: Date): Promise<void> {
    const { app, installations } = this.#parts;
    const all = await app.paginate(app.rest.apps.listInstallations, { per_page: 100 });
    for (const { id } of all.filter(({ suspended_at }) => !suspended_at)) {
      await this.#wakeInstallation(installations(id).api, now).catch((error: unknown) =>
        this.#noteMissed(error, { installation: id }),
      );
    }
  }

  async #wakeInstallation(api: Api, now: Date): Promise<void> {
    const repositories = await api.paginate(api.rest.apps.listReposAccessibleToInstallation, { per_page: 100 });
    const live = repositories.filter(({ archived }) => !archived);
    await pLimit(REPOSITORIES_AT_ONCE).map(live, async (repository) => {
      try {
        for (const outcome of await wakeQueue(api, issueRepoOf(repository), now)) this.#parts.log.info(outcome);
      } catch (error) {
        this.#noteMissed(error, { repository: repository.full_name });
      }
    });
  }

  /** After a temporary fault the next round reads all queues again. A lasting fault must not cause that every time. */
  #noteMissed(error: unknown, where = {}): void {
    if (isTransient(error)) this.#day = "";
    this.#note(error, where);
  }

  #note(error: unknown, where = {}): void {
    this.#faults++;
    const remedy = statusOf(error) === 401 ? " Check APP_ID and PRIVATE_KEY." : "";
    this.#parts.log.error({ ...where, err: error }, `A round was left unfinished.${remedy}`);
  }
}
