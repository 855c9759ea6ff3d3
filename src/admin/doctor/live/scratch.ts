import { randomUUID } from "node:crypto";
import { isTransient } from "../../../github/api.ts";
import { fault, inWords, ok, warning, type Finding } from "../finding.ts";

const CHECK = "Clean-up";

/** What the trials make on GitHub, and how to remove it. */
export class Scratch {
  readonly id = `doctor-${randomUUID().slice(0, 8)}`;
  readonly title = `Castle ${this.id}: a trial, safe to delete`;
  readonly #signal: AbortSignal;
  readonly #undo: { what: string; remove: () => Promise<unknown> }[] = [];
  readonly #doubtful: string[] = [];
  readonly #closed: string[] = [];

  constructor(signal: AbortSignal) {
    this.#signal = signal;
  }

  /** For a thing whose name is known beforehand. It is removed even if the call that makes it never answers. */
  expect(what: string, remove: () => Promise<unknown>): void {
    this.#signal.throwIfAborted();
    this.#undo.push({ what, remove });
  }

  /** A cancel never cuts `create` short, since only its answer says what there is to remove. */
  async make<T>(what: string, create: () => Promise<T>, remove: (made: T) => Promise<unknown>): Promise<T> {
    this.#signal.throwIfAborted();
    const made = await create().catch((error: unknown) => {
      if (isTransient(error)) this.#doubtful.push(what);
      throw error;
    });
    this.#undo.push({ what, remove: () => remove(made) });
    return made;
  }

  /** Notes a thing that can only be closed. */
  closed(name: string): void {
    this.#closed.push(name);
  }

  /** Newest first, and each whether or not the one before could be removed. */
  async clear(): Promise<Finding[]> {
    const left: Finding[] = [];
    for (const { what, remove } of this.#undo.splice(0).toReversed()) {
      await remove().catch((error: Error) =>
        left.push(
          fault(CHECK, `The ${what} is left (${error.message}). Remove it by hand: its name holds ${this.id}.`),
        ),
      );
    }
    for (const what of this.#doubtful)
      left.push(
        warning(CHECK, `GitHub may have made the ${what} without saying so. If one is named ${this.id}, remove it.`),
      );
    const closed = this.#closed.length > 0 ? `, except the closed ${inWords(this.#closed)}` : "";
    return left.length > 0 ? left : [ok(CHECK, `Everything that the trials made is gone${closed}.`)];
  }
}
