import pRetry from "p-retry";
import { current, EMPTY_FLEET, FLEET_FILE, refund, type Fleet } from "../pipeline/fleet.ts";
import { parseStored } from "../pipeline/state.ts";
import { timestamp } from "../pipeline/tracker.ts";
import { LeaseLost, type Shelf } from "./shelf.ts";

/** The repository's fleet, which the jobs of all its issues change by compare-and-swap. */
export class FleetStore {
  readonly #shelf: Shelf;
  #day = "";
  #unspent = 0;

  constructor(shelf: Shelf) {
    this.#shelf = shelf;
  }

  /** Notes money to hand back with the next change, so that a job's end costs one write. */
  giveBack(usd: number): void {
    this.#unspent += usd;
  }

  async flush(): Promise<void> {
    if (this.#unspent !== 0) await this.change(() => undefined);
  }

  /** `edit` changes the fleet in place. It is called again whenever another job got there first. */
  change<T>(edit: (fleet: Fleet, now: string) => T): Promise<T> {
    const attempt = async () => {
      await this.#shelf.refresh();
      const [stored] = await this.#shelf.read([FLEET_FILE]);
      const now = timestamp();
      const fleet = current(stored ? parseStored<Fleet>(stored.toString(), this.#shelf.ref) : EMPTY_FLEET, now);
      const before = JSON.stringify(fleet);
      if (fleet.day === this.#day) refund(fleet, this.#unspent);
      const result = edit(fleet, now);
      const after = JSON.stringify(fleet);
      if (after !== before) await this.#shelf.write({ [FLEET_FILE]: after });
      this.#day = fleet.day;
      this.#unspent = 0;
      return result;
    };
    return pRetry(attempt, {
      retries: 40,
      minTimeout: 100,
      maxTimeout: 5000,
      factor: 1.5,
      randomize: true,
      shouldRetry: ({ error }) => error instanceof LeaseLost,
    });
  }
}
