import type { State } from "../pipeline/state.ts";
import type { Request } from "../pipeline/tracker.ts";
import type { Trusts } from "./people.ts";
import { loginOf, type Thread } from "./snapshot/issue.ts";

/** Adding this label is the same as commenting `/castle run`. */
const START_LABEL = "castle";

export const isStartLabel = (name: string): boolean => name.toLowerCase() === START_LABEL;

export const labelRequest = (at: string): string => `label:${at}`;

/** The request behind the label, if it is still on the issue and a trusted person put it there. */
export async function requestsOfLabel({ issue }: Thread, state: State, trusts: Trusts): Promise<Request[]> {
  const added = issue.labellings.nodes.findLast(({ label }) => isStartLabel(label.name));
  if (!added || !issue.labels?.nodes.some(({ name }) => isStartLabel(name))) return [];
  const [at, by] = [added.createdAt, loginOf(added.actor)];
  // A label stays on its issue. One from before the work began or ended asks for nothing new.
  const isOld = state.consumed.includes(labelRequest(at)) || at < (state.end?.at ?? state.startedAt ?? "");
  return !isOld && (await trusts(by)) ? [{ id: labelRequest(at), at, by, command: { kind: "run" } }] : [];
}
