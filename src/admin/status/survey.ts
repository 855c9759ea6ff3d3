import pLimit from "p-limit";
import { GitError } from "../../git/git.ts";
import { State } from "../../pipeline/state.ts";
import { Damage, parseStored, RecordError } from "../../pipeline/stored.ts";
import type { Version } from "./archive.ts";
import { rowOf, type Row } from "./row.ts";
import type { Held, Source } from "./source.ts";

/** An issue as it was last seen. */
export interface Sighting extends Held, Version {
  source: Source;
  row: Row;
}

export interface Findings {
  issues: Sighting[];
  /** Each says which record cannot be read, and why. */
  unreadable: string[];
}

const LOOKUPS_AT_ONCE = 4;

const SET_ASIDE = {
  github: 'Comment "/castle retry" on the issue: Castle keeps the damaged record aside, and offers to start afresh.',
  local: '"castle run" on its issue file keeps the damaged record aside, and offers to start afresh.',
};

/** Looks at a source's records, again and again. Only those that have changed are read anew. */
export class Survey {
  readonly source: Source;
  #texts = new Map<string, string | undefined>();

  constructor(source: Source) {
    this.source = source;
  }

  async look(pattern = this.source.pattern): Promise<Findings> {
    const { source } = this;
    const unreadable: string[] = [];
    const versions = await this.#read(pattern).catch((error: unknown) => {
      throw explained(error, source);
    });
    const records = versions.flatMap((version) => {
      try {
        return { ...version, state: parseStored(State, this.#texts.get(version.tree), `${version.ref}:state.json`) };
      } catch (error) {
        if (!(error instanceof RecordError)) throw error;
        unreadable.push(error instanceof Damage ? `${error.message} ${SET_ASIDE[source.kind]}` : error.message);
        return [];
      }
    });
    const running = records.filter(({ state }) => state.status === "running");
    const [fates, lives] = await Promise.all([
      source.fates(records),
      pLimit(LOOKUPS_AT_ONCE).map(running, (record) => source.live(record)),
    ]);
    const issues = records.map((record) => {
      const outside = { live: lives[running.indexOf(record)], fates: fates.get(record.ref), now: Date.now() };
      return { ...record, source, row: rowOf(record, { ...outside, source, savedAt: record.savedAt }) };
    });
    return { issues, unreadable };
  }

  async #read(pattern: string): Promise<Version[]> {
    const versions = await this.source.archive.list(pattern);
    const trees = [...new Set(versions.map(({ tree }) => tree).filter(Boolean))];
    const known = this.#texts;
    const fresh = await this.source.archive.fileIn(
      trees.filter((tree) => !known.has(tree)),
      "state.json",
    );
    this.#texts = new Map(trees.map((tree) => [tree, known.get(tree) ?? fresh.get(tree)]));
    return versions;
  }
}

function explained(error: unknown, { name }: Source): unknown {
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

/** Work in hand first, then what waits for a person. Within each, an order that activity does not shuffle. */
export const inOrder = (issues: Sighting[]): Sighting[] =>
  issues.toSorted(
    (a, b) =>
      URGENCY.indexOf(a.row.status) - URGENCY.indexOf(b.row.status) ||
      b.state.issue.number - a.state.issue.number ||
      a.ref.localeCompare(b.ref),
  );

/** Whether it is under way, waits for someone, or has only just ended. */
export const isCurrent = ({ row }: Sighting): boolean =>
  ["running", "queued", "parked", "ready"].includes(row.status) || Date.now() - Date.parse(row.updatedAt) < RECENT_MS;
