import type { Config } from "../config/schema.ts";
import { BUILD_STAGE } from "../config/stages.ts";
import { enqueueLearning } from "./memory/requests.ts";
import { toRequester } from "./notices.ts";
import { draftOf, type Draft } from "./readonly.ts";
import { stateOfPulls, isPointerStale, mainOf, worksOf } from "./repos.ts";
import {
  brokenChecks,
  lessAnswered,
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
import { finish, cancelEffects, notify, enqueue, redo } from "./transitions.ts";
import { isApproved, type Work } from "./work.ts";

// What Castle does about its pull request once that is open.

/** Times that Castle mends failed checks, and times that it merges the target in, without being asked. */
export const MAX_UNASKED = 2;

const STALE_POINTER =
  "The merge came before Castle had moved a submodule's pointer, which still names that submodule's branch. After a squash or a rebase there, move it to the merged commit.";

export const REWORDED =
  "Castle changed the pull request's title or description, which a check had faulted. If that check does not start again by itself, re-run it.";

const latestBy = <T>(key: keyof T, items: T[]): T[] => [...new Map(items.map((item) => [item[key], item])).values()];

/** What an unfinished rework had to do stays part of the new one. */
export function rework(state: Draft<State>, task: Partial<Rework>, config: Config): void {
  redo(state, BUILD_STAGE, config);
  const { threads, checks, merge } = state.rework ?? NO_REWORK;
  state.rework = {
    ...NO_REWORK,
    merge,
    ...task,
    threads: latestBy("id", [...threads, ...(task.threads ?? [])]),
    checks: latestBy("name", [...checks, ...(task.checks ?? [])]),
  };
}

/** A merge or a close ends the work, once. */
export function takePullEnd(state: Draft<State>, observed: Observed, config: Config): void {
  const hasLanded = takeLandings(state, observed);
  const [main, pull] = [mainOf(state)?.pull, stateOfPulls(observed)];
  if (!main || pull === undefined) return;
  if (pull === (main.ended ?? "open") && !(hasLanded && pull === "merged")) return;
  main.ended = pull === "open" ? undefined : pull;
  if (pull === "open") return;
  cancelEffects(state, "push", "pull", "reviewers", "move");
  const closed = observed.pull === "closed" ? "The pull request was closed." : "One of the pull requests was closed.";
  const detail = pull === "merged" ? undone(state) : closed;
  finish(state, { cause: detail ? "abandoned" : "merged", detail, at: observed.now }, config);
  if (pull !== "merged") return;
  enqueue(state, { kind: "prune" });
  enqueueLearning(state);
  if (detail) enqueue(state, { ...toRequester(state, "merged"), isOfEnd: true });
  if (!isPointerStale(state)) return;
  notify(state, STALE_POINTER);
  enqueue(state, toRequester(state, "pointer", STALE_POINTER));
}

function takeLandings(state: Draft<State>, { others = {} }: Observed): boolean {
  const news = worksOf(state).filter(([folder, { pull }]) => pull && !pull.ended && others[folder]?.pull === "merged");
  for (const [folder, work] of news) {
    work.landed = others[folder]?.commit;
    if (work.pull) work.pull.ended = "merged";
    enqueue(state, { kind: "status" });
  }
  return news.length > 0;
}

/** Many boards close an issue at Done, which one that is only partly delivered must not be. */
function undone(state: State): string {
  const waiting = worksOf(state).flatMap(([, { pull }]) => (pull && pull.ended !== "merged" ? pull.url : []));
  if (waiting.length > 0) return `The main pull request was merged before ${waiting.join(" and ")}, which it needs.`;
  const isWhole = state.specs.every(isFinished) && !state.isPartial;
  return isWhole ? "" : "The pull request was merged with part of the issue undone.";
}

/** Approved, published work that waits for its checks, its merge, or a person to decide about either. */
export const isWatched = (state: State): boolean =>
  isApproved(state.repos[HOME]) &&
  (state.status === "ready" || state.end?.cause === "checks" || state.end?.cause === "conflict");

/** Once Castle has no try left for an optional check, that check holds up nothing that the required ones allow. */
export function verdictOn(state: State, { head, ...view }: Pick<PullView, "head" | "checks">): ChecksVerdict {
  const work = state.repos[HOME];
  const checks = lessAnswered(view.checks, work?.answeredRuns);
  const verdict = verdictOf(checks);
  const wasExcused = work?.checks?.state === "passed" && work.checks.names.length > 0;
  const hasNoTry =
    wasExcused ||
    state.end?.cause === "checks" ||
    state.counters.checkFixes >= MAX_UNASKED ||
    head !== mainOf(state)?.pushed;
  return hasNoTry && requiredPass(checks) ? { ...verdict, state: "passed" } : verdict;
}

export function followUp(state: Draft<State>, { view, now, issue }: Observed, config: Config): void {
  const [work, main] = [state.repos[HOME], mainOf(state)];
  if (!work || !main || !view) return;
  main.target = view.target;
  if (!issue.open || !isWatched(state)) return;
  const mayAct = state.status === "ready" && !state.suspended && !view.inMergeQueue;
  const verdict = verdictOn(state, view);
  const { counters } = state;

  if (mayAct && isPointerStale(state))
    return rework(state, { merge: view.conflicts && config.conflicts !== "ask" }, config);
  if (view.conflicts) {
    if (!mayAct) return;
    if (config.conflicts === "ask" || counters.merges >= MAX_UNASKED) {
      return finish(
        state,
        { cause: "conflict", detail: `The pull request conflicts with ${main.target}.`, at: now },
        config,
      );
    }
    counters.merges++;
    return rework(state, { merge: true }, config);
  }
  // What a person's own commit broke is theirs to mend, or to ask about.
  if (verdict.state === "failed" && mayAct && view.head === main.pushed) {
    if (counters.checkFixes >= MAX_UNASKED) {
      const detail = `After ${MAX_UNASKED} tries, these checks still fail: ${verdict.names.join(", ")}.`;
      return finish(state, { cause: "checks", detail, at: now }, config);
    }
    counters.checkFixes++;
    return rework(state, { checks: brokenChecks(lessAnswered(view.checks, work.answeredRuns)), open: true }, config);
  }
  const isMended = state.end?.cause === "conflict" || (state.end?.cause === "checks" && verdict.state === "passed");
  if (isMended) finish(state, { cause: "approved", detail: "", at: now }, config);
  noteChecks(state, work, verdict);
}

function noteChecks(state: Draft<State>, work: Draft<Work>, verdict: NonNullable<Work["checks"]>): void {
  if (JSON.stringify(work.checks) === JSON.stringify(verdict)) return;
  if (verdict.state === "passed" && work.checks?.state !== "passed") enqueue(state, { kind: "reviewers" });
  if (verdict.state !== "pending" && state.notice === REWORDED) delete state.notice;
  if (verdict.state === "blocked") {
    const text = `These required checks fail on the base too, so Castle leaves them to you: ${verdict.names.join(", ")}. Reviewers are requested once they pass.`;
    enqueue(state, toRequester(state, "blocked", text));
  }
  work.checks = draftOf(verdict);
  enqueue(state, { kind: "status" });
}

/** Each thread of a finished rework gets the commit that answers it, or the reason why none does. With no thread, the request does. */
export function enqueueReplies(state: Draft<State>, work: Work): void {
  const { step, rework: { threads = [], role = "developer" } = {} } = state;
  const withheld: string[] = [];
  for (const { id, folder, path, answer, version } of threads) {
    if (!answer) continue;
    if (version) state.answered = { ...state.answered, [id]: version };
    const { pushed, isMoreVisible } = state.repos[folder ?? HOME] ?? {};
    const commit = work.readyTree === work.head.tree ? undefined : pushed;
    const reply = isMoreVisible ? "The reason is told in the issue." : answer.reply;
    if (isMoreVisible) withheld.push(`On the thread in ${path}: ${answer.reply}`);
    enqueue(state, { kind: "reply", thread: id, ...(folder && { folder }), step, commit, ...answer, reply });
  }
  if (withheld.length > 0) enqueue(state, { kind: "answer", id: `threads:${step}`, role, text: withheld.join("\n\n") });
  if (state.rework?.asked && threads.length === 0 && work.readyTree !== undefined) {
    const outcome =
      work.readyTree === work.head.tree ? "**No change was made.**" : `**Done** in ${mainOf(state)?.pushed}.`;
    enqueue(state, toRequester(state, "done", `${outcome} ${state.rework.summary ?? ""}`));
  }
  delete state.rework;
}
