import { describe, it } from "vitest";
import { EMPTY_QUOTA, QUOTA_REF } from "../../../src/pipeline/quota.ts";
import { ended, repliesTo } from "../../app/setting.ts";
import { reportCheck } from "../../rig/github/checks.ts";
import { openPull } from "../../rig/github/issues.ts";
import { timestamp } from "../../rig/github/site.ts";
import { PullHandle } from "../../rig/pull.ts";
import { startServerless } from "./setting.ts";

const DAY = 86_400_000;
const kinds = (woken) => woken.map((line) => line.split(":")[0]);

describe.concurrent("the sweep", () => {
  it("starts the cards that writers moved, once, and none whose mover is unknown or may not write", async (t) => {
    const { world, issue, sweepNow, finishRuns } = await startServerless(t, { board: { owner: "alice" } });
    const [unknown, readers, automated, shelved] = [1, 2, 3, 4].map(() => world.openIssue());
    await issue.move("TestDesign", { by: "bob" });
    await unknown.move("Research", { timeline: false });
    await readers.move("Research", { by: "reader" });
    await automated.move("Research", { automation: true });
    await shelved.move("Review");
    const elsewhere = await world.github.addRepository("acme/other", { "README.md": "" });
    await world.openIssue({ repository: elsewhere }).move("Research");

    const { woken, log } = await sweepNow();
    t.expect(kinds(woken)).toEqual(["#1 move"]);
    t.expect(issue.runs[0].inputs.stage).toBe("test-design");
    t.expect([unknown, readers, automated].map(({ comments }) => comments.length)).toEqual([1, 0, 0]);
    t.expect(log).toContain("reader has no write permission");
    t.expect((await sweepNow()).woken).toEqual([]);
    await finishRuns();
    t.expect((await sweepNow()).woken).toEqual([]);
  });

  it("leaves cards from before the installation, Castle's own moves, and work that a person has in hand", async (t) => {
    const { world, github, issue, sweepNow, record } = await startServerless(t);
    const [own, taken] = [1, 2].map(() => world.openIssue());
    for (const each of [issue, own, taken]) await each.move("Implementation");
    issue.card.updatedAt = issue.data.timeline.at(-1).createdAt = timestamp(Date.now() - DAY);
    await record(own, { ...ended("failed", "error"), card: { column: "Implementation", at: own.card.updatedAt } });
    await world.commit("mine", { "a.js": "" });
    await openPull(github, world.repository, {
      head: "mine",
      base: "main",
      title: "Mine",
      body: "Fixes #3",
      author: "bob",
    });

    await taken.comment("<!-- castle:reply -->\n<!-- castle:to rival%3A4 -->\nForged.", { by: "outsider" });

    t.expect([(await sweepNow()).woken, (await sweepNow()).woken]).toEqual([[], []]);
    t.expect(repliesTo(taken).slice(1)).toEqual([t.expect.stringMatching(/#4 is open for this issue.*`\/castle run`/)]);

    await new PullHandle(github, world.repository.pulls.at(-1)).close();
    t.expect((await sweepNow()).woken, "the move was not meant for Castle").toEqual([]);

    await (await taken.dispatch({ request: "comment:7", command: "run" })).kill();
    t.expect((await sweepNow()).woken).toEqual(["#3 comment:7~1"]);
  });

  it("leaves the cards that were in a column before the config made it Castle's", async (t) => {
    const { world, issue, sweepNow } = await startServerless(t, { board: { columns: ["Todo", "Ready", "Done"] } });
    await issue.move("Ready");
    await world.until(() => timestamp() > issue.card.updatedAt);
    const config = await world.file("main", ".github/castle.yml");
    await world.commit("main", { ".github/castle.yml": `${config}columns: { research: Ready }\n` });
    await world.openIssue().move("Ready");

    t.expect(kinds((await sweepNow()).woken)).toEqual(["#2 move"]);
  });

  it("makes the same seven requests on a board of 10 cards and of 5,000", async (t) => {
    const { world, sweepNow } = await startServerless(t);
    const fill = (count) => {
      while (world.board.cards.length < count)
        world.openIssue({ column: world.board.cards.length % 2 ? "Done" : "Backlog" });
    };
    fill(10);
    const small = await sweepNow();
    fill(5000);

    t.expect(small.requests).toHaveLength(7);
    t.expect((await sweepNow()).requests.toSorted()).toEqual(small.requests.toSorted());
  });

  it("finds a move behind a hundred cards that stand in stage columns", async (t) => {
    const { world, sweepNow } = await startServerless(t);
    for (let count = 0; count < 100; count++) world.openIssue({ column: "Implementation" });
    await world.openIssue().move("Research");

    t.expect(kinds((await sweepNow()).woken)).toEqual(["#102 move"]);
  });

  it("wakes an issue once for failed checks, a conflict, a merge or a close, and not for a quiet pull request", async (t) => {
    const { world, sweepNow, finishRuns, openReady } = await startServerless(t, { board: false });
    const all = [];
    for (let count = 0; count < 6; count++) all.push(await openReady());
    const [, running, failed, conflicting, merged, closed] = all;
    t.expect((await sweepNow()).requests).toHaveLength(8);

    await world.check(running.pull.head, { status: "in_progress" });
    await world.check(failed.pull.head, { conclusion: "failure" });
    await world.commit("main", { [`file-${conflicting.issue.number}`]: "A person's\n" });
    await merged.pull.merge();
    await merged.issue.close();
    await closed.pull.close();

    t.expect(kinds((await sweepNow()).woken).toSorted()).toEqual([
      "#10 closed",
      "#12 closed",
      "#6 checks",
      "#8 conflict",
    ]);
    await finishRuns();
    t.expect((await sweepNow()).woken).toEqual([]);
  });

  it("hears a writer's review or awaited reply that started no workflow, and no one's thanks", async (t) => {
    const { sweepNow, openReady } = await startServerless(t, { board: false });
    const [thanked, reviewed, inThread] = [await openReady(), await openReady(), await openReady()];
    const parked = await openReady({ state: ended("parked", "checks") });
    await thanked.pull.comment("Thanks!");
    await thanked.pull.review({ state: "changes_requested", body: "No.", by: "outsider" });
    await reviewed.pull.review({ state: "changes_requested", body: "Rename it." });
    await inThread.pull.review({
      state: "commented",
      comments: [{ path: "file-6", line: 1, body: "/castle fix this" }],
    });
    await parked.pull.comment("The check needs Node 24.");

    t.expect(kinds((await sweepNow()).woken)).toEqual(["#4 review", "#6 thread", "#8 comment"]);
  });

  it("wakes an issue for a review, a failed check and a merge in another repository", async (t) => {
    const { github, sweepNow, finishRuns, openReady } = await startServerless(t, { board: false });
    const repository = await github.addRepository("acme/lib", { "README.md": "" });
    const { pull } = await openReady({ repository });
    const acts = [
      () => {},
      () => pull.review({ state: "changes_requested", body: "Rename it." }),
      () => reportCheck(github, repository, pull.head, { conclusion: "failure" }),
      () => pull.merge(),
    ];
    const woken = [];
    for (const act of acts) {
      await act();
      woken.push(kinds((await sweepNow()).woken));
      await finishRuns();
    }

    t.expect(woken).toEqual([[], ["#2 review"], ["#2 checks"], ["#2 closed"]]);
  });

  it("starts a dead run again twice, then says that it has given up", async (t) => {
    const { world, issue, sweepNow } = await startServerless(t, { board: false });
    await issue.dispatch({ request: "comment:7", command: "run" });
    const woken = [];
    for (let count = 0; count < 4; count++) {
      await world.runs.at(-1).kill();
      woken.push(...(await sweepNow()).woken);
    }

    t.expect(woken).toEqual(["#1 comment:7~1", "#1 comment:7~2"]);
    t.expect(repliesTo(issue)).toEqual([t.expect.stringContaining("Castle has given up")]);
  });

  it("finds a dead holder behind a later run, and a hand-over that never became a run", async (t) => {
    const { world, issue, sweepNow, record } = await startServerless(t, { board: false });
    const run = await issue.dispatch({ request: "next:1" });
    await record(issue, { status: "running", step: 1, holder: { id: String(run.id), attempt: 1, step: 1 } });
    await run.kill();
    await (await issue.dispatch()).cancel();
    await record(world.openIssue(), { status: "running", step: 4 });

    t.expect((await sweepNow()).woken).toEqual(["#1 next:1~1", "#2 next:4"]);
  });

  it("wakes an issue that nothing blocks any more, and one that was closed while it waited", async (t) => {
    const { world, issue, sweepNow, record } = await startServerless(t, { board: false });
    const [blocker, closed] = [1, 2].map(() => world.openIssue());
    await issue.blockBy(blocker);
    await record(issue, ended("parked", "blocked"));
    await record(closed, ended("parked", "question"));
    t.expect((await sweepNow()).woken).toEqual([]);

    await issue.unblock(blocker);
    await closed.close();
    t.expect(kinds((await sweepNow()).woken)).toEqual(["#1 unblocked", "#3 closed"]);
  });

  it("wakes the queue on a new day, and stops waking an issue that never claims its slot", async (t) => {
    const { world, issue, sweepNow, finishRuns, record } = await startServerless(t, { board: false });
    const quota = (day) => ({
      "fleet.json": JSON.stringify({ ...EMPTY_QUOTA, day, usd: 1e6, queue: [{ issue: 1, step: 2 }] }),
    });
    await record(issue, { status: "queued", step: 2 });
    await world.commit(QUOTA_REF, quota(timestamp().slice(0, 10)));
    t.expect((await sweepNow()).woken).toEqual([]);

    await world.commit(QUOTA_REF, quota("2020-01-01"));
    for (let count = 0; count < 6; count++) await sweepNow().then(finishRuns);
    t.expect(issue.runs.map(({ inputs }) => inputs.request)).toEqual(Array(4).fill("next:2"));
  });

  it("goes on past a record that it cannot read, and starts nothing while the config has a mistake", async (t) => {
    const { world, issue, sweepNow, record } = await startServerless(t, { board: false, config: "modle: x" });
    await world.commit(issue.recordRef, { "state.json": '{ "format": 2 }' });
    await world.commit("refs/castle/issues/99", { "state.json": "{}" });
    await record(world.openIssue(), { status: "running", step: 1 });
    t.expect(await sweepNow()).toMatchObject({ woken: [], log: t.expect.stringContaining("config has a mistake") });

    await world.commit("main", { ".github/castle.yml": null });
    t.expect((await sweepNow()).woken).toEqual(["#2 next:1"]);
  });
});
