import type { Config } from "../../config/schema.ts";
import { isCommand, parseCommand } from "../../pipeline/commands.ts";
import { isStageId } from "../../pipeline/stages.ts";
import type { Request } from "../../pipeline/tracker.ts";
import { nextRequest, runLabel } from "../../pipeline/wake.ts";
import { leaveRequest } from "../invocation.ts";
import type { IssueRun } from "../runs.ts";

// Enterprise Server has no `queue: max`: one run of an issue may wait, and a newer run cancels (displaces) it.
// The newer run still finds comments, reviews and checks. What only the cancelled run knew is read from its name.

/** A run that was cancelled this soon after a newer one was created counts as displaced, and not as cancelled by a person. */
const AT_ONCE_MS = 30_000;

function wasDisplaced(run: IssueRun, runs: IssueRun[]): boolean {
  const pushedOut = ({ id, createdAt }: IssueRun) => {
    const later = Date.parse(run.updatedAt) - Date.parse(createdAt);
    return Number(id) > Number(run.id) && later >= 0 && later <= AT_ONCE_MS;
  };
  return run.conclusion === "cancelled" && runs.some(pushedOut);
}

/** Whether the run that was to take this step was displaced, which leaves the step to this one. */
export function inheritsStep(runs: IssueRun[], step: number, self: string): boolean {
  const last = runs.find(({ id, requestId }) => requestId === nextRequest(step) && id !== self);
  return last !== undefined && wasDisplaced(last, runs);
}

/** Stands for the writer on whose behalf the App started a run, since a run's name does not say who that was. */
export const SOME_WRITER = "A writer";

/** The manual runs that were displaced, and the App's stops, which must not wait for their own run. */
export function requestsOfOtherRuns(runs: IssueRun[], self: string, appLogin: string | undefined, config: Config) {
  return runs.flatMap((run): Request[] => {
    const { id, requestId: request, actor, createdAt } = run;
    const label = runLabel(run.title);
    if (id === self) return [];
    if (actor === appLogin) return isStageId(label) ? [] : leaveRequest(request, SOME_WRITER, label);
    if (request !== "manual" || !wasDisplaced(run, runs)) return [];
    // The name holds the stage if one was given, and else the command.
    const command = parseCommand(label.replace(/^\/castle\s*/i, "") || "run", config);
    const asStage = parseCommand(`run ${label}`, config);
    const meant = asStage.kind === "run" && asStage.stage ? asStage : command;
    return isCommand(meant) ? [{ id: `run:${id}`, at: createdAt, by: actor, command: meant }] : [];
  });
}
