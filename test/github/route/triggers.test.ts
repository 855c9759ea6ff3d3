import { describe, it } from "vitest";
import { openPull } from "../../rig/github/issues.ts";
import { PullHandle } from "../../rig/pull.ts";
import { ACTIONS_BOT, FOREIGN_BOT } from "../../rig/world.ts";
import { startServerless } from "./setting.ts";

async function start(t, options = {}) {
  const setting = await startServerless(t, { triggers: true, board: false, ...options });
  const { world, github } = setting;

  /** The jobs that would get a runner because of something. */
  async function jobsFor(act) {
    await world.until(() => !github.runner.busy);
    const before = world.runs.length;
    await act();
    await world.until(() => !github.runner.busy);
    return world.runs.slice(before).flatMap(({ jobs }) => jobs.map(({ id }) => id));
  }
  return { ...setting, jobsFor };
}

describe.concurrent("the shipped workflow", () => {
  it("spends a runner on an issue only where Castle may have something to do", async (t) => {
    const { world, issue, jobsFor } = await start(t);
    const [parked, blocker] = [world.openIssue({ labels: ["castle:needs-input"] }), world.openIssue()];
    await issue.blockBy(blocker);
    const free = [
      () => issue.comment("Thanks!"),
      () => issue.comment("Why is this so?"),
      () => parked.comment("Deployed /castle/1-fix. Any questions?", { by: FOREIGN_BOT }),
      () => parked.comment("<!-- castle:status -->\nComment `/castle retry`."),
      () => issue.label("bug"),
      () => parked.label("castle:failed"),
      () => world.openIssue().close(),
    ];
    const routed = [
      () => issue.comment("Please:\r\n/Castle run"),
      () => issue.comment("Hey @Castle, run"),
      () => issue.comment("/castle retry", { by: FOREIGN_BOT }),
      () => issue.editComment(issue.comments[0], "/castle help"),
      () => parked.comment("Per piece."),
      () => issue.label("Castle"),
      () => parked.close(),
      () => blocker.close({ by: FOREIGN_BOT }),
    ];

    for (const act of free) t.expect(await jobsFor(act), String(act)).toEqual([]);
    for (const act of routed) t.expect(await jobsFor(act), String(act)).toEqual(["route"]);
    t.expect(world.runs.at(-1).title).toBe("Castle routes issues on #3");

    const count = world.runs.length;
    await jobsFor(() => issue.comment("/castle run", { by: ACTIONS_BOT }));
    t.expect(world.runs).toHaveLength(count);
  });

  it("routes requests on Castle's pull requests, from their own copy of the workflow, and none on others", async (t) => {
    const { world, github, jobsFor, openReady } = await start(t);
    const { pull } = await openReady();
    await world.commit("mine", { "a.js": "" });
    const opening = { head: "mine", base: "main", title: "Mine", body: "", author: "bob" };
    const persons = new PullHandle(github, await openPull(github, world.repository, opening));
    const inline = (body) => ({ state: "commented", comments: [{ path: "file-2", line: 1, body }] }) as const;
    const free = [
      () => pull.review({ state: "approved" }),
      () => pull.review(inline("Nice.")),
      () => pull.comment("Thanks!"),
      () => persons.review({ state: "changes_requested", body: "No." }),
      () => persons.merge(),
    ];
    const routed = [
      () => pull.comment("Why is this so?"),
      () => pull.review(inline("/castle fix this")),
      () => pull.review({ state: "changes_requested", body: "No." }),
    ];

    for (const act of free) t.expect(await jobsFor(act), String(act)).toEqual([]);
    for (const act of routed) t.expect(await jobsFor(act), String(act)).toEqual(["route"]);
    const review = world.runs.at(-1);
    t.expect(review.ref).toBe("refs/pull/3/merge");
    t.expect(JSON.stringify(review.workflow.definition.jobs.route)).not.toMatch(
      /secrets\.|environment|id-token|checkout/,
    );

    const { head } = review.payload.pull_request;
    head.repo.full_name = "outsider/app";
    await review.cancel();
    t.expect(review.rerun().jobs).toEqual([]);

    await world.commit("main", { "file-2": "Conflicts.\n" });
    t.expect(await jobsFor(routed[2])).toEqual([]);
    await world.commit("main", { "file-2": null });
    t.expect(await jobsFor(() => pull.merge({ by: FOREIGN_BOT }))).toEqual(["route"]);
  });

  it("starts no runner for any event once the App's address is set", async (t) => {
    const { world, github, issue, jobsFor } = await start(t);
    t.expect(await jobsFor(() => github.runner.schedule())).toEqual(["sweep"]);
    world.vars.CASTLE_APP_URL = "https://castle.example.com";

    t.expect(await jobsFor(() => github.runner.schedule())).toEqual([]);
    t.expect(await jobsFor(() => issue.comment("/castle run"))).toEqual([]);
    t.expect(await jobsFor(() => issue.dispatch())).toEqual(["stage"]);
    t.expect(world.runs.map(({ title }) => title).slice(1)).toEqual([
      "Castle sweep",
      "Castle routes issue_comment on #1",
      "Castle #1 · run · manual",
    ]);
  });
});
