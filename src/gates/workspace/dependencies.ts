import type { Change, Repository } from "../../git/repository.ts";
import { isWithin, type Edit, type Installer, type Step } from "../plan.ts";
import { isTestPath } from "../../languages/paths.ts";

/** An installer whose manifests a change has edited. */
export interface Need {
  installer: Installer;
  edits: Edit[];
}

/** Manifests in test folders that declare the tests' own dependencies, and are not fixtures. */
const FOR_TESTS = /proj$|(^|\/)tests?\/[^/]*requirements[^/]*\.txt$/;

export const isManifest = (installers: Installer[], path: string) =>
  installers.some(({ dir, manifests }) => isWithin(dir, path) && manifests.test(path));

export async function needsOf(repository: Repository, installers: Installer[], changes: Change[]): Promise<Need[]> {
  const touched = changes.filter(
    ({ path }) => isManifest(installers, path) && (!isTestPath(path) || FOR_TESTS.test(path)),
  );
  const blobs = await repository.objects(touched.flatMap(({ before, sha }) => [before, sha]));
  const text = (index: number) => new TextDecoder().decode(blobs[index]);
  const all = touched.map(({ path }, index) => ({ path, before: text(index * 2), after: text(index * 2 + 1) }));
  return installers
    .map((installer) => {
      const inner = installers.filter(({ dir }) => dir !== installer.dir && isWithin(installer.dir, dir));
      const own = all.filter(({ path }) => isManifest([installer], path) && !isManifest(inner, path));
      return { installer, edits: own.filter((edit) => installer.matters?.(edit) ?? true) };
    })
    .filter(({ edits }) => edits.some(isKept));
}

/** Removing manifests adds nothing to install, and may take the installer's folder with it. */
const isKept = ({ after }: Edit) => after !== "";

export const installSteps = (needs: Need[], how: "install" | "update"): Step[] =>
  needs.flatMap(({ installer, edits }) =>
    [installer[how], installer.extra?.(edits)].flatMap((run) => (run ? [{ run, dir: installer.dir }] : [])),
  );

/** The script-free fetches, and the tree to run them in: the base, with nothing of the change but names and versions. */
export async function fetchPlan(
  repository: Repository,
  base: string,
  needs: Need[],
): Promise<{ tree: string; steps: Step[] }> {
  const fetches = needs.map(({ installer, edits }) => ({ dir: installer.dir, ...installer.fetch(edits) }));
  const files = fetches.flatMap(({ files = {} }) => Object.entries(files));
  const entries = await Promise.all(files.map(([path, text]) => repository.store(path, text)));
  return { tree: await repository.treeWith(base, entries), steps: fetches };
}
