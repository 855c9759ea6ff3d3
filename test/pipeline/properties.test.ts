import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { stories, type Story } from "./simulation/events.ts";
import { play } from "./simulation/play.ts";
import type { Rule } from "./simulation/witness.ts";

const SEARCH = { seed: 3, numRuns: 550 };

const RULES: Record<Rule, string> = {
  ends: "comes to an end, even with a bot that answers every notice",
  limits: "passes no limit on money, rejections, restarts or unasked follow-ups",
  ready: "is ready only with green gates and an approval of the pull request's own tree",
  rework: "works on a finished stage again only when a person asks, or its pull request is in trouble",
  stop: "pushes, moves and dispatches nothing between a stop and the next request",
  waits: "starts no stage while the issue is blocked, and implements no plan that awaits approval",
  duplicate: "changes nothing on a duplicate wake-up",
  carried: "never leaves work running without a run, unless a webhook was lost",
  told: "posts one notice, with a mention, of an end that needs a person",
  answered: "acts on every command, or answers it",
  honest: "warns in the description of a pull request whose last round failed, and only until that is mended",
};

// The seed gives every rule the same stories, so each is played once.
const played = new Map<string, ReturnType<typeof play>>();
function worldAfter(story: Story) {
  const key = JSON.stringify(story);
  if (!played.has(key)) played.set(key, play(story));
  return played.get(key)!;
}

describe("whatever people, models and GitHub do, Castle", () => {
  it.each(Object.entries(RULES))("%s: %s", (rule) => {
    const holds = fc.property(stories, (story) => {
      const { broken, story: lines } = worldAfter(story).witness;
      if (broken.has(rule as Rule)) throw new Error(lines.slice(0, 200).join("\n"));
    });
    fc.assert(holds, SEARCH);
  });

  it("is tried on stories that reach every kind of end", () => {
    const ends = fc
      .sample(stories, SEARCH)
      .map((story) => worldAfter(story).record)
      .flatMap(({ status, end }) => [status, end?.cause]);
    expect(ends).toEqual(
      expect.arrayContaining(["ready", "parked", "stopped", "failed", "done", "plan", "blocked", "checks"]),
    );
  });
});
