import { advance, type Result } from "../../../src/pipeline/advance.ts";
import { decide, type Step } from "../../../src/pipeline/decide.ts";
import { MAX_UNASKED } from "../../../src/pipeline/follow-up.ts";
import type { Notice } from "../../../src/pipeline/notices.ts";
import { afterReceipt, type Receipt } from "../../../src/pipeline/receipts.ts";
import { addUsage, capOf, NO_USAGE, NOTHING, spent } from "../../../src/pipeline/spend.ts";
import type { StageId } from "../../../src/pipeline/stages.ts";
import { HOME, isOutward, needsNewRun, type Ask, type Effect, type State } from "../../../src/pipeline/state.ts";
import type { Observed } from "../../../src/pipeline/tracker.ts";
import { enqueue, stop } from "../../../src/pipeline/transitions.ts";
import { MAX_RESTARTS, nextRequest } from "../../../src/pipeline/wake.ts";
import { isApproved } from "../../../src/pipeline/work.ts";
import { rulesFor } from "../../../src/stages/index.ts";
import { comment, moveCard } from "./app.ts";
import { resultOf } from "./roles.ts";
import type { Run, World } from "./world.ts";

/** Drives the pipeline as `src/job` does. At each `yield` anything may happen, the job's death included. */
export class Job {
  #state: State;
  #observed!: Observed;
  #isFresh = true;
  #sawStop = false;
  readonly #givenUp: Effect["kind"][] = [];
  readonly #world: World;
  readonly #run: Run;

  constructor(world: World, run: Run) {
    this.#world = world;
    this.#run = run;
    this.#state = structuredClone(world.record);
  }

  get #config() {
    return this.#world.setting.config;
  }

  *steps(): Generator<void, "success" | "failure"> {
    const found = this.#state;
    this.#observe();
    this.#run.onCancel = () => stop(this.#state, "cancelled", "", this.#world.now(), this.#config);
    for (let step = yield* this.#publishPending(); step.kind !== "nothing"; step = yield* this.#publishPending()) {
      if (step.kind === "work") yield* this.#workOn(step.stage);
      else if (step.kind === "ask") yield* this.#answer(step.ask);
    }
    this.#save();
    return this.#hasFailed(found) ? "failure" : "success";
  }

  #hasFailed(found: State): boolean {
    const state = this.#state;
    if (state.status === "failed" && (found.status !== "failed" || found.step !== state.step)) return true;
    if (state.status === "running" && !needsNewRun(state)) return false;
    const missedMove = this.#run.request.startsWith("move:") && state.status !== "running";
    const waits = missedMove || (!state.suspended && state.owed.length > 0);
    return this.#givenUp.length > 0 || (this.#observed.appDown && waits);
  }

  #observe(): void {
    const { witness } = this.#world;
    const { card } = (this.#observed = this.#world.observe(this.#state, this.#run));
    // A move can be overwritten unseen, so it binds Castle from when a job could see it.
    if (card?.mover.kind === "writer" && card.column === "Backlog") witness.sawStop(card.at);
    this.#sawStop = witness.isStopped;
    this.#isFresh = true;
  }

  #save(): void {
    const { witness, record, branch, pull } = this.#world;
    if (this.#state.status === "ready" && (record.status !== "ready" || record.step !== this.#state.step))
      witness.check("ready", !pull?.draft && witness.greenTrees.has(branch!) && witness.approvedTrees.has(branch!));
    this.#world.record = structuredClone(this.#state);
  }

  #decide(): Step {
    const { state, step } = decide(this.#state, { ...this.#observed, givenUp: this.#givenUp }, this.#config);
    const isAdmitted = state.holder?.step === state.step && this.#state.holder?.step !== state.step;
    if (isAdmitted) this.#world.witness.check("waits", this.#observed.issue.blockers.length === 0);
    if (state.rework?.asked === false && !this.#state.rework) this.#sawFollowUp(state);
    this.#checkAnswers(state);
    const isNews = JSON.stringify(state) !== JSON.stringify(this.#state);
    this.#state = state;
    if (isNews) this.#save();
    return step;
  }

  /** A command that has just been taken starts something or gets an answer, unless a later stop has overtaken it. */
  #checkAnswers({ consumed, step, owed, asks }: State): void {
    const { requests } = this.#observed;
    for (const { id, at, by, command } of requests) {
      const isTaken = consumed.includes(id) && !this.#state.consumed.includes(id);
      if (!isTaken || !id.startsWith("comment:") || by !== "ada" || ["reply", "assent"].includes(command.kind))
        continue;
      const isOvertaken = requests.some((other) => other.command.kind === "stop" && other.at > at);
      const isAnswered = [...owed, ...asks].some(
        (each) => ("id" in each && each.id === id) || ("kind" in each && each.kind === "push"),
      );
      this.#world.witness.check("answered", step !== this.#state.step || isAnswered || isOvertaken);
    }
  }

  #sawFollowUp({ attempt, rework }: State): void {
    const { witness } = this.#world;
    const kind = `${attempt} ${rework?.merge ? "merge" : "checks"}`;
    witness.followUps.push(kind);
    witness.check("limits", witness.followUps.filter((each) => each === kind).length <= MAX_UNASKED);
  }

  *#publishPending(): Generator<void, Step> {
    for (;;) {
      const step = this.#decide();
      if (step.kind !== "publish") return step;
      if (isOutward(step.effect) && !this.#isFresh) this.#observe();
      else yield* this.#carryOut(step.effect);
    }
  }

  *#carryOut(effect: Effect): Generator<void> {
    const { witness, faults } = this.#world;
    this.#isFresh = false;
    if (isOutward(effect)) yield;
    const fails = faults.delete(effect.kind);
    witness.tell(`  ${Object.values(effect).join(" ")}${fails ? " fails" : ""}`);
    witness.effects++;
    if (isOutward(effect)) witness.check("stop", !this.#sawStop);
    if (fails && effect.kind !== "push" && effect.kind !== "pull") return void this.#givenUp.push(effect.kind);
    const receipt: Receipt = fails ? { kind: "refused", cause: "publish", detail: "" } : this.#perform(effect);
    yield;
    this.#state = afterReceipt(this.#state, effect, receipt, this.#world.now(), this.#config);
    if (receipt.kind === "moved") delete this.#observed.card;
    if (["pushed", "refused", "behind"].includes(receipt.kind)) this.#save();
    if (receipt.kind === "pulled") this.#observe();
  }

  #perform(effect: Effect): Receipt {
    const world = this.#world;
    const work = this.#state.repos[HOME];
    if (effect.kind === "dispatch") world.dispatch(nextRequest(this.#state.step));
    if (effect.kind === "notice") this.#post(effect);
    if (effect.kind === "memory") return world.memory.perform(effect);
    world.onEffect?.(effect, this.#state);
    if (effect.kind === "caveat" && world.pull) world.pull.caveat = effect.caveat;
    if (effect.kind === "push") {
      if (world.isAhead) return { kind: "behind" };
      world.branch = work![effect.commit].tree;
      return { kind: "pushed", commit: work![effect.commit] };
    }
    if (effect.kind === "pull") {
      const draft = !isApproved(work);
      const isNew = !work!.pull;
      if (isNew) Object.assign(world, { hasConflict: false, pull: undefined });
      world.pull = { state: world.pull?.state ?? "open", draft };
      world.witness.check("ready", draft || world.witness.approvedTrees.has(world.branch!));
      return { kind: "pulled", pull: { number: 8, url: "", draft } };
    }
    if (effect.kind !== "move") return { kind: "done" };
    const column = this.#config.columns[effect.column];
    if (world.card?.column !== column) moveCard(world, column, world.setting.token === "app" ? "automation" : "writer");
    return { kind: "moved", column, at: world.card!.at };
  }

  #post(notice: Notice): void {
    const world = this.#world;
    const { witness } = world;
    const isNew = !witness.notices.has(notice.id);
    witness.notices.set(notice.id, notice);
    if (!isNew || !world.hasEagerBot) return;
    witness.askedAt = world.now();
    witness.asks++;
    witness.redos++;
    comment(world, { kind: "retry", guidance: "" }, witness.askedAt, "eager[bot]");
  }

  *#answer({ id, role }: Ask): Generator<void> {
    this.#world.witness.tell(`  answers ${id}`);
    yield;
    this.#isFresh = false;
    this.#state.asks = this.#state.asks.filter((ask) => ask.id !== id);
    enqueue(this.#state, { kind: "answer", id, role, text: "" });
    this.#save();
  }

  *#workOn(stage: StageId): Generator<void> {
    const { witness } = this.#world;
    const { step, spend } = this.#state;
    const starts = (witness.startsOfStep.get(step) ?? 0) + 1;
    witness.startsOfStep.set(step, starts);
    witness.sawWorkOn(stage, this.#state.rework?.asked === false);
    const isUnapproved = stage === "implementation" && this.#config.approval === "plan" && witness.approvals === 0;
    witness.check("waits", !isUnapproved);
    witness.check("limits", starts <= MAX_RESTARTS + 1);

    // Every stage costs the one dollar that it reserves. Whether there is one is for `decide` to say.
    spend.reserved = { usd: 1, tokens: 0 };
    this.#save();
    witness.check("limits", ++witness.usd <= capOf(spend, this.#config).usd && spent(spend).usd < witness.usd);
    yield;
    this.#observe();
    this.#decide();
    const isHalted = this.#state.status !== "running" || this.#state.step !== step;
    yield;
    const paid = this.#state.spend;
    paid.stages[stage] = addUsage(paid.stages[stage] ?? NO_USAGE, { usd: 1 });
    paid.reserved = NOTHING;
    this.#isFresh = false;
    // A report may still arrive just after a stop.
    if (this.#state.step === step && (!isHalted || step % 2)) this.#conclude(resultOf(this.#world, this.#state, stage));
    this.#save();
  }

  #conclude(result: Result): void {
    const { witness } = this.#world;
    const { stage } = this.#state;
    this.#state = advance(this.#state, result, this.#world.now(), this.#config, rulesFor(this.#config).conclude);
    if (!("report" in result)) return witness.tell("  the stage fails");
    const { outcome } = result.report;
    const tree = this.#state.repos[HOME]?.head.tree ?? "";
    witness.tell(`  reports ${outcome}`);
    if (outcome === "needs-research") witness.finished.delete("research");
    else if (stage === "audit" && !witness.approvedTrees.has(tree)) {
      witness.finished.delete("implementation");
      witness.check("limits", ++witness.rejections <= this.#config.limits.rejections + 1 + witness.asks);
    } else if (stage === "audit" ? this.#state.done.includes("audit") : outcome === "proceed")
      witness.finished.add(stage);
    else if (stage === "implementation" && this.#state.stage === "audit") witness.finished.add(stage);
  }
}
