import { describe, it } from "vitest";
import { submit } from "../../rig/model.ts";
import { startWorld } from "../../rig/world.ts";
import { FAULTS, inject, writeNamer } from "../crash-matrix.ts";
import { requestsOf, SHOP, SHOP_CONFIG } from "../shop.ts";
import { BETTER, CHANGE, FINDING, mends } from "./setting.ts";

// As for an issue, each write of an undisturbed run meets every fault. `npm run test:crash` runs them all.

interface Scene {
  command: string;
  isProtected?: boolean;
  /** The cases that run by default. */
  sample: [write: RegExp, fault: string][];
  outcome: object;
}

const SCENES: Record<string, Scene> = {
  review: {
    command: "/castle review",
    sample: [
      [/reviews/, "killed after"],
      [/reviews/, "failed after"],
    ],
    outcome: { reviews: 1, threads: [1], commits: 1 },
  },
  fix: {
    command: "/castle fix",
    sample: [[/refs\/heads/, "killed after"]],
    outcome: { results: ["Pushed a fix"], threads: [2], commits: 2, code: BETTER },
  },
  patch: {
    command: "/castle fix",
    isProtected: true,
    sample: [[/job 2, AddComment/, "killed after"]],
    outcome: { results: ["Here is a patch"], threads: [2], commits: 1, patches: [true] },
  },
};

async function play(t, { command, isProtected }: Scene, disturb?) {
  const auditor = [submit(command === "/castle review" ? { findings: [FINDING] } : {})];
  const options = { files: SHOP, config: SHOP_CONFIG, script: { developer: mends, auditor }, with: { sandbox: "off" } };
  const world = await startWorld(t, options);
  const pull = await world.openPull({ files: CHANGE });
  if (isProtected) world.repository.protectedBranches.add(pull.head);
  if (command === "/castle fix")
    await pull.review({ comments: [{ path: "cart.js", line: 1, body: "Default to one." }] });
  const struck = disturb?.({ world, issue: pull });
  await pull.comment(command);
  await world.settle();
  return { world, pull, struck };
}

/** What people see at the end. */
async function outcomeOf({ world, pull }) {
  const files = Object.entries<string>(await pull.recordFiles());
  return {
    results: pull.comments.flatMap(({ body }) => /^### (Pushed a fix|Here is a patch|Review)/m.exec(body)?.[1] ?? []),
    reviews: pull.reviews.filter(({ body }) => body.startsWith("<!-- castle:")).length,
    threads: pull.threads.map(({ comments }) => comments.length),
    commits: (await world.repository.revisions(`main..${pull.head}`)).length,
    code: await world.file(pull.head, "cart.js"),
    patches: files.flatMap(([path, text]) => (path.startsWith("patches/") ? text.includes(`+${BETTER}`) : [])),
    slots: JSON.parse(await world.file("refs/castle/fleet", "fleet.json")).active,
    owed: (await pull.record()).owed,
  };
}

const callsOf = (world) => ["developer", "auditor"].map((role) => requestsOf(world, role).length);

async function undisturbed(scene: Scene) {
  const { world, pull } = await play(undefined, scene);
  try {
    const writes = world.github.requests.map(writeNamer()).filter(Boolean);
    return { writes, outcome: await outcomeOf({ world, pull }), calls: callsOf(world), logs: world.logs };
  } finally {
    await world.close();
  }
}

for (const [name, scene] of Object.entries(SCENES)) {
  const expected = await undisturbed(scene);
  const cases =
    process.env.CRASH_CASES === "all"
      ? expected.writes.flatMap((write) => FAULTS.map((fault) => [write, fault]))
      : scene.sample.map(([pattern, fault]) => [expected.writes.find((write) => pattern.test(write)), fault]);

  describe.concurrent(`a pull request's ${name}`, () => {
    it("undisturbed, is what every case must come to", (t) => {
      t.expect(expected.outcome, expected.logs).toMatchObject({ ...scene.outcome, owed: [], slots: {} });
    });

    it.for(cases)("recovers at %s: %s", async ([write, fault], t) => {
      const { world, pull, struck } = await play(t, scene, (where) => inject(where, write, fault));
      if (pull.comments.some(({ body }) => body.includes("`/castle retry`"))) {
        t.expect(fault, "A person was asked to help").toBe("failed before");
        await pull.comment("/castle retry");
        await world.settle();
      }

      t.expect(struck.recorded, "The write never came").toBeDefined();
      t.expect(await outcomeOf({ world, pull })).toEqual(expected.outcome);
      // Only a role whose result was not yet in the record may have cost more.
      const [developer, auditor] = callsOf(world);
      if (struck.recorded.includes("implementation")) t.expect(developer).toBe(expected.calls[0]);
      const wasAtWork =
        struck.state?.stage === "audit" && struck.state.status === "running" && !struck.recorded.includes("audit");
      if (!wasAtWork) t.expect(auditor).toBe(expected.calls[1]);
    });
  });
}
