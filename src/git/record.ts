import pLimit from "p-limit";
import type { Reports } from "../pipeline/reports.ts";
import { HOME, newState, State } from "../pipeline/state.ts";
import { parseStored } from "../pipeline/stored.ts";
import type { Redactor } from "../redact/redact.ts";
import type { Files, Shelf, Write } from "./shelf.ts";

export const bundleFile = (folder: string): string =>
  folder === HOME ? "checkpoint/work.bundle" : `checkpoint/repos/${encodeURIComponent(folder)}.bundle`;

/** Git LFS objects that their server has not taken. */
export const LFS_FOLDER = "checkpoint/lfs";
export const PATCH_FILE = "work.patch";

const reportFile = (stage: string) => `reports/${stage}.json`;

/** An issue's record: what is in memory, and the writing of it. All text is redacted on its way out. */
export class IssueRecord {
  state: State;
  readonly reports: Reports = {};
  readonly #shelf: Shelf;
  readonly #redactor: Redactor;
  readonly #oneSave = pLimit(1);
  #pending = new Map<string, () => Files[string]>();
  #savedState: string;

  private constructor(shelf: Shelf, redactor: Redactor, state: State) {
    this.#shelf = shelf;
    this.#redactor = redactor;
    this.state = state;
    this.#savedState = json(state);
  }

  static async load(shelf: Shelf, issue: number, redactor: Redactor): Promise<IssueRecord> {
    const [state] = await shelf.read(["state.json"]);
    const record = new IssueRecord(
      shelf,
      redactor,
      state ? parseStored(State, state.toString(), `${shelf.ref}:state.json`) : newState(issue),
    );
    // A stage with a report has been paid for.
    const stages = Object.keys(record.state.spend.stages);
    const reports = await shelf.read(stages.map(reportFile));
    for (const [index, stage] of stages.entries()) {
      const report = reports[index];
      if (report) Object.assign(record.reports, { [stage]: JSON.parse(report.toString()) as unknown });
    }
    return record;
  }

  async read(path: string): Promise<Buffer | undefined> {
    return (await this.#shelf.read([path]))[0];
  }

  /** Has the next save write this file. Its content is asked for then, so frequent updates cost nothing. */
  put(path: string, content: () => Files[string]): void {
    this.#pending.set(path, content);
  }

  putReport<S extends keyof Reports>(stage: S, report: Reports[S]): void {
    this.reports[stage] = report;
    this.put(reportFile(stage), () => json(report));
  }

  /** Writes whatever has changed, if anything has, and `rider` in the same push. */
  save(rider?: Write): Promise<void> {
    return this.#oneSave(async () => {
      const [state, pending] = [json(this.state), new Map(this.#pending)];
      if (state === this.#savedState && pending.size === 0 && !rider) return;
      const files: Files = { "state.json": this.#redactor.redact(state) };
      for (const [path, get] of pending) {
        const content = get();
        files[path] = typeof content === "string" ? this.#redactor.redact(content) : content;
      }
      await this.#shelf.write(files, rider);
      this.#savedState = state;
      this.#pending = new Map([...this.#pending].filter(([path, get]) => pending.get(path) !== get));
    });
  }
}

const json = (value: unknown) => `${JSON.stringify(value, undefined, 1)}\n`;
