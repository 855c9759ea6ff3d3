import { posix } from "node:path";
import { isWithin, type Edit, type Formatter, type Installer } from "../plan.ts";
import { quote } from "../shell.ts";
import { nearest, type Listing } from "./listing.ts";
import { addedBy, eachOf, type Found, type Project } from "./project.ts";
import { parseToml, tableAt, valueAt } from "./toml.ts";

const MARKERS = /^(pyproject\.toml|setup\.py|setup\.cfg|requirements\.txt|pytest\.ini|tox\.ini|manage\.py)$/;
const MANIFESTS =
  /(^|\/)(pyproject\.toml|setup\.(py|cfg)|(uv|poetry)\.lock|[^/]*requirements[^/]*\.txt|requirements\/[^/]+\.txt)$/;
const REQUIREMENT_FILES = ["", "-dev", "_dev", "-test", "_test", "/base", "/dev", "/test"]
  .map((suffix) => `requirements${suffix}.txt`)
  .concat("dev-requirements.txt", "test-requirements.txt");
const TEST_FOLDER = /(^|\/)tests?$/;
const DEPENDENCY_TABLES = [
  "dependency-groups",
  ...["dependencies", "optional-dependencies", "requires-python"].map((key) => `project.${key}`),
  ...["dependencies", "dev-dependencies", "group", "extras", "source"].map((key) => `tool.poetry.${key}`),
];
const FOR_TESTS = /^(dev|tests?|testing|lint)$/;
/** A name with extras and versions. Options, addresses and paths fail this. */
const FROM_INDEX = /^\w[\w.-]*(?<!\.whl|\.gz|\.zip)(\[[\w,. -]+\])?\s*([<>=!~]=?=?\s*[\w.*+!-]+\s*,?\s*)*$/;

const PYTHON = ".venv/bin/python";
// The runner's own packages stay in sight, so what an earlier step of the workflow installed counts.
const CREATE = `python3 -m venv --system-site-packages --without-pip .venv`;
const WITH_PIP = `(${PYTHON} -c 'import pip' 2>/dev/null || ${PYTHON} -m ensurepip)`;

interface Package {
  dir: string;
  name: string;
  pyproject: Record<string, unknown>;
  /** All of its manifests, for finding a tool's name in. */
  text: string;
  /** The folder of its `.venv`. */
  root: string;
  /** Its folders of tests that have requirements or settings. */
  testFolders: string[];
  tests: "pytest" | "django" | undefined;
}

/** `hasVenv` is false when the repository's own set-up installs elsewhere. */
export function detectPython(listing: Listing, hasVenv: boolean): Found {
  const marked = projectFolders(listing);
  const tests = listing.named(/^(test_.*|.*_test|tests)\.py$/);
  const dirs = tests.some((path) => !nearest(marked, path)) ? [".", ...marked] : marked;
  const packages = dirs
    .filter((dir) => listing.paths.some((path) => path.endsWith(".py") && isWithin(dir, path)))
    .map((dir) =>
      packageOf(
        listing,
        dir,
        dirs,
        tests.some((path) => nearest(dirs, path) === dir),
      ),
    );
  const python = ({ dir, root }: Package) => (hasVenv ? posix.join(posix.relative(dir, root), PYTHON) : "python3");
  const projects = packages.map((own) => projectOf(listing, own, packages, python(own)));
  const checked = packages.filter((_, index) => Object.values(projects[index]?.commands ?? {}).some(Boolean));
  return {
    projects,
    installers: packages
      .filter(({ dir }) => checked.some(({ root }) => root === dir))
      .map((own) => installerOf(listing, own, packages)),
    formatters: packages.flatMap((own) => formatterOf(listing, own)),
  };
}

const isTestFolder = (listing: Listing, dir: string) =>
  TEST_FOLDER.test(dir) && !declaresPackage(listing, dir) && !listing.has(dir, "uv.lock");

function declaresPackage(listing: Listing, dir: string): boolean {
  const pyproject = parseToml(listing.text(dir, "pyproject.toml"));
  const keys = ["project", "build-system", ...DEPENDENCY_TABLES];
  return listing.has(dir, "setup.py", "poetry.lock") || keys.some((key) => valueAt(pyproject, ...key.split(".")));
}

/** The nearest folder, from this one up, that says what to install. */
function installedFrom(listing: Listing, dir: string): string | undefined {
  if (declaresPackage(listing, dir) || listing.has(dir, ...REQUIREMENT_FILES)) return dir;
  return dir === "." ? undefined : installedFrom(listing, posix.dirname(dir));
}

/** A folder of tests belongs to the project around it. */
function projectFolders(listing: Listing): string[] {
  const marked = listing.foldersWith(MARKERS);
  const own = marked.filter((dir) => !isTestFolder(listing, dir));
  const owners = marked.map((dir) => nearest(own, dir) ?? posix.dirname(dir));
  return [...new Set(owners.flatMap((dir) => [installedFrom(listing, dir) ?? dir, dir]))];
}

function packageOf(listing: Listing, dir: string, dirs: string[], hasTests: boolean): Package {
  const pyproject = parseToml(listing.text(dir, "pyproject.toml"));
  const names = ["pyproject.toml", "setup.py", "setup.cfg", "tox.ini", ...REQUIREMENT_FILES];
  const textIn = (folder: string) => names.map((name) => listing.text(folder, name)).join("\n");
  const text = textIn(dir);
  const root = nearest(listing.foldersWith(/^uv\.lock$/), dir) ?? installedFrom(listing, dir) ?? dir;
  const testFolders = listing
    .foldersWith(/requirements.*\.txt$|^pytest\.ini$/)
    .filter((folder) => isTestFolder(listing, folder) && nearest(dirs, folder) === dir);
  const name = valueAt(pyproject, "project", "name") ?? valueAt(pyproject, "tool", "poetry", "name");
  const usesPytest =
    /\bpytest-django\b/.test(textIn(root)) ||
    [dir, ...testFolders].some((at) => /\bpytest\b/.test(textIn(at)) || listing.has(at, "pytest.ini", "conftest.py"));
  const isDjango = !usesPytest && listing.has(dir, "manage.py");
  return {
    dir,
    name: normal(typeof name === "string" ? name : (/\bname\s*=\s*["']?([\w.-]+)/.exec(text)?.[1] ?? "")),
    pyproject,
    text,
    root,
    testFolders,
    tests: hasTests ? (isDjango ? "django" : "pytest") : undefined,
  };
}

const normal = (name: string) => name.toLowerCase().replace(/[-_.]+/g, "-");
const nameOf = (requirement: string) => normal(/^[\w.-]*/.exec(requirement)?.[0] ?? "");
const strings = (value: unknown) => [value].flat(2).filter((entry) => typeof entry === "string");

function requirementsIn(text: string, path: string): string[] {
  if (path.endsWith(".txt")) return text.split("\n").map((line) => line.replace(/[#;\\].*/, "").trim());
  const toml = parseToml(text);
  const poetry = tableAt(toml, "tool", "poetry");
  return [
    ...strings(valueAt(toml, "project", "dependencies")),
    ...strings(Object.values(tableAt(toml, "project", "optional-dependencies"))),
    ...strings(Object.values(tableAt(toml, "dependency-groups"))),
    ...[poetry, ...Object.values(tableAt(poetry, "group"))].flatMap((group) =>
      Object.keys(tableAt(group, "dependencies")),
    ),
  ].map((requirement) => requirement.replace(/;.*/, "").trim());
}

function namesNeededBy(listing: Listing, { dir }: Package): string[] {
  const manifests = ["pyproject.toml", ...REQUIREMENT_FILES];
  const listed = manifests.flatMap((name) => requirementsIn(listing.text(dir, name), name));
  // `-e ../lib` names a sibling by its folder.
  const names = listed.map((entry) => nameOf(entry.replace(/^(-e )?\.\.?\/(.*\/)?(?=.)/, "")));
  return [...names, ...(listing.text(dir, "setup.py").match(/(?<=["'])[\w.-]+/g) ?? []).map(normal)];
}

function siblingsOf(listing: Listing, own: Package, packages: Package[]): Package[] {
  const needed = namesNeededBy(listing, own).filter(Boolean);
  return packages.filter((other) => other !== own && needed.includes(other.name));
}

function projectOf(listing: Listing, own: Package, packages: Package[], python: string): Project {
  const needed = namesNeededBy(listing, own);
  const isSetUp = (tool: string, ...files: string[]) =>
    needed.includes(tool) &&
    (new RegExp(`^\\[(tool\\.)?${tool}\\b`, "m").test(own.text) || listing.has(own.dir, ...files));
  const linters = [
    ...(isSetUp("ruff", "ruff.toml", ".ruff.toml") ? [`${python} -m ruff check .`] : []),
    ...(isSetUp("flake8", ".flake8") ? [`${python} -m flake8 --extend-exclude=.venv`] : []),
  ];
  const runner = own.tests === "django" ? "manage.py test" : `-m pytest${pytestSettings(listing, own)}`;
  const test = own.tests && `${python} ${runner}`;
  const lender = installedFrom(listing, own.dir) ?? own.dir;
  const siblings = siblingsOf(listing, own, packages).map(({ dir }) => dir);
  const uses = lender === own.dir || lender === "." ? siblings : [...siblings, lender];
  return { dir: own.dir, language: "python", uses, commands: { test, lint: linters.join(" && ") || undefined } };
}

/** pytest looks for its settings upwards only. */
function pytestSettings(listing: Listing, { dir, text, testFolders }: Package): string {
  const folder = testFolders.find((at) => listing.has(at, "pytest.ini"));
  const hasOwn = listing.has(dir, "pytest.ini") || /^\[(tool[.:])?pytest\b/m.test(text);
  return folder && !hasOwn ? ` -c ${quote(posix.relative(dir, `${folder}/pytest.ini`))}` : "";
}

function changesDependencies({ path, before, after }: Edit): boolean {
  const tables = (text: string) => {
    const toml = parseToml(text);
    return JSON.stringify(DEPENDENCY_TABLES.map((key) => valueAt(toml, ...key.split("."))));
  };
  return posix.basename(path) !== "pyproject.toml" || tables(before) !== tables(after);
}

function installerOf(listing: Listing, own: Package, packages: Package[]): Installer {
  const { dir, pyproject } = own;
  const wanted = (table: Record<string, unknown>) => Object.keys(table).filter((name) => FOR_TESTS.test(name));
  const extras = wanted(tableAt(pyproject, "project", "optional-dependencies"));
  const groups = wanted(tableAt(pyproject, "dependency-groups"));
  const pip = listing.has(dir, "uv.lock") ? "uv pip install" : `${PYTHON} -m pip install --quiet`;
  const served = packages.filter(({ root }) => root === dir);
  const forTests = served
    .flatMap(({ testFolders }) => testFolders.flatMap((at) => REQUIREMENT_FILES.map((name) => `${at}/${name}`)))
    .filter((path) => listing.has(".", path))
    .map((path) => `-r ${quote(posix.relative(dir, path))}`);
  const andForTests = forTests.length > 0 ? ` && ${pip} ${forTests.join(" ")}` : "";
  const installer = (install: string, update = install): Installer => ({
    dir,
    install,
    update,
    manifests: MANIFESTS,
    fetch(edits) {
      const added = addedBy(edits, requirementsIn).filter((entry) => FROM_INDEX.test(entry));
      const outside = added.filter((entry) => !packages.some(({ name }) => name === nameOf(entry)));
      // One call, since a later start of Python would run the .pth files that this one installs.
      return { run: eachOf(outside.length > 0 ? [`${pip} --only-binary :all: ${outside.map(quote).join(" ")}`] : []) };
    },
  });
  const flags = (flag: string, names: string[]) => names.map((name) => ` --${flag} ${name}`).join("");
  if (listing.has(dir, "uv.lock")) {
    const sync = `uv sync --all-packages${flags("extra", extras)}${flags("group", groups)}`;
    return installer(`${sync} --locked${andForTests}`, `${sync} --inexact${andForTests}`);
  }
  if (listing.has(dir, "poetry.lock") || valueAt(pyproject, "tool", "poetry", "dependencies")) {
    const install = `POETRY_VIRTUALENVS_IN_PROJECT=true poetry install${flags("extras", extras)}${andForTests}`;
    return { ...installer(install, `poetry lock && ${install}`), matters: changesDependencies };
  }
  const siblings = siblingsOf(listing, own, packages).map(
    (other) => `-e ${quote(`./${posix.relative(dir, other.dir)}`)}`,
  );
  const targets = [...siblings, ...pipTargets(listing, own, extras, groups), ...forTests];
  const steps = [
    CREATE,
    ...(targets.length > 0 ? [WITH_PIP, `${pip} ${targets.join(" ")}`] : []),
    ...(served.some(({ tests }) => tests === "pytest")
      ? [`(${PYTHON} -c 'import pytest' 2>/dev/null || (${WITH_PIP} && ${pip} pytest))`]
      : []),
  ];
  return { ...installer(steps.join(" && ")), extra: (edits) => extraInstall(edits, pip, dir) };
}

function pipTargets(listing: Listing, { dir, pyproject }: Package, extras: string[], groups: string[]): string[] {
  const files = REQUIREMENT_FILES.filter((name) => listing.has(dir, name)).map((name) => `-r ${name}`);
  const grouped = strings(groups.map((name) => valueAt(pyproject, "dependency-groups", name)));
  const hasSrc = listing.paths.some((path) => path.startsWith(posix.join(dir, "src/")));
  if (listing.has(dir, "setup.py") || pyproject["build-system"] || (pyproject.project && hasSrc)) {
    return [...files, `-e ${quote(extras.length > 0 ? `.[${extras.join(",")}]` : ".")}`, ...grouped.map(quote)];
  }
  const optional = extras.map((name) => valueAt(pyproject, "project", "optional-dependencies", name));
  return [
    ...files,
    ...[...strings([valueAt(pyproject, "project", "dependencies"), ...optional]), ...grouped].map(quote),
  ];
}

/** pip's command names the base's files and packages, so it would miss a new file or a new entry in pyproject.toml. */
function extraInstall(edits: Edit[], pip: string, dir: string): string | undefined {
  const own = edits.filter(({ path }) =>
    ["pyproject.toml", ...REQUIREMENT_FILES].includes(posix.relative(dir, path).replace(/^(.*\/)?tests?\//, "")),
  );
  const added = addedBy(own, requirementsIn).filter((entry) => FROM_INDEX.test(entry));
  return added.length > 0 ? `${WITH_PIP} && ${pip} ${added.map(quote).join(" ")}` : undefined;
}

function formatterOf(listing: Listing, { dir, text }: Package): Formatter[] {
  const settings = text + listing.text(".", ".pre-commit-config.yaml");
  const run = /ruff[ .-]format/.test(settings)
    ? "ruff format --force-exclude"
    : /\bblack\b(?!["'])|\[tool\.black/.test(settings) && "black -q";
  return run ? [{ dir, files: /\.pyi?$/, run: `${run} "$@"` }] : [];
}
