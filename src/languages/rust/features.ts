import type { Edit } from "../common/project.ts";
import { parseToml, tableAt } from "../common/toml.ts";
import type { TestVariants } from "../common/variants.ts";

/** A condition on a whole file or module also holds for the lines that a change adds inside it. */
const ON_MODULE = /#!\[cfg\(.*|#\[cfg\(.*(?=\s*(?:#\[.*\s*)?(?:pub )?mod \w+ \{)/g;
const CONDITION = /#\[cfg\(.*/g;
const NEEDS_NIGHTLY = /nightly|unstable/;

function conditionsOf({ before, after }: Edit): string[] {
  const old: string[] = before.match(CONDITION) ?? [];
  const isNew = (condition: string) => !old.includes(condition) || !old.splice(old.indexOf(condition), 1);
  return [...(after.match(ON_MODULE) ?? []), ...(after.match(CONDITION) ?? []).filter(isNew)];
}

/** A crate's features that are off by default. An optional dependency is a feature too, unless one names it with `dep:`. */
function optionalFeatures(manifest: string): string[] {
  const toml = parseToml(manifest);
  const features = tableAt(toml, "features");
  const enabled = new Set(["default"]);
  for (const name of enabled) {
    for (const each of [features[name]].flat()) if (typeof each === "string") enabled.add(each);
  }
  const implied = Object.keys(tableAt(toml, "dependencies")).filter(
    (name) => tableAt(toml, "dependencies", name).optional && !manifest.includes(`"dep:${name}"`),
  );
  return [...Object.keys(features), ...implied].filter((name) => !enabled.has(name));
}

/** A plain `cargo test` does not even compile the code and tests behind a feature. */
export const testVariants: TestVariants = {
  manifest: "Cargo.toml",
  of(command, manifest, edits) {
    if (command !== "cargo test") return undefined;
    const conditions = edits.flatMap(conditionsOf).map((text) => text.replace(/\bnot\([^)]*\)/g, ""));
    const isAsked = (name: string) => conditions.some((text) => text.replace(/\s/g, "").includes(`feature="${name}"`));
    const asked = optionalFeatures(manifest.after).filter(
      (name) => /^\w[\w+.-]*$/.test(name) && !NEEDS_NIGHTLY.test(name) && isAsked(name),
    );
    if (asked.length === 0) return undefined;
    const known = optionalFeatures(manifest.before).filter((name) => asked.includes(name));
    const using = (names: string[]) => (names.length > 0 ? `${command} --features ${names.join(",")}` : command);
    return { name: "features", run: using(asked), runOnBase: using(known) };
  },
};
