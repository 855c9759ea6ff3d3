import { expect, it } from "vitest";
import { decide } from "../../src/pipeline/decide.ts";
import { enqueueReplies, verdictOn } from "../../src/pipeline/follow-up.ts";
import { joinViews, mainFolder, worksOf } from "../../src/pipeline/repos.ts";
import { newState } from "../../src/pipeline/state.ts";
import { statusText } from "../../src/render/status.ts";
import { CONFIGS } from "./simulation/events.ts";

const API = ".repos/api";
const check = (name, state, required = false) => ({ name, state, required, failsOnBase: false, summary: "" });

/** Approved and pushed, in the issue's repository and in a sibling. */
function approved(api = {}): any {
  const evidence = { tree: "t", gates: [], weakenings: [], proof: { verdict: "proven", summary: "" } };
  const head = { sha: "h", tree: "t", evidence };
  const work = { base: "b", head, settled: head, pushed: "h", theirs: [], pull: { number: 2, url: "u", draft: false } };
  const repos = { ".": { ...work, approvedTree: "t" }, [API]: { ...work, repo: "acme/api", ...api } };
  return { ...newState(1), status: "running", stage: "audit", repos };
}

function verdictWith(state, own, api) {
  const viewWith = (checks) => ({ head: "h", target: "main", threads: [], checks }) as any;
  return verdictOn(state, joinViews(state, { ".": viewWith(own), [API]: viewWith(api) }));
}

it("orders submodules before their parents, and the issue's repository last", () => {
  const work: any = { pushed: "h" };
  const repos = { ".": {} as any, lib: work, [API]: work, "lib/core": work, [`${API}/proto`]: work };
  expect(worksOf({ repos }).map(([folder]) => folder)).toEqual([`${API}/proto`, API, "lib/core", "lib", "."]);
  expect([mainFolder({ repos }), mainFolder({ repos: { ...repos, ".": work } })]).toEqual([API, "."]);
});

it("waits for all checks of a repository that requires none, whatever another requires", () => {
  const state = approved();
  const own = [check("ci", "passed", true), check("optional", "running")];
  expect(verdictWith(state, own, [check("ci", "running")])).toEqual({ state: "pending", names: ["ci (acme/api)"] });
  expect(verdictWith(state, own, [check("ci", "passed")]).state).toBe("passed");
  state.counters.checkFixes = 2;
  expect(verdictWith(state, own, [check("ci", "failed")]).state).toBe("failed");
});

const observing = (pull, others): any => ({
  ...{ now: "", run: { id: "1", attempt: 1 }, wake: "", notes: [], requests: [], pull, others },
  issue: { open: true, blockers: [] },
});

it("says so when the parent was merged before its pointer could move", () => {
  const before = approved();
  before.repos = { ".": before.repos["."], lib: before.repos[API] };
  const observed = observing("merged", { lib: { pull: "merged", commit: "m" } });
  const { state } = decide(before, observed, CONFIGS["no board"]);
  expect([state.status, statusText(state, CONFIGS["no board"])]).toEqual(["done", expect.stringContaining("pointer")]);
});

it("delivers the rest when a person has merged one pull request that Castle knew as a draft", () => {
  const observed = observing("open", { [API]: { pull: "merged", commit: "m" } });
  const { state } = decide(approved({ pull: { number: 1, url: "u", draft: true } }), observed, CONFIGS["no board"]);
  expect(state.status).toBe("ready");
});

it("keeps the developer's words on a thread in the issue, where more people can read the thread", () => {
  const state = approved({ isMoreVisible: true });
  const answer = { outcome: "declined", reply: "Initech's contract needs it." };
  state.rework = { threads: [{ id: "T", folder: API, path: `${API}/a.js`, answer }] };
  enqueueReplies(state, state.repos["."]);
  expect(state.owed.map((effect) => [effect.kind, JSON.stringify(effect).includes("Initech")])).toEqual([
    ["answer", true],
    ["reply", false],
  ]);
});
