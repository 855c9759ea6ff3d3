import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { pino, type DestinationStream } from "pino";
import { createNodeMiddleware } from "probot";
import { installationsOf, probotFor } from "./client.ts";
import { serverFor, WEBHOOK_PATH } from "./http.ts";
import { Inbox } from "./inbox.ts";
import { Redelivery } from "./redelivery.ts";
import { Rounds } from "./rounds.ts";
import { SettingsError, type Settings } from "./settings.ts";

export interface App {
  url: string;
  rounds: Rounds;
  /** Stops listening, and resolves when the requests under way are done. */
  close(): Promise<void>;
}

/** Probot hangs a webhook's whole payload on an error, and Octokit a request's body. Neither belongs in a log. */
const serializers = { err: (error: unknown) => (error instanceof Error ? error.message : undefined) };

export async function startApp(settings: Settings, output: DestinationStream): Promise<App> {
  const log = pino({ base: undefined, serializers, timestamp: pino.stdTimeFunctions.isoTime }, output);
  const probot = await probotFor(settings, log).ready();
  const app = await probot.auth();
  const asInstallation = installationsOf(app, settings, log);
  const inbox = new Inbox(probot, asInstallation);
  const webhooks = await createNodeMiddleware(() => {}, { probot, webhooksPath: WEBHOOK_PATH });
  const server = serverFor(settings, async (request, response) => webhooks(request, response), log);
  const url = await listen(server, settings);
  const boards = settings.boardRepos.join(", ") || "no repository, as CASTLE_BOARD_REPOS is empty";
  log.info(`Castle is listening on ${url}. Board access goes to ${boards}.`);
  return {
    url,
    rounds: new Rounds({ app, asInstallation, redelivery: new Redelivery(app, inbox.failed, log), log }),
    async close() {
      await once(server.close(), "close");
      await inbox.drained();
    },
  };
}

async function listen(server: Server, { host, port }: Settings): Promise<string> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    throw new SettingsError(`Cannot listen on ${host}:${port} (${code}). Set another HOST or PORT.`, { cause });
  }
  return `http://${host.includes(":") ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
}
