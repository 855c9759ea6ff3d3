import { setTimeout as sleep } from "node:timers/promises";

const PAUSES_MS = [1000, 2000, 4000, 8000];

/** GitHub's reads can trail its writes and webhooks. Reads until the answer is current, and returns the last one. */
export async function readUntil<T>(read: () => Promise<T>, isCurrent: (answer: T) => boolean): Promise<T> {
  for (const pause of PAUSES_MS) {
    const answer = await read();
    if (isCurrent(answer)) return answer;
    await sleep(pause);
  }
  return read();
}
