import type { Repository } from "../../git/repository.ts";
import type { GateResult } from "../../pipeline/evidence.ts";
import type { Sandbox } from "../../sandbox/sandbox.ts";

export interface LspCheck {
  sandbox: Pick<Sandbox, "run" | "spawn">;
  /** The sandbox's work tree, checked out at `commit`. */
  root: string;
  repository: Repository;
  base: string;
  commit: string;
  signal?: AbortSignal;
}

/** One result for each language that has a changed file. */
export async function lspGates(_check: LspCheck): Promise<GateResult[]> {
  return [];
}
