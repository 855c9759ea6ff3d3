import { randomBytes, randomUUID } from "node:crypto";
import { closeSync, openSync, statfsSync, unlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isDiskFull } from "../git/git.ts";

/** Enough for the last checkpoint of ordinary work. */
const RESERVE_BYTES = 2 * 1024 * 1024;
/** With less than this left, edits and commands start to fail. */
const LEAST = { bytes: 512 * 1024, files: 16 };

class DiskFull extends Error {
  constructor(folder: string) {
    super(`The disk is full: there is no space left on the device of ${folder}. Free some space first.`);
  }
}

function isFull(folder: string): boolean {
  try {
    const { bsize, blocks, bfree, bavail, files, ffree } = statfsSync(folder);
    const free = bsize * (process.getuid?.() === 0 ? bfree : bavail);
    // A file system that does not count blocks or files reports none in all.
    return (blocks > 0 && free < LEAST.bytes) || (files > 0 && ffree < LEAST.files);
  } catch {
    // One that cannot be asked still says so when a write fails.
    return false;
  }
}

/** Space that is held on the disks of a job, and given up so that its work can still be saved when one is full. */
export class DiskReserve {
  readonly #folders: string[];
  readonly #held: number[] = [];

  constructor(folders: string[]) {
    this.#folders = folders;
  }

  hold(): void {
    for (const folder of this.#folders) {
      try {
        const path = join(folder, `castle-reserve-${randomUUID()}`);
        const file = openSync(path, "wx");
        this.#held.push(file);
        // Without a name, the file goes with the process however that ends.
        unlinkSync(path);
        writeFileSync(file, randomBytes(RESERVE_BYTES));
      } catch (error) {
        throw isDiskFull(error) ? new DiskFull(folder) : error;
      }
    }
  }

  /** Says which disk is full, if one is. */
  check(): DiskFull | undefined {
    const folder = this.#folders.find(isFull);
    return folder === undefined ? undefined : new DiskFull(folder);
  }

  release(): void {
    for (const file of this.#held.splice(0)) closeSync(file);
  }
}
