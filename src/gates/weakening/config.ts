import picomatch from "picomatch";
import { withRenames, type Edit, type Finding } from "./edit.ts";
import { readSettings } from "./settings.ts";

/** One setting on both sides of the change. */
interface Shift {
  key: string;
  /** The key's last part. */
  name: string;
  added: string[];
  removed: string[];
  /** Whether the key had no value before. */
  isNew: boolean;
}

type Loosens = (shift: Shift) => boolean;

const EXCLUDES = /exclu|ignore|omit|norecurse|deselect|skip|disable|allow|Remove$|NoWarn/i;
const INCLUDES =
  /(^|\.)(includes?(\.include)?|includeSource|testMatch|testRegex|roots|spec|files|extensions?|testpaths|python_\w+|projects|workspaces?|packages|members|modules\.module|select|extend-select|enable|extends|source|collectCoverageFrom|references\.path|moduleFileExtensions)$/;
const THRESHOLD = /threshold|fail.under|(^|\.)(lines|branches|functions|statements)$/i;
/** Settings that change how tests are run or shown, but neither which run nor how they end. */
const COSMETIC =
  /(^|\.)(\$schema|\w*timeout|slow\w*|reporters?|reportsDirectory|coverage(Reporters|Directory|Provider)|provider|verbose|silent|colou?rs?|name|displayName|(max|min)(Workers|Concurrency|version)|pool\w*|parallel|jobs|forkCount|cache\w*|markers|log_\w+|junit_\w+|console_output_style|asyncio_\w+|pythonpath|(test)?environment|globals|(clear|reset|restore)Mocks|mockReset|watch[\w-]*|version|groupId|artifactId)(\.|$)/i;
const HARMLESS_FLAG =
  /^(-[vqs]+|-r\w+|--(verbose|quiet|tb|colou?rs?|durations|strict[\w-]*|cov(-report)?|coverage|reporter|test-reporter|showlocals|import-mode|junit-?xml|timeout|test-timeout|doctest-modules|max-warnings=0)(=.*)?)$/;
const OFF = /^(off|0|warn|warning|allow|false|none|ignore)$/i;

export const isHarmlessFlag = (word: string) => HARMLESS_FLAG.test(word);

/** A first `include` narrows the default, and a further one widens it. */
const selectsLess: Loosens = ({ key, added, removed, isNew }) =>
  EXCLUDES.test(key)
    ? added.some((value) => value !== "false")
    : isNew || removed.some((value) => !added.some((other) => widens(other, value)));

/** Whether a glob matches all that an earlier one did, as `*.test.{js,ts}` does for `*.test.js`. */
export function widens(glob: string, earlier: string): boolean {
  if (!/^[^?![(]{1,200}$/.test(glob)) return false;
  const samples = ["", "any/deep/"].map((folders) =>
    earlier.replaceAll("**/", folders).replaceAll("**", `${folders}*`),
  );
  return samples.every((sample) => picomatch.isMatch(sample.replaceAll("*", "\u00a7"), glob));
}

/** A runner can be undone in too many ways to list, so any change counts unless it is known to be safe. */
const runner: Loosens = (shift) => {
  const { key, name, added, removed } = shift;
  if (COSMETIC.test(key)) return false;
  if (THRESHOLD.test(key)) return removed.some((value) => !(Number(added[0]) >= Number(value)));
  if (EXCLUDES.test(key) || INCLUDES.test(key)) return selectsLess(shift);
  if (name !== "addopts" && name !== "args") return !(name === "filterwarnings" && !removed.includes("error"));
  const [now = [], was = []] = [added, removed].map((values) => values.join(" ").split(/\s+/).filter(Boolean));
  return [...now.filter((word) => !was.includes(word)), ...was.filter((word) => !now.includes(word))].some(
    (word) => !isHarmlessFlag(word),
  );
};

const checker: Loosens = (shift) => {
  const { key, name, added, removed, isNew } = shift;
  if (/(^|\.)(rules|lints)\.|^(tool\.pyright\.)?report[A-Z]/.test(key)) {
    const isError = (value: string) => /^(error|2|deny|forbid)$/.test(value);
    return isNew
      ? added.some(
          (value) => /^(off|allow|none)$/.test(value) || (value === "0" && !/\.\w+\.[\w-]+\.[\w-]+$/.test(key)),
        )
      : removed.some(isError) && !added.some(isError);
  }
  if (/^(skipLibCheck|skipDefaultLibCheck|allow(Js|Synthetic|Importing|Arbitrary)\w*|ignoreDeprecations)$/.test(name))
    return false;
  if (EXCLUDES.test(name) && !name.startsWith("disallow")) return selectsLess(shift);
  if (/per-file-ignores/.test(key) || /^(noCheck|suppress\w+)$/.test(name))
    return added.some((value) => value !== "false");
  // A shared config that is swapped for another cannot be compared.
  if (name === "extends") return added.length < removed.length;
  if (INCLUDES.test(key)) return !isNew && selectsLess(shift);
  if (name === "typeCheckingMode") return removed.includes("strict") || added.includes("off");
  const isStrictness =
    /^(strict|no(Implicit|Un|Fallthrough|Property)|exactOptional|useUnknown|alwaysStrict|check(Js|_)|disallow_|warn_|enabled$|recommended$)/;
  return (
    isStrictness.test(name) &&
    (added.some((value) => OFF.test(value)) || (removed.includes("true") && added.length === 0))
  );
};

const turnedOn: Loosens = ({ added }) => added.some((value) => value !== "false");
const turnedOff: Loosens = ({ added }) => added.includes("false");
const shrunk: Loosens = (shift) =>
  shift.added.some((value) => value.startsWith("!")) || (!shift.isNew && selectsLess(shift));
const anyChange: Loosens = () => true;

/** A file's name, the keys in it, and how to judge them. The first row that fits a key decides. */
const RULES: [file: RegExp, keys: RegExp, loosens: Loosens][] = [
  [/^package\.json$/, /^(jest|mocha|ava|tap|c8|nyc|vitest)\b/, runner],
  [/^package\.json$/, /^(eslintConfig|eslintIgnore|standard|xo)\b/, checker],
  [
    /^(package\.json|pnpm-workspace\.yaml|Cargo\.toml|pom\.xml)$/,
    /^(workspaces|packages|workspace\.(default-)?members|project\.modules)\b/,
    shrunk,
  ],
  [
    /^(\.npmrc|pnpm-workspace\.yaml|\.yarnrc\.yml)$/,
    /^(script-?shell|node-?options|shell-?emulator|if-present|yarnPath)$/i,
    anyChange,
  ],
  [/^vite\.config\./, /^test\b/, runner],
  [
    /^(vitest|jest|ava|playwright|cypress|karma)\.([\w-]+\.)*(config|conf|workspace)\.|^\.(mocharc|taprc|nycrc|c8rc)|^(mocha\.opts|jasmine\.json)$/,
    /^(?!plugins|resolve\.(?!alias))/,
    runner,
  ],
  [
    /^\.?pytest\.(ini|toml)$|^\.coveragerc$|^nextest\.toml$|^maven\.config$|^junit-platform\.properties$|\.runsettings$/,
    /^/,
    runner,
  ],
  [/^(pyproject\.toml|setup\.cfg|tox\.ini)$/, /^(tool[.:])?(pytest|coverage)\b|^testenv.*\.commands$/, runner],
  [/^(pyproject\.toml|setup\.cfg|tox\.ini)$/, /^(tool\.)?(ruff|mypy|pyright|flake8|pylint)\b/, checker],
  [
    /^[tj]sconfig.*\.json$|^\.?(eslint|oxlint|biome|golangci|ruff|mypy|flake8|pyrightconfig)(rc|ignore)?(\.|$)/,
    /^/,
    checker,
  ],
  [/^Cargo\.toml$/, /^(package\.autotests|(lib|bin|test)\.(test|doctest|harness))$/, turnedOff],
  [/^Cargo\.toml$/, /^test\.required-features$|^workspace\.exclude$/, turnedOn],
  [/^Cargo\.toml$/, /^(workspace\.)?lints\./, checker],
  [/^\.cargo\/config\.toml$/, /\.runner$/, anyChange],
  [
    /^pom\.xml$/,
    /\.properties\.(skipTests|skipITs|maven\.test\..*|test|groups|excludedGroups|surefire\.(?!version).*)$/,
    turnedOn,
  ],
  [/^pom\.xml$/, /\.maven-(surefire|failsafe)-plugin\.|\.testSourceDirectory$|\.testExcludes\./, runner],
  [/\.(\w+proj|props)$/, /\.(IsTestProject|TreatWarningsAsErrors)$/, turnedOff],
  [/\.(\w+proj|props)$/, /\.(VSTestTestCaseFilter|RunSettingsFilePath)$/, anyChange],
  [/Tests?\.\w+proj$/, /\.Compile\.Remove$/, turnedOn],
];

/** Keys by which a config file that is new can undo tests that were already there. */
const SELECTS =
  /addopts|args|shell|options|Path$|runner|NamePattern|grep|filter|passWithNoTests|dangerously|skip|noCheck|testpaths|python_|testMatch|testRegex|test\.include|(PathIgnorePatterns|test\.exclude|^ignore|norecursedirs)$/i;
const NEVER_TESTS = /^[*/.]*(node_modules|dist|build|coverage|venv|\.\.\.\w*[dD]efault.*)[*/]*$/;

function rulesFor(path: string) {
  const name = /(\.cargo\/)?[^/]*$/.exec(path)?.[0] ?? path;
  return /(^|\/)_*(fixtures|testdata)_*\//.test(path) ? [] : RULES.filter(([file]) => file.test(name));
}

export const isConfigPath = (path: string) => rulesFor(path).length > 0;

/** Whether a file can decide which tests run. */
export const isRunnerConfig = (path: string) => rulesFor(path).some(([, , loosens]) => loosens !== checker);

/** Runner, linter and compiler settings that ask less. `hadTests` tells whether a folder had tests on the base. */
export function weakenedConfig(edits: Edit[], hadTests: (folder: string) => boolean): Finding[] {
  return withRenames(edits.filter(({ path }) => isConfigPath(path))).flatMap(({ path, newPath, before, after }) => {
    const [was, now] = [readSettings(path, before), readSettings(newPath, after)];
    const folder = path.replace(/(\.(cargo|mvn|config)\/)?[^/]*$/, "");
    if (before === undefined && !hadTests(folder)) return [];
    const rules = rulesFor(path);
    return [...new Set([...was.keys(), ...now.keys()])].flatMap((key) => {
      const [olds, news] = [new Set(was.get(key)), new Set(now.get(key))];
      const added = [...news].filter((value) => !olds.has(value) && !(EXCLUDES.test(key) && NEVER_TESTS.test(value)));
      const removed = [...olds].filter((value) => !news.has(value));
      const shift = { key, name: key.slice(key.lastIndexOf(".") + 1), added, removed, isNew: olds.size === 0 };
      if (added.length + removed.length === 0 || (before === undefined && !SELECTS.test(key))) return [];
      const loosens = rules.find(([, keys]) => keys.test(key))?.[2];
      if (!hadTests(folder) && loosens === runner) return [];
      return loosens?.(shift) ? { path, what: describe(shift) } : [];
    });
  });
}

function describe({ key, added, removed, isNew }: Shift): string {
  const [now, was] = [added, removed].map((values) => values.join(", ").slice(0, 100));
  if (!was) return isNew ? `set ${key} to ${now}` : `added ${now} to ${key}`;
  return now ? `changed ${key} from ${was} to ${now}` : `removed ${was} from ${key}`;
}
