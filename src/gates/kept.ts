import { readdir } from "node:fs/promises";
import { join } from "node:path";
import type { Baseline } from "./baseline.ts";
import type { GateOptions } from "./options.ts";
import type { Plan } from "./plan.ts";
import { removeAll } from "./workspace/files.ts";
import type { GateWorkspace } from "./workspace/gate-workspace.ts";

/** A base that is set up, and as much as is known of how its gates do. */
export interface Prepared {
  plan: Plan;
  workspace: GateWorkspace;
  baseline: Baseline;
}

/**
 * Hands each repository's set-up from one job of a local run to the next. Whatever a change wrote in the workspace is
 * undone before the next use, as it is between two checks of one job.
 */
export class KeptSetUps {
  /** The gates' folders are in this one, since set-up writes their paths into what it makes. */
  readonly dir: string;
  readonly #byFolder = new Map<string, { key: string; prepared: Prepared }>();

  constructor(dir: string) {
    this.dir = dir;
  }

  /** What an earlier job prepared, if that was for the same base and in the same way. */
  async take(options: GateOptions): Promise<Prepared | undefined> {
    const kept = this.#byFolder.get(options.dir);
    this.#byFolder.delete(options.dir);
    return kept && kept.key === (await keyOf(options)) ? kept.prepared : undefined;
  }

  async put(options: GateOptions, prepared: Prepared): Promise<void> {
    this.#byFolder.set(options.dir, { key: await keyOf(options), prepared });
  }

  /** No workspace may be in use. */
  async clear(): Promise<void> {
    this.#byFolder.clear();
    await removeAll((await readdir(this.dir)).map((name) => join(this.dir, name)));
  }
}

async function keyOf(options: GateOptions): Promise<string> {
  const { repository, base, upstream, config, layout, boundary, hasNoSecrets, isHidden, lfs } = options;
  const hidden = isHidden ? (await repository.files(base)).filter(({ path }) => isHidden(path)) : [];
  const hasLfsContent = (await lfs?.isUsedIn(base)) ?? false;
  const { allow, ports, pass } = boundary;
  return JSON.stringify([base, upstream, config, layout, allow, ports, pass, hasNoSecrets, hidden, hasLfsContent]);
}
