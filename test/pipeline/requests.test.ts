import { expect, it } from "vitest";
import { decide } from "../../src/pipeline/decide.ts";
import { labelOf } from "../../src/pipeline/labels.ts";
import { newState, type State } from "../../src/pipeline/state.ts";
import type { Observed, Request } from "../../src/pipeline/tracker.ts";
import { CONFIGS } from "./simulation/events.ts";

const at = (minute: number) => `2030-01-01T12:0${minute}:00Z`;
const stop: Request = { id: "comment:1", at: at(2), by: "ada", command: { kind: "stop" } };

function wake(state: State, seen: Partial<Observed>) {
  const issue = { title: "Cart", body: "", open: true, leftOut: [], labels: [], blockers: [] };
  const quiet = { now: at(9), run: { id: "1", attempt: 1 }, wake: "", issue, notes: [], appDown: false };
  return decide(state, { ...quiet, requests: [stop], ...seen }, CONFIGS.board);
}

it.each([
  [1, "idle"],
  [3, "running"],
])("after a stop at minute 2 that found nothing to stop, a move at minute %i leaves it %s", (minute, status) => {
  const card = { item: "item", column: "Research", at: at(minute), mover: { kind: "writer", login: "ada" } } as const;
  const { state } = wake(newState(7), { appDown: true });
  expect(wake(state, { card, wake: `move:item:${at(minute)}` }).state.status).toBe(status);
});

it("starts a card that no move has woken Castle for only by command", () => {
  const card = { item: "item", column: "TestDesign", at: at(0), mover: { kind: "writer", login: "ada" } } as const;
  const after = (command: Request["command"]) =>
    wake(newState(7), { card, wake: "comment:2", requests: saying(command) }).state;
  expect(after({ kind: "budget", usd: 5 })).toMatchObject({ status: "idle" });
  expect(after({ kind: "ask", role: "architect", task: "Why?" })).toMatchObject({ status: "idle" });
  expect(after({ kind: "run" })).toMatchObject({ status: "running", stage: "test-design" });
  const assigned = after({ kind: "ask", role: "developer", task: "Rename it" });
  expect(wake(assigned, { card, requests: [] }).state).toMatchObject({ stage: "implementation", step: assigned.step });
});

it("hands Implementation over where the toolchain was skipped, once, whatever woke the job", () => {
  const due: State = { ...newState(7), status: "queued", stage: "implementation", step: 4 };
  const seen = { toolchainSkipped: "preflight-passed", wake: "next:4", requests: [] } as const;
  const { state, step } = wake(due, seen);
  expect([state, step]).toMatchObject([{ step: 5, status: "running" }, { effect: { kind: "dispatch" } }]);
  expect(wake({ ...state, owed: [] }, seen).step).toEqual({ kind: "nothing" });
  expect(wake({ ...due, stage: "audit" }, seen).state.holder).toMatchObject({ step: 4 });
  expect(wake({ ...due, stage: "research" }, { ...seen, toolchainSkipped: "preflight-due" }).step).toMatchObject({
    effect: { kind: "dispatch", hint: "preflight" },
  });
});

it("leaves the card of ready work to an automation once someone has said stop", () => {
  const ready: State = { ...newState(7), status: "ready" };
  const card = { item: "item", column: "Todo", at: at(3), mover: { kind: "automation" } } as const;
  expect(wake(ready, { card, requests: [] }).step).toMatchObject({ effect: { kind: "move", column: "review" } });
  expect(wake(ready, { card }).state.owed).toMatchObject([{ kind: "status" }, { kind: "notice" }]);
  expect(wake({ ...wake(ready, {}).state, owed: [] }, { card }).step).toEqual({ kind: "nothing" });
});

const saying = (command: Request["command"], minute = 3) => [{ ...stop, id: "comment:2", at: at(minute), command }];
const planned: State = {
  ...newState(7),
  status: "parked",
  stage: "implementation",
  done: ["research", "architecture"],
  end: { cause: "plan", detail: "", at: at(1) },
};

it.each([
  { kind: "run" },
  { kind: "retry", guidance: "" },
  { kind: "ask", role: "developer", task: "Add docs" },
] as const)("keeps a plan waiting after $kind", (command) => {
  const { state } = wake(planned, { requests: saying(command) });
  expect(state).toMatchObject({ status: "parked", notice: expect.stringContaining("`/castle approve`") });
});

it("takes a card's move to Implementation as approval of the plan, and a reply as a change to it", () => {
  const card = { item: "item", column: "Implementation", at: at(3), mover: { kind: "writer", login: "ada" } } as const;
  expect(wake(planned, { card, requests: [] }).state).toMatchObject({ status: "running", planApproved: true });
  expect(wake(planned, { requests: saying({ kind: "reply" }) }).state.stage).toBe("architecture");
});

it("drops a task for the developer that was still waiting when someone moved the card away", () => {
  const card = { item: "item", column: "Backlog", at: at(4), mover: { kind: "writer", login: "ada" } } as const;
  const requests = saying({ kind: "ask", role: "developer", task: "Add docs" });
  expect(wake({ ...newState(7), status: "running" }, { card, requests }).state.status).toBe("stopped");
});

it.each([
  ["castle:shortfall", { number: 8 }],
  ["castle:failed", undefined],
])("labels a failed spec after a finished one %s when the pull request is %j", (label, pull) => {
  const specs = [{ status: "done" }, { status: "red" }];
  expect(labelOf({ ...newState(7), status: "failed", specs, repos: { ".": { pull } } } as any)).toBe(label);
});
