import { callIn, type Call } from "../languages/common/call.ts";
import { shim, SHIMS, type Preparation } from "../languages/common/runner.ts";
import { linksOf } from "../languages/common/shell.ts";
import { LANGUAGES, mentions, PACKAGE_SCRIPTS } from "../languages/index.ts";
import type { Language } from "../languages/language.ts";
import type { Gate, Step } from "./plan.ts";

/** Printed, with the exit code and a name, for a link of a chain that failed and was passed over. */
export const FAILED_LINK = "castle-failed";

/** With these a runner never exits. */
const WATCH = / --watch(?:All)?(?:[ =]true)?(?=\s|$)(?! false)/g;
const FIX = / --fix(?:-type[ =][\w,]+|-dry-run|-suggestions|-dangerously|[ =]true)?(?=[\s"';&|)]|$)(?! false)/g;
const looksLikeCheck = (link: string) =>
  (/test|spec|lint|check/i.test(link) || mentions("checkers", link) || mentions("typeChecker", link)) &&
  !/^(cd|export|source|\.|test|\[|rm|mkdir|cp) /.test(link);

export const callOf = (link: string) => callIn(link, LANGUAGES);

/** The calls of known runners in these commands. */
export const callsIn = (steps: Step[]): Call<Language>[] =>
  steps.flatMap(({ run }) => linksOf(run)).flatMap((link) => callOf(link) ?? []);

/**
 * The script with each known runner reporting test by test. In `a && b`, a check that already fails on the base
 * would hide the next one on both sides, so it is noted and the chain goes on.
 */
export function instrument(script: string): string {
  const links = linksOf(script);
  const parts = links.map((link, index) => {
    const command = LANGUAGES.reduce((text, { rewrite }) => rewrite?.(text) ?? text, withFlags(link));
    if (index === links.length - 1) return command;
    const isCheck = callOf(link) ?? looksLikeCheck(link);
    const name = link.replace(/\W+/g, "-").slice(0, 24);
    return isCheck ? `${command} || echo "${FAILED_LINK}:$?:${index}-${name}";` : `${command} &&`;
  });
  return parts.join(" ");
}

function withFlags(link: string): string {
  const found = callOf(link);
  if (!found) return link;
  const { runner, before, call, after } = found;
  const once = after.replace(WATCH, "");
  return `${before}${call}${runner.flags ? ` ${runner.flags}` : ""}${runner.drop ? once.replace(runner.drop, "") : once}`;
}

/** Stand-ins that add the flags where a script of the project's starts a runner. */
const RUNNER_SHIMS = LANGUAGES.flatMap(({ runners }) => runners).flatMap((runner) => {
  if (!runner.shim || !runner.flags) return [];
  const [name, command] = runner.shim;
  const lacksFlags = `[[ $1 == ${command} && " $* " != *" ${runner.flags.split(" ", 1)[0]}"* ]]`;
  return shim(name, `if ${lacksFlags}; then shift; set -- ${command} ${runner.flags} "$@"; fi`);
});

function preparationsFor(gate: Gate): Preparation[] {
  if (gate.kind !== "test") return [];
  const called = callsIn([gate, ...gate.scripts]).map(({ runner }) => runner);
  const own = LANGUAGES.flatMap(({ prepare }) => prepare?.(called) ?? []);
  if (called.length > 0) return own;
  return [{ before: [`mkdir "${SHIMS}"`, ...RUNNER_SHIMS].join("\n") }, ...own, { before: `PATH="${SHIMS}:$PATH"` }];
}

/** The shell script that runs a gate with Castle's additions. `narrow` gives the text to use for a command. */
export function scriptFor(gate: Gate, root: string, narrow = ({ run }: Step) => run): string {
  // `--fix` is removed, or a linter would pass a commit that still has the problem. A build may fix the files that it
  // generates.
  const textOf = (step: Step) => instrument(gate.kind === "build" ? narrow(step) : narrow(step).replace(FIX, ""));
  const replacements = gate.scripts
    .map((script) => ({ ...script, instead: textOf(script) }))
    .filter(({ run, instead }) => instead !== run);
  const commands = [gate, ...gate.scripts].map(({ run }) => run);
  const preparations = [
    ...PACKAGE_SCRIPTS.flatMap(({ replace }) => replace(replacements, commands, root) ?? []),
    ...preparationsFor(gate),
  ];
  return [
    ...preparations.map(({ before }) => before),
    // A process that the command leaves running must not hold what a preparation opened.
    `(\n${textOf(gate)}\n) 9>&-`,
    "status=$?",
    ...preparations.flatMap(({ after }) => after ?? []),
    "exit $status",
  ].join("\n");
}
