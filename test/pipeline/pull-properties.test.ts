import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { playPull, pullStories } from "./simulation/pull/play.ts";

const SEARCH = { seed: 3, numRuns: Number(process.env.PULL_STORIES ?? 400) };

const RULES = {
  ends: "comes to an end",
  limits: "spends no more than the cap",
  once: "never works again on a stage whose result is in the record",
  kept: "posts the result of every check, review and fix that it finished",
  fork: "works on no commit of a fork that was pushed after the last command",
  pushes: "pushes only for a fix, and never on its own or a closed pull request",
  gated: "pushes or offers only what the gates and Audit have passed",
  text: "shows a model no outsider's text before a writer has approved it",
  unasked: "acts unasked only on a writer's pull request, under `review`, and once a commit",
  quiet: "leaves the description alone, and posts no stage's comment",
  told: "tells someone of an end that needs a person",
  answered: "takes every check, review and fix",
  duplicate: "changes nothing on a duplicate wake-up",
  carried: "never leaves work running without a run",
};

const worlds = fc.sample(pullStories, SEARCH).map(playPull);

describe("on anyone's pull request, whatever people, models and GitHub do, Castle", () => {
  it.each(Object.entries(RULES))("%s: %s", (rule) => {
    const broken = worlds.filter(({ witness }) => witness.broken.has(rule as any));
    const [shortest] = broken.toSorted((a, b) => a.witness.story.length - b.witness.story.length);
    expect(
      shortest && [shortest.kind, shortest.setting.config.review, ...shortest.witness.story].join("\n"),
    ).toBeUndefined();
  });

  it("is tried on stories that reach every kind of end and result", () => {
    const ends = worlds.map(({ record }) => record.end?.cause);
    expect(ends).toEqual(
      expect.arrayContaining(["finished", "outdated", "budget", "question", "gates", "closed", "error"]),
    );
    const results = worlds.flatMap((world) => [...world.results.keys()].map((key) => key.split(":", 2).join(" ")));
    expect(results).toEqual(
      expect.arrayContaining(["check comment", "check push", "review comment", "review push", "fix comment"]),
    );
    expect(worlds.some(({ pushedByCastle }) => pushedByCastle.size > 0)).toBe(true);
    expect(worlds.some(({ record }) => record.theirPull?.task?.patch)).toBe(true);
  });
});
