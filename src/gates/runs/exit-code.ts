import { LINK } from "../../git/modes.ts";
import type { Change, Repository } from "../../git/repository.ts";
import { isTestPath } from "../../languages/paths.ts";
import { syntaxOf } from "../../languages/index.ts";
import type { RunOn, Trial } from "./trial.ts";

const failingLineFor = (path: string) => (path.endsWith(".sh") ? "exit 1" : syntaxOf(path)?.syntax.failingLine);

/** The gates that report only an exit code, and passed because the change ends the process before the tests have run. */
export async function endedEarly(
  { repository, base }: { repository: Repository; base: string },
  runOn: RunOn,
  changes: Change[],
  trials: Trial[],
): Promise<Trial[]> {
  let doubted = trials.filter(({ green, result }) => green.tests.size === 0 && result.verdict === "passed");
  // A gate is blamed only if the failing lines go unnoticed on the change, and do fail it on the base.
  for (const isChange of [true, false]) {
    const marked = doubted.length > 0 && (await withFailingLines(repository, base, isChange ? changes : []));
    if (!marked) return [];
    const runs = await runOn(marked, doubted);
    doubted = doubted.filter(({ gate }) => (runs.get(gate)?.exitCode === 0) === isChange);
  }
  return doubted;
}

/**
 * The changes, with a failing line after each test file. Where only an exit code is known, a command that still
 * passes then cannot have run its tests. Helpers and fixtures are left alone, since they load before any test.
 */
async function withFailingLines(
  repository: Repository,
  base: string,
  changes: Change[],
): Promise<Change[] | undefined> {
  const files = (await repository.files(await repository.treeWith(base, changes))).filter(
    ({ path, mode }) =>
      isTestPath(path) &&
      failingLineFor(path) &&
      mode !== LINK &&
      !/helper|util|fixture|setup|support|common|conftest|__init__/i.test(path),
  );
  if (files.length === 0 || files.length > 200) return undefined;
  const blobs = await repository.objects(files.map(({ sha }) => sha));
  const marked: Change[] = [];
  for (const [index, { path, mode, sha }] of files.entries()) {
    const content = Buffer.concat([blobs[index] ?? Buffer.alloc(0), Buffer.from(`\n${failingLineFor(path)}\n`)]);
    marked.push({ ...(await repository.store(path, content, mode)), status: "changed", before: sha });
  }
  return [...changes.filter(({ path }) => !files.some((file) => file.path === path)), ...marked];
}
