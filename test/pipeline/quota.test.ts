import { expect, it } from "vitest";
import { parseConfig } from "../../src/config/parse.ts";
import { claim, current, due, EMPTY_QUOTA, leave, refund, type RepoQuota } from "../../src/pipeline/quota.ts";

const NOON = "2030-01-01T12:00:00Z";
const config = parseConfig("limits: { issues: 1 }\nbudget: { dailyUsd: 2.5 }");
const ask = (quota: RepoQuota, issue: number, need = 0) =>
  claim(quota, { issue, step: 1, need, want: 1 }, config, NOON);
const dueIssues = (quota: RepoQuota) => due(quota, config).map(({ issue }) => issue);

it("gives a free slot to the issue that has waited longest", () => {
  const quota = current(EMPTY_QUOTA, NOON);
  expect([1, 2, 3, 2].map((issue) => ask(quota, issue))).toEqual([{ usd: 1 }, ...Array(3).fill({ waitsFor: "slot" })]);
  leave(quota, 1);
  expect(dueIssues(quota)).toEqual([2]);
  expect([ask(quota, 3), ask(quota, 2)]).toEqual([{ waitsFor: "slot" }, { usd: 1 }]);
});

it("wakes an issue that ran out of the day's money only once there is more", () => {
  const quota = current(EMPTY_QUOTA, NOON);
  expect([ask(quota, 1), ask(quota, 1), ask(quota, 1, 1)]).toEqual([{ usd: 1 }, { usd: 1 }, { waitsFor: "day" }]);
  expect(dueIssues(quota)).toEqual([]);
  expect(dueIssues(current(quota, "2030-01-02T00:00:00Z"))).toEqual([1]);
  refund(quota, 0.25);
  expect(dueIssues(quota)).toEqual([1]);
  expect(ask(quota, 1)).toEqual({ usd: 0.75 });
});

it("frees the slot of a dead run, and the place of an issue that never came for its own", () => {
  const queue = [
    { issue: 2, step: 1, wokenAt: NOON },
    { issue: 3, step: 1 },
  ];
  expect(dueIssues(current({ ...EMPTY_QUOTA, active: { 1: NOON }, queue }, "2030-01-01T18:00:00Z"))).toEqual([3]);
});

it("starts nothing while paused", () => {
  const [quota, paused] = [current(EMPTY_QUOTA, NOON), parseConfig("paused: true")];
  expect(claim(quota, { issue: 1, step: 1, need: 0, want: 1 }, paused, NOON)).toEqual({ waitsFor: "unpause" });
  expect([due(quota, paused), dueIssues(quota)]).toEqual([[], [1]]);
});
