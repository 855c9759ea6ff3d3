import pLimit, { type LimitFunction } from "p-limit";
import type { Background, Member } from "../../tools/toolbox.ts";
import { isAtWork, reportOf, type Subagent } from "./subagent.ts";

/** Runs a subagent to its end, and fills in its status and report. It throws only when the job itself has failed. */
type Runner = (child: Subagent, signal: AbortSignal) => Promise<void>;

/** One role's subagents: which are running, which are queued, and whose report the parent has yet to get. */
export class Subagents implements Background {
  readonly children: Subagent[];
  readonly #run: Runner;
  readonly #slots: LimitFunction;
  /** Code children share the parent's work tree, so they go one at a time. */
  readonly #workTree = pLimit(1);
  readonly #live = new Map<string, { stop: AbortController; ended: Promise<void> }>();
  readonly #closing = new AbortController();
  #fault: { error: unknown } | undefined;

  /** Subagents that were still working at the checkpoint are started again. */
  constructor(children: Subagent[], atOnce: number, run: Runner) {
    this.children = children;
    this.#run = run;
    this.#slots = pLimit(atOnce);
    for (const child of children.filter(isAtWork)) this.launch(child);
  }

  get atWork(): Subagent[] {
    return this.children.filter(isAtWork);
  }

  /** Those whose report the parent has yet to get, whether or not they have ended. */
  get unreported(): Subagent[] {
    return this.children.filter(({ reported }) => !reported);
  }

  /** By id, or else the latest with this title. */
  find(name: string): Subagent | undefined {
    const wanted = name.trim().toLowerCase();
    return (
      this.children.find(({ id }) => id === wanted) ??
      this.children.findLast(({ title }) => title.toLowerCase() === wanted)
    );
  }

  launch(child: Subagent): void {
    const stop = new AbortController();
    const signal = AbortSignal.any([stop.signal, this.#closing.signal]);
    const fresh: Partial<Subagent> = { status: "queued", reported: false, report: undefined, verdict: undefined };
    Object.assign(child, fresh);
    const work = async () => {
      if (signal.aborted) return;
      child.status = "running";
      await this.#run(child, signal);
    };
    const inSlot = () => this.#slots(work);
    // One that is stopped in the queue has ended, though its turn has yet to come.
    const dequeued = new Promise<void>((resolve) => {
      stop.signal.addEventListener("abort", () => child.status === "queued" && resolve());
    });
    const ended = Promise.race([child.kind === "code" ? this.#workTree(inSlot) : inSlot(), dequeued])
      .catch((error: unknown) => {
        if (!signal.aborted) this.#fault ??= { error };
      })
      .finally(() => {
        if (this.#live.get(child.id)?.stop !== stop) return;
        this.#live.delete(child.id);
        if (stop.signal.aborted && isAtWork(child)) child.status = "stopped";
      });
    this.#live.set(child.id, { stop, ended });
  }

  async stop(child: Subagent): Promise<void> {
    const live = this.#live.get(child.id);
    live?.stop.abort();
    await live?.ended;
    if (isAtWork(child)) child.status = "stopped";
  }

  members(): Member[] {
    return this.atWork.map((child) => ({
      id: child.id,
      text: `${child.role ?? child.kind}, ${child.status}: ${child.title}`,
      stop: (by) => {
        (child.orders ??= []).push(`A person, ${by}, stopped it. Go on without it.`);
        void this.stop(child);
      },
      steer: (words, by) => {
        (child.orders ??= []).push(`A person, ${by}, told it: ${words}`);
        child.steering.push(words);
        child.inbox.push(`A person on the team adds to your task: ${words}`);
      },
    }));
  }

  /** Their reports, once all of them have ended. */
  async wait(children: Subagent[], signal?: AbortSignal): Promise<string> {
    await Promise.all(children.filter(isAtWork).map(({ id }) => this.#live.get(id)?.ended ?? Promise.resolve()));
    // A parent that no longer listens must get the reports when it is resumed.
    signal?.throwIfAborted();
    return this.#reports(children).join("\n\n");
  }

  /** Resolves once no code subagent has the work tree or is queued for it. */
  workTreeIsFree(): Promise<void> {
    return this.#workTree(() => undefined);
  }

  news(): string[] {
    return this.#reports(this.unreported.filter((child) => !isAtWork(child)));
  }

  next(): Promise<void> | undefined {
    const ends = this.atWork.flatMap(({ id }) => this.#live.get(id)?.ended ?? []);
    return ends.length > 0 ? Promise.race(ends) : undefined;
  }

  /** Stops every subagent but keeps its status, so that the next job resumes the unfinished ones. */
  async close(): Promise<void> {
    this.#closing.abort();
    await Promise.all([...this.#live.values()].map(({ ended }) => ended));
  }

  #reports(children: Subagent[]): string[] {
    if (this.#fault) throw this.#fault.error;
    for (const child of children) child.reported = !isAtWork(child);
    return children.map(reportOf);
  }
}
