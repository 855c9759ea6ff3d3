import { describe, it } from "vitest";
import { stall } from "../../rig/model.ts";
import { NO_APP } from "../runs.ts";
import { asks, requestsOf, sentToModels } from "../shop.ts";
import { openEpic, rowsOf } from "./setting.ts";

const redRuns = (world) => world.runs.filter(({ conclusion }) => conclusion === "failure");

describe.concurrent("an epic", () => {
  it("with the App is listed, approved, and worked through in the order of its dependencies", async (t) => {
    const { expect } = t;
    const { world, epic, parts, after } = await openEpic(t, ["tip", "tax"]);
    const [tip, tax] = parts;
    const theirs = world.openIssue({ title: "Add THEIRS", author: "outsider" });
    epic.addSubIssues(theirs);
    await tip.blockBy(tax);
    await epic.blockBy(tip);

    await after(epic.move("Implementation"));
    expect(epic.status).toMatch(/waits for your approval · 0 of 3 closed[^]*3 sub-issues.*at most \$30\.00/);
    expect(rowsOf(epic)).toEqual([
      "#3 ⬜ Not started",
      "#2 ⬜ After #3",
      "#4 ⬜ Not started. An outsider's: needs its own `/castle approve`",
    ]);
    await after(epic.comment("/castle approve", { by: "reader" }));
    expect([epic.column, epic.labels, world.model.requests]).toEqual(["Needs input", ["castle:needs-input"], []]);

    await after(epic.comment("/castle approve"));
    expect(rowsOf(epic)).toEqual([
      "#3 👀 Ready for review (#5)",
      "#2 ⬜ After #3",
      "#4 ⏸️ Waiting. An outsider's: needs its own `/castle approve`",
    ]);
    expect([epic.column, epic.labels, tip.runs]).toEqual(["Implementation", [], []]);
    expect(requestsOf(world, "developer")[0].text).toContain("Prices are in cents.");
    expect(sentToModels(world)).not.toContain("THEIRS");

    await after(world.pull().merge());
    expect(rowsOf(epic).slice(0, 2)).toEqual(["#3 ✅ Closed (#5)", "#2 👀 Ready for review (#6)"]);
    await after(world.pull(1).merge());
    await after(theirs.close({ isNotPlanned: true }));
    expect(epic.status).toMatch(/All sub-issues are closed · 3 of 3 closed/);
    expect(epic.comments.at(-1).body).toMatch(/@alice \*\*All sub-issues are closed/);
    expect([epic.column, epic.labels, redRuns(world)]).toEqual(["Done", ["castle:done"], []]);
    expect(epic.comments.filter(({ body }) => body.includes("| Sub-issue |"))).toHaveLength(1);
  });

  it("with the workflow alone stops a running sub-issue at once, goes on at a retry, and warns of shared lines", async (t) => {
    const { expect } = t;
    const { world, epic, parts, after } = await openEpic(t, ["tax", "tip"], {
      ...NO_APP,
      triggers: true,
      config: { limits: { issues: 1 } },
    });
    const { developer } = world.model.script;
    world.model.script.developer = [stall()];
    await after(epic.comment("/castle run"));
    await epic.comment("/castle approve");
    await world.until(() => world.model.requests.length > 0);
    await after(epic.comment("/castle stop"));
    expect(rowsOf(epic)).toEqual(["#2 ⏹️ Stopped", "#3 ⬜ Not started"]);
    expect([parts[1].runs, world.model.requests.length]).toEqual([[], 1]);

    world.model.script.developer = developer;
    await after(epic.comment("/castle retry"));
    expect(rowsOf(epic)).toEqual([
      "#2 👀 Ready for review (#4)",
      "#3 👀 Ready for review (#5). ⚠️ Changes the same lines as #2",
    ]);
    expect(parts[1].status).toContain("#2 changes the same lines in `parts.js`.");
    expect(parts[1].comments.filter(({ body }) => /@alice `#2` changes the same/.test(body))).toHaveLength(1);
    expect(redRuns(world)).toEqual([]);
  });

  it("with a personal token learns of changes at the sweep, and asks again for what was added", async (t) => {
    const { expect } = t;
    const { world, epic, parts, after } = await openEpic(t, ["tax"], {
      auth: "personal",
      triggers: true,
      config: { stages: {} },
      script: { researcher: [asks] },
    });
    const sweep = () => after(world.github.runner.schedule());
    const outside = world.openIssue();
    await parts[0].blockBy(outside);
    await after(epic.label("castle"));
    const added = world.openIssue({ title: "Add tip" });
    epic.addSubIssues(added);
    await after(epic.comment("/castle approve"));
    expect(rowsOf(epic)).toEqual(["#2 ⬜ After #3", "#4 ⬜ Not started. Not approved yet"]);
    expect(epic.status).toMatch(/1 more sub-issue.*at most \$10\.00/);

    await parts[0].unblock(outside);
    await sweep();
    expect(rowsOf(epic)).toEqual(["#2 ⏸️ Needs a person: see there", "#4 ⬜ Not started. Not approved yet"]);
    const runs = epic.runs.length;
    await sweep();
    expect([epic.runs.length, added.runs, epic.column, redRuns(world)]).toEqual([runs, [], "Implementation", []]);

    // A dispatch is only a hint, so one that names the epic starts nothing that the epic has not ordered.
    await after(added.dispatch({ request: "epic:1:9:2030-01-01T00:00:00Z" }));
    expect(world.model.requests).toHaveLength(1);
  });
});
