import { setTimeout as sleep } from "node:timers/promises";
import type { Job } from "../../../job/job.ts";
import type { GitHubRepo } from "../github-repo.ts";
import type { Scratch } from "./scratch.ts";

export interface Trial extends GitHubRepo {
  job: Job;
  scratch: Scratch;
  /** Whose token `api` holds. */
  login: string;
}

/** Asks until there is an answer, or the time is up. */
export async function waitFor<T>(
  { job }: Trial,
  seconds: number,
  ask: () => Promise<T | undefined>,
): Promise<T | undefined> {
  const end = Date.now() + seconds * 1000;
  for (let pause = 250; ; pause = Math.min(pause * 1.5, 10_000)) {
    const answer = await ask();
    if (answer !== undefined || Date.now() > end) return answer;
    await sleep(pause, undefined, { signal: job.options.cancel });
  }
}
