import type { Result } from "../../../src/pipeline/advance.ts";
import type { Evidence } from "../../../src/pipeline/evidence.ts";
import type { StageId } from "../../../src/pipeline/stages.ts";
import { HOME, type State } from "../../../src/pipeline/state.ts";
import { mayReturn } from "../../../src/stages/architecture.ts";
import { TICKED } from "./memory.ts";
import type { World } from "./world.ts";

const summary = "So it is.";
const spec = { title: "Cart", goal: "A cart", change: "behaviour" as const, criteria: ["It adds up"] };

export function evidenceOf(tree: string, verdict: "passed" | "failed"): Evidence {
  return {
    commit: tree,
    tree,
    hasTestCommand: true,
    gates: [{ name: "test", verdict, summary }],
    proof: { verdict: "proven", summary, tests: [] },
    weakenings: [],
    untested: { hunks: [], tried: 0, total: 0 },
  };
}

function commit(world: World, state: State, verdict: "passed" | "failed"): void {
  const base = { sha: "base", tree: "base" };
  const start = { target: "main", base: "base", branch: "castle/7", settled: base, head: base };
  const work = (state.repos[HOME] ??= { ...start, leftOut: [], rejectedTrees: [], published: [], theirs: [] });
  const tree = world.now();
  work.head = { sha: tree, tree, evidence: evidenceOf(tree, verdict) };
  if (verdict === "passed") world.witness.greenTrees.add(tree);
}

/** What a role makes of its stage. Luck 0 is the ordinary way forward. */
export function resultOf(world: World, state: State, stage: StageId): Result<any> {
  const luck = world.setting.luck.shift() ?? 0;
  if (luck === 4) return { kind: "ended", cause: "error", detail: summary };
  if (luck === 5 && stage !== "audit") return { kind: "asked", questions: [summary] };
  switch (stage) {
    case "research": {
      const plan = { approach: summary, change: spec.change, criteria: [{ text: "It adds up", test: "sum" }] };
      const outcome = luck === 1 ? "contradiction" : "proceed";
      return {
        kind: "reported",
        report: { outcome, size: luck === 2 ? "small" : "normal", summary, findings: [], plan },
      };
    }
    case "architecture": {
      const outcome = luck === 1 && mayReturn(state, world.setting.config) ? "needs-research" : "proceed";
      return { kind: "reported", report: { outcome, summary, approach: summary, specs: luck ? [spec, spec] : [spec] } };
    }
    case "test-design":
      return { kind: "reported", report: { outcome: "proceed", summary, tests: {} } };
    case "implementation":
      world.isAhead = false;
      if (state.rework?.merge) world.hasConflict = false;
      commit(world, state, luck === 1 ? "failed" : "passed");
      return { kind: "reported", report: { outcome: luck === 3 ? "blocked" : "done", summary, empty: false } };
    case "audit": {
      if (luck === 0) world.witness.approvedTrees.add(state.repos[HOME]!.head.tree);
      const criteria = { "S1.1": { verdict: luck === 1 ? ("unmet" as const) : ("met" as const), test: "sum" } };
      return {
        kind: "reported",
        report: { outcome: luck > 1 ? "rejected" : "approved", summary, criteria, findings: [], lessons: [TICKED] },
      };
    }
  }
}
