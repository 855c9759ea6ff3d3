import type { Result } from "../../../../src/pipeline/advance.ts";
import { nextStep } from "../../../../src/pipeline/decide.ts";
import { reduce, type Event } from "../../../../src/pipeline/events.ts";
import type { Receipt } from "../../../../src/pipeline/receipts.ts";
import { capOf, spent } from "../../../../src/pipeline/spend.ts";
import { HOME, isOutward, type Effect, type State } from "../../../../src/pipeline/state.ts";
import { isUnasked, taskOf } from "../../../../src/pipeline/their-pull.ts";
import { nextRequest } from "../../../../src/pipeline/wake.ts";
import { rulesFor } from "../../../../src/stages/index.ts";
import { evidenceOf } from "../roles.ts";
import type { Run } from "../world.ts";
import { OUTSIDERS_TEXT, type PullWorld } from "./world.ts";

const summary = "So it is.";

/** Drives a pull request's record as `src/job` does. At each `yield` anything may happen, the job's death included. */
export function* pullJob(world: PullWorld, run: Run): Generator<void, "success" | "failure"> {
  const { witness } = world;
  const { config } = world.setting;
  const givenUp: Effect["kind"][] = [];
  let state: State = structuredClone(world.record);
  let observed = world.observe(state, run);
  const apply = (event: Event) => (state = reduce(state, event, world.now(), rulesFor(config)));
  const save = () => (world.record = structuredClone(state));
  const keyOf = () => `${taskOf(state).kind}:${taskOf(state).id}:${state.step}`;

  function decide() {
    const before = state;
    apply({ kind: "observed", observed: { ...observed, givenUp } });
    const { task } = state.theirPull!;
    if (task && task.id !== before.theirPull?.task?.id && isUnasked(task)) world.unasked.push(task.head);
    if (JSON.stringify(state) !== JSON.stringify(before)) save();
    return nextStep(state, { ...observed, givenUp });
  }

  function perform(effect: Effect): Receipt {
    world.check("quiet", !["pull", "comment", "move", "reviewers", "caveat"].includes(effect.kind));
    if (effect.kind === "dispatch") world.dispatch(nextRequest(state.step));
    if (effect.kind === "notice") witness.notices.set(effect.id, effect);
    if (effect.kind === "status") return { kind: "commented", key: "status", id: "1" };
    if (effect.kind === "result") world.results.set(keyOf(), taskOf(state).id);
    if (effect.kind !== "push") return { kind: "done" };
    const { head, pushed } = state.repos[HOME]!;
    world.check("gated", witness.greenTrees.has(head.tree) && witness.approvedTrees.has(head.tree));
    world.check("pushes", world.kind !== "Castle's" && taskOf(state).kind === "fix" && observed.issue.open);
    if (world.isFork || world.kind === "on a protected branch") {
      apply({ kind: "patch-kept", patch: { file: "patch", why: summary, onto: pushed! } });
      return { kind: "done" };
    }
    if (world.head !== pushed && world.head !== head.sha) return { kind: "behind" };
    if (world.head !== head.sha) world.heads.push(head.sha);
    world.pushedByCastle.add(head.sha);
    return { kind: "pushed", commit: head };
  }

  function resultOf(luck: number): Result {
    const { kind, head, target } = taskOf(state);
    const reported = (report: object) => ({ kind: "reported", report }) as const;
    if (luck === 4) return { kind: "ended", cause: "error", detail: summary };
    if (kind !== "fix" && state.stage === "implementation")
      return reported({ base: "base", target, evidence: evidenceOf(head, luck === 1 ? "failed" : "passed") });
    if (kind !== "fix")
      return reported({ base: "base", head, summary, criteria: [], findings: [], open: [], fixed: 0, unverified: [] });
    if (state.stage === "audit") {
      if (luck === 0) witness.approvedTrees.add(state.repos[HOME]!.head.tree);
      return reported({ outcome: luck ? "rejected" : "approved", summary, criteria: {} });
    }
    if (luck === 5) return { kind: "asked", questions: [summary] };
    const theirs = world.isFork ? head : world.head;
    const tree = luck === 3 ? theirs : world.now();
    const commit = { sha: tree, tree, evidence: evidenceOf(tree, luck === 1 ? "failed" : "passed") };
    if (luck !== 1) witness.greenTrees.add(tree);
    const start = {
      target,
      branch: "theirs",
      base: "base",
      settled: { sha: theirs, tree: theirs },
      leftOut: [],
      theirs: [],
    };
    const work = { ...start, rejectedTrees: [], head: commit, pushed: theirs, published: [theirs] };
    apply({ kind: "work-started", folder: HOME, work });
    return reported({ outcome: "done", summary, empty: false });
  }

  function* work() {
    const { step, stage, spend, issue } = state;
    const { kind, head } = taskOf(state);
    const usesModel = kind === "fix" || stage === "audit";
    witness.tell(`  works on ${stage} of a ${kind} at ${head}`);
    world.check("once", !world.recorded.has(step));
    if (world.isFork) world.check("fork", head !== "" && world.comments.some(({ at }) => at > head));
    if (usesModel) {
      world.check("text", !JSON.stringify(issue).includes(OUTSIDERS_TEXT) || witness.approvals > 0);
      witness.check("limits", ++witness.usd <= capOf(spend, config).usd && spent(spend).usd < witness.usd);
      apply({ kind: "reserved", amount: { usd: 1, tokens: 0 } });
      save();
    }
    yield;
    observed = world.observe(state, run);
    decide();
    yield;
    if (usesModel) apply({ kind: "used", stage, usage: { usd: 1, calls: 1 } });
    if (state.step === step && state.status === "running") {
      const result = resultOf(world.setting.luck.shift() ?? 0);
      apply({ kind: "stage-ended", result });
      world.recorded.add(step);
    }
    save();
  }

  let isFresh = true;
  for (let step = decide(); step.kind !== "nothing"; step = decide()) {
    if (state.owed.some(({ kind }) => kind === "result")) world.owedResults.add(keyOf());
    if (step.kind === "work") yield* work();
    else if (step.kind === "ask") apply({ kind: "answered", id: step.ask.id, role: "researcher", text: summary });
    else if (isOutward(step.effect) && !isFresh) {
      [observed, isFresh] = [world.observe(state, run), true];
      continue;
    } else {
      const { effect } = step;
      yield;
      const fails = world.faults.delete(effect.kind);
      witness.tell(`  ${effect.kind}${fails ? " fails" : ""}`);
      witness.effects++;
      const receipt: Receipt | false = fails
        ? effect.kind === "push" && { kind: "refused", cause: "publish", detail: "" }
        : perform(effect);
      yield;
      if (receipt) apply({ kind: "effect-tried", effect, receipt });
      else givenUp.push(effect.kind);
      if (effect.kind === "push") save();
    }
    isFresh = false;
  }
  save();
  return givenUp.length > 0 ? "failure" : "success";
}
