import { describe, it } from "vitest";
import { FAULTS, inject, writeNamer } from "../crash-matrix.ts";
import { asks } from "../shop.ts";
import { openEpic, rowsOf } from "./setting.ts";

// An epic's approval: its own job, its sub-issue's, which ends in a question, and its own again.

async function approve(t, beforehand = (_scene) => {}) {
  const { world, epic, parts, after } = await openEpic(t, ["tax", "tip"], {
    config: { stages: {} },
    script: { researcher: [asks] },
  });
  try {
    await parts[1].blockBy(parts[0]);
    await after(epic.comment("/castle run"));
    beforehand({ world, issue: epic });
    await after(epic.comment("/castle approve"));
    const nameOf = writeNamer();
    const isOfEpics = ({ run, route }) =>
      run?.number > 1 && (run.inputs.issue === "1" || route.endsWith("/dispatches"));
    const outcome = {
      rows: rowsOf(epic),
      comments: [epic, ...parts].map(({ comments }) => comments.length),
      shown: [epic.column, epic.labels],
      owed: [(await epic.record()).owed, (await parts[0].record())?.owed],
      calls: world.model.requests.length,
    };
    const writes = world.github.requests.map((request) => ({ request, name: nameOf(request) }));
    return { outcome, writes: writes.flatMap(({ request, name }) => (name && isOfEpics(request) ? name : [])) };
  } finally {
    await world.close();
  }
}

const expected = await approve(undefined);
const all = expected.writes.flatMap((write) => FAULTS.map((fault) => ({ write, fault })));
const isSampled = ({ write, fault }) =>
  /dispatches/.test(write) && fault === (write.startsWith("job 2") ? "killed after" : "killed before");

describe.concurrent("an approved epic recovers", () => {
  for (const { write, fault } of process.env.CRASH_CASES === "all" ? all : all.filter(isSampled))
    it(`${fault} ${write}`, async (t) => {
      let struck;
      const { outcome } = await approve(t, (scene) => (struck = inject(scene, write, fault)));
      t.expect(struck.recorded, "The write never came").toBeDefined();
      t.expect(outcome).toEqual(expected.outcome);
    });
});

it("an undisturbed approval is what every case must come to", (t) => {
  t.expect(expected.outcome).toMatchObject({ rows: ["#2 ⏸️ Needs a person: see there", "#3 ⬜ After #2"], calls: 1 });
});
