import type { Config } from "../config/schema.ts";
import { BUILD_STAGE } from "../config/stages.ts";
import type { End } from "./ends.ts";
import { toRequester } from "./notices.ts";
import { draftOf, type Draft } from "./readonly.ts";
import { capOf, spent } from "./spend.ts";
import type { State } from "./state.ts";
import { isEpic } from "./steer-epic.ts";
import { isChecking } from "./their-pull.ts";
import type { Observed } from "./tracker.ts";
import { finish, cancelEffects, notify, enqueue, isPending, resume } from "./transitions.ts";
import { visibleText } from "./visible-text.ts";
import { nextRequest, PREFLIGHT, splitRequest } from "./wake.ts";

export const isTrusted = (state: State, { issue: { outsiderAt } }: Observed): boolean =>
  outsiderAt === undefined || outsiderAt < (state.issue.approvedAt ?? "");

/** A page that was loaded before an edit may stay open this long while its reader makes up their mind. */
const READING_MINUTES = 10;

/** Whether an outsider changed the issue so shortly before an approval that its author may not have seen that. */
function isJustEdited({ issue: { outsiderEditedAt: editedAt } }: Observed, approvedAt: string): boolean {
  const minutes = (Date.parse(approvedAt) - Date.parse(editedAt ?? "")) / 60_000;
  return minutes >= 0 && minutes < READING_MINUTES;
}

/** An approval covers a fresh edit only if Castle asked for it after that edit. */
export function coversText({ end }: State, observed: Observed, at: string): boolean {
  const wasAsked = end?.cause === "outsider" && (observed.issue.outsiderEditedAt ?? "") <= end.at && end.at <= at;
  return wasAsked || !isJustEdited(observed, at);
}

const NOT_APPROVED = "the title and the description, which are an outsider's until a writer comments `/castle approve`";

/** A pull request can be worked on without its text, so an outsider's is left out and holds nothing up. */
function textOf(state: State, observed: Observed): Observed["issue"] {
  const { issue } = observed;
  if (!state.theirPull || isTrusted(state, observed)) return issue;
  const title = `Pull request ${state.issue.number}`;
  // Castle's own description is no criterion, and there `/castle approve` is the issue's.
  const leftOut = observed.theirPull?.isCastles ? issue.leftOut : [NOT_APPROVED, ...issue.leftOut];
  return { ...issue, title, body: "", unparsed: undefined, leftOut };
}

/** Keeps the issue's text as it is now. Only for text that is trusted. */
export function pinIssue(state: Draft<State>, observed: Observed): void {
  const issue = textOf(state, observed);
  if (state.theirPull) state.theirPull.head = observed.theirPull?.head;
  const { title, body, unparsed, labels, writtenAt } = issue;
  const { text = body, removed = [] } = unparsed ? visibleText(unparsed.body, { home: unparsed.home }) : {};
  const leftOut = [...new Set([...issue.leftOut, ...removed])];
  state.issue = {
    ...state.issue,
    title,
    body: [text.trim(), ...(observed.theirPull?.closes ?? []).map((name) => `Closes ${name}`)]
      .filter(Boolean)
      .join("\n\n"),
    leftOut,
    labels: [...labels],
    ...(writtenAt && { writtenAt }),
  };
}

const LATE_EDIT =
  "The issue was edited after the last stage had read it, so the pull request does not reflect that. Comment `/castle fix <what changed>`.";

/** Each stage reads the issue afresh, but none comes after the last. */
export function noteLateEdit(state: Draft<State>, { issue: { writtenAt = "" } }: Observed): void {
  const isLate = state.status === "ready" && writtenAt > (state.issue.writtenAt ?? writtenAt);
  if (!isLate || state.notice) return;
  notify(state, LATE_EDIT);
  enqueue(state, toRequester(state, "edited", LATE_EDIT));
}

/** Has the status say at once which of the writers' words no model gets. There may be no later stage to say it. */
export function notePassedOver(state: Draft<State>, { passedOver, issue }: Observed): void {
  if (!passedOver || state.status === "idle") return;
  const ids = (notes: State["passedOver"] = []) => notes.map(({ id }) => id).join();
  // The counts of comments wait for the next stage, or any outsider could have the status rewritten.
  const news = issue.leftOut.filter((kind) => !/^\d/.test(kind) && !state.issue.leftOut.includes(kind));
  if (news.length === 0 && ids(passedOver) === ids(state.passedOver)) return;
  state.passedOver = draftOf(passedOver);
  state.issue.leftOut.push(...news);
  enqueue(state, { kind: "status" });
}

/** Lets this job take the stage that is due, if it was woken for it, has not worked yet, and nothing is in the way. */
export function admit(state: Draft<State>, observed: Observed, config: Config): void {
  const hasWorked = state.holder?.step !== undefined;
  const isWoken = !hasWorked && splitRequest(observed.wake).id === nextRequest(state.step);
  if (!isWoken && !isPending(state, "dispatch")) return;

  const obstacle = obstacleTo(state, observed, config);
  if (obstacle) return finish(state, { ...obstacle, at: observed.now }, config);
  if (hasWorked) return;
  if (observed.toolchainSkipped === "preflight-due" || (observed.toolchainSkipped && state.stage === BUILD_STAGE))
    return handOver(state, isWoken);

  pinIssue(state, observed);
  if (observed.bookmark) state.bookmark = draftOf(observed.bookmark);
  // The hand-over has announced the stage, and the first progress edit links to this run.
  if (state.status !== "running") enqueue(state, { kind: "status" });
  state.status = "running";
  delete state.waitsFor;
  state.holder = { ...observed.run, step: state.step };
  cancelEffects(state, "dispatch");
}

/** Leaves the stage to a job that has the toolchain. The request that started this job must not count as that job's. */
function handOver(state: Draft<State>, isWoken: boolean): void {
  if (isWoken) state.step++;
  state.status = "running";
  delete state.waitsFor;
  enqueue(state, state.stage === BUILD_STAGE ? { kind: "dispatch" } : { kind: "dispatch", hint: PREFLIGHT });
}

function obstacleTo(state: State, observed: Observed, config: Config): Omit<End, "at"> | undefined {
  if (isChecking(state)) return undefined;
  if (!state.theirPull && !isTrusted(state, observed)) return { cause: "outsider", detail: untrusted(state, observed) };
  if (isEpic(state, observed)) return { cause: "epic", detail: "" };
  if (observed.issue.blockers.length > 0) return { cause: "blocked", detail: blockage(observed) };
  if (state.stage === BUILD_STAGE && config.approval === "plan" && !state.planApproved)
    return { cause: "plan", detail: "" };
  const [used, cap] = [spent(state.spend), capOf(state.spend, config)];
  return used.usd >= cap.usd || used.tokens >= cap.tokens ? { cause: "budget", detail: "" } : undefined;
}

function untrusted(state: State, observed: Observed): string {
  const wasHasty = observed.requests.some(
    ({ command, at }) => command.kind === "approve" && isJustEdited(observed, at),
  );
  const what = wasHasty
    ? `edited this issue less than ${READING_MINUTES} minutes before it was approved. Reload the page`
    : state.issue.approvedAt
      ? "edited this issue after it was approved"
      : "wrote or edited this issue";
  return `Someone without write permission ${what}.`;
}

/** A blocked issue goes on when nothing blocks it, and until then names what still does. */
export function takeBlockers(state: Draft<State>, observed: Observed, config: Config): void {
  if (state.end?.cause !== "blocked" || state.status !== "parked") return;
  if (observed.issue.blockers.length === 0) return resume(state, config);
  if (state.end.detail === blockage(observed)) return;
  state.end.detail = blockage(observed);
  enqueue(state, { kind: "status" });
}

const blockage = ({ issue }: Observed) => `It is blocked by ${issue.blockers.join(", ")}.`;
