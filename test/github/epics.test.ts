import { describe, it } from "vitest";
import { parseConfig } from "../../src/config/parse.ts";
import { decide } from "../../src/pipeline/decide.ts";
import { newState } from "../../src/pipeline/state.ts";
import { statusText } from "../../src/render/status.ts";
import { rowsOf } from "../e2e/epics/setting.ts";
import { pointsOf } from "../rig/github/graphql/points.ts";
import { startServerless } from "./route/setting.ts";
import { trackerFor } from "./setting.ts";

const CONFIG = parseConfig("limits: { issues: 10 }");

/** An epic whose jobs decide in this process, and publish nothing. */
async function openEpic(t, count: number, options = {}) {
  const setting = await startServerless(t, { board: false, ...options });
  const { world, issue: epic } = setting;
  const parts = Array.from({ length: count }, () => world.openIssue());
  let state = newState(epic.number);
  /** Resolves to the table's states, and the orders that were given. */
  async function command(text: string, seconds = epic.comments.length + 1) {
    const comment = await epic.comment(`/castle ${text}`);
    comment.createdAt = new Date(Date.now() + 1000 * seconds).toISOString().replace(/\.\d+/, "");
    const observed = await trackerFor(world, epic).tracker.observe(state, CONFIG);
    state = decide({ ...state, owed: [] }, observed, CONFIG).state;
    const status = statusText(state, CONFIG);
    return {
      status,
      state,
      rows: rowsOf({ status }),
      orders: state.owed.flatMap((each) =>
        each.kind === "wake" ? `${state.epic.tasks[`#${each.issue}`].order.kind} #${each.issue}` : [],
      ),
    };
  }
  return { ...setting, epic, parts, command };
}

describe.concurrent("an epic", () => {
  it("holds a cycle, and what an unplanned issue blocks, and starts the rest", async (t) => {
    const { epic, parts, command } = await openEpic(t, 7);
    const [a, b, afterCycle, unplanned, afterUnplanned, done, afterDone] = parts;
    epic.addSubIssues(...parts);
    const links = [
      [a, b],
      [b, a],
      [afterCycle, a],
      [afterUnplanned, unplanned],
      [afterDone, done],
    ];
    for (const [blocked, blocker] of links) await blocked.blockBy(blocker);
    await unplanned.close({ isNotPlanned: true });
    await done.close();
    t.expect((await command("run")).status).toMatch(/2 of 7 closed[^]*5 sub-issues.*at most \$50\.00/);
    const { rows, orders } = await command("approve");
    t.expect(rows).toEqual([
      "#5 ➖ Closed without being done",
      "#7 ✅ Closed",
      '#3 ⚠️ In a cycle with #2: remove a "blocked by" link',
      '#2 ⚠️ In a cycle with #3: remove a "blocked by" link',
      "#4 ⬜ After #2",
      "#6 ⚠️ Blocked by #5, closed without being done. `/castle run` there starts it anyway",
      "#8 ⏳ At work",
    ]);
    t.expect(orders).toEqual(["run #8"]);
  });

  it("works on a nested epic's sub-issues in its place, after that one's blockers", async (t) => {
    const { epic, parts, command } = await openEpic(t, 5);
    const [group, inner, first, last, innermost] = parts;
    epic.addSubIssues(last, group, first);
    group.addSubIssues(inner);
    inner.addSubIssues(innermost);
    for (const [blocked, blocker] of [
      [group, first],
      [group, innermost],
      [last, group],
    ])
      await blocked.blockBy(blocker);
    t.expect((await command("run")).status).toContain("at most $30.00");
    const { rows, orders } = await command("approve");
    t.expect(rows.map((row) => row.split(" ")[0])).toEqual(["#4", "#6", "#3", "#2", "#5"]);
    t.expect([rows[1], orders]).toEqual(["#6 ⬜ After #4", ["run #4"]]);
    await first.close();
    t.expect((await command("retry")).orders).toEqual(["run #6"]);
    await innermost.close();
    t.expect((await command("retry")).rows).toContain("#3 ✅ Its sub-issues are closed: close it");
  });

  it("follows what was started already, and retries only what failed", async (t) => {
    const { world, epic, parts, command, record } = await openEpic(t, 4);
    epic.addSubIssues(...parts);
    const ended = (status, cause) => ({ status, end: { cause, detail: "", at: "2020-01-01T00:00:00Z" } });
    const spend = { ...newState(0).spend, lost: { usd: 4, tokens: 0 }, capUsd: 25 };
    await record(parts[0], { ...ended("failed", "gates"), spend });
    await record(parts[1], ended("stopped", "asked"));
    await record(parts[2], ended("parked", "question"));
    await world.openPull({ files: { a: "1" }, body: `Fixes #${parts[3].number}` });
    t.expect((await command("run")).status).toMatch(
      /at most \$51\.00[^]*\| \$4\.00 \| \$21\.00 \|[^]*open pull request/,
    );
    t.expect((await command("approve")).orders).toEqual(["watch #2", "watch #3", "watch #4"]);
    t.expect((await command("retry")).orders).toEqual(["run #2"]);
    const { state } = await command("budget 99");
    t.expect([state.spend.capUsd, JSON.stringify(state.owed)]).toEqual([
      undefined,
      t.expect.stringContaining("own budget"),
    ]);
  });

  it("takes no approval that was written before the list", async (t) => {
    const { epic, parts, command } = await openEpic(t, 1);
    epic.addSubIssues(...parts);
    await command("run");
    const { orders, state } = await command("approve", -5);
    t.expect([orders, JSON.stringify(state.owed)]).toEqual([
      [],
      t.expect.stringContaining("listed before this comment"),
    ]);
    t.expect((await command("approve")).orders).toEqual(["run #2"]);
  });

  it("starts nothing in another repository, and names no private one", async (t) => {
    const { world, github, epic, parts, command } = await openEpic(t, 2, { private: false });
    const open = async (name, options) =>
      world.openIssue({ title: name, repository: await github.addRepository(`acme/${name}`, { a: "1" }, options) });
    const [shown, secret] = [await open("docs", { private: false }), await open("payroll", {})];
    epic.addSubIssues(...parts, shown, secret);
    await parts[0].blockBy(shown);
    await parts[1].blockBy(secret);
    await command("run");
    const { rows, orders, state, status } = await command("approve");
    t.expect(rows).toEqual([
      "acme/docs#1 ↗️ In another repository: start it there",
      "#2 ⬜ After acme/docs#1",
      "#3 ⬜ After an issue in another repository",
    ]);
    t.expect([orders, status]).toEqual([[], t.expect.stringContaining("Not listed: 1 open sub-issue")]);
    t.expect(JSON.stringify(state)).not.toContain("payroll");
  });

  it("of 200 is read in a few requests and fits one comment, and a larger one is refused", async (t) => {
    const { github, epic, parts, command, record } = await openEpic(t, 201);
    for (const part of parts) part.data.title = `@bob | ${"long ".repeat(40)}`;
    epic.addSubIssues(...parts.slice(0, 100));
    parts[0].addSubIssues(...parts.slice(100, 200));
    for (const part of parts.slice(1, 4)) await record(part, {});
    const { rows, status } = await command("run");
    const queries = github.requests.filter(({ operation }) => operation);
    t.expect([rows.length, status.includes("| #3 `@bob` \\|")]).toEqual([200, true]);
    t.expect(github.requests.length).toBeLessThan(10);
    t.expect(queries.reduce((sum, { body }) => sum + pointsOf(body.query), 0)).toBeLessThan(10);
    t.expect((await command("approve")).orders).toHaveLength(10);
    parts[1].addSubIssues(parts[200]);
    t.expect((await command("retry")).status).toContain("too large");
  });

  it("is an ordinary issue when its sub-issues are all closed, or the server has none", async (t) => {
    const closed = await openEpic(t, 1);
    closed.epic.addSubIssues(...closed.parts);
    await closed.parts[0].close();
    t.expect((await closed.command("run")).state.status).toBe("running");

    const { github, epic, parts, command } = await openEpic(t, 1, { enterprise: true });
    epic.addSubIssues(...parts);
    t.expect((await command("run")).rows).toEqual(["#2 ⬜ Not started"]);
    const old = await openEpic(t, 1, { enterprise: true });
    const schema = { issue: { fields: [{ name: "title" }] }, board: null, event: null, column: null };
    old.github.intercept(({ operation }) => operation === "ServerCapabilities", {
      status: 200,
      body: { data: schema },
    });
    t.expect((await old.command("run")).state.status).toBe("running");
    const asked = ({ requests }) => requests.map(({ body }) => body?.query).join();
    t.expect([/subIssues/.test(asked(github)), /subIssues|parent/.test(asked(old.github))]).toEqual([true, false]);
  });
});
