import { isDeepStrictEqual } from "node:util";
import { parseCommand, type Command } from "../../../src/pipeline/commands.ts";
import { comment, editComment, endRun, moveCard } from "./app.ts";
import { CONFIGS, type Event, type Story } from "./events.ts";
import { Job } from "./job.ts";
import { World, type Run } from "./world.ts";

const MAX_TICKS = 2000;

/** Plays a story to its end, and returns the world that it leaves. */
export function play({ config, token, luck, start, events, aftermath }: Story): World {
  const world = new World({ config: CONFIGS[config], token, luck });
  const player = new Player(world);
  player.apply(start);
  // Every job reads the comments first, so this one can find no finished work to set aside.
  if (start.kind === "comment") world.witness.redos = 0;
  for (const { after, event } of [...events, ...aftermath]) {
    for (let tick = 0; tick < after; tick++) player.tick();
    player.apply(event);
  }
  world.isAppDown = false;
  player.drain();
  world.witness.check("carried", world.record.status !== "running" || player.hasDropped || world.hasGivenUp);
  player.wakeAgain();
  checkTheEnd(world);
  return world;
}

/** Whoever must act has been told, and the pull request claims no more than is so. */
function checkTheEnd({ record: { status, end, repos }, witness, pull }: World): void {
  const needsPerson = status === "failed" || (status === "parked" && end?.cause !== "blocked");
  const told = [...witness.notices].filter(([id, { isOfEnd }]) => isOfEnd && id.includes(`${end?.cause}:${end?.at}`));
  if (needsPerson) witness.check("told", told.length === 1 && told[0][1].to !== undefined);
  if (pull?.state !== "open" || pull.draft || !repos["."]?.pull) return;
  if (status === "failed" && end?.cause !== "publish") witness.check("honest", pull.caveat !== undefined);
  if (status === "ready") witness.check("honest", pull.caveat === undefined || pull.caveat === "pushed");
}

export class Player {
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
    if (kind === "edit" && world.comments.at(-1)?.command.kind === "budget")
      this.#command(kind, parseCommand(what) as Command);
    if (kind === "bot") world.hasEagerBot = true;
    if (what === "agrees") comment(world, { kind: "assent", text: "LGTM" }, world.now());
    if (what === "agrees") world.witness.asks++;
    if (what === "agrees" && world.witness.troubles > 0) world.witness.redos++;
    if (kind === "move" || kind === "automation") this.#move(kind === "move" ? "writer" : kind, what);
    if (kind === "run") this.#interrupt(what);
    if (kind === "pull") this.#onPull(what);
    if (kind === "blocker") this.#block(what === "opens");
    if (kind === "fault") world.faults.add(what);
    if (kind === "app") world.isAppDown = what === "goes down";
    if (what === "replies") comment(world, { kind: "reply" }, world.now());
    if (what === "replies") world.witness.asks++;
    if (what === "replies" && (world.setting.config.approval === "plan" || world.witness.troubles > 0))
      world.witness.redos++;
    if (what.endsWith("the issue")) world.isOpen = what === "reopens the issue";
    if (what === "closes the pull request" && world.pull) {
      world.pull.state = "closed";
      world.witness.redos++;
    }
    if (what === "is dropped" && webhooks.shift()) this.hasDropped = true;
    if (what === "is doubled") webhooks.push(...webhooks);
    if (what === "is overtaken") webhooks.reverse();
  }

  #command(via: "comment" | "edit" | "manual", command: Command): void {
    const world = this.#world;
    const at = world.now();
    if (command.kind === "stop") world.witness.sawStop(at);
    else if (
      !["budget", "remember", "forget"].includes(command.kind) &&
      (command.kind !== "ask" || command.task === "add docs")
    )
      this.#asked(
        at,
        ["stage", "task"].some((key) => key in command) ||
          command.kind === "fix" ||
          (command.kind === "retry" && command.guidance !== ""),
      );
    // Going on with a pull request that is parked means mending it.
    if (["run", "retry"].includes(command.kind) && world.witness.troubles > 0) world.witness.redos++;
    if (["approve", "ask"].includes(command.kind) || "stage" in command) world.witness.approvals++;
    if (via === "comment") comment(world, command, at);
    else if (via === "edit") editComment(world, command, at);
    else world.dispatch("manual", { id: `run:${at}`, at, by: "ada", command });
  }

  #move(by: "writer" | "automation", column: string): void {
    const world = this.#world;
    if (world.card?.column === column) return;
    if (!world.setting.config.board) return;
    const at = world.now();
    if (by === "writer" && column !== "Backlog") this.#asked(at, true);
    if (by === "writer" && column === "Implementation") world.witness.approvals++;
    moveCard(world, column, by, at);
  }

  #onPull(what: string): void {
    const world = this.#world;
    if (world.pull?.state !== "open") return;
    if (what === "checks fail") world.redTrees = [world.branch];
    if (what === "checks fail for good") world.redTrees = "all";
    if (what === "checks pass") world.redTrees = [];
    if (what === "conflicts") world.hasConflict = true;
    if (what === "is pushed to") world.isAhead = true;
    if (what === "is pushed to") world.witness.redos++;
    if (what === "is merged") world.pull.state = "merged";
    if (what === "is merged") this.#asked(world.now(), true);
    else if (what !== "checks pass") world.witness.troubles++;
    const request = `pull:${world.now()}`;
    world.webhooks.push(() => world.dispatch(request));
  }

  #block(isBlocked: boolean): void {
    const world = this.#world;
    world.blockers = isBlocked ? ["#3"] : [];
    const request = `unblocked:${world.now()}`;
    if (!isBlocked) world.webhooks.push(() => world.record.end?.cause === "blocked" && world.dispatch(request));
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
