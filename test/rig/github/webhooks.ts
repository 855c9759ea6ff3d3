import { createHmac, randomBytes, randomUUID } from "node:crypto";
import { webhookDescription } from "./contract/description.ts";
import { webhooksFor } from "./payloads.ts";
import { timestamp, type Site } from "./site.ts";

export interface Delivery {
  id: bigint;
  guid: string;
  event: string;
  action?: string;
  payload: Record<string, any>;
  redelivery: boolean;
  deliveredAt: string;
  /** The App's HTTP status; 0 if it gave none; absent while the delivery is under way. */
  status?: number;
  /** The App's answer, or why there was none. */
  response?: string;
}

export class Webhooks {
  /** Where the App listens. Nothing is sent without it. */
  url?: string;
  readonly secret = `dummy-${randomBytes(12).toString("hex")}`;
  readonly deliveries: Delivery[] = [];
  /** Milliseconds that the App has to answer. */
  timeout = 10_000;
  readonly #site: Site;

  constructor(site: Site) {
    this.#site = site;
    site.on("event", (event) => {
      if (!this.url || !site.app.installed) return;
      for (const webhook of webhooksFor(site, event)) void this.send(...webhook);
    });
  }

  get busy() {
    return this.deliveries.some((delivery) => delivery.status === undefined);
  }

  /** Completes a payload from GitHub's description, checks it against that, and delivers it. */
  send(event: string, partial: Record<string, any>) {
    const name = [event, partial.action].filter(Boolean).join("-").replaceAll("_", "-");
    const { schema } = webhookDescription.document.webhooks[name].post.requestBody.content["application/json"];
    const payload = JSON.parse(JSON.stringify(webhookDescription.fill(schema, partial)));
    const problem = webhookDescription.check(schema, payload);
    if (problem) this.#site.violations.push(`The ${name} webhook breaks GitHub's description: ${problem}`);
    return this.#deliver({ guid: randomUUID(), event, action: payload.action, payload, redelivery: false });
  }

  redeliver({ guid, event, action, payload }: Delivery) {
    return this.#deliver({ guid, event, action, payload, redelivery: true });
  }

  async #deliver(content: Omit<Delivery, "id" | "deliveredAt">) {
    // Real ids are past 2^53, where a client that reads them as numbers loses digits.
    const id = 3_800_000_000_000_000_001n + BigInt(this.deliveries.length);
    const delivery: Delivery = { ...content, id, deliveredAt: timestamp() };
    this.deliveries.push(delivery);
    this.#site.announce({ type: "webhook", action: "sent", delivery });
    Object.assign(delivery, await this.#post(delivery));
    this.#site.announce({ type: "webhook", action: "answered", delivery });
    return delivery;
  }

  async #post({ guid, event, payload }: Delivery) {
    const body = JSON.stringify(payload);
    const headers = {
      connection: "close",
      "content-type": "application/json",
      "user-agent": "GitHub-Hookshot/rig",
      "x-github-delivery": guid,
      "x-github-event": event,
      "x-hub-signature-256": `sha256=${createHmac("sha256", this.secret).update(body).digest("hex")}`,
    };
    try {
      const response = await fetch(this.url!, {
        method: "POST",
        headers,
        body,
        signal: AbortSignal.timeout(this.timeout),
      });
      return { status: response.status, response: await response.text() };
    } catch (error) {
      return {
        status: 0,
        response: (error as Error).name === "TimeoutError" ? "timed out" : "failed to connect to host",
      };
    }
  }
}
