import { createHash } from "node:crypto";
import pLimit from "p-limit";
import type { TSchema } from "typebox";
import { salvageState, type Fault } from "../pipeline/damage.ts";
import { reduce, type Event, type Rules } from "../pipeline/events.ts";
import type { Reports } from "../pipeline/reports.ts";
import { isStageId, type StageId } from "../pipeline/stages.ts";
import { HOME, newState, State } from "../pipeline/state.ts";
import { Damage, maskProse, parseStored } from "../pipeline/stored.ts";
import { timestamp } from "../pipeline/tracker.ts";
import type { Redactor } from "../redact/redact.ts";
import { PushProtection } from "./push-protection.ts";
import type { Files, RefStore } from "./ref-store.ts";

export const bundleFile = (folder: string): string =>
  folder === HOME ? "checkpoint/work.bundle" : `checkpoint/repos/${encodeURIComponent(folder)}.bundle`;

/** Git LFS objects that their server has not taken. */
export const LFS_FOLDER = "checkpoint/lfs";
export const PATCH_FILE = "work.patch";

const STATE_FILE = "state.json";
const reportFile = (stage: string) => `reports/${stage}.json`;

/** Masks the secrets in a piece of prose. */
export type Mask = (text: string) => string;

export interface RecordRules extends Rules {
  reportSchemaOf(stage: StageId): TSchema;
}

/** An issue's record: what is in memory, and the writing of it. Secrets in prose are masked on the way out. */
export class IssueRecord {
  readonly reports: Reports = {};
  /** What was found damaged on loading. `state` and `reports` then hold what could be read. */
  readonly faults: Fault[] = [];
  /** The folders whose bundle is whole, but was made for another commit than the work's. It may hold that one too. */
  readonly doubtfulBundles: string[] = [];
  /** Replaced once, where the number turns out to be that of a pull request. */
  rules: RecordRules;
  readonly #store: RefStore;
  readonly #redactor: Redactor;
  readonly #mask: Mask = (text) => this.#redactor.redact(text);
  readonly #protection = new PushProtection();
  readonly #oneSave = pLimit(1);
  #state: State;
  #pending = new Map<string, () => Files[string]>();
  #savedState = "";
  /** The ref points at something other than a record, so there are no files to keep. */
  #isForeign = false;

  private constructor(store: RefStore, redactor: Redactor, rules: RecordRules, issue: number) {
    this.#store = store;
    this.#redactor = redactor;
    this.rules = rules;
    this.#state = newState(issue);
  }

  /** Throws only for a format that this version does not know. */
  static async load(store: RefStore, issue: number, redactor: Redactor, rules: RecordRules): Promise<IssueRecord> {
    const record = new IssueRecord(store, redactor, rules, issue);
    if (store.exists) {
      await record.#loadState(issue);
      await Promise.all([record.#loadReports(), record.#checkBundles()]);
    }
    record.#savedState = json(record.state);
    record.#exemptNames();
    return record;
  }

  /** Each event replaces this object, so read it again after an `await`. */
  get state(): State {
    return this.#state;
  }

  /** The only way to change the state. */
  apply(event: Event): void {
    this.#state = reduce(this.#state, event, timestamp(), this.rules);
  }

  async read(path: string): Promise<Buffer | undefined> {
    return (await this.#store.read([path]))[0];
  }

  /** Has the next save write this file. Its content is asked for then, so frequent updates cost nothing. */
  put(path: string, content: () => Files[string]): void {
    this.putMasked(path, (mask) => {
      const given = content();
      return typeof given === "string" ? mask(given) : given;
    });
  }

  /** As `put`, for a file that also holds identifiers. `content` masks the prose in it. */
  putMasked(path: string, content: (mask: Mask) => Files[string]): void {
    this.#pending.set(path, () => content(this.#mask));
  }

  /** Has the next save remove these files or folders. */
  remove(...paths: string[]): void {
    for (const path of paths) this.put(path, () => null);
  }

  putReport(stage: StageId, report: unknown): void {
    Object.assign(this.reports, { [stage]: report });
    this.putMasked(reportFile(stage), (mask) => json(maskProse(this.rules.reportSchemaOf(stage), report, mask)));
  }

  /** Writes whatever has changed, if anything has. */
  save(): Promise<void> {
    return this.#oneSave(async () => {
      const [state, pending] = [json(this.state), new Map(this.#pending)];
      if (state === this.#savedState && pending.size === 0) return;
      this.#exemptNames();
      const files: Files = { [STATE_FILE]: json(maskProse(State, JSON.parse(state), this.#mask)) };
      for (const [path, get] of pending) files[path] = get();
      await this.#protection.write(files, (masked) => this.#store.write(masked, { dropOthers: this.#isForeign }));
      this.#isForeign = false;
      this.#savedState = state;
      this.#pending = new Map([...this.#pending].filter(([path, get]) => pending.get(path) !== get));
    });
  }

  /** Keeps the record as it was found under another ref, and returns that one's name. */
  keepDamaged(): Promise<string> {
    return this.#store.keepDamaged();
  }

  async #loadState(issue: number): Promise<void> {
    const [stored, root] = await this.#store.read([STATE_FILE, ""]);
    this.#isForeign = root === undefined;
    try {
      this.#state = parseStored(State, stored?.toString(), `${this.#store.ref}:${STATE_FILE}`);
    } catch (error) {
      if (!(error instanceof Damage)) throw error;
      this.#state = salvageState(stored?.toString(), issue);
      this.faults.push({ loses: "state", problem: error.message });
    }
  }

  /** A stage that is done has a report. One that was only paid for may have, and matters only if it is whole. */
  async #loadReports(): Promise<void> {
    const { done, spend } = this.state;
    const stages = [...new Set<StageId>([...done, ...Object.keys(spend.stages).filter(isStageId)])];
    const stored = await this.#store.read(stages.map(reportFile));
    for (const [index, stage] of stages.entries()) {
      try {
        const report: unknown = parseStored(
          this.rules.reportSchemaOf(stage),
          stored[index]?.toString(),
          reportFile(stage),
        );
        Object.assign(this.reports, { [stage]: report });
      } catch (error) {
        if (!(error instanceof Damage)) throw error;
        if (done.includes(stage)) this.faults.push({ loses: "report", stage, problem: error.message });
      }
    }
  }

  async #checkBundles(): Promise<void> {
    const unpublished = Object.entries(this.state.repos).filter(
      ([, { head, base, pushed, published }]) => ![base, pushed, ...published].includes(head.sha),
    );
    const bundles = await this.#store.read(unpublished.map(([folder]) => bundleFile(folder)));
    for (const [index, [folder, { head }]] of unpublished.entries()) {
      const [file, bundle] = [bundleFile(folder), bundles[index]];
      if (!bundle || !isWholeBundle(bundle))
        this.faults.push({ loses: "commits", problem: `${file} is ${bundle ? "not a whole git bundle" : "missing"}.` });
      else if (!bundle.includes(`\n${head.sha} refs/heads/work\n`)) this.doubtfulBundles.push(folder);
    }
  }

  /** A name or link that a secret happens to be a part of must still work in a comment or a log. */
  #exemptNames(): void {
    for (const { branch, target, repo, pull } of Object.values(this.state.repos))
      this.#redactor.exempt(branch, target, repo, pull?.url);
  }
}

const json = (value: unknown) => `${JSON.stringify(value, undefined, 1)}\n`;

const BUNDLE_HEADER = /^# v\d git bundle\n(?:(?:@|-?[0-9a-f]{40,64}\b).*\n)+\n$/;

/** A bundle is a header and a pack, and a pack ends in its own checksum. */
function isWholeBundle(bundle: Buffer): boolean {
  const pack = bundle.subarray(bundle.indexOf("\n\n") + 2);
  const header = bundle.toString("latin1", 0, bundle.length - pack.length).replaceAll("\r", "");
  const [algorithm, size] = header.includes("@object-format=sha256") ? ["sha256", 32] : ["sha1", 20];
  const sum = createHash(algorithm).update(pack.subarray(0, -size)).digest();
  return BUNDLE_HEADER.test(header) && sum.equals(pack.subarray(-size));
}
