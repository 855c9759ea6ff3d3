import pLimit from "p-limit";
import { current, QUOTA_FILE, parseQuota, refund, type RepoQuota } from "../pipeline/quota.ts";
import { timestamp } from "../pipeline/tracker.ts";
import { whileLeaseIsLost, type RefStore } from "./ref-store.ts";

/** How many write ids the quota keeps: more than other jobs can write between this job's push and its next read. */
const REMEMBERED_WRITES = 100;

/** The repository's quota, which the jobs of all its issues change by compare-and-swap. */
export class QuotaStore {
  readonly #store: RefStore;
  readonly #warn: (message: string) => void;
  /** The lease guards against other jobs, but not against a draft that predates this job's own last write. */
  readonly #inTurn = pLimit(1);
  #day = "";
  #unspent = 0;
  /** The write of a change that failed, which may have landed all the same, and what it added to the day's total. */
  #doubtful: { id: string; day: string; usd: number } | undefined;

  /** `store` holds the quota as the job found it. */
  constructor(store: RefStore, warn: (message: string) => void) {
    this.#store = store;
    this.#warn = warn;
  }

  /** Notes money to hand back with the next change, so that a job's end costs one write. */
  giveBack(usd: number): void {
    this.#unspent += usd;
  }

  /** How many issues were at work when this job last saw the quota. */
  async working(): Promise<number> {
    const [stored] = await this.#store.read([QUOTA_FILE]);
    return Object.keys(current(parseQuota(stored?.toString()).quota, timestamp()).active).length;
  }

  async flush(): Promise<void> {
    if (this.#unspent !== 0 || this.#doubtful) await this.change(() => undefined);
  }

  /** `edit` changes the quota in place. It is called again whenever another job got there first, but counts once. */
  change<T>(edit: (quota: RepoQuota, now: string) => T): Promise<T> {
    return this.#inTurn(() => this.#change(edit));
  }

  async #change<T>(edit: (quota: RepoQuota, now: string) => T): Promise<T> {
    const id = crypto.randomUUID().slice(-12);
    let sent: Draft<T> | undefined;
    const attempt = async (number: number): Promise<Draft<T>> => {
      // The quota is mostly as this job last saw it. A write's lease proves that; without a write, it is read again.
      let draft = number === 1 && !this.#doubtful ? this.#draft(await this.#read(), edit, id) : undefined;
      if (!draft?.text) {
        await this.#store.refresh();
        const quota = await this.#read();
        // A push whose answer was lost looks refused once another job has written on top of it.
        if (sent && quota.writes?.includes(id)) return sent;
        this.#settleDoubt(quota);
        draft = this.#draft(quota, edit, id);
      }
      if (draft.text === undefined) return draft;
      sent = draft;
      await this.#store.write({ [QUOTA_FILE]: draft.text }, { dropOthers: true });
      return draft;
    };
    const done = await whileLeaseIsLost(attempt).catch((error: unknown) => {
      if (sent) this.#doubtful = { id, day: sent.day, usd: sent.added };
      throw error;
    });
    this.#day = done.day;
    this.#unspent -= done.returned;
    return done.result;
  }

  /** If a write that seemed to fail did land, the money that it took is unspent, and what it handed back is back already. */
  #settleDoubt({ writes }: RepoQuota): void {
    const doubtful = this.#doubtful;
    this.#doubtful = undefined;
    if (!doubtful || !writes?.includes(doubtful.id)) return;
    this.#unspent = (doubtful.day === this.#day ? this.#unspent : 0) + doubtful.usd;
    this.#day = doubtful.day;
  }

  async #read(): Promise<RepoQuota> {
    const [stored] = await this.#store.read([QUOTA_FILE]);
    const { quota, damage } = parseQuota(stored?.toString() ?? (this.#store.exists ? "" : undefined));
    if (damage) {
      const kept = await this.#store.keepDamaged();
      this.#warn(
        `${this.#store.ref} is damaged: ${damage} Castle goes on with what it can read, and keeps it as ${kept}.`,
      );
    }
    return quota;
  }

  #draft<T>(stored: RepoQuota, edit: (quota: RepoQuota, now: string) => T, id: string): Draft<T> {
    const now = timestamp();
    const quota = current(stored, now);
    const [before, usd, returned] = [JSON.stringify(quota), quota.usd, this.#unspent];
    if (quota.day === this.#day) refund(quota, returned);
    const draft = { result: edit(quota, now), day: quota.day, returned, added: quota.usd - usd };
    if (JSON.stringify(quota) === before) return draft;
    const writes = [...(stored.writes ?? []), id].slice(-REMEMBERED_WRITES);
    return { ...draft, text: JSON.stringify({ ...quota, writes }) };
  }
}

interface Draft<T> {
  result: T;
  day: string;
  /** The unspent money that it hands back, and what it adds to the day's total in all. */
  returned: number;
  added: number;
  /** Missing if the quota does not change. */
  text?: string;
}
