import { linksOf, wordsOf } from "./shell.ts";

/** Where runners write their reports. It is under HOME because task runners such as turbo drop other variables. */
export const REPORTS = "$HOME/.castle";

/** Printed, with the exit code and a name, for a link of a chain that failed and was passed over. */
export const FAILED_LINK = "castle-failed";

interface Runner {
  call: RegExp;
  /** Makes it report each test, and go on after a failure. `report` is a path without an extension. */
  flags?: (report: string) => string;
  /** Flags of the project's that would undo those. */
  drop?: RegExp;
}

const program = (names: string, rest = "") =>
  new RegExp(`(?<=^|[\\s/])(?<!npm run |yarn run )(?:${names})(?:\\.[cm]?js)?${rest}(?=\\s|$)`);

const RUNNERS: Runner[] = [
  {
    call: program("vitest", "(?: run)?"),
    flags: (report) => `--reporter=default --reporter=junit --outputFile.junit=${report}.xml`,
    drop: / --(?:reporter|outputFile[.\w]*|bail)[ =]\S+|(?: -w|(?<=^vitest) (?:watch|dev))(?=\s|$)/g,
  },
  {
    call: program("jest|react-scripts test"),
    flags: (report) => `--json --outputFile=${report}.json`,
    drop: / (?:--outputFile[ =]\S+|--json|--bail(?:[ =]\d+)?|-b)(?=\s|$)/g,
  },
  {
    call: program("_?mocha"),
    flags: () => "--reporter=tap --no-bail",
    drop: / (?:(?:-R|--reporter)[ =]\S+|--bail|-b|-w)(?=\s|$)/g,
  },
  { call: program("ava"), flags: () => "--tap", drop: / (?:--tap|--verbose|--fail-fast)(?=\s|$)/g },
  { call: program("tape|tap") },
  {
    call: program("node|tsx", "(?=.* --test(?:\\s|$))"),
    flags: () => "--test-reporter=tap",
    drop: / --test-reporter(?:-destination)?[ =]\S+/g,
  },
  // Its report is asked for through PYTEST_ADDOPTS, which also reaches it behind make or a script.
  { call: program("pytest|py\\.test"), drop: / (?:-x|--exitfirst|--(?:maxfail|junit-?xml)[ =]\S+)(?=\s|$)/g },
  { call: program("unittest(?: discover)?|manage\\.py test"), drop: / (?:-f|--failfast|-q)(?=\s|$)/g },
  { call: program("go test"), flags: () => "-json", drop: / -failfast(?=\s|$)/g },
  {
    call: program("cargo test"),
    flags: () => "--no-fail-fast",
    drop: / (?:--no-fail-fast|--quiet|-q)(?=\s|$)/g,
  },
  {
    call: program("mvnw?", "(?!.*-DskipTests)(?=.* (?:test|verify)(?:\\s|$))"),
    flags: () => "-Dmaven.test.failure.ignore",
  },
  { call: program("dotnet test"), flags: () => `--logger trx --results-directory "${REPORTS}"` },
];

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
