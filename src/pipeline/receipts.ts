import type { Config } from "../config/schema.ts";
import type { Cause } from "./ends.ts";
import { rework } from "./follow-up.ts";
import { noticeOfChange } from "./memory/requests.ts";
import { toRequester } from "./notices.ts";
import { draftOf, type Draft } from "./readonly.ts";
import { worksOf } from "./repos.ts";
import { HOME, isActive, type Effect, type State } from "./state.ts";
import { finish, cancelEffects, notify, enqueue } from "./transitions.ts";
import { isApproved, type Commit, type Pull, type Work } from "./work.ts";

/** What came of trying an effect. */
export type Receipt =
  | { kind: "done" }
  | { kind: "pushed"; commit: Commit; folder?: string }
  | { kind: "behind"; target?: true; isRewritten?: true; folder?: string }
  | { kind: "pulled"; pull: Pull; folder?: string }
  | { kind: "commented"; key: string; id: string }
  | { kind: "answered"; text: string }
  | { kind: "moved"; column: string; at: string }
  | { kind: "refused"; cause: Extract<Cause, "held" | "secret" | "publish">; detail: string; held?: string };

type Behind = Extract<Receipt, { kind: "behind" }>;

/** The state after an effect was tried. A refused push or pull request stays pending until a person asks again. */
export function afterReceipt(before: State, effect: Effect, receipt: Receipt, now: string, config: Config): State {
  const state = draftOf(before);
  const folder = ("folder" in receipt && receipt.folder) || HOME;
  const work = state.repos[folder];
  if (receipt.kind === "behind") {
    if (work && receipt.target) work.mustFollow = true;
    return catchUp(state, effect, receipt, now, config);
  }
  if (receipt.kind === "refused") {
    const end = { cause: receipt.cause, detail: receipt.detail, at: now };
    if (work && receipt.held) work.held = receipt.held;
    // Such a commit is refused each time, so a push left pending would end every retry before the developer could mend it.
    if (receipt.cause === "secret") cancelEffects(state, "push", "pull");
    state.suspended = true;
    if (isActive(state)) finish(state, end, config);
    else tellOfDraft(state, `The draft was not published. ${receipt.detail}`);
    return state;
  }
  // The issue's own repository is pushed last, so until then the push is still pending.
  if (receipt.kind !== "pushed" || folder === HOME)
    state.owed = state.owed.filter((pending) => JSON.stringify(pending) !== JSON.stringify(effect));
  if (effect.kind === "reviewers" && worksOf(state).some(([, { pull }]) => pull?.refused?.length))
    enqueue(state, { kind: "status" });
  if (effect.kind === "label") state.label = effect.label;
  if (effect.kind === "caveat" && effect.caveat) state.caveat = effect.caveat;
  else if (effect.kind === "caveat" || receipt.kind === "pulled") delete state.caveat;
  if (effect.kind === "memory" && receipt.kind === "answered") enqueue(state, noticeOfChange(effect, receipt.text));
  if (receipt.kind === "commented") state.comments[receipt.key] = receipt.id;
  if (receipt.kind === "moved") state.card = { ...state.card, column: receipt.column, at: receipt.at };
  if (receipt.kind === "pulled" && work) work.pull = draftOf(receipt.pull);
  if (receipt.kind === "pushed" && folder === HOME) state.counters.catchUps = 0;
  if (receipt.kind === "pushed" && work) notePushed(work, draftOf(receipt.commit));
  return state;
}

function tellOfDraft(state: Draft<State>, text: string): void {
  notify(state, text);
  enqueue(state, toRequester(state, `draft:${state.requester?.id ?? ""}`, text));
}

function notePushed(work: Draft<Work>, commit: Draft<Commit>): void {
  work.settled = commit;
  delete work.mustReplace;
  // Where only siblings have changed, the issue's own repository gets no branch.
  if (commit.sha !== work.base || work.pushed) work.pushed = commit.sha;
  work.published = [...new Set([...work.published, commit.sha])];
}

const MAX_CATCH_UPS = 3;

const DRAFT_BEHIND =
  "The draft was not published: there are newer commits on GitHub that the work must take in first. Castle does so before it delivers.";

function whyBehind(state: State, { isRewritten }: Behind): string {
  if (isRewritten)
    return "The target branch was rewritten, and no longer has the commit that the work began at. `/castle retry` moves the work onto it.";
  return worksOf(state).some(([, { mustFollow }]) => mustFollow)
    ? "The branch is behind on workflow files, which GitHub refuses from a token without the `workflows` permission. `/castle retry` merges them in."
    : "Someone else has pushed to the branch, and Castle never overwrites that. `/castle retry` builds on it.";
}

/** Someone pushed first, to the branch or its target. Implementation builds on their commit, and the gates run again. */
function catchUp(state: Draft<State>, push: Effect, behind: Behind, now: string, config: Config): State {
  if (state.status !== "running" || state.counters.catchUps >= MAX_CATCH_UPS) {
    state.counters.catchUps = 0;
    const detail = whyBehind(state, behind);
    return afterReceipt(state, push, { kind: "refused", cause: "publish", detail }, now, config);
  }
  cancelEffects(state, "push", "pull");
  if (!isApproved(state.repos[HOME])) {
    // Only `/castle draft` pushes a round that is still in progress.
    if (push.kind === "push" && push.commit === "head") tellOfDraft(state, DRAFT_BEHIND);
    return state;
  }
  state.counters.catchUps++;
  rework(state, { ...state.rework, open: false }, config);
  return state;
}
