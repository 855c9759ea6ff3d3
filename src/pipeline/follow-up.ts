import type { Config } from "../config/schema.ts";
import {
  brokenChecks,
  NO_REWORK,
  requiredPass,
  verdictOf,
  type ChecksVerdict,
  type PullView,
  type Rework,
} from "./review.ts";
import { isFinished } from "./specs.ts";
import { HOME, type State } from "./state.ts";
import type { Observed } from "./tracker.ts";
import { finish, forgive, owe, redo } from "./transitions.ts";
import { isApproved, type Work } from "./work.ts";

// What Castle does about its pull request once that is open.

/** Times that Castle mends failed checks, and times that it merges the target in, without being asked. */
export const MAX_UNASKED = 2;

const latestBy = <T>(key: keyof T, items: T[]): T[] => [...new Map(items.map((item) => [item[key], item])).values()];

/** What an unfinished rework had to do stays part of the new one. */
export function rework(state: State, task: Partial<Rework>, config: Config): void {
  redo(state, "implementation", config);
  const { threads, checks, merge } = state.rework ?? NO_REWORK;
  state.rework = {
    ...NO_REWORK,
    merge,
    ...task,
    threads: latestBy("id", [...threads, ...(task.threads ?? [])]),
    checks: latestBy("name", [...checks, ...(task.checks ?? [])]),
  };
  const work = state.repos[HOME];
  if (work) work.theirs = [...new Set([...work.theirs, ...state.rework.threads.map(({ path }) => path)])];
}

/** What `/castle fix` is about: one thread, or everything that stands between the pull request and its merge. */
export function fixesFor(view: PullView, asked: { thread?: string; guidance: string }): Partial<Rework> {
  if (asked.thread) return { threads: view.threads.filter(({ id }) => id === asked.thread), asked: true, open: true };
  const checks = brokenChecks(view.checks);
  const threads = view.threads.filter(({ isResolved }) => !isResolved);
  const open = !view.conflicts || asked.guidance !== "" || threads.length + checks.length > 0;
  return { threads, checks, merge: view.conflicts && !view.inMergeQueue, asked: true, open };
}

/** A merge or a close ends the work, once. */
export function takePullEnd(state: State, { pull, now }: Observed, config: Config): void {
  const work = state.repos[HOME];
  if (!work?.pull || pull === undefined || pull === (work.pull.ended ?? "open")) return;
  work.pull.ended = pull === "open" ? undefined : pull;
  if (pull === "open") return;
  forgive(state, "push", "pull", "reviewers", "move");
  // Many boards close an issue at Done, which one that is only partly delivered must not be.
  const isWhole = state.specs.every(isFinished) && !state.isPartial;
  const detail =
    pull === "merged" ? "The pull request was merged with part of the issue undone." : "The pull request was closed.";
  finish(
    state,
    pull === "merged" && isWhole ? { cause: "merged", detail: "", at: now } : { cause: "abandoned", detail, at: now },
    config,
  );
  if (pull === "merged") owe(state, { kind: "prune" });
}

/** Approved, published work that waits for its checks, its merge, or a person to decide about either. */
export const isWatched = (state: State): boolean =>
  isApproved(state.repos[HOME]) &&
  (state.status === "ready" || state.end?.cause === "checks" || state.end?.cause === "conflict");

/** Once Castle has no try left for an optional check, that check holds up nothing that the required ones allow. */
export function verdictOn(state: State, { head, checks }: Pick<PullView, "head" | "checks">): ChecksVerdict {
  const verdict = verdictOf(checks);
  const work = state.repos[HOME];
  const wasExcused = work?.checks?.state === "passed" && work.checks.names.length > 0;
  const hasNoTry =
    wasExcused || state.end?.cause === "checks" || state.counters.checkFixes >= MAX_UNASKED || head !== work?.pushed;
  return hasNoTry && requiredPass(checks) ? { ...verdict, state: "passed" } : verdict;
}

export function followUp(state: State, { view, now, issue }: Observed, config: Config): void {
  const work = state.repos[HOME];
  if (!work || !view) return;
  work.target = view.target;
  if (!issue.open || !isWatched(state)) return;
  const mayAct = state.status === "ready" && !state.suspended && !view.inMergeQueue;
  const verdict = verdictOn(state, view);
  const { counters } = state;

  if (view.conflicts) {
    if (!mayAct) return;
    if (config.conflicts === "ask" || counters.merges >= MAX_UNASKED) {
      return finish(
        state,
        { cause: "conflict", detail: `The pull request conflicts with ${work.target}.`, at: now },
        config,
      );
    }
    counters.merges++;
    return rework(state, { merge: true }, config);
  }
  // What a person's own commit broke is theirs to mend, or to ask about.
  if (verdict.state === "failed" && mayAct && view.head === work.pushed) {
    if (counters.checkFixes >= MAX_UNASKED) {
      const detail = `After ${MAX_UNASKED} tries, these checks still fail: ${verdict.names.join(", ")}.`;
      return finish(state, { cause: "checks", detail, at: now }, config);
    }
    counters.checkFixes++;
    return rework(state, { checks: brokenChecks(view.checks), open: true }, config);
  }
  const isMended = state.end?.cause === "conflict" || (state.end?.cause === "checks" && verdict.state === "passed");
  if (isMended) finish(state, { cause: "approved", detail: "", at: now }, config);
  noteChecks(state, work, verdict);
}

function noteChecks(state: State, work: Work, verdict: NonNullable<Work["checks"]>): void {
  if (JSON.stringify(work.checks) === JSON.stringify(verdict)) return;
  if (verdict.state === "passed" && work.checks?.state !== "passed") owe(state, { kind: "reviewers" });
  work.checks = verdict;
  owe(state, { kind: "status" });
}

/** Each thread of a finished rework gets the commit that answers it, or the reason why none does. */
export function oweReplies(state: State, work: Work): void {
  const commit = work.readyTree === work.head.tree ? undefined : work.head.sha;
  for (const { id, answer } of state.rework?.threads ?? []) {
    if (answer) owe(state, { kind: "reply", thread: id, step: state.step, commit, ...answer });
  }
  delete state.rework;
}
