import type { Config } from "../config/schema.ts";
import type { Cause } from "./ends.ts";
import { faultsIn } from "./evidence.ts";
import { approves, type Reports } from "./reports.ts";
import { criteriaOf, currentSpec, isFinished, specsFrom, wholeIssue } from "./specs.ts";
import { stagesOf, type StageId } from "./stages.ts";
import { HOME, type State } from "./state.ts";
import { begin, finish, owe } from "./transitions.ts";
import { isGreen, type Work } from "./work.ts";

const NAMED_FAILURES = 5;

type ReportOf<S extends StageId> = NonNullable<Reports[S]>;

export type Ended = { kind: "ended"; cause: Cause; detail: string };

/** How a job's work on a stage came out. */
export type Result =
  | { [S in StageId]: { kind: S; report: ReportOf<S> } }[StageId]
  | Ended
  | { kind: "queued"; waitsFor: NonNullable<State["waitsFor"]> };

/** `delivered` leaves the rest to `decide`, which publishes approved work. */
type Next = StageId | "delivered" | Omit<Ended, "kind">;

/** The state after a stage's result. */
export function advance(record: State, result: Result, now: string, config: Config): State {
  const state = structuredClone(record);
  const stopped = state.status === "stopped" ? state.end : undefined;
  if (result.kind === "queued") {
    if (stopped) return state;
    Object.assign(state, { status: "queued", waitsFor: result.waitsFor } satisfies Partial<State>);
    owe(state, { kind: "status" });
    return state;
  }
  const next = result.kind === "ended" ? result : conclude(state, result, config);
  if (typeof next === "string") delete state.checkpoint;
  if (typeof next === "object") finish(state, { cause: next.cause, detail: next.detail, at: now }, config);
  else if (next !== "delivered") begin(state, next, config);
  // A report that arrives just after a stop is paid for, so it is kept. The stop still stands.
  if (stopped) finish(state, stopped, config);
  return state;
}

function conclude(state: State, result: Extract<Result, { report: unknown }>, config: Config): Next {
  if (result.kind !== "implementation") owe(state, { kind: "comment", stage: result.kind });
  if (result.kind === "research") return afterResearch(state, result.report, config);
  if (result.kind === "architecture") return afterArchitecture(state, result.report);
  if (result.kind === "test-design") return afterTestDesign(state, result.report);
  const work = state.repos[HOME];
  if (!work) throw new Error(`${result.kind} ended without any work in the record.`);
  return result.kind === "audit"
    ? afterAudit(state, work, result.report, config)
    : afterImplementation(state, work, result.report, config);
}

function markDone(state: State): void {
  if (!state.done.includes(state.stage)) state.done.push(state.stage);
}

function afterResearch(state: State, report: ReportOf<"research">, config: Config): Next {
  const { outcome, summary, plan } = report;
  const repeated = state.handback === outcome && report.unanswered;
  state.handback = outcome;
  if (outcome === "contradiction" && repeated) {
    return {
      cause: "error",
      detail: `The issue still contradicts the repository, and no one has answered. ${summary}`,
    };
  }
  if (outcome === "two-readings") return { cause: "readings", detail: summary };
  if (outcome === "not-implementable") return { cause: "unimplementable", detail: summary };
  if (outcome !== "proceed") return { cause: "question", detail: summary };
  delete state.handback;
  markDone(state);
  if (report.size !== "small" || !plan || !config.shortcut) return "architecture";
  state.specs = specsFrom([{ ...plan, title: state.issue.title, goal: plan.approach }]);
  return "implementation";
}

export const mayReturn = (state: State, config: Config): boolean =>
  state.counters.returns === 0 && stagesOf(config).includes("research");

function afterArchitecture(state: State, report: ReportOf<"architecture">): Next {
  if (report.outcome === "needs-research") {
    state.counters.returns++;
    state.guidance.push({
      id: `architect:${state.step}`,
      by: "the architect",
      text: `A question for Research: ${report.approach}`,
    });
    return "research";
  }
  markDone(state);
  state.specs = report.unusable ? wholeIssue(state.issue.title) : specsFrom(report.specs);
  return "test-design";
}

function afterTestDesign(state: State, report: ReportOf<"test-design">): Next {
  for (const criterion of criteriaOf(state.specs)) criterion.test = report.tests[criterion.id];
  for (const spec of state.specs) spec.loosens = [...new Set([...spec.loosens, ...(report.loosens ?? [])])];
  markDone(state);
  return "implementation";
}

function afterImplementation(state: State, work: Work, report: ReportOf<"implementation">, config: Config): Next {
  const { outcome, summary, empty } = report;
  const spec = currentSpec(state.specs);
  if (outcome === "false-premise")
    return { cause: "question", detail: `The plan rests on something that is not so. ${summary}` };
  if (outcome === "blocked") return { cause: "question", detail: summary };
  if (!empty && !isGreen(work.head)) return afterRed(state, work);
  if (!spec && work.rejectedTrees.includes(work.head.tree)) {
    return {
      cause: "stuck",
      detail: `The last round left the code as Audit had rejected it. The developer says: ${summary}`,
    };
  }
  if (empty && state.specs.every((other) => other === spec || isFinished(other)))
    return { cause: "empty", detail: summary };

  if (spec) Object.assign(spec, { status: work.head.sha === work.settled.sha ? "satisfied" : "done", result: summary });
  work.settled = work.head;
  if (config.draft === "early" && !empty) owe(state, { kind: "push", commit: "settled" }, { kind: "pull" });
  if (currentSpec(state.specs)) return "implementation";
  markDone(state);
  return "audit";
}

/** A red spec stops the sequence. The specs before it were reviewed, so they are delivered as a draft. */
function afterRed(state: State, work: Work): Next {
  const spec = currentSpec(state.specs);
  if (spec) spec.status = "red";
  if (spec && state.specs.some(({ status }) => status === "done") && isGreen(work.settled)) {
    owe(state, { kind: "push", commit: "settled" }, { kind: "pull" });
  }
  const { secrets, evidence } = work.head;
  if (secrets) return { cause: "secret", detail: secrets.join("\n") };
  const failing = (evidence?.gates ?? []).flatMap(({ failures = [] }) => failures).slice(0, NAMED_FAILURES);
  const faults = [...(evidence ? faultsIn(evidence) : []), ...failing.map((name) => `Failing: ${name}`)];
  return { cause: "gates", detail: faults.map((fault) => `- ${fault}`).join("\n") };
}

function afterAudit(state: State, work: Work, report: ReportOf<"audit">, config: Config): Next {
  if (approves(report) && isGreen(work.head)) {
    markDone(state);
    work.approvedTree = work.head.tree;
    // A pull request that is already ready still needs the new description.
    owe(state, { kind: "push", commit: "head" }, { kind: "pull" }, { kind: "status" });
    return "delivered";
  }
  work.rejectedTrees.push(work.head.tree);
  state.done = state.done.filter((stage) => stage !== "implementation");
  if (++state.counters.rejections <= config.limits.rejections) return "implementation";
  state.stage = "implementation";
  delete state.checkpoint;
  return {
    cause: "stuck",
    detail: `Audit has rejected the work ${state.counters.rejections} times. Its last word: ${report.summary}`,
  };
}
