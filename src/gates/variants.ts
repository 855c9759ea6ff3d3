import { posix } from "node:path";
import type { Change } from "../git/repository.ts";
import { LANGUAGES } from "../languages/index.ts";
import type { GateOptions } from "./options.ts";
import { isTest, isWithin, type Edit, type Gate } from "./plan.ts";

const MOST_FILES = 200;

/** Further test gates for changed code that the usual ones leave switched off. Each counts only if the base passes it. */
export async function variantsOf(
  { repository, base, config, isHidden }: GateOptions,
  gates: Gate[],
  commit: string,
  changes: Change[],
): Promise<Gate[]> {
  const editsOf = async (paths: string[]): Promise<Edit[]> => {
    const [before, after] = await Promise.all([repository.read(base, paths), repository.read(commit, paths)]);
    return paths.map((path, at) => ({ path, before: before[at] ?? "", after: after[at] ?? "" }));
  };
  const variants: Gate[] = [];
  for (const gate of gates.filter((each) => isTest(each) && !(each.name in config.gates))) {
    for (const { sources, testVariants } of LANGUAGES) {
      const paths = changes
        .map(({ path }) => path)
        .filter((path) => sources.test(path) && isWithin(gate.dir, path) && !isHidden?.(path));
      if (!testVariants || paths.length === 0) continue;
      const manifestPath = posix.join(gate.dir, testVariants.manifest);
      const [manifest, ...edits] = await editsOf([manifestPath, ...paths.slice(0, MOST_FILES)]);
      const variant = manifest && testVariants.of(gate.run, manifest, edits);
      const name = `${gate.name}:${variant?.name}`;
      if (variant && !(name in config.gates)) variants.push({ ...gate, ...variant, name, isOptional: true });
    }
  }
  return variants;
}
