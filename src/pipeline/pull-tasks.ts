import type { Config } from "../config/schema.ts";
import { BUILD_STAGE, LAST_STAGE } from "../config/stages.ts";
import { coversText, isTrusted } from "./admit.ts";
import { saysMore } from "./commands.ts";
import { fixesFor } from "./fixes.ts";
import { enqueueReplies, rework } from "./follow-up.ts";
import { cameForMemory } from "./memory/requests.ts";
import { answerTo } from "./notices.ts";
import { readWords } from "./plain-words.ts";
import type { Draft } from "./readonly.ts";
import type { PullView, Rework } from "./review.ts";
import { specsFrom } from "./specs.ts";
import { HOME, isActive, isOutward, type State } from "./state.ts";
import {
  FORK_MOVED,
  isInspecting,
  isInspection,
  ON_A_PULL,
  pushRequest,
  taskOf,
  whyRefused,
  type PullFacts,
  type PullTask,
} from "./their-pull.ts";
import type { Observed, Request } from "./tracker.ts";
import { cancelEffects, enqueue, finish, isPending, nextAttempt, redo } from "./transitions.ts";
import { isApproved } from "./work.ts";

// What requests and pushes do to a pull request's own record. All else is as for an issue.

interface Scene {
  state: Draft<State>;
  observed: Observed;
  config: Config;
  pull: PullFacts;
}

const IS_CLOSED = "This pull request is closed, and Castle works only on open ones.";

const OLDEST_MS = 3 * 24 * 3_600_000;
const TOO_OLD = "Castle found a command of yours here that is more than three days old, and has not acted on it.";

const ACCEPTED = "The title and the description count from now on. `/castle review` checks the change against them.";
const JUST_EDITED =
  "The description was edited shortly before this approval. Reload the page, and approve it again in ten minutes.";
const NO_THREAD =
  "No writer has said in this thread what to change. Use your own words: `/castle fix <what to change>`.";

const THEIR_CHANGE = {
  title: "The pull request as its author wrote it",
  goal: "This is a person's pull request. Change only what this round asks for, and what the gates need. Its other faults are not for this round, and are no reason to reject it.",
  change: "behaviour" as const,
  criteria: [
    "What this round was asked for is done or declined with a reason, and the rest of the change is as it was.",
  ],
};

/** What one task has to say is posted from the state, so the next must not start before that. */
const isBusy = (state: State, { givenUp = [] }: Observed) =>
  isActive(state) ||
  state.owed.some((effect) => effect.kind === "result" || !(isOutward(effect) || givenUp.includes(effect.kind)));

/** Whether a request has to wait: for the task in hand, or for a person to see to a fix that has just parked or failed. */
export function waitsItsTurn(state: State, { command, at }: Request, observed: Observed, isFix: boolean): boolean {
  const { status, end } = state;
  if (command.kind === "retry") return isPending(state, "result");
  const needsPerson = (status === "parked" || status === "failed") && end?.cause !== "outdated";
  const isHeldUp = !isInspecting(state) && needsPerson && at < (end?.at ?? "");
  return (isFix || isInspection(command)) && (isBusy(state, observed) || isHeldUp);
}

/** On Castle's own pull request, its issue's record takes and answers whatever is not about a check or a review. */
export function isForTheIssue({ status, end }: State, { command, at }: Request): boolean {
  if (command.kind === "stop") return status !== "running" && status !== "queued";
  const isAfterFault = end !== undefined && status !== "done" && at >= end.at;
  if (command.kind === "budget") return !isAfterFault || end.cause !== "budget";
  return command.kind === "retry" ? !isAfterFault : !isInspection(command);
}

/** Takes a request that was made on the pull request. Returns `false` for one that means the same as on an issue. */
export function obeyOnPull(scene: Scene, request: Request, isFix: boolean): boolean {
  const { state, observed, pull } = scene;
  const { command } = request;
  const task = state.theirPull?.task;
  const answer = (text: string) => enqueue(state, answerTo(request, text));
  if (command.kind === "stop" && state.theirPull) state.theirPull.seen = pull.head;

  if (isFix || isInspection(command) || command.kind === "retry") {
    const mayResume = task && state.status !== "done" && state.end?.cause !== "damaged";
    const isSameCode = pull.branch !== undefined || pull.head === task?.head;
    if (command.kind === "retry" && observed.view && (isActive(state) || (mayResume && isSameCode))) return false;
    const again = state.status === "done" && state.rework ? "fix" : task?.kind;
    const kind = command.kind === "check" || command.kind === "review" ? command.kind : isFix ? "fix" : again;
    // Earlier versions passed over commands on people's pull requests, and no one expects those to be obeyed now.
    if (!task && Date.parse(observed.now) - Date.parse(request.at) > OLDEST_MS) answer(TOO_OLD);
    else if (observed.view && kind) start(scene, kind, request, observed.view);
    else answer(observed.view ? ON_A_PULL : IS_CLOSED);
  } else if (command.kind === "approve" && state.end?.cause !== "held") {
    const isAccepted = coversText(state, observed, request.at);
    const text = isTrusted(state, observed) ? "Nothing waits for your approval." : ACCEPTED;
    if (isAccepted) state.issue.approvedAt = request.at;
    answer(isAccepted ? text : JUST_EDITED);
  } else if (command.kind === "run" || command.kind === "draft") {
    // The router has answered a comment already.
    if (request.id.startsWith("run:")) answer(ON_A_PULL);
  } else return false;
  return true;
}

function start(scene: Scene, kind: PullTask["kind"], request: Request, view: PullView): void {
  const { state, config, pull } = scene;
  const { id, at, command } = request;
  const { theirPull } = state;
  const guidance = command.kind === "ask" ? command.task : "guidance" in command ? command.guidance : "";
  const thread = command.kind === "fix" ? command.thread : undefined;
  const fixes = fixesFor(state, view, { thread, guidance }, request);
  if (!theirPull) return;
  if (thread && !fixes.threads?.length) return enqueue(state, answerTo(request, NO_THREAD));

  // Delivery deletes the rework, so one that is still there belongs to a fix whose work must be kept.
  if (!state.rework || (state.repos[HOME] && state.repos[HOME].target !== pull.target)) nextAttempt(state);
  theirPull.task = { kind, id, isGuided: saysMore(guidance), head: "", branch: pull.branch, target: pull.target };
  state.startedAt = at;
  const refusal = whyRefused(pull, at);
  if (refusal) return refuse(scene, refusal);

  pin(scene);
  // A comment is a note already, unless it is in a thread.
  if (command.kind === "ask" || (saysMore(guidance) && !thread && id.startsWith("run:")))
    state.guidance.push({ id, by: request.by, text: guidance });
  if (kind === "fix") return startFix(scene, { ...fixes, ...(command.kind === "ask" && { role: command.role }) });
  const { evidence, target } = theirPull.checked ?? {};
  const isChecked = evidence?.commit === pull.head && target === pull.target;
  // A retry, like a check, runs the gates again.
  redo(state, isChecked && kind === "review" && command.kind !== "retry" ? LAST_STAGE : BUILD_STAGE, config);
}

/** Has the task work on the pull request's latest commit. */
function pin({ state: { theirPull }, config, pull: { head, target } }: Scene): void {
  if (!theirPull?.task) return;
  Object.assign(theirPull.task, { head, target });
  if (theirPull.task.kind !== "check" || config.review === "check") theirPull.seen = head;
}

function startFix({ state, observed, config, pull }: Scene, fixes: Partial<Rework>): void {
  const { isGuided, id } = taskOf(state);
  const { reviewed, fixedAt = "" } = state.theirPull ?? {};
  // Those that GitHub could not show beside the code have no thread.
  const isAll = reviewed?.head === pull.head && !isGuided && !id.startsWith("thread:");
  const unplaced = isAll ? [...reviewed.open, ...reviewed.findings].filter(({ isInDiff }) => !isInDiff) : [];
  const findings = unplaced.map(
    ({ path, from = 1, problem }) => `\nFix this finding too, unless it is wrong. ${path}:${from}: ${problem}`,
  );
  const hasNews = observed.notes.some(({ at = "", text }) => at > fixedAt && readWords(text).instruction !== "");
  // With nothing to do, only the gates run, and the developer is paid only if they fail.
  const open = Boolean(
    isGuided || hasNews || state.rework || fixes.threads?.length || fixes.checks?.length || findings.length,
  );
  const spec = { ...THEIR_CHANGE, goal: THEIR_CHANGE.goal + findings.join("") };
  state.specs = specsFrom([spec]).map((each) => ({ ...each, status: "done" }));
  state.counters.rejections = 0;
  rework(state, { ...fixes, open }, config);
}

function refuse({ state, observed, config }: Scene, detail: string): void {
  finish(state, { cause: "outdated", detail, at: observed.now }, config);
}

/** Delivers an approved fix, and between two stages follows the pull request's branch. */
export function followPull(scene: Scene): void {
  const { state, config, pull } = scene;
  if (state.status === "running" && isApproved(state.repos[HOME])) return deliverFix(scene);
  if (!isActive(state) || state.holder?.step === state.step || pull.head === taskOf(state).head) return;
  if (pull.branch === undefined) return refuse(scene, FORK_MOVED);
  // A conversation that has been paid for goes on. A fix takes in new commits by itself.
  if (!isInspecting(state) || state.checkpoint) return;
  pin(scene);
  if (state.stage !== BUILD_STAGE) redo(state, BUILD_STAGE, config);
}

/** Starts what the config's `review` calls for, once for each commit. */
export function reviewUnasked(scene: Scene): void {
  const { state, observed, config, pull } = scene;
  if (config.review === "off" || !pull.writer || !pull.branch || pull.isDraft || pull.isCastles || !observed.view)
    return;
  const waitsForPerson = state.status === "parked" && (!isInspecting(state) || state.end?.cause === "budget");
  const isKnown = state.theirPull?.seen === pull.head || state.repos[HOME]?.published.includes(pull.head);
  if (isKnown || waitsForPerson || isBusy(state, observed) || cameForMemory(observed)) return;
  const request = {
    id: pushRequest(pull.head),
    by: pull.writer,
    at: observed.now,
    command: { kind: "check" },
  } as const;
  state.requester = { id: request.id, by: request.by };
  start(scene, config.review, request, observed.view);
}

function deliverFix({ state, observed, config }: Scene): void {
  const work = state.repos[HOME];
  cancelEffects(state, "dispatch");
  if (work?.head.sha !== work?.pushed && !taskOf(state).patch) return enqueue(state, { kind: "push", commit: "head" });
  if (state.theirPull) state.theirPull.fixedAt = state.startedAt;
  // The result answers the request.
  if (state.rework) state.rework.asked = false;
  if (work) enqueueReplies(state, work);
  for (const effect of taskOf(state).patch ? state.owed : [])
    if (effect.kind === "reply") Object.assign(effect, { commit: undefined, isInPatch: true });
  finish(state, { cause: "finished", detail: "", at: observed.now }, config);
  enqueue(state, { kind: "result" });
}

/** A pull request is its author's, so Castle posts less there than on an issue, and leaves its description alone. */
export function keepQuiet(state: Draft<State>): void {
  const needsStatus = state.status === "queued" || (!isInspecting(state) && state.status === "running");
  // Audit's comment would read as an approval.
  cancelEffects(state, "pull", "comment");
  if (!needsStatus && !state.comments.status) cancelEffects(state, "status");
}
