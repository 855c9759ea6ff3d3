import type { Change, Repository } from "../git/repository.ts";
import { isRunnerConfig } from "./weakening/config.ts";
import { plannedBy } from "./weakening/plan.ts";
import { isScriptPath } from "./weakening/scripts.ts";
import { isTestPath } from "../languages/paths.ts";

/** Rust keeps tests in its source files. */
const holdsTests = (path: string) => isTestPath(path) || path.endsWith(".rs");
const choosesTests = (path: string) =>
  !isTestPath(path) && (isRunnerConfig(path) || isScriptPath(path) || /(^|\/)[^/]*test[^/]*\.sh$/.test(path));

/** Those of the vanished tests that the plan lets go. Few runners name a test's file, so it is found by its title. */
export async function excusedAmong(
  vanished: string[],
  {
    repository,
    base,
    changes,
    loosens,
  }: { repository: Repository; base: string; changes: Change[]; loosens: string[] },
): Promise<string[]> {
  const isLoosened = plannedBy(loosens);
  const planned = changes.map(({ path }) => path).filter(isLoosened);
  // A runner's settings can leave out any test.
  if (vanished.length === 0 || planned.some(choosesTests)) return vanished;
  const loosened = planned.filter(holdsTests);
  if (loosened.length === 0) return [];

  const others = (await repository.files(base))
    .map(({ path }) => path)
    .filter((path) => holdsTests(path) && !isLoosened(path));
  const [inside, outside] = await Promise.all([repository.read(base, loosened), repository.read(base, others)]);
  return vanished.filter((id) => {
    const words = (id.split(" > ").at(-1) ?? "").replace(/\[.*\]$|^[\w.]+\.(?=test)|^(\w+::)+/g, "").split(" ");
    // mocha joins a suite's title to the test's, so the longest ending that a file holds is the test's own.
    for (const title of words.map((_, start) => words.slice(start).join(" "))) {
      if (inside.some((text) => text?.includes(title))) return true;
      if (outside.some((text) => text?.includes(title))) return false;
    }
    return true;
  });
}
