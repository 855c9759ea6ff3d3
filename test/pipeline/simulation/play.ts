import { isDeepStrictEqual } from "node:util";
import { parseCommand, type Command } from "../../../src/pipeline/commands.ts";
import { comment, endRun, moveCard } from "./app.ts";
import { CONFIGS, type Event, type Story } from "./events.ts";
import { Job } from "./job.ts";
import { World, type Run } from "./world.ts";

const MAX_TICKS = 2000;

/** Plays a story to its end, and returns the world that it leaves. */
export function play({ config, token, luck, start, events }: Story): World {
  const world = new World({ config: CONFIGS[config], token, luck });
  const player = new Player(world);
  player.apply(start);
  // Every job reads the comments first, so this one can find no finished work to set aside.
  if (start.kind === "comment") world.witness.redos = 0;
  for (const { after, event } of events) {
    for (let tick = 0; tick < after; tick++) player.tick();
    player.apply(event);
  }
  world.isAppDown = false;
  player.drain();
  world.witness.check("carried", world.record.status !== "running" || player.hasDropped || world.hasGivenUp);
  player.wakeAgain();
  return world;
}

class Player {
  hasDropped = false;
  #job?: ReturnType<Job["steps"]>;
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
  }

  /** The concurrency group runs the oldest run, and only that. */
  get #run(): Run | undefined {
    return this.#world.runs.find((run) => !run.conclusion);
  }

  tick(): void {
    const world = this.#world;
    if (!world.isAppDown) world.webhooks.shift()?.();
    const run = this.#run;
    if (!run) return;
    if (!this.#job) {
      // The runner is starting, and has not read the record yet.
      world.witness.tell(`run ${run.id} starts for ${run.request}`);
      this.#job = new Job(world, run).steps();
      return;
    }
    const next = this.#job.next();
    if (next.done) this.#end(run, next.value);
  }

  drain(): void {
    let ticks = 0;
    while ((this.#run || this.#world.webhooks.length > 0) && ticks++ < MAX_TICKS) this.tick();
    this.#world.witness.check("ends", ticks < MAX_TICKS);
  }

  /** One wake-up catches up on whatever was lost. After that, none may change anything. */
  wakeAgain(): void {
    const world = this.#world;
    const past = world.runs.filter(({ request }) => request !== "manual");
    const wake = (runs: Run[]) => {
      for (const { request, carries } of runs) world.dispatch(request, carries);
      this.drain();
      return [world.record, world.witness.effects, world.witness.usd];
    };
    world.faults.clear();
    const before = wake([{ id: "", request: "comment:0" }, ...past.filter(({ carries }) => carries)]);
    world.witness.tell("every wake-up is repeated");
    world.witness.check("duplicate", isDeepStrictEqual(wake(past), before));
  }

  apply({ kind, what }: Event): void {
    const world = this.#world;
    const { webhooks } = world;
    world.witness.tell(`* ${kind} ${what}`);
    if (kind === "comment" || kind === "manual") this.#command(kind, parseCommand(what) as Command);
    if (kind === "move" || kind === "automation") this.#move(kind === "move" ? "writer" : kind, what);
    if (kind === "run") this.#interrupt(what);
    if (kind === "fault") world.faults.add(what);
    if (kind === "app") world.isAppDown = what === "goes down";
    if (what === "replies") comment(world, { kind: "reply" }, world.now());
    if (what === "replies") world.witness.asks++;
    if (what.endsWith("the issue")) world.isOpen = what === "reopens the issue";
    if (what === "closes the pull request" && world.pull) {
      world.pull.state = "closed";
      world.witness.redos++;
    }
    if (what === "is dropped" && webhooks.shift()) this.hasDropped = true;
    if (what === "is doubled") webhooks.push(...webhooks);
    if (what === "is overtaken") webhooks.reverse();
  }

  #command(via: "comment" | "manual", command: Command): void {
    const world = this.#world;
    const at = world.now();
    if (command.kind === "stop") world.witness.sawStop(at);
    else if (command.kind !== "budget") this.#asked(at, command.kind === "run" && command.stage !== undefined);
    if (via === "comment") comment(world, command, at);
    else world.dispatch("manual", { id: `run:${at}`, at, by: "ada", command });
  }

  #move(by: "writer" | "automation", column: string): void {
    const world = this.#world;
    if (world.card?.column === column) return;
    if (!world.setting.config.board) return;
    const at = world.now();
    if (by === "writer" && column !== "Backlog") this.#asked(at, true);
    moveCard(world, column, by, at);
  }

  #asked(at: string, mayRedo: boolean): void {
    const { witness } = this.#world;
    witness.askedAt = at;
    witness.asks++;
    if (mayRedo) witness.redos++;
  }

  #interrupt(how: string): void {
    const run = this.#run;
    if (!run) return;
    run.isCancelled ||= how !== "is killed";
    if (how === "is cancelled" && run.onCancel) run.onCancel();
    else this.#end(run, "failure");
  }

  #end(run: Run, conclusion: "success" | "failure"): void {
    this.#job = undefined;
    endRun(this.#world, run, run.isCancelled ? "cancelled" : conclusion);
  }
}
