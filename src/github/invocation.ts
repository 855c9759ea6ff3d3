import type { Config } from "../config/schema.ts";
import { isCommand, parseCommand } from "../pipeline/commands.ts";
import type { Run, State } from "../pipeline/state.ts";
import { timestamp, type Request } from "../pipeline/tracker.ts";
import { splitRequest } from "../pipeline/wake.ts";

/** How this run was started. Anyone with write permission can set the inputs to anything. */
export interface Invocation {
  run: Run;
  /** Who started the run, and who started this attempt of it. */
  actor: string;
  triggeringActor: string;
  inputs: { command: string; stage: string; request: string; requester: string };
}

export class InvocationError extends Error {}

/** The person whom the App named. From anyone else that input proves nothing. */
export const requesterOf = ({ actor, inputs }: Invocation, appLogin: string | undefined): string | undefined =>
  actor === appLogin && inputs.requester !== "" ? inputs.requester : undefined;

/** What a person asked for by starting the run by hand. */
export function manualCommand({ inputs }: Invocation, config: Config): Request["command"] | undefined {
  if (inputs.request !== "") return undefined;
  const typed = inputs.command.replace(/^\/castle\s*/i, "") || "run";
  const command = parseCommand(/^(run|retry)$/i.test(typed) && inputs.stage ? `run ${inputs.stage}` : typed, config);
  if (command.kind === "mistake") throw new InvocationError(command.problem);
  return isCommand(command) ? command : undefined;
}

/** The requests that come with the run itself: a re-run of the latest failed one, or a move that the App forwards. */
export function requestsOfRun(invocation: Invocation, state: State, appLogin: string | undefined): Request[] {
  const { run, inputs, triggeringActor } = invocation;
  if (run.attempt > 1) {
    const isLatest = state.lastRun?.id === run.id && state.lastRun.attempt < run.attempt;
    const hasFailed = state.status === "failed" || state.end?.cause === "cancelled";
    const command = { kind: "retry", guidance: "" } as const;
    return isLatest && hasFailed
      ? [{ id: `run:${run.id}:${run.attempt}`, at: timestamp(), by: triggeringActor, command }]
      : [];
  }
  const by = requesterOf(invocation, appLogin);
  return by && inputs.command === "stop" ? leaveRequest(splitRequest(inputs.request).id, by, inputs.stage) : [];
}

/** The card and the time, if this request's id names a move. */
export function parseMove(id: string): { item: string; at: string } | undefined {
  const [, item, at] = /^move:([^:]+):(.+)$/.exec(id) ?? [];
  return item && at ? { item, at } : undefined;
}

/** A move out of the stage columns, if `id` names a move. */
export function leaveRequest(id: string, by: string, column: string): Request[] {
  const at = parseMove(id)?.at;
  return at ? [{ id, at, by, command: { kind: "leave", column } }] : [];
}
