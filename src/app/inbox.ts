import type { Logger, Probot } from "probot";
import { readEvent, ROUTED } from "../github/route/events.ts";
import { route } from "../github/route/route.ts";
import type { AsInstallation } from "./client.ts";

/** Takes webhooks from Probot to the router. */
export class Inbox {
  /** When each delivery that failed first came. Probot acknowledges a slow one early, so GitHub may count it as done. */
  readonly failed = new Map<string, number>();
  readonly #log: Logger;
  readonly #asInstallation: AsInstallation;
  readonly #recent = new Set<string>();
  readonly #underWay = new Set<Promise<void>>();

  constructor(probot: Probot, asInstallation: AsInstallation) {
    this.#log = probot.log;
    this.#asInstallation = asInstallation;
    probot.on([...ROUTED], ({ id, name, payload }) => {
      if (!payload.installation) return undefined;
      const routing = this.#route(id, name, payload, payload.installation.id);
      this.#underWay.add(routing);
      return routing.finally(() => this.#underWay.delete(routing));
    });
  }

  /** Resolves when the deliveries that were taken on have been routed. */
  async drained(): Promise<void> {
    await Promise.allSettled(this.#underWay);
  }

  async #route(delivery: string, event: string, payload: object, installation: number): Promise<void> {
    const log = this.#log.child({ delivery, event });
    const cameAt = this.failed.get(delivery) ?? Date.now();
    try {
      if (!readEvent(event, payload)) return;
      log.info(await this.#asInstallation(installation, (api) => route(event, payload, api, this.#recent)));
      this.failed.delete(delivery);
    } catch (error) {
      log.error(error);
      this.failed.set(delivery, cameAt);
      // Probot puts what is thrown here into its answer.
      throw new Error("Castle could not route this event, and will ask for it again.");
    }
  }
}
