import { setTimeout as sleep } from "node:timers/promises";

const PAUSES_MS = [1000, 2000, 4000, 8000];

/** GitHub's reads can trail its writes and webhooks. Reads until the answer is current, and returns the last one. */
export async function readUntil<T>(
  read: (lagging?: T) => Promise<T>,
  isCurrent: (answer: T) => boolean,
  pauses = PAUSES_MS,
): Promise<T> {
  let answer = await read();
  for (const pause of pauses) {
    if (isCurrent(answer)) break;
    await sleep(pause);
    answer = await read(answer);
  }
  return answer;
}
