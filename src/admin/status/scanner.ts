import pLimit from "p-limit";
import { GitError } from "../../git/git.ts";
import type { Presence } from "../../local/mailbox.ts";
import { State } from "../../pipeline/state.ts";
import { Damage, parseStored, RecordError } from "../../pipeline/stored.ts";
import type { Version } from "./record-reader.ts";
import { rowOf, type Row } from "./row.ts";
import type { StoredIssue, Source } from "./source.ts";

/** An issue as it was last seen. */
export interface IssueStatus extends StoredIssue, Version {
  source: Source;
  row: Row;
  live?: Presence;
}

export interface ScanResult {
  issues: IssueStatus[];
  /** Each says which record cannot be read, and why. */
  unreadable: string[];
}

const LOOKUPS_AT_ONCE = 4;

const SET_ASIDE = {
  github: 'Comment "/castle retry" on the issue: Castle keeps the damaged record aside, and offers to start afresh.',
  local: '"castle run" on its issue file keeps the damaged record aside, and offers to start afresh.',
};

/** Lists a source's issues. A later scan reads only the records that have changed. */
export class Scanner {
  readonly source: Source;
  #texts = new Map<string, string | undefined>();

  constructor(source: Source) {
    this.source = source;
  }

  async scan(pattern = this.source.pattern): Promise<ScanResult> {
    const { source } = this;
    const unreadable: string[] = [];
    const versions = await this.#read(pattern).catch((error: unknown) => {
      throw explained(error, source);
    });
    const stored = versions.flatMap((version) => {
      try {
        return { ...version, state: parseStored(State, this.#texts.get(version.tree), `${version.ref}:state.json`) };
      } catch (error) {
        if (!(error instanceof RecordError)) throw error;
        unreadable.push(error instanceof Damage ? `${error.message} ${SET_ASIDE[source.kind]}` : error.message);
        return [];
      }
    });
    const running = stored.filter(({ state }) => state.status === "running" || state.asks.length > 0);
    const [pullStates, lives] = await Promise.all([
      source.pullStates(stored),
      pLimit(LOOKUPS_AT_ONCE).map(running, (record) => source.live(record)),
    ]);
    const issues = stored.map((record) => {
      const context = { live: lives[running.indexOf(record)], pullStates: pullStates.get(record.ref), now: Date.now() };
      return {
        ...record,
        source,
        live: context.live,
        row: rowOf(record, { ...context, source, savedAt: record.savedAt }),
      };
    });
    return { issues, unreadable };
  }

  async #read(pattern: string): Promise<Version[]> {
    const versions = await this.source.records.list(pattern);
    const trees = [...new Set(versions.map(({ tree }) => tree).filter(Boolean))];
    const known = this.#texts;
    const fresh = await this.source.records.fileIn(
      trees.filter((tree) => !known.has(tree)),
      "state.json",
    );
    this.#texts = new Map(trees.map((tree) => [tree, known.get(tree) ?? fresh.get(tree)]));
    return versions;
  }
}

export function explained(error: unknown, { name }: Pick<Source, "name">): unknown {
  if (!(error instanceof GitError)) return error;
  const isRefused = /Authentication failed|could not read Username|not found|\b40[134]\b/.test(error.stderr);
  return new Error(
    isRefused
      ? `The token cannot read ${name}. Check the name, and that the token is valid and may read its contents.`
      : `The records of ${name} cannot be read. Git says: ${error.stderr.split("\n").at(-1)}`,
  );
}

const URGENCY: Row["status"][] = ["running", "parked", "failed", "queued", "ready", "stopped", "idle", "done"];
const RECENT_MS = 3 * 24 * 3_600_000;

/** Running issues first, then those that wait for a person. Within a status, by number, so that rows do not jump. */
export const inOrder = (issues: IssueStatus[]): IssueStatus[] =>
  issues.toSorted(
    (a, b) =>
      URGENCY.indexOf(a.row.status) - URGENCY.indexOf(b.row.status) ||
      a.source.kind.localeCompare(b.source.kind) ||
      a.source.name.localeCompare(b.source.name) ||
      b.state.issue.number - a.state.issue.number ||
      a.ref.localeCompare(b.ref),
  );

export const isSameIssue = (a: IssueStatus, b: IssueStatus | undefined): boolean =>
  a.ref === b?.ref && a.source === b.source;

/** Whether it is under way, waits for someone, or has only just ended. */
export function isCurrent({ row, state }: IssueStatus): boolean {
  // An issue also has a record where someone only changed the memory or a setting.
  if (state.status === "idle" && state.asks.length === 0 && !state.spend.stages.ask) return false;
  const isUnfinished = ["running", "queued", "parked", "ready"].includes(row.status);
  return isUnfinished || Date.now() - Date.parse(row.updatedAt) < RECENT_MS;
}
