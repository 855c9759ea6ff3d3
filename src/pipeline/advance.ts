import type { Config } from "../config/schema.ts";
import type { Cause } from "./ends.ts";
import { faultsIn } from "./evidence.ts";
import { approves, type Extra, type ReportOf } from "./reports.ts";
import { isPublished, isSettled, settleAll, worksOf } from "./repos.ts";
import { criteriaOf, currentSpec, isFinished, specsFrom, wholeIssue } from "./specs.ts";
import { isBefore, stagesOf, type BuiltInStage, type ExtraStage, type StageId } from "./stages.ts";
import { HOME, type State } from "./state.ts";
import { begin, finish, owe } from "./transitions.ts";
import { isGreen, type Work } from "./work.ts";

const MOST_LESSONS = 5;
const NAMED_FAILURES = 5;

export type Ended = { kind: "ended"; cause: Cause; detail: string };

/** How a job's work on a stage came out. */
export type Result =
  | { [S in BuiltInStage]: { kind: S; report: ReportOf<S> } }[BuiltInStage]
  | { kind: ExtraStage; report: Extra }
  | Ended
  | { kind: "asked"; questions: string[] }
  | { kind: "widened"; sibling: string }
  | { kind: "queued"; waitsFor: NonNullable<State["waitsFor"]> };

/** `onward` is the stage that follows. `delivered` leaves the rest to `decide`, which publishes approved work. */
type Next = StageId | "onward" | "delivered" | Omit<Ended, "kind">;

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
  if (result.kind === "widened") {
    // The checkpoint stays, so the next job takes up the same conversation with one more repository in its tree.
    state.siblings = [...(state.siblings ?? []), result.sibling];
    if (!stopped) begin(state, "implementation", config);
    return state;
  }
  if (result.kind === "asked") {
    state.questions = result.questions;
    // An edit of the status comment would notify no one.
    owe(state, { kind: "comment", stage: state.stage });
  }
  const next =
    result.kind === "asked"
      ? ({
          cause: "question",
          detail: result.questions.map((question, index) => `${index + 1}. ${question}`).join("\n"),
        } as const)
      : result.kind === "ended"
        ? result
        : conclude(state, result, config);
  if (typeof next === "string") delete state.checkpoint;
  if (typeof next === "object") finish(state, { cause: next.cause, detail: next.detail, at: now }, config);
  else if (next !== "delivered") begin(state, next === "onward" ? following(state, config) : next, config);
  // A report that arrives just after a stop is paid for, so it is kept. The stop still stands.
  if (stopped) finish(state, stopped, config);
  return state;
}

function following({ stage, isSmall }: State, config: Config): StageId {
  const isSkipped = (id: StageId) => isSmall && (id === "architecture" || id === "test-design");
  return stagesOf(config).find((id) => isBefore(stage, id, config) && !isSkipped(id)) ?? "audit";
}

function conclude(state: State, result: Extract<Result, { report: unknown }>, config: Config): Next {
  if (result.kind !== "implementation") owe(state, { kind: "comment", stage: result.kind });
  if (result.kind === "research") return afterResearch(state, result.report, config);
  if (result.kind === "architecture") return afterArchitecture(state, result.report);
  if (result.kind === "test-design") return afterTestDesign(state, result.report);
  if (result.report.outcome === "proceed") return markDone(state);
  const work = state.repos[HOME];
  if (!work) throw new Error(`${result.kind} ended without any work in the record.`);
  if (result.kind === "implementation") return afterImplementation(state, work, result.report, config);
  if (result.kind === "audit") return afterAudit(state, work, result.report, config);
  if (result.report.outcome === "rejected") return sendBack(state, work, result.report.summary, config);
  work.passed = { ...work.passed, [result.kind]: work.head.tree };
  return markDone(state);
}

function markDone(state: State): "onward" {
  if (!state.done.includes(state.stage)) state.done.push(state.stage);
  return "onward";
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
  if (outcome === "refused") return { cause: "refused", detail: summary };
  if (outcome !== "proceed") return { cause: "question", detail: summary };
  delete state.handback;
  if (report.repos) state.siblings = report.repos;
  state.isSmall = report.size === "small" && plan !== undefined && config.shortcut;
  if (state.isSmall && plan) state.specs = specsFrom([{ ...plan, title: state.issue.title, goal: plan.approach }]);
  return markDone(state);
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
  return "onward";
}

function afterTestDesign(state: State, report: ReportOf<"test-design">): Next {
  for (const criterion of criteriaOf(state.specs)) criterion.test = report.tests?.[criterion.id];
  return markDone(state);
}

function afterImplementation(state: State, work: Work, report: ReportOf<"implementation">, config: Config): Next {
  const { outcome, summary, empty } = report;
  const spec = currentSpec(state.specs);
  if (outcome === "false-premise")
    return { cause: "question", detail: `The plan rests on something that is not so. ${summary}` };
  const { rework } = state;
  // A pointer that has moved to the same files leaves the tree as Audit approved it.
  const isAsReady =
    work.head.tree === work.readyTree && (isPublished(state) || (isGreen(work.head) && rework?.checks.length === 0));
  if (!spec && rework && !rework.asked && isAsReady) {
    return afterNoChange(
      state,
      work,
      rework.checks.length > 0 ? `The developer changed nothing for the failing checks: ${summary}` : undefined,
      config,
    );
  }
  if (!empty && !isGreen(work.head)) return afterRed(state, work);
  if (!spec && work.rejectedTrees.includes(work.head.tree)) {
    return {
      cause: "stuck",
      detail: `The last round left the code as Audit had rejected it. The developer says: ${summary}`,
    };
  }
  if (empty && state.specs.every((other) => other === spec || isFinished(other)))
    return { cause: "empty", detail: summary };

  // A merge of someone's push settles the round's work early.
  const isUntouched = isSettled(state) && !worksOf(state).some(([, { head }]) => head.merge);
  if (spec) Object.assign(spec, { status: isUntouched ? "satisfied" : "done", result: summary });
  settleAll(state);
  if (rework) rework.open = false;
  for (const [index, thread] of rework?.threads.entries() ?? [])
    thread.answer = report.threads?.[`T${index + 1}`] ?? thread.answer;
  if (config.draft === "early" && !empty) owe(state, { kind: "push", commit: "settled" }, { kind: "pull" });
  if (currentSpec(state.specs)) return "implementation";
  markDone(state);
  return "audit";
}

/** A rework of Castle's own left the branch as it was approved. */
function afterNoChange(state: State, work: Work, unmended: string | undefined, config: Config): Next {
  work.approvedTree = work.readyTree;
  settleAll(state);
  state.done = [...state.done, ...stagesOf(config).filter((id) => !isBefore(id, "implementation", config))];
  state.stage = "audit";
  delete state.rework;
  delete state.checkpoint;
  return unmended ? { cause: "checks", detail: unmended } : "delivered";
}

/** A red spec stops the sequence. The specs before it were reviewed, so they are delivered as a draft. */
function afterRed(state: State, work: Work): Next {
  const spec = currentSpec(state.specs);
  if (spec) spec.status = "red";
  if (
    spec &&
    state.specs.some(({ status }) => status === "done") &&
    isGreen(work.settled) &&
    !state.specs.some(({ contested }) => contested)
  ) {
    owe(state, { kind: "push", commit: "settled" }, { kind: "pull" });
  }
  const { secrets, evidence } = work.head;
  if (secrets) return { cause: "secret", detail: secrets.join("\n") };
  const failing = (evidence?.gates ?? []).flatMap(({ failures = [] }) => failures).slice(0, NAMED_FAILURES);
  const faults = [...(evidence ? faultsIn(evidence) : []), ...failing.map((name) => `Failing: ${name}`)];
  return { cause: "gates", detail: faults.map((fault) => `- ${fault}`).join("\n") };
}

function afterAudit(state: State, work: Work, report: ReportOf<"audit">, config: Config): Next {
  state.lessons = [...new Set([...state.lessons, ...(report.lessons ?? [])])].slice(-MOST_LESSONS);
  if (approves(report) && isGreen(work.head)) {
    markDone(state);
    work.approvedTree = work.head.tree;
    // A pull request that is already ready still needs the new description.
    owe(state, { kind: "push", commit: "head" }, { kind: "pull" }, { kind: "status" });
    return "delivered";
  }
  return sendBack(state, work, report.summary, config);
}

function sendBack(state: State, work: Work, summary: string, config: Config): Next {
  work.rejectedTrees.push(work.head.tree);
  work.rejectedBy = state.stage;
  delete work.passed?.[state.stage];
  state.done = state.done.filter((stage) => isBefore(stage, "implementation", config));
  if (++state.counters.rejections <= config.limits.rejections) return "implementation";
  state.stage = "implementation";
  delete state.checkpoint;
  return {
    cause: "stuck",
    detail: `The work has been rejected ${state.counters.rejections} times. The last word: ${summary}`,
  };
}
