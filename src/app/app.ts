import type { DestinationStream, Logger } from "pino";
import { probotFor } from "./client.ts";
import { endpointsOf, type Endpoints } from "./endpoints.ts";
import { Inbox } from "./inbox.ts";
import { installationsOf } from "./installations.ts";
import { logTo } from "./log.ts";
import { nameReader } from "./own-name.ts";
import { Redelivery } from "./redelivery.ts";
import { Rounds } from "./rounds.ts";
import type { Settings } from "./settings.ts";

/** The App, whatever hosts it. */
export interface App {
  endpoints: Endpoints;
  inbox: Inbox;
  redelivery: Redelivery;
  rounds: Rounds;
  log: Logger;
}

interface AppOptions {
  output: DestinationStream;
  /** A webhook is acknowledged after this long, and its work goes on. Only a host that keeps running may set it. */
  acknowledgeAfterMs?: number;
}

/** Makes no request and starts no timer. */
export async function openApp(settings: Settings, { output, acknowledgeAfterMs }: AppOptions): Promise<App> {
  const { logLevel: level, secret, privateKey, cronSecret = "" } = settings;
  const log = logTo(output, { level, secrets: [secret, privateKey, cronSecret] });
  const probot = await probotFor(settings, log).ready();
  const app = await probot.auth();
  const installations = installationsOf(app, settings.apiUrl, log);
  const inbox = new Inbox(probot, installations, nameReader(app), acknowledgeAfterMs);
  const redelivery = new Redelivery(app, inbox.failed, log);
  const rounds = new Rounds({ app, installations, redelivery, log });
  return { endpoints: endpointsOf({ settings, installations, inbox, rounds, log }), inbox, redelivery, rounds, log };
}
