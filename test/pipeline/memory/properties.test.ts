import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { decide } from "../../../src/pipeline/decide.ts";
import { lessonId } from "../../../src/pipeline/memory/lessons.ts";
import { CONFIGS, stories } from "../simulation/events.ts";
import { TICKED } from "../simulation/memory.ts";
import { play } from "../simulation/play.ts";
import { World } from "../simulation/world.ts";

const SEARCH = { seed: 3, numRuns: 150 };
const RULES = ["Use cents", "Be brief"];

const of = (kind, ...values) => fc.constantFrom(...values.map((what) => ({ kind, what })));
const commands = of("comment", ...RULES.flatMap((rule) => [`remember ${rule}`, `forget ${lessonId(rule)}`]));
const troubles = fc.oneof(
  of("fault", "memory", "notice"),
  of("run", "is killed", "is cancelled"),
  of("webhook", "is dropped", "is doubled", "is overtaken"),
  of("comment", "stop"),
);
const moments = fc.array(fc.record({ after: fc.nat(6), event: fc.oneof(commands, commands, troubles) }), {
  maxLength: 8,
});
const merge = { after: 90, event: { kind: "pull", what: "is merged" } };

/** Any story, with changes to the memory in its course and often a merge near its end. */
const withMemory = fc.tuple(stories, moments, moments, fc.boolean()).map(([story, early, late, isMerged]): any => ({
  ...story,
  events: [...story.events.slice(0, 2), ...early, ...story.events.slice(2)],
  aftermath: [...story.aftermath, ...(isMerged ? [merge] : []), ...late],
}));

const worlds = fc.sample(withMemory, SEARCH).map(play);
const storyOf = (world) => world.witness.story.slice(0, 200).join("\n");
const askedIn = (world) => world.comments.filter(({ command }) => ["remember", "forget"].includes(command.kind));

describe("whatever else happens", () => {
  it("changes to the memory break no other rule", () => {
    for (const world of worlds) expect([...world.witness.broken], storyOf(world)).toEqual([]);
  });

  it("each remember and forget is carried out in its order, and answered", () => {
    for (const world of worlds) {
      const ids = askedIn(world).map(({ id }) => id);
      const made = world.memory.changes.filter((id) => id.startsWith("comment:"));
      expect([made, ids.filter((id) => !world.witness.notices.has(id))], storyOf(world)).toEqual([ids, []]);
    }
  });

  it("a ticked lesson is kept if its pull request is seen merged, and otherwise not", () => {
    const outcomes = worlds.map((world) => {
      const isKept = world.memory.lessons.some(({ text }) => text === TICKED);
      const { lessons, repos } = world.record;
      if (lessons.length > 0 && repos["."]?.pull?.ended === "merged") expect(isKept, storyOf(world)).toBe(true);
      if (isKept) expect(world.witness.story).toContain("* pull is merged");
      return isKept;
    });
    expect(new Set(outcomes)).toEqual(new Set([true, false]));
  });
});

describe("on an issue that Castle has not started", () => {
  it("they cost nothing, and leave it idle", () => {
    const holds = fc.property(stories, commands, moments, (story, start, events) => {
      const { witness, record } = play({ ...story, start, events, aftermath: [] } as any);
      expect([witness.usd, record.status, record.owed]).toEqual([0, "idle", []]);
    });
    fc.assert(holds, SEARCH);
  });

  it("they take up no request from long before, such as one made before Castle was installed", () => {
    const world = new World({ config: CONFIGS["no board"], token: "app", luck: [] });
    const now = world.now();
    const statusAfter = (at) => {
      const requests: any = [
        { id: `label:${at}`, at, by: "ada", command: { kind: "run" } },
        { id: "comment:2", at: now, by: "ada", command: { kind: "remember", rule: "Use cents" } },
      ];
      const observed = { ...world.observe(world.record, { id: "1", request: "comment:2" }), requests };
      return decide(world.record, observed, world.setting.config).state.status;
    };
    expect([statusAfter("1969-12-01T00:00:00Z"), statusAfter(now)]).toEqual(["idle", "running"]);
  });
});
