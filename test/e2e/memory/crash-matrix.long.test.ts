import { describe, expect, it } from "vitest";
import { submit } from "../../rig/model.ts";
import { startWorld } from "../../rig/world.ts";
import { FAULTS, inject, writeNamer } from "../crash-matrix.ts";
import { after } from "../people/thread.ts";
import { honest, ISSUE, SHOP, SHOP_CONFIG } from "../shop.ts";
import { COMMENTS, correct, COUNTS, kept, noticesOn, textsKept, tick } from "./setting.ts";

// Each write of the job that changes the memory meets every fault. `npm run test:crash` runs them all.

const SCENES = {
  remember: {
    prepare: async () => ({}),
    act: ({ issue }) => issue.comment(`/castle remember ${COUNTS}`),
    outcome: { lessons: [COUNTS], answers: [expect.stringContaining("Kept as")] },
    sample: ["killed before", "killed after", "failed before"],
  },
  forget: {
    prepare: async ({ world, issue }) => {
      await after(world, issue.comment(`/castle remember ${COUNTS}\n/castle remember ${COMMENTS}`));
      return { id: (await kept(world))[0].id };
    },
    act: ({ issue, id }) => issue.comment(`/castle forget ${id}`),
    outcome: {
      lessons: [COMMENTS],
      answers: [
        expect.stringContaining("Kept as"),
        expect.stringContaining("Kept as"),
        expect.stringContaining("Forgot"),
      ],
    },
    sample: ["killed after"],
  },
  merge: {
    prepare: async ({ world, issue }) => {
      await after(world, issue.move("Implementation"));
      await correct(world, world.pull(), [COUNTS, COMMENTS]);
      await tick(world.pull(), COMMENTS);
    },
    act: ({ world }) => world.pull().merge(),
    outcome: { lessons: [COMMENTS], answers: [expect.stringContaining("Kept as")] },
    sample: ["killed after"],
  },
};

async function play(t, { prepare, act }, disturb?) {
  const script = { developer: honest, auditor: [submit()] };
  const world = await startWorld(t, { files: SHOP, config: SHOP_CONFIG, script, with: { sandbox: "off" } });
  const issue = world.openIssue(ISSUE);
  const prepared = await prepare({ world, issue });
  const [requests, calls] = [world.github.requests.length, world.model.requests.length];
  const struck = disturb?.({ world, issue });
  await after(world, act({ world, issue, ...prepared }));
  const outcome = {
    lessons: await textsKept(world),
    answers: [issue, ...world.pulls].flatMap(noticesOn).filter((text) => /kept|forgot|no lesson/i.test(text)),
    owed: (await issue.record()).owed,
    calls: world.model.requests.length - calls,
  };
  return { world, struck, outcome, writes: world.github.requests.slice(requests).map(writeNamer()).filter(Boolean) };
}

for (const [name, scene] of Object.entries(SCENES)) {
  const { world, outcome, writes } = await play(undefined, scene);
  await world.close();
  const cases =
    process.env.CRASH_CASES === "all"
      ? writes.flatMap((write) => FAULTS.map((fault) => [write, fault]))
      : scene.sample.map((fault) => [writes.find((write) => write.includes("refs/castle/memory")), fault]);

  describe.concurrent(`the memory's ${name}`, () => {
    it("undisturbed, is what every case must come to", (t) => {
      t.expect(outcome).toEqual({ ...scene.outcome, owed: [], calls: 0 });
    });

    it.for(cases)("recovers at %s: %s", async ([write, fault], t) => {
      const disturbed = await play(t, scene, (where) => inject(where, write, fault));
      t.expect(disturbed.struck.recorded, "The write never came").toBeDefined();
      t.expect(disturbed.outcome).toEqual(outcome);
    });
  });
}
