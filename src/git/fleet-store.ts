import pLimit from "p-limit";
import pRetry from "p-retry";
import { current, FLEET_FILE, parseFleet, refund, type Fleet } from "../pipeline/fleet.ts";
import { timestamp } from "../pipeline/tracker.ts";
import { LeaseLost, type Shelf, type Write } from "./shelf.ts";

/** Is handed the first try of a change, to make it part of another push. */
type Carry<T> = (write: Write, result: T) => Promise<void>;

/** The repository's fleet, which the jobs of all its issues change by compare-and-swap. */
export class FleetStore {
  readonly #shelf: Shelf;
  /** The lease guards against other jobs, but not against a draft that predates this job's own last write. */
  readonly #inTurn = pLimit(1);
  #day = "";
  #unspent = 0;
  /** As this job last saw it, which is read ahead of the first change. */
  #seen: Promise<string | undefined>;

  /** `shelf` holds the fleet as the job found it. */
  constructor(shelf: Shelf) {
    this.#shelf = shelf;
    this.#seen = this.#read();
    // Only a job that changes the fleet need hear of a fault.
    this.#seen.catch(() => undefined);
  }

  /** Notes money to hand back with the next change, so that a job's end costs one write. */
  giveBack(usd: number): void {
    this.#unspent += usd;
  }

  /** How many issues were at work when this job last saw the fleet. */
  async working(): Promise<number> {
    return Object.keys(current(parseFleet(await this.#seen).fleet, timestamp()).active).length;
  }

  async flush(carry?: Carry<void>): Promise<void> {
    if (this.#unspent !== 0) await this.change(() => undefined, carry);
  }

  /** `edit` changes the fleet in place. It is called again whenever another job got there first. */
  change<T>(edit: (fleet: Fleet, now: string) => T, carry?: Carry<T>): Promise<T> {
    return this.#inTurn(() => this.#change(edit, carry));
  }

  #change<T>(edit: (fleet: Fleet, now: string) => T, carry?: Carry<T>): Promise<T> {
    const attempt = async (number: number) => {
      // The fleet is mostly as this job last saw it. Only a write's lease can prove that, so no other answer counts.
      const hopeful = number === 1 ? this.#draft(await this.#seen, edit) : undefined;
      const draft = hopeful?.text ? hopeful : this.#draft(await this.#readAgain(), edit);
      if (draft.text !== undefined) {
        const files = { [FLEET_FILE]: draft.text };
        await (carry && number === 1 ? carry({ shelf: this.#shelf, files }, draft.result) : this.#shelf.write(files));
        this.#seen = Promise.resolve(draft.text);
      }
      this.#day = draft.day;
      this.#unspent = 0;
      return draft.result;
    };
    return pRetry(attempt, {
      retries: 40,
      minTimeout: 100,
      maxTimeout: 5000,
      factor: 1.5,
      randomize: true,
      shouldRetry: ({ error }) => error instanceof LeaseLost && error.ref === this.#shelf.ref,
    });
  }

  async #readAgain(): Promise<string | undefined> {
    await this.#shelf.refresh();
    return (this.#seen = this.#read());
  }

  async #read(): Promise<string | undefined> {
    return (await this.#shelf.read([FLEET_FILE]))[0]?.toString();
  }

  /** Has `text` only if the fleet changes. */
  #draft<T>(
    stored: string | undefined,
    edit: (fleet: Fleet, now: string) => T,
  ): { result: T; day: string; text?: string } {
    const now = timestamp();
    const fleet = current(parseFleet(stored).fleet, now);
    const before = JSON.stringify(fleet);
    if (fleet.day === this.#day) refund(fleet, this.#unspent);
    const result = edit(fleet, now);
    const after = JSON.stringify(fleet);
    return { result, day: fleet.day, ...(after !== before && { text: after }) };
  }
}
