import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { branchStatesIn } from "../../local/branch-state.ts";
import { Mailbox, type Presence } from "../../local/mailbox.ts";
import { checkoutOf } from "../../local/other-repos.ts";
import { memberIn, type CrewOrder } from "../../pipeline/crew.ts";
import { worksOf } from "../../pipeline/repos.ts";
import { HOME } from "../../pipeline/state.ts";
import { outputOf, type Terminal } from "../locate.ts";
import type { RecordReader } from "./record-reader.ts";
import type { PullStates, StoredIssue, Opener, Source } from "./source.ts";

/** The runs of `castle run` in the user's own repository. */
export class LocalSource implements Source {
  readonly kind = "local";
  readonly name = "this repository";
  readonly pattern = "refs/castle/local/*";
  readonly pollMs = 2000;
  readonly records: RecordReader;
  readonly #terminal: Terminal;
  readonly #open: Opener;
  readonly #others = new Map<string, Promise<RecordReader | undefined>>();
  readonly #squashes = new Map<string, boolean>();

  private constructor(terminal: Terminal, open: Opener, records: RecordReader) {
    this.#terminal = terminal;
    this.#open = open;
    this.records = records;
  }

  /** Nothing, outside a git repository. */
  static async open(terminal: Terminal, open: Opener): Promise<LocalSource | undefined> {
    const records = await recordsAt(terminal, open);
    return records && new LocalSource(terminal, open, records);
  }

  recordsOf(folder: string): Promise<RecordReader | undefined> {
    const find = async () => {
      const root = await outputOf(this.#terminal, "git", "rev-parse", "--show-toplevel");
      const cwd = root && checkoutOf(root, folder);
      return cwd && existsSync(join(cwd, ".git")) ? recordsAt({ ...this.#terminal, cwd }, this.#open) : undefined;
    };
    const records = this.#others.get(folder) ?? find();
    this.#others.set(folder, records);
    return records;
  }

  idOf(ref: string): string {
    return basename(ref);
  }

  urlOf(): undefined {}

  live({ ref }: StoredIssue): Promise<Presence | undefined> {
    return this.#mailbox(ref).presence();
  }

  /** No event tells a local record of a merge, so the repositories are asked. */
  async pullStates(issues: StoredIssue[]): Promise<Map<string, PullStates>> {
    const results = issues.flatMap(({ ref, state }) =>
      worksOf(state).flatMap(([folder, { pushed = "", base, branch }]) =>
        /^[0-9a-f]+$/.test(pushed) ? { ref, folder, pushed, base, branch } : [],
      ),
    );
    const pullStates = new Map<string, PullStates>();
    for (const folder of new Set(results.map((result) => result.folder))) {
      const records = folder === HOME ? this.records : await this.recordsOf(folder);
      if (!records) continue;
      const own = results.filter((result) => result.folder === folder);
      const stateOf = await branchStatesIn(records.refs, own, this.#squashes);
      for (const result of own)
        pullStates.set(result.ref, { ...pullStates.get(result.ref), [folder]: stateOf(result) });
    }
    return pullStates;
  }

  async steer(record: StoredIssue, words: string): Promise<string> {
    if (record.state.status === "ready")
      return "Nothing was sent: the work is ready. `castle retry` with your words has it changed.";
    await this.#mailbox(record.ref).post({ kind: "retry", guidance: words });
    return (await this.live(record)) ? "Sent to the run." : "No run is under way. The next `castle run` takes it up.";
  }

  async stop(record: StoredIssue): Promise<string> {
    if (!(await this.live(record))) return "No run is under way.";
    await this.#mailbox(record.ref).post({ kind: "stop" });
    return "The run is asked to stop. It keeps its work.";
  }

  async order(record: StoredIssue, order: CrewOrder): Promise<string> {
    const atWork = (await this.live(record))?.crew?.map(memberIn);
    if (!atWork?.includes(order.member)) return `Nothing was sent: ${order.member} has ended.`;
    await this.#mailbox(record.ref).post(order);
    return `Sent to ${order.member}.`;
  }

  #mailbox(ref: string): Mailbox {
    return new Mailbox(this.records.home, ref);
  }
}

async function recordsAt(terminal: Terminal, open: Opener): Promise<RecordReader | undefined> {
  const paths = await outputOf(terminal, "git", "rev-parse", "--path-format=absolute", "--git-dir", "--git-common-dir");
  const [gitDir, commonDir] = paths?.split("\n") ?? [];
  return gitDir && commonDir ? open({ gitDir, commonDir }) : undefined;
}
