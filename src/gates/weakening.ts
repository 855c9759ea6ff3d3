import type { Repository } from "../git/repository.ts";
import type { Weakening } from "../pipeline/evidence.ts";
import { isTestPath } from "./weakening/test-paths.ts";

export interface Comparison {
  repository: Repository;
  base: string;
  commit: string;
  /** The plan's paths or gitignore-style patterns for what it means to loosen. */
  loosens: string[];
}

/** The ways in which `commit` asks less of the code than `base` did. */
export async function findWeakenings({ repository, base, commit, loosens }: Comparison): Promise<Weakening[]> {
  return (await repository.changes(base, commit))
    .filter(({ path, status }) => status === "deleted" && isTestPath(path))
    .map(({ path }) => ({ path, what: "deleted the test file", planned: loosens.includes(path) }));
}
