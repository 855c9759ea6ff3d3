import { stagesIn } from "../../../src/pipeline/stages.ts";
import type { Request } from "../../../src/pipeline/tracker.ts";
import { MAX_RESTARTS, moveRequest, requestAfter, splitRequest } from "../../../src/pipeline/wake.ts";
import type { Run, World } from "./world.ts";

// Each function here changes GitHub, and sends the webhook on which the App does what `src/github/route` does.

export function comment(world: World, command: Request["command"], at: string, by = "ada"): void {
  const id = `comment:${world.comments.length + 1}`;
  world.comments.push({ id, at, by, command });
  world.webhooks.push(() => world.dispatch(id));
}

/** Rewrites the latest comment. */
export function editComment(world: World, command: Request["command"], at: string): void {
  const { id } = Object.assign(world.comments.at(-1)!, { command, editedAt: at });
  world.webhooks.push(() => world.dispatch(`${id}:${at}`));
}

export function moveCard(world: World, column: string, by: "writer" | "automation", at = world.now()): void {
  const { config, token } = world.setting;
  const isStage = (name = "") => stagesIn(name, config).length > 0;
  const [id, from] = [moveRequest("item", at), world.card?.column];
  world.card = { item: "item", column, at, mover: by === "writer" ? { kind: by, login: "ada" } : { kind: by } };
  if (by !== "writer" || !(isStage(column) || isStage(from))) return;
  const leave: Request = { id, at, by: "ada", command: { kind: "leave", column } };
  world.webhooks.push(() => world.dispatch(id, token === "app" && !isStage(column) ? leave : undefined));
}

export function endRun(world: World, run: Run, conclusion: NonNullable<Run["conclusion"]>): void {
  run.conclusion = conclusion;
  world.witness.tell(`run ${run.id} ends in ${conclusion}; the record says ${world.record.status}`);
  if (conclusion === "success") return;
  world.webhooks.push(() => {
    const cancelled = conclusion === "cancelled";
    const request = requestAfter({ ...run, cancelled }, world.record);
    if (request) world.dispatch(request, run.request === "manual" ? undefined : run.carries);
    else if (splitRequest(run.request).repeats >= MAX_RESTARTS && !cancelled) world.hasGivenUp = true;
  });
}
