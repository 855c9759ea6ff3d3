import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import { UsageError } from "../../local/usage-error.ts";
import { remoteOf, type Terminal } from "../locate.ts";
import { repositoriesOf } from "./organization.ts";
import { hostedSource, hostedSources, localSource } from "./sources.ts";
import { inOrder, Scanner, type ScanResult, type IssueStatus } from "./scanner.ts";

export interface Scope {
  repo?: string;
  org?: string;
  local?: boolean;
}

const MOST_DOUBLINGS = 4;
const SCANS_AT_ONCE = 8;

/** The issues of every source, each as of its last successful scan. */
export class Overview {
  readonly scanners: Scanner[];
  readonly name: string;
  /** Why some of GitHub's issues are left out. */
  readonly #skipped: string[];
  readonly #inTurn = pLimit(SCANS_AT_ONCE);
  readonly #results = new Map<Scanner, ScanResult>();
  readonly #faults = new Map<Scanner, string>();

  private constructor(scanners: Scanner[], skipped: string[] = [], name = scanners[0]?.source.name ?? "") {
    this.scanners = scanners;
    this.#skipped = skipped;
    this.name = name;
  }

  static async open(terminal: Terminal, { repo, org, local }: Scope): Promise<Overview> {
    if (org !== undefined) {
      const { owner, connections, problems } = await repositoriesOf(terminal, org);
      if (connections.length === 0)
        throw new UsageError(
          [`Your token sees no repository of ${owner} that has Castle's workflow.`, ...problems].join("\n"),
        );
      const scanners = (await hostedSources(terminal, connections)).map((source) => new Scanner(source));
      return new Overview(scanners, problems, owner);
    }
    const own = repo === undefined ? await localSource(terminal) : undefined;
    if (!own && local) throw new UsageError(`${terminal.cwd} is in no git repository, so it has no local runs.`);
    if (!own) return new Overview([new Scanner(await hostedSource(terminal, repo))]);
    if (local || !(await remoteOf(terminal))) return new Overview([new Scanner(own)]);
    try {
      return new Overview([new Scanner(await hostedSource(terminal)), new Scanner(own)]);
    } catch (error) {
      // Someone who only runs Castle locally needs no token.
      if (!(error instanceof UsageError) || (await own.records.list(own.pattern)).length === 0) throw error;
      return new Overview([new Scanner(own)], [`Only local runs are shown. ${error.message}`]);
    }
  }

  /** Scans one source again. Returns whether that succeeded. */
  async refresh(scanner: Scanner): Promise<boolean> {
    try {
      this.#results.set(scanner, await this.#inTurn(() => scanner.scan()));
      this.#faults.delete(scanner);
    } catch (error) {
      this.#faults.set(scanner, (error as Error).message);
    }
    return !this.#faults.has(scanner);
  }

  get issues(): IssueStatus[] {
    return inOrder([...this.#results.values()].flatMap(({ issues }) => issues));
  }

  /** The sources that could not be read. */
  get faults(): string[] {
    return [...this.#faults.values()];
  }

  /** Why issues may be missing from the overview. */
  get problems(): string[] {
    const unreadable = [...this.#results.values()].flatMap((results) => results.unreadable);
    return [...this.faults, ...this.#skipped, ...unreadable];
  }

  /** Scans each source at its own interval, which doubles after a failure. It never returns. */
  async follow(onScan: () => void | Promise<void>): Promise<void> {
    const follow = async (scanner: Scanner) => {
      for (let failures = 0; ; failures = (await this.refresh(scanner)) ? 0 : Math.min(failures + 1, MOST_DOUBLINGS)) {
        await onScan();
        await sleep(scanner.source.pollMs * 2 ** failures);
      }
    };
    await Promise.all(this.scanners.map(follow));
  }
}
