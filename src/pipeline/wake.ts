import { hasPendingEffects, type State } from "./state.ts";

export const WORKFLOW_FILE = "castle.yml";

/** The inputs of the workflow. A dispatch is a hint: the job finds out for itself what there is to do. */
export interface Dispatch {
  issue: number;
  request: string;
  /** `stop` for a move out of the stage columns, with that column as `stage`. Else these two only name the run. */
  command?: string;
  stage?: string;
  requester?: string;
}

/** As a dispatch's `stage`, it has the workflow start the toolchain for a job whose own stage needs none. */
export const PREFLIGHT = "preflight";

export const MAX_RESTARTS = 2;

export const nextRequest = (step: number): string => `next:${step}`;

export const moveRequest = (item: string, at: string): string => `move:${item}:${at}`;

/** A request that was dispatched again after its run died ends in `~1`, `~2`, ... */
export function splitRequest(request: string): { id: string; repeats: number } {
  const [id = "", repeats = "0"] = request.split("~");
  return { id, repeats: Number(repeats) || 0 };
}

/** Reads the shipped workflow's `run-name`. */
export function parseRunName(name: string): { issue: number; request: string } | undefined {
  const [, issue, request] = /^Castle #(\d+) · .* · (\S+)$/.exec(name) ?? [];
  return request === undefined ? undefined : { issue: Number(issue), request };
}

/** The middle of a run's name: its stage, its command, or a stop's column. */
export const runLabel = (name: string): string => name.split(" · ").slice(1, -1).join(" · ");

/** The request with which to wake an issue after one of its runs ended badly, if it needs waking. */
export function requestAfter(
  run: { id: string; request: string; cancelled: boolean },
  state: State | undefined,
): string | undefined {
  const { id, repeats } = splitRequest(run.request);
  const again = `${id}~${repeats + 1}`;
  // One run more is dispatched than there are restarts: the last one records the failure. A restart that died before it
  // reached the record has left the first dead run as the holder.
  if (state?.holder && (state.holder.id === run.id || repeats > 0)) return repeats <= MAX_RESTARTS ? again : undefined;
  if (repeats >= MAX_RESTARTS) return undefined;
  if (state?.lastRun?.id === run.id) return hasPendingEffects(state) ? again : undefined;
  if (state?.status === "running" && id === nextRequest(state.step)) return again;
  // The run never reached the record. A manual run's inputs are gone with it, and a cancelled one was not wanted.
  return run.cancelled || id === "manual" || state?.consumed.includes(id) ? undefined : again;
}
