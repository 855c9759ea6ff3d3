import { closeSync, lstatSync, mkdirSync, openSync, readdirSync, rmSync, writeSync } from "node:fs";
import { dirname, join } from "node:path";

/**
 * A log file that keeps the start and the end of any amount of output. It is written synchronously, which slows down a
 * noisy command instead of queueing its output in memory. What follows the start reaches the file when it is closed.
 */
export class CappedLog {
  readonly path: string;
  readonly #file: number;
  /** A ring, in which the newest bytes replace the oldest. */
  #end: Buffer | undefined;
  readonly #endBytes: number;
  #room: number;
  #bytesAfterStart = 0;
  #hasFailed = false;

  constructor(path: string, bytes: { start: number; end: number }) {
    mkdirSync(dirname(path), { recursive: true });
    rmSync(path, { force: true, recursive: true });
    this.path = path;
    this.#file = openSync(path, "wx");
    this.#room = bytes.start;
    this.#endBytes = bytes.end;
  }

  get isWhole(): boolean {
    return !this.#hasFailed && this.#bytesAfterStart <= this.#endBytes;
  }

  push(text: string): void {
    const bytes = Buffer.from(text);
    let done = Math.min(this.#room, bytes.length);
    this.#room -= done;
    if (done > 0) this.#write(bytes.subarray(0, done));
    while (done < bytes.length) {
      const copied = bytes.copy((this.#end ??= Buffer.alloc(this.#endBytes)), this.#oldest, done);
      done += copied;
      this.#bytesAfterStart += copied;
    }
  }

  close(): void {
    const leftOut = this.#bytesAfterStart - this.#endBytes;
    if (leftOut > 0) this.#write(Buffer.from(`\n[${leftOut} bytes of output left out]\n`));
    if (this.#end && leftOut >= 0) this.#write(this.#end.subarray(this.#oldest));
    if (this.#end) this.#write(this.#end.subarray(0, this.#oldest));
    closeSync(this.#file);
  }

  get #oldest(): number {
    return this.#bytesAfterStart % this.#endBytes;
  }

  #write(bytes: Buffer): void {
    try {
      writeSync(this.#file, bytes);
    } catch {
      // On a full disk the command's result is still worth having.
      this.#hasFailed = true;
    }
  }
}

/** Deletes the oldest files of a folder until the rest fit. */
export function pruneLogs(folder: string, mostBytes: number): void {
  mkdirSync(folder, { recursive: true });
  const logs = readdirSync(folder).flatMap((name) => {
    const stats = lstatSync(join(folder, name), { throwIfNoEntry: false });
    return stats?.isFile() ? { name, stats } : [];
  });
  let room = mostBytes;
  for (const { name, stats } of logs.toSorted((a, b) => b.stats.mtimeMs - a.stats.mtimeMs)) {
    if ((room -= stats.size) < 0) rmSync(join(folder, name), { force: true });
  }
}
