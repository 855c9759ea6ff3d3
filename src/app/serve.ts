import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { useProxy } from "../proxy/proxy.ts";
import type { Rounds } from "./rounds.ts";
import { startApp } from "./server.ts";
import { loadSettingsFile } from "./settings-file.ts";
import { readSettings } from "./settings.ts";

/** The pause between rounds varies, so that two copies which started together do not stay in step. */
const PAUSE_MS = [120_000, 240_000] as const;
/** Inside the 30 seconds that most hosts allow. */
const STOP_MS = 28_000;

/** Runs the App until SIGINT or SIGTERM, and ends the process. Throws a `SettingsError` if it cannot start. */
export async function serve({ file }: { file?: string }): Promise<void> {
  // The file may name a proxy.
  if (await loadSettingsFile(file, process.env)) await useProxy();
  const stop = new AbortController();
  const stopped = new Promise<string>((resolve) => process.once("SIGINT", resolve).once("SIGTERM", resolve));
  const app = await startApp(readSettings(process.env), process.stdout);
  void makeRounds(app.rounds, stop.signal);
  app.log.info({ signal: await stopped }, "Castle is finishing its work and stopping.");
  stop.abort();
  await Promise.race([app.close(), sleep(STOP_MS)]);
  app.log.info({ unrouted: app.inbox.failed.size }, "Castle has stopped.");
  // What was given up on may be waiting out a rate limit.
  process.stdout.write("", () => process.exit());
}

async function makeRounds(rounds: Rounds, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    await rounds.make();
    await sleep(randomInt(...PAUSE_MS), undefined, { signal }).catch(() => undefined);
  }
}
