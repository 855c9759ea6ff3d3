import { REPORTS, type Runner } from "../languages/common/runner.ts";
import { linksOf, wordsOf } from "../languages/common/shell.ts";
import { LANGUAGES } from "../languages/index.ts";

/** Printed, with the exit code and a name, for a link of a chain that failed and was passed over. */
export const FAILED_LINK = "castle-failed";

const RUNNERS = LANGUAGES.flatMap(({ runners }) => runners);

/** Programs that start the one named in their arguments. */
const LAUNCHER =
  /^(npx|npm|pnpm|yarn|node|nyc|c8|istanbul|cross-env|dotenv|env|timeout|xvfb-run|uv|poetry|coverage|python[\d.]*)$/;
/** These turn TAP into prose, and lose the runner's exit code. */
const PRETTIFIER = / *\| *(?:faucet|tap-[\w-]+|tnyan|colortape)\b[^|;&]*$/;
/** With these a runner never exits. */
const WATCH = / --watch(?:All)?(?:[ =]true)?(?=\s|$)(?! false)/g;
const FIX = / --fix(?:-type[ =][\w,]+|-dry-run|-suggestions|-dangerously|[ =]true)?(?=[\s"';&|)]|$)(?! false)/g;
const CHECK = /test|spec|lint|check|tsc|prettier|biome|standard|ruff|flake8|mypy|clippy|\bvet\b/i;

/** A linter that mends what it finds would pass a commit that still has it. */
export const withoutFixes = (script: string) => script.replace(FIX, "");

function runnerOf(link: string): Runner | undefined {
  const words = wordsOf(link);
  const isLauncher = LAUNCHER.test(words[0]?.replace(/.*\//, "") ?? "");
  return RUNNERS.find(({ call }) => {
    const at = words.join(" ").search(call);
    return at >= 0 && (isLauncher || at < (words[0]?.length ?? 0));
  });
}

export const runsTestRunner = (script: string) => linksOf(script).some(runnerOf);

/**
 * The script with each known runner reporting test by test. In `a && b`, a check that already fails on the base
 * would hide the next one on both sides, so it is noted and the chain goes on.
 */
export function instrument(script: string): string {
  const links = linksOf(script);
  const parts = links.map((link, index) => {
    const command = withFlags(link.replace(PRETTIFIER, ""), `"${REPORTS}"/$$-${index}`);
    if (index === links.length - 1) return command;
    const isCheck = runnerOf(link) ?? (CHECK.test(link) && !/^(cd|export|source|\.|test|\[|rm|mkdir|cp) /.test(link));
    const name = link.replace(/\W+/g, "-").slice(0, 24);
    return isCheck ? `${command} || echo ${FAILED_LINK}:$?:${index}-${name};` : `${command} &&`;
  });
  return parts.join(" ");
}

function withFlags(link: string, report: string): string {
  const runner = runnerOf(link);
  if (!runner) return withoutRunner(link);
  const { call, flags, drop } = runner;
  const at = link.search(call);
  if (at < 0) return link;
  const once = link.slice(at).replace(WATCH, "");
  const rest = drop ? once.replace(drop, "") : once;
  const flagged = rest.replace(call, (found) => (flags ? `${found} ${flags(report)}` : found));
  return link.slice(0, at) + flagged.replace(/^unittest( discover)?/, "$& -v").replace(/^manage\.py test/, "$& -v 2");
}

function withoutRunner(link: string): string {
  return (
    link
      // Where TypeScript is missing, npx would fetch an unrelated package named tsc.
      .replace(/^(?:npx )?((?:yarn (?:run -T )?)?(?:vue-)?tsc\b.*)$/, (_, call: string) =>
        /[|;>]/.test(call) ? call : `${call} --pretty false`,
      )
      // A file that uses node:test prints prose since Node 23.
      .replace(/^node(?= (?:\.\/)?(?:tests?\b|\S+\.test\.)\S*$)/, "node --test-reporter=tap")
  );
}
