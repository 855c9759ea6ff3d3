import { describe, expect, it } from "vitest";
import { newState, type State } from "../../src/pipeline/state.ts";
import { parseRunName, requestAfter } from "../../src/pipeline/wake.ts";

const [self, other] = [
  { id: "1", attempt: 1 },
  { id: "2", attempt: 1 },
];
const running = { status: "running", step: 3 } as const;

describe("after a run ends badly", () => {
  it.each<[string, string, Partial<State>, string | undefined]>([
    ["it held the record", "next:3", { ...running, holder: self }, "next:3~1"],
    ["the failure is yet to be recorded", "next:3~2", { ...running, holder: self }, "next:3~3"],
    ["recording the failure died too", "next:3~3", { ...running, holder: self }, undefined],
    ["a restart died before it took over", "comment:5~1", { ...running, holder: other }, "comment:5~2"],
    ["it never reached its stage", "next:3", running, "next:3~1"],
    ["it never reached its request", "comment:5", {}, "comment:5~1"],
    ["another run took its request", "comment:5", { consumed: ["comment:5"], holder: other }, undefined],
    ["it left an effect pending", "next:3", { lastRun: self, owed: [{ kind: "status" }] }, "next:3~1"],
    ["its push was refused", "next:3", { lastRun: self, owed: [{ kind: "pull" }], suspended: true }, undefined],
    ["it recorded its failure", "next:3", { status: "failed", lastRun: self }, undefined],
    ["it was started by hand", "manual", {}, undefined],
  ])("and %s", (_, request, state, expected) => {
    expect(requestAfter({ id: "1", request, cancelled: false }, { ...newState(7), ...state })).toBe(expected);
  });

  it("a request whose run was cancelled in the queue is left alone", () => {
    expect(requestAfter({ id: "1", request: "comment:5", cancelled: true }, undefined)).toBeUndefined();
  });
});

it("reads a run's name, whatever the column is called", () => {
  expect(parseRunName("Castle #7 · To · do · move:a:b~1")).toEqual({ issue: 7, request: "move:a:b~1" });
  expect(parseRunName("CI")).toBeUndefined();
});
