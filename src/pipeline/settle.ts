import type { Config } from "../config/schema.ts";
import type { Cause } from "./ends.ts";
import { HOME, isActive, type Effect, type State } from "./state.ts";
import { finish, forgive, notify } from "./transitions.ts";
import type { Commit, Pull } from "./work.ts";

/** What came of trying an effect. */
export type Receipt =
  | { kind: "done" }
  | { kind: "pushed"; commit: Commit }
  | { kind: "pulled"; pull: Pull }
  | { kind: "commented"; key: string; id: string }
  | { kind: "moved"; column: string; at: string }
  | { kind: "refused"; cause: Extract<Cause, "held" | "secret" | "publish">; detail: string; held?: string };

/** The state after an effect was tried. A refused push or pull request stays owed until a person asks again. */
export function settle(record: State, effect: Effect, receipt: Receipt, now: string, config: Config): State {
  const state = structuredClone(record);
  const work = state.repos[HOME];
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
  if (receipt.kind === "commented") state.comments[receipt.key] = receipt.id;
  if (receipt.kind === "moved") state.card = { ...state.card, column: receipt.column, at: receipt.at };
  if (receipt.kind === "pulled" && work) work.pull = receipt.pull;
  if (receipt.kind === "pushed" && work) Object.assign(work, { pushed: receipt.commit.sha, settled: receipt.commit });
  return state;
}
