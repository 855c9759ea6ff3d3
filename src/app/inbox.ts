import type { Logger, Probot } from "probot";
import { readEvent, ROUTED } from "../github/route/events.ts";
import { route } from "../github/route/route.ts";
import type { Installations } from "./installations.ts";

interface Webhook {
  id: string;
  name: string;
  signature: string;
  body: string;
}

export type Receipt = "done" | "under way" | "failed" | "unsigned";

type ProbotEvent = Parameters<Probot["receive"]>[0];

/** Verifies webhooks, has Probot pass them to `route`, and remembers which ones failed. */
export class Inbox {
  /** When each delivery that failed first came. A slow one is acknowledged early, so GitHub may count it as done. */
  readonly failed = new Map<string, number>();
  readonly #probot: Probot;
  readonly #readName: (payload: object) => Promise<void>;
  readonly #acknowledgeAfterMs: number | undefined;
  readonly #underWay = new Map<string, { cameAt: number; routing: Promise<Receipt> }>();

  constructor(
    probot: Probot,
    installations: Installations,
    readName: (payload: object) => Promise<void>,
    acknowledgeAfterMs?: number,
  ) {
    this.#readName = readName;
    this.#probot = probot;
    this.#acknowledgeAfterMs = acknowledgeAfterMs;
    const recent = new Set<string>();
    probot.on(ROUTED, async ({ id, name, payload }) => {
      if (!payload.installation) return;
      const log = this.#logOf(id, name);
      const started = Date.now();
      const { api, limit } = installations(payload.installation.id);
      await limit(() => route(name, payload, api, recent)).then(
        (outcome) => {
          log.info({ ms: Date.now() - started }, outcome);
          this.failed.delete(id);
        },
        (error: unknown) => this.#fail(id, name, error),
      );
    });
  }

  async receive(webhook: Webhook): Promise<Receipt> {
    const { id, name } = webhook;
    const payload = await this.#verified(webhook);
    if (!payload) {
      this.#logOf(id.slice(0, 40), name.slice(0, 40)).warn("Refused a webhook that WEBHOOK_SECRET did not sign.");
      return "unsigned";
    }
    try {
      await this.#readName(payload);
    } catch (error) {
      this.#fail(id, name, error);
      return "failed";
    }
    // Most events mean nothing to Castle. They are dropped here, before Probot spends time making an Octokit for them.
    if (!readEvent(name, payload)) {
      this.failed.delete(id);
      return "done";
    }
    const routing = this.#underWay.get(id)?.routing ?? this.#start({ id, name, payload } as ProbotEvent);
    if (this.#acknowledgeAfterMs === undefined) return routing;
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, this.#acknowledgeAfterMs, "under way");
      void routing.then(resolve).finally(() => clearTimeout(timer));
    });
  }

  /** Resolves when the deliveries that were taken on have been routed. */
  async drained(): Promise<void> {
    await Promise.all([...this.#underWay.values()].map(({ routing }) => routing));
  }

  /** Counts what is still under way as failed. */
  giveUp(): void {
    for (const [id, { cameAt }] of this.#underWay) this.failed.set(id, cameAt);
  }

  async #verified({ id, body, signature }: Webhook): Promise<object | undefined> {
    if (!id || !body.startsWith("{") || !signature) return undefined;
    return (await this.#probot.webhooks.verify(body, signature)) ? (JSON.parse(body) as object) : undefined;
  }

  #start(event: ProbotEvent): Promise<Receipt> {
    const { id, name } = event;
    const routing = this.#probot
      .receive(event)
      .catch((error: unknown) => this.#fail(id, name, error))
      .then(() => (this.failed.has(id) ? "failed" : "done"))
      .finally(() => this.#underWay.delete(id));
    this.#underWay.set(id, { cameAt: this.failed.get(id) ?? Date.now(), routing });
    return routing;
  }

  #fail(id: string, name: string, error: unknown): void {
    this.#logOf(id, name).error(error);
    this.failed.set(id, this.#underWay.get(id)?.cameAt ?? Date.now());
  }

  #logOf(delivery: string, event: string): Logger {
    return this.#probot.log.child({ delivery, event });
  }
}
