import type { Config } from "../config/schema.ts";
import type { Cause } from "./ends.ts";
import { rework } from "./follow-up.ts";
import { HOME, isActive, type Effect, type State } from "./state.ts";
import { finish, forgive, notify, owe } from "./transitions.ts";
import { isApproved, type Commit, type Pull } from "./work.ts";

/** What came of trying an effect. */
export type Receipt =
  | { kind: "done" }
  | { kind: "pushed"; commit: Commit }
  | { kind: "behind"; target?: true }
  | { kind: "pulled"; pull: Pull }
  | { kind: "commented"; key: string; id: string }
  | { kind: "moved"; column: string; at: string }
  | { kind: "refused"; cause: Extract<Cause, "held" | "secret" | "publish">; detail: string; held?: string };

/** The state after an effect was tried. A refused push or pull request stays owed until a person asks again. */
export function settle(record: State, effect: Effect, receipt: Receipt, now: string, config: Config): State {
  const state = structuredClone(record);
  const work = state.repos[HOME];
  if (receipt.kind === "behind") {
    if (work && receipt.target) work.mustFollow = true;
    return catchUp(state, effect, now, config);
  }
  if (receipt.kind === "refused") {
    const end = { cause: receipt.cause, detail: receipt.detail, at: now };
    if (work && receipt.held) work.held = receipt.held;
    // Such a commit is refused each time, so a push left owed would end every retry before the developer could mend it.
    if (receipt.cause === "secret") forgive(state, "push", "pull");
    state.suspended = true;
    if (isActive(state)) finish(state, end, config);
    else notify(state, `The draft was not published. ${receipt.detail}`);
    return state;
  }
  state.owed = state.owed.filter((owed) => JSON.stringify(owed) !== JSON.stringify(effect));
  if (effect.kind === "reviewers" && work?.pull?.refused?.length) owe(state, { kind: "status" });
  if (effect.kind === "label") state.label = effect.label;
  if (receipt.kind === "commented") state.comments[receipt.key] = receipt.id;
  if (receipt.kind === "moved") state.card = { ...state.card, column: receipt.column, at: receipt.at };
  if (receipt.kind === "pulled" && work) work.pull = receipt.pull;
  if (receipt.kind === "pushed") state.counters.catchUps = 0;
  if (receipt.kind === "pushed" && work)
    Object.assign(work, {
      pushed: receipt.commit.sha,
      settled: receipt.commit,
      published: [...new Set([...work.published, receipt.commit.sha])],
    });
  return state;
}

const MAX_CATCH_UPS = 3;

const DRAFT_BEHIND =
  "The draft was not published: there are newer commits on GitHub that the work must take in first. Castle does so before it delivers.";

/** Someone pushed to the branch first. Implementation builds on their commit, and the gates run again. */
function catchUp(state: State, push: Effect, now: string, config: Config): State {
  if (state.status !== "running" || state.counters.catchUps >= MAX_CATCH_UPS) {
    state.counters.catchUps = 0;
    const detail = state.repos[HOME]?.mustFollow
      ? "The branch is behind on workflow files, which GitHub refuses from a token without the `workflows` permission. `/castle retry` merges them in."
      : "Someone else has pushed to the branch, and Castle never overwrites that. `/castle retry` builds on it.";
    return settle(state, push, { kind: "refused", cause: "publish", detail }, now, config);
  }
  forgive(state, "push", "pull");
  if (!isApproved(state.repos[HOME])) {
    // Only `/castle draft` pushes a round that is still in progress.
    if (push.kind === "push" && push.commit === "head") notify(state, DRAFT_BEHIND);
    return state;
  }
  state.counters.catchUps++;
  rework(state, { ...state.rework, open: false }, config);
  return state;
}
