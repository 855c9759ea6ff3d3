import { posix } from "node:path";
import picomatch from "picomatch";
import { isCollected } from "../paths.ts";
import { isWithin, nearest } from "./folders.ts";
import type { Choice } from "./runner.ts";
import { quote, unquote } from "./shell.ts";

/**
 * Sets the arguments that say what to run apart from the options. The word after an option is taken for its value
 * unless the option is one of `switches`, so a mistake can only make more tests run.
 */
export function splitArgs(args: string[], switches: RegExp): { options: string[]; targets: string[] } {
  const isTarget = (word: string, index: number) => {
    const before = args[index - 1] ?? "";
    return !word.startsWith("-") && (!before.startsWith("-") || /=|^--no-|^--$/.test(before) || switches.test(before));
  };
  return {
    options: args.filter((word, index) => !isTarget(word, index)),
    targets: args.filter(isTarget).map(unquote),
  };
}

/** Whether a file is among those that a runner is given as files, folders or globs. Given none, it runs any. */
export const isAmong = (targets: string[]) => (file: string) =>
  targets.length === 0 ||
  targets
    .map((target) => posix.join(target.replace(/::.*/, ""), ".").replace(/(?<=.)\/$/, ""))
    .some((target) => isWithin(target, file) || picomatch.isMatch(file, [target, `${target}.*`]));

/** For a runner that takes files, folders and globs. */
export const byPath =
  (switches: RegExp) =>
  ({ args, files }: Choice) => {
    const { options, targets } = splitArgs(args, switches);
    const chosen = files.filter(isAmong(targets));
    return chosen.length > 0 ? [...options, ...chosen.map(quote)] : "none";
  };

/** The test files that were not chosen. Leaving these out keeps the helpers that a runner loads along with them. */
export const unchosen = ({ files, all }: Choice, sources: RegExp) =>
  all.filter((path) => sources.test(path) && isCollected(path) && !files.includes(path));

/** The chosen files that belong to no inner project, which a manifest of this name marks. */
export function ownFiles({ files, all }: Choice, manifest: string): string[] {
  const inner = all.filter((path) => path.endsWith(`/${manifest}`)).map((path) => posix.dirname(path));
  return files.filter((file) => !nearest(inner, file));
}
