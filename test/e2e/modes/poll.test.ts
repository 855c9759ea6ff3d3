import { describe, it } from "vitest";
import { connect } from "../../../src/admin/locate.ts";
import { BoardPoll } from "../../../src/github/route/sweep/poll.ts";
import { terminalOf } from "../../admin/records.ts";
import { CASTLE, start } from "../../cli/project.ts";
import { asks, openShop, requestsOf } from "../shop.ts";

const OPTIONS = { auth: "personal", script: { researcher: [asks] } };

describe.concurrent("castle serve --poll", () => {
  it("starts the run for a moved card with no sweep job, and ends on a signal", async (t) => {
    const { world, issue } = await openShop(t, OPTIONS);
    await world.github.nextSecond();
    await issue.move("Research");
    const serving = start([...CASTLE, "serve", "--poll", "--repo", "acme/app"], terminalOf(world));
    t.onTestFinished(() => void serving.child.kill());
    await world.until(() => requestsOf(world, "researcher").length > 0);
    serving.child.kill("SIGTERM");
    t.expect(await serving).toMatchObject({
      code: 0,
      stdout: t.expect.stringMatching(/Watching acme\/app[^]*Stopped/),
    });
    t.expect(world.runs.map(({ jobs }) => jobs[0].id)).toEqual(["stage"]);
  });

  it("looks with one request, dispatches a move once, ignores an outsider's, and outlasts an outage", async (t) => {
    const { world, issue } = await openShop(t, OPTIONS);
    const { api, repo } = await connect(terminalOf(world), "acme/app");
    const failures = [];
    const poll = new BoardPoll(api, repo, { info() {}, warn() {}, fail: (error) => failures.push(error) });
    world.github.runner.pause();
    await world.github.nextSecond();
    await poll.look();
    const before = world.github.requests.length;
    await poll.look();
    t.expect(world.github.requests.length - before).toBe(1);

    await world.openIssue().move("Research", { by: "reader" });
    await issue.move("Research");
    let isDown = true;
    world.github.intercept("GET /repos/{owner}/{repo}/actions/workflows/{workflow_id}/runs", (_, proceed) =>
      isDown ? { status: 403, body: { message: "No" } } : proceed(),
    );
    await poll.look();
    t.expect([failures.length, world.runs]).toEqual([1, []]);
    isDown = false;
    for (const seconds of [10, 20, 200]) await poll.look(Date.now() + seconds * 1000);
    t.expect(world.runs.map(({ inputs }) => Number(inputs.issue))).toEqual([issue.number]);
  });

  it("refuses a token that could start no run", async (t) => {
    const { world } = await openShop(t, OPTIONS);
    const { cwd, env } = terminalOf(world);
    const GH_TOKEN = world.github.tokens.personal("reader").value;
    const refused = await start([...CASTLE, "serve", "--repo", "acme/app"], { cwd, env: { ...env, GH_TOKEN } });
    t.expect(refused).toMatchObject({ code: 2, stderr: t.expect.stringContaining("may not write to acme/app") });
  });
});
