import pLimit from "p-limit";
import {
  edited,
  MEMORY_FILE,
  NO_MEMORY,
  parseMemory,
  type Edit,
  type Lesson,
  type Outcomes,
} from "../pipeline/memory/lessons.ts";
import { RecordError } from "../pipeline/stored.ts";
import type { CitedCode } from "./cited-code.ts";
import { whileLeaseIsLost, type RefStore } from "./ref-store.ts";

const REMEMBERED_CHANGES = 200;
const CHECKS_AT_ONCE = 20;

/** A lesson as it is stored, and as the code is now. */
interface Checked {
  lesson: Lesson;
  now: Lesson | undefined;
}

/** A repository's lessons, which the jobs of all its issues change by compare-and-swap. */
export class MemoryStore {
  readonly #store: RefStore;
  readonly #code: CitedCode;
  readonly #warn: (message: string) => void;
  #found: Promise<Checked[]> | undefined;
  #written: readonly Lesson[] | undefined;

  /** `store` and `code` hold the memory and the default branch as one fetch found them. */
  constructor(store: RefStore, code: CitedCode, warn: (message: string) => void) {
    this.#store = store;
    this.#code = code;
    this.#warn = warn;
  }

  /** Those whose code is still there, the oldest first. */
  async lessons(): Promise<readonly Lesson[]> {
    return this.#written ?? (await this.#check()).flatMap(({ now }) => now ?? []);
  }

  /** Those whose code is gone. The next change takes them out of the ref. */
  async gone(): Promise<Lesson[]> {
    return (await this.#check()).flatMap(({ lesson, now }) => (now ? [] : lesson));
  }

  /** Makes the change with this id, unless it has been made. Throws `RecordError` for a later version's memory. */
  async change(id: string, edit: Edit): Promise<Outcomes> {
    await this.#check();
    return whileLeaseIsLost(async () => {
      await this.#store.refresh();
      const { memory, damage } = await this.#read();
      const made = memory.changes.find((change) => change.id === id);
      if (made) return made.outcomes;
      const { current, dropped } = await this.#withCodeFollowed(memory.lessons);
      const { lessons, outcomes: own } = edited(current, edit);
      const outcomes = { ...dropped, ...own };
      if (Object.keys(outcomes).length === 0) return outcomes;
      if (damage) this.#warn(`The damaged memory is kept as ${await this.#store.keepDamaged()}.`);
      const changes = [...memory.changes, { id, outcomes }].slice(-REMEMBERED_CHANGES);
      const text = JSON.stringify({ ...memory, lessons, changes }, null, 1);
      await this.#store.write({ [MEMORY_FILE]: text }, { dropOthers: true });
      this.#written = lessons;
      return outcomes;
    });
  }

  /** What another job has written since this one started may cite code that is newer than this job's, so it stays as it is. */
  async #withCodeFollowed(latest: readonly Lesson[]): Promise<{ current: Lesson[]; dropped: Outcomes }> {
    const found = await this.#check();
    const dropped: Record<string, "gone"> = {};
    const current = latest.flatMap((each) => {
      const checked = found.find(({ lesson }) => lesson.id === each.id && lesson.commit === each.commit);
      if (checked && !checked.now) dropped[each.id] = "gone";
      return checked ? (checked.now ?? []) : each;
    });
    return { current, dropped };
  }

  #check(): Promise<Checked[]> {
    return (this.#found ??= this.#readAndFollow());
  }

  /** Neither a memory that cannot be read nor a lesson that cannot be checked holds up the work. */
  async #readAndFollow(): Promise<Checked[]> {
    const { memory, damage } = await this.#read().catch((error: unknown) => {
      if (!(error instanceof RecordError)) throw error;
      this.#warn(error.message);
      return { memory: NO_MEMORY, damage: undefined };
    });
    if (damage)
      this.#warn(`${this.#store.ref} is damaged: ${damage} Castle goes on with the lessons that it can read.`);
    return pLimit(CHECKS_AT_ONCE).map(memory.lessons, async (lesson) => {
      const now = await this.#code.follow(lesson).catch((error: Error) => {
        this.#warn(`The code of lesson ${lesson.id} could not be looked for, so the lesson stays: ${error.message}`);
        return lesson;
      });
      return { lesson, now };
    });
  }

  async #read(): Promise<ReturnType<typeof parseMemory>> {
    if (!this.#store.exists) return { memory: NO_MEMORY };
    return parseMemory((await this.#store.read([MEMORY_FILE]))[0]?.toString());
  }
}
