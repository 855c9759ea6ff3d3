import { GITLINK } from "../git/modes.ts";
import type { Repository } from "../git/repository.ts";
import type { Weakening } from "../pipeline/evidence.ts";
import { isConfigPath, weakenedConfig } from "./weakening/config.ts";
import { dialectOf } from "./weakening/dialects.ts";
import type { Edit, Finding } from "./weakening/edit.ts";
import { plannedBy } from "./weakening/plan.ts";
import { isScriptPath, programsOf, weakenedScripts } from "./weakening/scripts.ts";
import { groupBy } from "./weakening/group-by.ts";
import { weakenedData } from "./weakening/test-data.ts";
import { isTestPath } from "../languages/paths.ts";
import { weakenedTests } from "./weakening/tests.ts";

interface Comparison {
  repository: Repository;
  base: string;
  commit: string;
  /** The plan's paths or gitignore-style patterns for what it means to loosen. */
  loosens: string[];
}

const MOST_PER_FILE = 8;

/** The ways in which `commit` asks less of the code than `base` did. */
export async function findWeakenings({ repository, base, commit, loosens }: Comparison): Promise<Weakening[]> {
  const [changes, files] = await Promise.all([repository.changes(base, commit), repository.files(base)]);
  const manifests = files.filter(({ path }) => isScriptPath(path));
  const texts = await textsOf(
    repository,
    manifests.map(({ sha }) => sha),
  );
  // A test that a script names is judged as a test.
  const programs = new Set(
    manifests.flatMap(({ path }, at) => programsOf(path, texts[at])).filter((path) => !isTestPath(path)),
  );

  const relevant = changes.filter(
    ({ path, mode }) =>
      mode !== GITLINK &&
      (dialectOf(path) || isTestPath(path) || isConfigPath(path) || isScriptPath(path) || programs.has(path)),
  );
  const sides = await textsOf(
    repository,
    relevant.flatMap(({ before, sha }) => [before, sha]),
  );
  const edits: Edit[] = relevant.map(({ path }, at) => ({ path, before: sides[2 * at], after: sides[2 * at + 1] }));

  const tested = new Set(
    files.filter(({ path }) => isTestPath(path) || path.endsWith(".rs")).flatMap(({ path }) => foldersOf(path)),
  );
  const findings = [
    ...weakenedTests(edits),
    ...weakenedData(edits.filter(({ path }) => !isConfigPath(path) && !isScriptPath(path))),
    ...weakenedConfig(edits, (folder) => tested.has(folder)),
    ...weakenedScripts(edits, programs),
  ];
  const isPlanned = plannedBy(loosens);
  return [...groupBy(findings, ({ path }) => path)].flatMap(([path, ofFile]) =>
    shortened(ofFile).map((what) => ({ path, what, planned: isPlanned(path) })),
  );
}

async function textsOf(repository: Repository, blobs: string[]): Promise<(string | undefined)[]> {
  return (await repository.objects(blobs)).map((blob) => blob && new TextDecoder().decode(blob));
}

const foldersOf = (path: string) => ["", ...[...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1))];

function shortened(findings: Finding[]): string[] {
  const all = [...new Set(findings.map(({ what }) => what))];
  if (all.length <= MOST_PER_FILE) return all;
  return [...all.slice(0, MOST_PER_FILE - 1), `and ${all.length - MOST_PER_FILE + 1} more`];
}
