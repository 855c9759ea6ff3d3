import { LAST_STAGE } from "../../config/stages.ts";
import type { Next } from "../../pipeline/advance.ts";
import { draftOf, type Draft } from "../../pipeline/readonly.ts";
import type { State } from "../../pipeline/state.ts";
import { isChecking, taskOf, type Checked } from "../../pipeline/their-pull.ts";
import { enqueue } from "../../pipeline/transitions.ts";
import { declaresNoBehaviour, evidenceFor } from "../../workspace/evidence.ts";
import { fetchPull } from "../../workspace/their-pull.ts";
import type { Stage } from "../stage.ts";

/** Stands in for Implementation: the evidence for a pull request as it is, with no model. */
export const check: Omit<Stage<Checked>, "storedReport"> = {
  async work(context) {
    const { base, head, subjects } = await fetchPull(context.repos);
    context.live.activity = "Running the gates";
    const evidence = await evidenceFor(context, { base, head, behaviour: !declaresNoBehaviour(subjects) });
    // A gate that was cut short has no verdict.
    context.signal.throwIfAborted();
    return { kind: "reported", report: { base, target: taskOf(context.repos.state).target, evidence } };
  },

  conclude(state, checked) {
    if (state.theirPull) state.theirPull.checked = draftOf(checked);
    return isChecking(state) ? withResult(state) : LAST_STAGE;
  },
};

export function withResult(state: Draft<State>): Next {
  enqueue(state, { kind: "result" });
  return { cause: "finished", detail: "" };
}
