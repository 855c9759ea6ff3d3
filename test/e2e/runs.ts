import { submit } from "../rig/model.ts";
import { ISSUE } from "./shop.ts";

/** The cheapest world: GITHUB_TOKEN only, with runs started by hand. */
export const NO_APP = { auth: "default", board: false } as const;

/** A researcher's report that parks the issue for good, so that a plain comment does not wake it. */
export const HAND_BACK = submit({ outcome: "not-implementable", quote: ISSUE.title });

export const conclusions = (issue) => issue.runs.map(({ conclusion }) => conclusion);

/** Waits for the model's nth request, and fails as soon as the latest run has ended without making it. */
export function modelCall(world, nth) {
  return world.until(() => {
    const request = world.model.requests[nth - 1];
    if (!request && world.runs.at(-1)?.conclusion) throw new Error(`The run ended before model call ${nth}.`);
    return request;
  });
}
