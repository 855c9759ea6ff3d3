import pLimit from "p-limit";
import pRetry from "p-retry";
import { current, FLEET_FILE, parseFleet, refund, type Fleet } from "../pipeline/fleet.ts";
import { timestamp } from "../pipeline/tracker.ts";
import { LeaseLost, type Shelf } from "./shelf.ts";

/** More than can land between a push and the next look at the fleet. */
const REMEMBERED_WRITES = 100;

/** The repository's fleet, which the jobs of all its issues change by compare-and-swap. */
export class FleetStore {
  readonly #shelf: Shelf;
  readonly #warn: (message: string) => void;
  /** The lease guards against other jobs, but not against a draft that predates this job's own last write. */
  readonly #inTurn = pLimit(1);
  #day = "";
  #unspent = 0;
  /** The write of a change that failed, which may have landed all the same, and what it added to the day's total. */
  #doubtful: { id: string; day: string; usd: number } | undefined;

  /** `shelf` holds the fleet as the job found it. */
  constructor(shelf: Shelf, warn: (message: string) => void) {
    this.#shelf = shelf;
    this.#warn = warn;
  }

  /** Notes money to hand back with the next change, so that a job's end costs one write. */
  giveBack(usd: number): void {
    this.#unspent += usd;
  }

  /** How many issues were at work when this job last saw the fleet. */
  async working(): Promise<number> {
    const [stored] = await this.#shelf.read([FLEET_FILE]);
    return Object.keys(current(parseFleet(stored?.toString()).fleet, timestamp()).active).length;
  }

  async flush(): Promise<void> {
    if (this.#unspent !== 0 || this.#doubtful) await this.change(() => undefined);
  }

  /** `edit` changes the fleet in place. It is called again whenever another job got there first, but counts once. */
  change<T>(edit: (fleet: Fleet, now: string) => T): Promise<T> {
    return this.#inTurn(() => this.#change(edit));
  }

  async #change<T>(edit: (fleet: Fleet, now: string) => T): Promise<T> {
    const id = crypto.randomUUID().slice(-12);
    let sent: Draft<T> | undefined;
    const attempt = async (number: number): Promise<Draft<T>> => {
      // The fleet is mostly as this job last saw it. A write's lease proves that; without a write, it is read again.
      let draft = number === 1 && !this.#doubtful ? this.#draft(await this.#read(), edit, id) : undefined;
      if (!draft?.text) {
        await this.#shelf.refresh();
        const fleet = await this.#read();
        // A push whose answer was lost looks refused once another job has written on top of it.
        if (sent && fleet.writes?.includes(id)) return sent;
        this.#settleDoubt(fleet);
        draft = this.#draft(fleet, edit, id);
      }
      if (draft.text === undefined) return draft;
      sent = draft;
      await this.#shelf.write({ [FLEET_FILE]: draft.text }, { dropOthers: true });
      return draft;
    };
    const done = await pRetry(attempt, {
      retries: 40,
      minTimeout: 100,
      maxTimeout: 5000,
      factor: 1.5,
      randomize: true,
      shouldRetry: ({ error }) => error instanceof LeaseLost,
    }).catch((error: unknown) => {
      if (sent) this.#doubtful = { id, day: sent.day, usd: sent.added };
      throw error;
    });
    this.#day = done.day;
    this.#unspent -= done.returned;
    return done.result;
  }

  /** No one was told of money that such a write took, and money that it handed back must not go back again. */
  #settleDoubt({ writes }: Fleet): void {
    const doubtful = this.#doubtful;
    this.#doubtful = undefined;
    if (!doubtful || !writes?.includes(doubtful.id)) return;
    this.#unspent = (doubtful.day === this.#day ? this.#unspent : 0) + doubtful.usd;
    this.#day = doubtful.day;
  }

  async #read(): Promise<Fleet> {
    const [stored] = await this.#shelf.read([FLEET_FILE]);
    const { fleet, damage } = parseFleet(stored?.toString() ?? (this.#shelf.exists ? "" : undefined));
    if (damage) {
      const kept = await this.#shelf.keepDamaged();
      this.#warn(
        `${this.#shelf.ref} is damaged: ${damage} Castle goes on with what it can read, and keeps it as ${kept}.`,
      );
    }
    return fleet;
  }

  #draft<T>(stored: Fleet, edit: (fleet: Fleet, now: string) => T, id: string): Draft<T> {
    const now = timestamp();
    const fleet = current(stored, now);
    const [before, usd, returned] = [JSON.stringify(fleet), fleet.usd, this.#unspent];
    if (fleet.day === this.#day) refund(fleet, returned);
    const draft = { result: edit(fleet, now), day: fleet.day, returned, added: fleet.usd - usd };
    if (JSON.stringify(fleet) === before) return draft;
    const writes = [...(stored.writes ?? []), id].slice(-REMEMBERED_WRITES);
    return { ...draft, text: JSON.stringify({ ...fleet, writes }) };
  }
}

interface Draft<T> {
  result: T;
  day: string;
  /** The unspent money that it hands back, and what it adds to the day's total in all. */
  returned: number;
  added: number;
  /** Missing if the fleet does not change. */
  text?: string;
}
