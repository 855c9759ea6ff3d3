import { posix } from "node:path";
import { program, REPORTS, type Choice, type Runner } from "../common/runner.ts";
import { byPath, isAmong, splitArgs, unchosen } from "../common/select.ts";
import { quote } from "../common/shell.ts";
import { isCollected } from "../paths.ts";
import { conventions } from "./conventions.ts";

/** A runner that is given its flags from inside its own process, so that no command or package.json has to change. */
export interface NodeRunner extends Runner {
  /** The path of the script that Node starts. */
  entry?: RegExp;
  /** `{dir}` is the folder of reports, and `{report}` a new path in it with no extension. */
  args?: string[];
  /** The files that parse its arguments. Where tests run in the same process, only these see Castle's. */
  parser?: RegExp;
  without?: RegExp;
}

const SWITCHES =
  /^(-[bcisuvw]|--(bail|ci|colors?|coverage|verbose|silent|run|globals|runInBand|forceExit|detectOpenHandles|passWithNoTests|logHeapUsage|watch\w*|recursive|exit|check-leaks|serial|tap|fail-fast|test|test-only|test-force-exit|experimental-[\w-]+(?<!loader)|enable-source-maps|expose-gc))$/;
/** `-c` names a config file here. */
const LONG_SWITCHES = new RegExp(`(?!-c$)${SWITCHES.source}`);

const escaped = (text: string) => text.replace(/[^\w/-]/g, "\\$&");

/** jest and vitest match their arguments against a file's path. */
const byFilter =
  (...flags: string[]) =>
  ({ args, files }: Choice) => {
    const { options, targets } = splitArgs(args, LONG_SWITCHES);
    // A pattern, or the second value of an option, is not worth guessing at.
    if (targets.some((target) => /[^\w./-]/.test(target))) return undefined;
    const isRun = (file: string) => targets.some((target) => file.includes(posix.normalize(target)));
    const chosen = targets.length > 0 ? files.filter(isRun) : files;
    const mayFindNone = options.includes("--passWithNoTests") ? [] : ["--passWithNoTests"];
    return chosen.length > 0 ? [...flags, ...chosen.map(quote), ...mayFindNone, ...options] : "none";
  };

/** mocha adds the files on its command line to those in its settings, so the others are left out instead. */
function selectMocha(choice: Choice): string[] | "none" {
  const isRun = isAmong(splitArgs(choice.args, SWITCHES).targets);
  if (!choice.files.some(isRun)) return "none";
  const others = unchosen(choice, conventions.sources).filter(isRun);
  return [...choice.args, ...others.map((file) => `--exclude=${quote(`{./,}${file}`)}`)];
}

/** Files share one process, so helpers that the globs take in stay. */
function selectTape({ args, files, all }: Choice): string[] | "none" {
  const { options, targets } = splitArgs(args, /^--strict$/);
  const run = [...new Set(targets.flatMap((target) => all.filter(isAmong([target]))))];
  const kept = run.filter((file) => files.includes(file) || (conventions.sources.test(file) && !isCollected(file)));
  return files.some((file) => run.includes(file)) ? [...options, ...kept.map(quote)] : "none";
}

function selectUvu(choice: Choice): string[] {
  const chosen = choice.files.map((file) => posix.basename(file));
  const others = unchosen(choice, conventions.sources)
    .map((file) => posix.basename(file))
    .filter((name) => !chosen.includes(name));
  return others.length > 0 ? [...choice.args, "-i", quote(`(^|/)(${others.map(escaped).join("|")})$`)] : choice.args;
}

export const NODE_TEST_REPORTER = `--test-reporter="${REPORTS}/node-test.mjs"`;

export const runners: NodeRunner[] = [
  {
    call: program("vitest", "(?: run| watch| dev)?(?! (?:bench|list|init|typecheck)\\b)"),
    entry: /\/(\.bin\/vitest|vitest\/vitest\.mjs)$/,
    args: ["--reporter=default", "--reporter=junit", "--outputFile.junit={report}.xml"],
    without: / --(?:reporter|outputFile[.\w]*|bail)[ =]\S+|(?:^ (?:watch|dev)| -w)(?= |$)/g,
    isolatesFiles: true,
    select: byFilter(),
  },
  {
    call: program("jest|react-scripts test"),
    entry: /\/(\.bin\/jest|bin\/jest\.js|react-scripts\/scripts\/test\.js)$/,
    args: ["--json", "--outputFile={report}.json"],
    parser: /\/(jest-cli|react-scripts)\//,
    without: / (?:--outputFile[ =]\S+|--json|--bail(?:[ =]\d+)?|-b)(?= |$)/g,
    isolatesFiles: true,
    select: byFilter("--runTestsByPath"),
  },
  {
    call: program("_?mocha"),
    entry: /\/\.?bin\/_?mocha(\.js)?$/,
    args: ["--reporter={dir}/mocha.cjs", "--no-bail"],
    parser: /\/(bin\/_?mocha|lib\/cli\/(cli|options))\b/,
    without: / (?:(?:-R|--reporter)[ =]\S+|--bail|-b|-w)(?= |$)/g,
    select: selectMocha,
  },
  {
    call: program("ava"),
    entry: /\/(\.bin\/ava|ava\/(entrypoints\/)?cli\.m?js)$/,
    args: ["--tap"],
    printsTap: true,
    without: / (?:--tap|-t|--verbose|--fail-fast)(?= |$)/g,
    isolatesFiles: true,
    select: byPath(SWITCHES),
  },
  {
    call: program("uvu"),
    entry: /\/(\.bin\/uvu|uvu\/bin\.js)$/,
    without: / (?:--bail|-b)(?= |$)/g,
    select: selectUvu,
  },
  { call: program("tape"), entry: /\/\.?bin\/tape$/, printsTap: true, select: selectTape },
  { call: program("tap", "(?: run)?"), printsTap: true, isolatesFiles: true, select: byPath(SWITCHES) },
  {
    call: program("node|tsx", "(?=(?: -\\S+(?: [^-\\s]\\S*)?)*? --test(?:\\s|$))"),
    flags: NODE_TEST_REPORTER,
    drop: / --test-reporter(?:-destination)?[ =]\S+/g,
    isolatesFiles: true,
    select: byPath(SWITCHES),
  },
];

export const launchers = {
  npm: ["exec"],
  pnpm: ["exec"],
  yarn: ["exec"],
  ...Object.fromEntries(["npx", "node", "tsx", "tsm", "nyc", "c8", "cross-env", "dotenv"].map((name) => [name, []])),
  istanbul: ["cover", "test"],
};
