import { expect, it } from "vitest";
import { decide } from "../../src/pipeline/decide.ts";
import { newState, type State } from "../../src/pipeline/state.ts";
import type { Observed, Request } from "../../src/pipeline/tracker.ts";
import { CONFIGS } from "./simulation/events.ts";

const at = (minute: number) => `2030-01-01T12:0${minute}:00Z`;
const stop: Request = { id: "comment:1", at: at(2), by: "ada", command: { kind: "stop" } };

function wake(state: State, seen: Partial<Observed>) {
  const issue = { title: "Cart", body: "", open: true, leftOut: [] };
  const quiet = { now: at(9), run: { id: "1", attempt: 1 }, wake: "", issue, notes: [], appDown: false };
  return decide(state, { ...quiet, requests: [stop], ...seen }, CONFIGS.board);
}

it.each([
  [1, "idle"],
  [3, "running"],
])("after a stop at minute 2 that found nothing to stop, a move at minute %i leaves it %s", (minute, status) => {
  const card = { item: "item", column: "Research", at: at(minute), mover: { kind: "writer", login: "ada" } } as const;
  const { state } = wake(newState(7), { appDown: true });
  expect(wake(state, { card }).state.status).toBe(status);
});

it("leaves the card of ready work to an automation once someone has said stop", () => {
  const ready: State = { ...newState(7), status: "ready" };
  const card = { item: "item", column: "Todo", at: at(3), mover: { kind: "automation" } } as const;
  expect(wake(ready, { card, requests: [] }).step).toMatchObject({ effect: { kind: "move", column: "review" } });
  expect(wake(ready, { card }).step).toEqual({ kind: "nothing" });
  expect(wake(wake(ready, {}).state, { card }).step).toEqual({ kind: "nothing" });
});
