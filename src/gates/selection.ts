import { posix } from "node:path";
import { isSimple, linksOf, tokensOf } from "../languages/common/shell.ts";
import { mentions } from "../languages/index.ts";
import { isCollected, languageOf } from "../languages/paths.ts";
import { isWithin, type Gate, type Step } from "./plan.ts";
import { callOf, callsIn } from "./runners.ts";

/** Links that check the code and make nothing that tests need. */
const ONLY_CHECKS = /lint|\baudit\b|type-?check|check-coverage/i;
/** A command and its arguments have to fit in one string of a process's. */
const MOST_CHARS = 30_000;

/**
 * The text for each of a gate's commands with which it runs only these test files, and checks nothing else.
 * Nothing, if one of its runners cannot select, or none would run any of them. `paths` are all the tree's files.
 */
export function narrowing(gate: Gate, only: string[], paths: string[]): ((step: Step) => string) | undefined {
  // Any test may use a helper or a fixture.
  if (only.some((path) => !isCollected(path) && !languageOf(path)?.hasInlineTests)) return undefined;
  const present = only.filter((path) => paths.includes(path));
  const texts = new Map<Step, string>();
  for (const step of [gate, ...gate.scripts]) {
    const isAfterTests = step.name === "posttest";
    const links = isAfterTests && callsIn([step]).length === 0 ? ["true"] : linksOf(step.run);
    if (callsIn([step]).length > 0 && links.some((link) => link.startsWith("cd "))) return undefined;
    const from = (files: string[]) =>
      files.filter((path) => isWithin(step.dir, path)).map((path) => posix.relative(step.dir, path));
    const narrowed = links.map((link) => narrowLink(link, from(present), from(paths)));
    if (narrowed.includes(undefined)) return undefined;
    texts.set(step, narrowed.join(" && "));
  }
  const narrowed = [...texts].map(([{ dir }, run]) => ({ dir, run }));
  if (callsIn(narrowed).length === 0 || [...texts.values()].join().length > MOST_CHARS) return undefined;
  return (step) => texts.get(step) ?? step.run;
}

/** A script's name may say that it does more, as `lint-and-test` does. A path that has the word does not. */
const onlyChecks = (link: string) =>
  (ONLY_CHECKS.test(link) || mentions("checkers", link)) &&
  isSimple(link) &&
  !/test|build/.test(link.replace(/\S*[/.]\S*/g, ""));

function narrowLink(link: string, files: string[], all: string[]): string | undefined {
  const found = callOf(link);
  if (!found) return onlyChecks(link) ? "true" : link;
  const { language, runner, before, call, after } = found;
  const [own = "", piped] = after.split(/ (?=\| )(.*)/s);
  if (!runner.select || !isSimple(own)) return undefined;
  const chosen = files.filter((file) => language.sources.test(file));
  const args = tokensOf(own).map(({ text }) => text);
  const selected = chosen.length > 0 ? runner.select({ args, files: chosen, all }) : "none";
  if (selected === "none") return "true";
  return selected && [before + call, ...selected, ...(piped ? [piped] : [])].join(" ");
}
