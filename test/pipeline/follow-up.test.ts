import { describe, expect, it } from "vitest";
import { advance } from "../../src/pipeline/advance.ts";
import { decide } from "../../src/pipeline/decide.ts";
import { labelOf } from "../../src/pipeline/labels.ts";
import { afterReceipt } from "../../src/pipeline/receipts.ts";
import { newState } from "../../src/pipeline/state.ts";
import { statusText } from "../../src/render/status.ts";
import { rulesFor } from "../../src/stages/index.ts";
import { CONFIGS } from "./simulation/events.ts";

const config = CONFIGS["no board"];
const at = (minute) => `2030-01-01T12:0${minute}:00Z`;
const said = (minute, command) => ({ id: `comment:${minute}`, at: at(minute), by: "ada", command });
const fixIn = (minute, thread?) => said(minute, { kind: "fix", guidance: "", thread });
const check = (name, state, required) => ({ name, state, required, failsOnBase: false, summary: "" });
const threadsOf = (state) => state.rework.threads.map(({ id }) => id);

function ready(): any {
  const evidence = { tree: "t", gates: [], weakenings: [], proof: { verdict: "proven", summary: "" } };
  const head = { sha: "h", tree: "t", evidence };
  const work = {
    ...{ target: "main", base: "b", head, settled: head, pushed: "h", approvedTree: "t", readyTree: "t" },
    ...{ leftOut: [], rejectedTrees: [], theirs: [], pull: { number: 2, url: "u", draft: false } },
  };
  const specs = [{ id: "S1", title: "Cart", status: "done", criteria: [] }];
  const end = { cause: "approved", detail: "", at: at(0) };
  return { ...newState(1), status: "ready", stage: "audit", end, specs, repos: { ".": work } };
}

function wake(state, requests, view = {}) {
  const threads = ["A", "B", "resolved"].map((id) => ({ id, path: id, text: id, isResolved: id === "resolved" }));
  const observed: any = {
    ...{ now: at(9), run: { id: "1", attempt: 1 }, wake: "", notes: [], requests, pull: "open" },
    issue: { title: "Cart", body: "", open: true, leftOut: [], labels: [], blockers: [], writtenAt: at(3) },
    view: { head: "h", target: "main", conflicts: false, inMergeQueue: false, threads, checks: [], ...view },
  };
  return decide(state, observed, config).state;
}

describe("`/castle fix`", () => {
  const both = [fixIn(1, "A"), fixIn(2, "B")];
  const parked = () =>
    advance(wake(ready(), both), { kind: "asked", questions: ["Which?"] }, at(5), config, rulesFor(config).conclude);

  it("keeps waiting while the fix before it has a question", () => {
    const { status, consumed } = wake(parked(), both);
    expect([status, consumed.includes("comment:1"), consumed.includes("comment:2")]).toEqual(["parked", true, false]);
  });

  it("adds to an unfinished rework", () => {
    expect(threadsOf(wake(parked(), [fixIn(6, "B")]))).toEqual(["A", "B"]);
  });

  it("takes a resolved thread only when it is written there", () => {
    expect(threadsOf(wake(ready(), [fixIn(1)]))).toEqual(["A", "B"]);
    expect(threadsOf(wake(ready(), [fixIn(1, "resolved")]))).toEqual(["resolved"]);
  });

  it("starts nothing in a thread without a writer's words, and says there what to do", () => {
    const { status, owed } = wake(ready(), [fixIn(1, "a bot's")]);
    expect([status, owed[0]]).toMatchObject(["ready", { thread: "a bot's", reply: expect.stringContaining("Quote") }]);
  });
});

it("says that a stopped pull request is left alone, until `/castle retry`", () => {
  const stopped = wake(ready(), [said(1, { kind: "stop" })], { conflicts: true });
  expect(statusText(stopped, config)).toMatch(/conflicts alone. `\/castle retry`/);
  const retried = wake(stopped, [said(2, { kind: "retry", guidance: "" })], { conflicts: true });
  expect(retried.rework).toMatchObject({ merge: true });
});

it("says that an edit of the issue came after the last stage", () => {
  const readAt = (minute) => ({ ...ready(), issue: { ...ready().issue, writtenAt: at(minute) } });
  expect(wake(readAt(1), []).notice).toContain("edited after the last stage");
  expect([wake(readAt(3), []).notice, wake(ready(), []).notice]).toEqual([undefined, undefined]);
});

it("says why a draft that was asked for during the work is not published", () => {
  const working = wake(ready(), [fixIn(1)]);
  const { notice } = afterReceipt(working, { kind: "push", commit: "head" }, { kind: "behind" }, at(3), config);
  expect(notice).toContain("The draft was not published");
});

describe("a failing optional check", () => {
  const checks = [check("ci", "passed", true), check("coverage", "failed", false)];
  const report: any = { outcome: "done", summary: "Nothing to mend.", empty: false };
  const unchanged = () =>
    advance(wake(ready(), [], { checks }), { kind: "reported", report }, at(5), config, rulesFor(config).conclude);
  const tried = () => ({ ...ready(), counters: { ...ready().counters, checkFixes: 2 } });

  it.each([
    ["the developer changes nothing", unchanged],
    ["the tries are used up", tried],
  ])("holds nothing up once %s", (_, before) => {
    const state = wake(wake(before(), [], { checks }), [], { checks });
    expect([state.status, labelOf(state)]).toEqual(["ready", "castle:done"]);
    expect(state.owed).toContainEqual({ kind: "reviewers" });
    expect(statusText(state, config)).toContain("These optional checks fail: `coverage`");
  });

  it("still goes to a person where no check is required", () => {
    expect(wake(tried(), [], { checks: checks.slice(1) }).end.cause).toBe("checks");
  });
});
