import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import { connect, type Connection, type Invocation } from "../admin/locate.ts";
import { statusOf, isTransient } from "../github/api.ts";
import { causesOf } from "../github/credentials.ts";
import { BoardPoll } from "../github/route/sweep/poll.ts";
import type { SweepLog } from "../github/route/sweep/sweep.ts";
import { UsageError } from "../local/usage-error.ts";
import { Redactor } from "../redact/redact.ts";
import { logText } from "../render/log-text.ts";
import { interruption } from "./interruption.ts";

/** A sweep that is cut short loses nothing, since the next one finds the same. */
const STOP_MS = 5000;
const REPEAT_MS = 10 * 60_000;

/** `castle serve --poll`. Runs until a signal, and ends the process. */
export async function poll(repo: string | undefined, invocation: Invocation): Promise<void> {
  const connection = await connect(invocation, repo);
  await assertMayDispatch(connection);
  const [log, stop] = [logFor(connection), interruption()];
  log.info(`Watching ${connection.name} with the token from ${connection.tokenSource}. Ctrl-C stops.`);
  const overdue = once(stop, "abort").then(() => sleep(STOP_MS));
  await Promise.race([new BoardPoll(connection.api, connection.repo, log).run(stop), overdue]);
  log.info("Stopped.");
  // What was given up on may be waiting out a rate limit.
  process.stdout.write("", () => process.exit());
}

/** An outage is no reason to end: a machine that has just started may have no network yet. */
async function assertMayDispatch({ api, repo, name, tokenSource }: Connection): Promise<void> {
  const answer = await api.rest.repos.get(repo).catch((error: unknown) => {
    if (isTransient(error) || statusOf(error) === undefined) return undefined;
    const problem = statusOf(error) === 401 ? "is wrong or has expired" : `cannot see ${name}`;
    throw new UsageError(`The token from ${tokenSource} ${problem}. It needs the scopes "repo" and "project".`);
  });
  if (answer?.data.permissions?.push === false)
    throw new UsageError(
      `The token from ${tokenSource} may not write to ${name}, so it can start no run. Use a writer's.`,
    );
}

/** A lasting fault would otherwise be a line every few seconds. */
function logFor({ token, tokenSource }: Connection): SweepLog {
  const redactor = new Redactor([token]);
  const said = new LRUCache<string, true>({ max: 100, ttl: REPEAT_MS });
  const info = (line: string) => console.log(`${new Date().toISOString()} ${logText(redactor.redact(line))}`);
  const warn = (line: string) => {
    if (said.has(line)) return;
    said.set(line, true);
    info(`Warning: ${line}`);
  };
  const fail = (error: unknown) =>
    warn(
      statusOf(error) === 401
        ? `GitHub refuses the token from ${tokenSource}. Replace it, and start this again.`
        : `A request to GitHub failed, and will be tried again: ${causesOf(error)}`,
    );
  return { info, warn, fail };
}
