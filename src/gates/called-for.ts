import type { Change, Entry } from "../git/repository.ts";
import { covers, isWithin, type Gate, type Plan } from "./plan.ts";
import { isSource, isTestPath } from "../languages/paths.ts";

/** The gates that a change calls for. `files` are the base's. */
export function gatesFor(plan: Plan, changes: Change[], files: Entry[]): Gate[] {
  const isCalledFor = (gate: Gate) => !gate.scope || changes.some(({ path }) => covers(gate, path));
  // A package that the change removes has nothing left to check, and its deleted tests count as a weakening.
  const isRemoved = ({ dir }: Gate) => {
    const inside = changes.filter(({ path }) => isWithin(dir, path));
    const isOnlyDeleted = inside.length > 0 && inside.every(({ status }) => status === "deleted");
    return isOnlyDeleted && inside.length === files.filter(({ path }) => isWithin(dir, path)).length;
  };
  return plan.gates.filter((gate) => isCalledFor(gate) && !isRemoved(gate));
}

export const looksAt = (gate: Gate, path: string) => !gate.scope || (gate.scope(path) && isWithin(gate.dir, path));

export const hasChangedTests = (gate: Gate, changes: Change[]): boolean =>
  changes.some(({ path, status }) => status !== "deleted" && isTestPath(path) && looksAt(gate, path));

export const hasChangedCode = (gate: Gate, changes: Change[]): boolean =>
  changes.some(({ path }) => (isSource(path) || isTestPath(path)) && looksAt(gate, path));

/**
 * The changed source files that no gate checks. A package's gates also run for a file outside every package, but do not
 * check it.
 */
export function uncheckedBy(gates: Gate[], { projects }: Plan, changes: Change[]): string[] {
  const isUsed = (path: string) =>
    projects.some((dir) => dir !== "." && isWithin(dir, path)) && gates.some((gate) => covers(gate, path));
  return changes
    .filter(({ path, status }) => status !== "deleted" && isSource(path))
    .map(({ path }) => path)
    .filter((path) => !gates.some((gate) => looksAt(gate, path)) && !isUsed(path))
    .slice(0, 50);
}
