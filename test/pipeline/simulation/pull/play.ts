import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { parseCommand, type Command } from "../../../../src/pipeline/commands.ts";
import { pushRequest } from "../../../../src/pipeline/their-pull.ts";
import { comment, endRun } from "../app.ts";
import { pullJob } from "./job.ts";
import { KINDS, PullWorld } from "./world.ts";

const MAX_TICKS = 3000;

const tasks = fc.constantFrom("check", "review", "review the locking", "fix", "fix the name", "ask developer add docs");

const events = fc.oneof(
  tasks,
  tasks,
  fc.constantFrom("retry", "retry", "stop", "approve", "budget 30", "run", "draft", "ask why is that?"),
  fc.constantFrom("* push", "* push", "* push", "* close", "* reopen", "* reply"),
  fc.constantFrom("* kill", "* kill", "* double"),
  fc.constantFrom("push", "result", "status", "notice", "release", "dispatch").map((kind) => `* fail ${kind}`),
);

export const pullStories = fc.record({
  kind: fc.constantFrom(...KINDS),
  review: fc.constantFrom("off", "off", "check", "review"),
  luck: fc.array(fc.constantFrom(0, 0, 0, 0, 1, 3, 4, 5), { maxLength: 8 }),
  start: tasks,
  /** `after` is how many of the world's ticks pass first. */
  events: fc.array(fc.record({ after: fc.oneof(fc.nat(4), fc.nat(60)), event: events }), { maxLength: 12 }),
});

/** Plays a story to its end, and returns the world that it leaves. */
export function playPull({ start, events, ...setting }): PullWorld {
  const world = new PullWorld(setting as any);
  const { witness, webhooks } = world;
  const oldestRun = () => world.runs.find((run) => !run.conclusion);
  let job: ReturnType<typeof pullJob> | undefined;

  function end(conclusion) {
    job = undefined;
    endRun(world, oldestRun()!, conclusion);
  }

  function tick() {
    webhooks.shift()?.();
    if (!oldestRun()) return;
    const next = (job ??= pullJob(world, oldestRun()!)).next();
    if (next.done) end(next.value);
  }

  function drain() {
    let ticks = 0;
    while ((oldestRun() || webhooks.length > 0) && ticks++ < MAX_TICKS) tick();
    witness.check("ends", ticks < MAX_TICKS);
  }

  function apply(event: string) {
    witness.tell(event.startsWith("*") ? event : `* /castle ${event}`);
    if (!event.startsWith("*")) comment(world, parseCommand(event) as Command, world.now());
    if (event === "approve") witness.approvals++;
    if (event === "* reply") comment(world, { kind: "reply" }, world.now());
    if (event === "* close" || event === "* reopen") world.isOpen = event === "* reopen";
    if (event === "* kill" && oldestRun()) end("failure");
    if (event === "* double") webhooks.push(...webhooks);
    if (event.startsWith("* fail")) world.faults.add(event.slice(7) as any);
    if (event !== "* push") return;
    world.heads.push(world.now());
    const request = pushRequest(world.head);
    if (setting.review !== "off") webhooks.push(() => world.dispatch(request));
  }

  apply(start);
  for (const { after, event } of events) {
    for (let ticks = 0; ticks < after; ticks++) tick();
    apply(event);
  }
  drain();
  witness.check("carried", world.record.status !== "running" || world.hasGivenUp);
  world.faults.clear();
  const wake = (requests: string[]) => {
    for (const request of requests) world.dispatch(request);
    drain();
    return [world.record, witness.effects, witness.usd];
  };
  const before = wake(["comment:0"]);
  witness.check("duplicate", isDeepStrictEqual(wake(world.runs.map(({ request }) => request)), before));
  checkTheEnd(world, setting.review);
  return world;
}

function checkTheEnd(world: PullWorld, review: string): void {
  const { record, witness, results, unasked, comments } = world;
  world.check(
    "kept",
    [...world.owedResults].every((key) => results.has(key)),
  );
  const mayBeUnasked = review !== "off" && !world.isOutsiders && world.kind !== "Castle's";
  world.check("unasked", mayBeUnasked ? new Set(unasked).size === unasked.length : unasked.length === 0);
  const { status, end } = record;
  if (status === "failed" || status === "parked")
    witness.check(
      "told",
      [...witness.notices].some(([id, { to }]) => to && id.includes(`${end!.cause}:${end!.at}`)),
    );

  // Only a fix that needs a person may leave a request waiting.
  const isHeldUp = (status === "failed" || status === "parked") && record.theirPull?.task?.kind === "fix";
  const tasks = comments.filter(({ command }) => ["check", "review", "fix"].includes(command.kind));
  witness.check("answered", isHeldUp || tasks.every(({ id }) => record.consumed.includes(id)));
}
