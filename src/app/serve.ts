import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { startApp } from "./app.ts";
import type { Rounds } from "./rounds.ts";
import { readSettings, type Env } from "./settings.ts";

export { SettingsError } from "./settings.ts";

/** The pause between rounds varies, so that two copies which started together do not stay in step. */
const PAUSE_MS = [120_000, 240_000] as const;

/** Runs the App until SIGINT or SIGTERM. Throws a `SettingsError` if it cannot start. */
export async function serve(env: Env): Promise<void> {
  const stop = new AbortController();
  const stopped = new Promise((resolve) => process.once("SIGINT", resolve).once("SIGTERM", resolve));
  const app = await startApp(readSettings(env), process.stdout);
  void makeRounds(app.rounds, stop.signal);
  await stopped;
  stop.abort();
  await app.close();
}

async function makeRounds(rounds: Rounds, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    await rounds.make();
    await sleep(randomInt(...PAUSE_MS), undefined, { signal }).catch(() => undefined);
  }
}
