import { randomBytes } from "node:crypto";
import { closeSync, mkdirSync, openSync, rmSync, writeSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { Digester } from "./digest.ts";

const OUTPUT_CHARS = 10_000;
const TAIL_CHARS = 3000;
const LOG_MEGABYTES = 100;

/** What a command has printed: a digest for its end, the last lines until then, and a log for whatever those omit. */
export class Output {
  readonly #digester = new Digester(OUTPUT_CHARS);
  readonly #log: Log;
  #tail = "";
  #length = 0;
  #isLogNamed = false;

  constructor(home: string) {
    this.#log = new Log(join(home, "logs"));
  }

  get length(): number {
    return this.#length;
  }

  push(text: string): void {
    this.#digester.push(text);
    this.#log.append(text);
    this.#tail = (this.#tail + text).slice(-TAIL_CHARS);
    this.#length += text.length;
  }

  tail(): string {
    const text = stripVTControlCharacters(this.#tail).trimEnd();
    if (this.#length <= TAIL_CHARS) return text;
    return `${text.replace(/^(.*\n|[\udc00-\udfff])/, "")}\n${this.#nameLog()}`;
  }

  finish(): string {
    const text = this.#digester.finish().trimEnd();
    const note = this.#digester.isPartial ? `\n${this.#nameLog()}` : "";
    this.#log.close({ keep: this.#isLogNamed });
    return text + note;
  }

  #nameLog(): string {
    this.#isLogNamed = true;
    return `[${this.#log.isWhole ? "full log" : "start of the log"}: ${this.#log.path}]`;
  }
}

/** Written synchronously, which holds a flood of output back instead of queueing it in memory. */
class Log {
  readonly path: string;
  readonly #file: number;
  #room = LOG_MEGABYTES * 1_000_000;

  constructor(folder: string) {
    mkdirSync(folder, { recursive: true });
    this.path = join(folder, `${randomBytes(4).toString("hex")}.log`);
    this.#file = openSync(this.path, "wx");
  }

  get isWhole(): boolean {
    return this.#room > 0;
  }

  append(text: string): void {
    try {
      if (this.#room > 0) this.#room -= writeSync(this.#file, text);
    } catch {
      // On a full disk the digest is still worth having.
      this.#room = 0;
    }
  }

  close({ keep }: { keep: boolean }): void {
    closeSync(this.#file);
    if (!keep) rmSync(this.path, { force: true });
  }
}
