import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { epicStories, playEpic, type EpicRule } from "./simulation/epic.ts";

const RULES: Record<EpicRule, string> = {
  approved: "pays for no sub-issue that was not listed before an approval",
  outsider: "never lets the epic's approval stand for an outsider's sub-issue",
  order: "starts no sub-issue before its blockers are closed as done",
  stop: "starts no stage once it can see that the epic is stopped",
  limit: "has no more sub-issues at work than the repository's limit",
  progress: "leaves no approved sub-issue waiting for nothing",
  table: "ends with a table that is true",
  duplicate: "changes nothing on a duplicate wake-up",
  ends: "comes to an end",
};

const played = fc
  .sample(epicStories, { seed: Number(process.env.EPIC_SEED ?? 1), numRuns: Number(process.env.EPIC_RUNS ?? 250) })
  .map((given) => ({ given, ...playEpic(given) }));

describe("whatever happens to an epic and its sub-issues, Castle", () => {
  it.each(Object.entries(RULES))("%s: %s", (rule) => {
    const failures = played.filter(({ broken }) => broken.has(rule as EpicRule));
    const [shortest] = failures.toSorted((a, b) => a.given.events.length - b.given.events.length);
    expect(shortest && JSON.stringify([shortest.given, shortest.story])).toBeUndefined();
  });

  it("is tried on stories that reach every kind of end", () => {
    expect(played.flatMap(({ ends }) => ends)).toEqual(
      expect.arrayContaining(["epic", "sub-issues", "epic-done", "asked", "outsider", "merged", "error"]),
    );
  });
});
