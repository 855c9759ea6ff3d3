import { waitsForIssues } from "./ends.ts";
import type { Draft } from "./readonly.ts";
import { mainOf } from "./repos.ts";
import { HOME, type Label, type State } from "./state.ts";
import { cancelEffects, enqueue } from "./transitions.ts";

/** The one label that mirrors the outcome. Work in progress has none. */
export function labelOf({ status, end, specs, repos, theirPull }: State): Label | undefined {
  // On a person's pull request, "done" and "failed" would seem to be said of that.
  if (theirPull && status !== "parked") return undefined;
  const work = repos[HOME];
  if (status === "done" || (status === "ready" && work?.checks?.state === "passed")) return "castle:done";
  if (status === "parked") return waitsForIssues(end?.cause) ? undefined : "castle:needs-input";
  if (status !== "failed") return undefined;
  const isShort =
    mainOf({ repos })?.pull &&
    specs.some((spec) => spec.status === "done") &&
    specs.some((spec) => spec.status === "red");
  return isShort ? "castle:shortfall" : "castle:failed";
}

export function mirrorLabel(state: Draft<State>): void {
  const label = labelOf(state);
  if (label === state.label) cancelEffects(state, "label");
  else enqueue(state, { kind: "label", label });
}
