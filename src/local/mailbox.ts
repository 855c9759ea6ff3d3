import { randomUUID } from "node:crypto";
import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import type { Command } from "../pipeline/commands.ts";
import { timestamp, type Request } from "../pipeline/tracker.ts";
import { digestOf } from "./issue-file.ts";
import { tryLock } from "./lock.ts";

/** What a run that is alive reports about itself. Times are epoch milliseconds. */
export interface Presence {
  activity: string;
  /** Its children and background jobs, a line each. */
  crew?: string[];
  /** When the current stage began. */
  since: number;
  heardAt: number;
  /** The spend so far, which the record learns only at its next checkpoint. */
  usd?: number;
  tokens?: number;
}

const answerFile = (request: string) => `${request.replace(/\W/g, "-")}.answer`;

const HEARTBEAT_MS = 2000;
const SILENCE_MS = 30_000;

/** Files through which other terminals send requests to a local run, and read what it is doing. */
export class Mailbox {
  readonly #folder: string;
  readonly #prefix: string;
  readonly #lockFile: string;
  readonly #opened = Date.now();
  readonly #seen = new Set<string>();

  /** It lies in the git directory, which no sandboxed command can write to. */
  constructor(gitDir: string, recordRef: string) {
    this.#folder = join(gitDir, "castle");
    this.#prefix = `${basename(recordRef)}.`;
    this.#lockFile = join(this.#folder, `${digestOf(recordRef)}.lock`);
  }

  /** Returns the request's id. */
  async post(command: Extract<Command, { kind: "retry" | "stop" | "crew" | "ask" }>): Promise<string> {
    const path = this.#path(`${Date.now()}.${randomUUID()}`);
    const request: Request = { id: `run:${randomUUID()}`, at: timestamp(), by: "you", command };
    await mkdir(this.#folder, { recursive: true });
    await writeFile(path, JSON.stringify(request));
    await rename(path, `${path}.request`);
    return request.id;
  }

  /** Leaves the answer to a question for the terminal that asked it. */
  async answer(request: string, text: string): Promise<void> {
    await writeFile(this.#path(answerFile(request)), JSON.stringify(text));
  }

  async takeAnswer(request: string): Promise<string | undefined> {
    const text = await this.#read<string>(answerFile(request));
    if (text !== undefined) await rm(this.#path(answerFile(request)), { force: true });
    return text;
  }

  async hasNewRequests(): Promise<boolean> {
    return (await this.#requestFiles()).some((name) => !this.#seen.has(name));
  }

  /** The requests that wait. A stop, or an order to a child, from before `since` was meant for a run that is over. */
  async requests(consumed: readonly string[], since = this.#opened): Promise<Request[]> {
    const waiting: Request[] = [];
    for (const name of await this.#requestFiles()) {
      this.#seen.add(name);
      const request = await this.#read<Request>(name);
      const isStale = ["stop", "crew"].includes(request?.command.kind ?? "") && parseInt(name) < since;
      if (request && !isStale && !consumed.includes(request.id)) waiting.push(request);
      else await rm(this.#path(name), { force: true });
    }
    return waiting;
  }

  /** Shows the run as alive, with whatever `live` then holds, until the returned function is called. */
  reportPresence(live: Omit<Presence, "heardAt">): () => Promise<void> {
    const path = this.#path("presence");
    const heartbeat = () => {
      try {
        mkdirSync(this.#folder, { recursive: true });
        writeFileSync(`${path}.new`, JSON.stringify({ ...live, heardAt: Date.now() }));
        renameSync(`${path}.new`, path);
      } catch {
        // A full disk is no reason to end paid work.
      }
    };
    const timer = setInterval(heartbeat, HEARTBEAT_MS).unref();
    heartbeat();
    return async () => {
      clearInterval(timer);
      await Promise.allSettled([rm(path), this.requests([], Infinity)]);
    };
  }

  /** One run an issue: a second would take the record from the first, and pay for the same work again. */
  lock(): (() => void) | undefined {
    return tryLock(this.#lockFile);
  }

  /** Nothing, unless a run is alive. */
  async presence(): Promise<Presence | undefined> {
    const presence = await this.#read<Presence>("presence");
    return presence && Date.now() - presence.heardAt < SILENCE_MS ? presence : undefined;
  }

  async #requestFiles(): Promise<string[]> {
    const names = await readdir(this.#folder).catch(() => []);
    return names
      .filter((name) => name.startsWith(this.#prefix) && name.endsWith(".request"))
      .map((name) => name.slice(this.#prefix.length))
      .toSorted();
  }

  #read<T>(name: string): Promise<T | undefined> {
    return readFile(this.#path(name), "utf8")
      .then((text) => JSON.parse(text) as T)
      .catch(() => undefined);
  }

  #path(name: string): string {
    return join(this.#folder, this.#prefix + name);
  }
}
