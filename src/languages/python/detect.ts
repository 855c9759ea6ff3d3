import { posix } from "node:path";
import { quote } from "../common/shell.ts";
import { isWithin, nearest } from "../common/folders.ts";
import type { Listing } from "../common/listing.ts";
import {
  packagingGate,
  type ExtraGate,
  type Formatter,
  type Found,
  type GateKind,
  type Project,
} from "../common/project.ts";
import { valueAt } from "../common/toml.ts";
import { installerOf, PYTHON } from "./installer.ts";
import { installedFrom, namesNeededBy, packageOf, projectFolders, siblingsOf, type Package } from "./packages.ts";

export function detectPython(listing: Listing, setup: string | false | undefined): Found {
  // The repository's own set-up may install elsewhere.
  const hasVenv = setup === undefined || /\.venv|\buv sync/.test(setup || "");
  const marked = projectFolders(listing);
  const tests = listing.named(/^(test_.*|.*_test|tests?)\.py$/);
  const dirs = tests.some((path) => !nearest(marked, path)) ? [".", ...marked] : marked;
  const packages = dirs
    .filter((dir) => listing.paths.some((path) => path.endsWith(".py") && isWithin(dir, path)))
    .map((dir) =>
      packageOf(
        listing,
        dir,
        dirs,
        tests.filter((path) => nearest(dirs, path) === dir).map((path) => posix.basename(path)),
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

function projectOf(listing: Listing, own: Package, packages: Package[], python: string): Project {
  const needed = namesNeededBy(listing, own);
  const isSetUp = (tool: string, ...files: string[]) =>
    needed.includes(tool) &&
    (new RegExp(`^\\[(tool\\.)?${tool}\\b`, "m").test(own.text) || listing.has(own.dir, ...files));
  // Only uv makes a real folder of it. The flag replaces the project's own setting of that name.
  const skipVenv = listing.has(own.root, "uv.lock") && !own.text.includes(".venv") ? " --extend-exclude=.venv" : "";
  const linters = [
    ...(isSetUp("ruff", "ruff.toml", ".ruff.toml") ? [`${python} -m ruff check .`] : []),
    ...(isSetUp("flake8", ".flake8") ? [`${python} -m flake8${skipVenv}`] : []),
  ];
  const runner = own.tests === "django" ? "manage.py test" : `-m pytest${pytestSettings(listing, own)}`;
  const test = own.tests && `${python} ${runner}`;
  const lender = installedFrom(listing, own.dir) ?? own.dir;
  const siblings = siblingsOf(listing, own, packages).map(({ dir }) => dir);
  const uses = lender === own.dir || lender === "." ? siblings : [...siblings, lender];
  const commands = { test, lint: linters.join(" && ") || undefined };
  const checkers = [
    ...(isSetUp("mypy", "mypy.ini", ".mypy.ini") ? [{ name: "mypy", targets: mypyTargets(listing, own) }] : []),
    ...(isSetUp("pyright", "pyrightconfig.json") ? [{ name: "pyright", targets: "" }] : []),
  ];
  const extras = checkers.flatMap(({ name, targets }): ExtraGate[] =>
    targets === undefined ? [] : [{ name, kind: "types", run: `${python} -m ${name} ${targets}`.trim() }],
  );
  if (own.pyproject["build-system"] || listing.has(own.dir, "setup.py")) {
    const wheel = listing.has(own.root, "uv.lock") ? "uv build --wheel -o" : `${python} -m pip wheel -q --no-deps . -w`;
    extras.push(packagingGate(`${wheel} "$(mktemp -d)"`, /^(pyproject\.toml|setup\.(py|cfg)|MANIFEST\.in)$/));
  }
  // A project may run its linter in another version, as through pre-commit. A lone test.py may be any script.
  const guessed: GateKind[] = own.testNames.every((name) => name === "test.py") ? ["lint", "test"] : ["lint"];
  return { dir: own.dir, language: "python", uses, commands, guessed, extras };
}

/** What its settings name, or else the product's own code. Projects differ on whether tests are checked. */
function mypyTargets(listing: Listing, { dir, name, pyproject }: Package): string | undefined {
  const ini = ["mypy.ini", ".mypy.ini", "setup.cfg"].map((file) => listing.text(dir, file)).join("\n");
  const isNamed = ["files", "packages", "modules"].some((key) => valueAt(pyproject, "tool", "mypy", key));
  if (isNamed || /^\[mypy\][^[]*^(files|packages|modules)\s*=/m.test(ini)) return "";
  const module = name.replaceAll("-", "_");
  const exists = (target: string) => listing.paths.some((path) => isWithin(posix.join(dir, target), path));
  return ["src", module, `${module}.py`].find((target) => /^\w[\w.]*$/.test(target) && exists(target));
}

/** pytest looks for its settings upwards only, and by default passes over `test.py` and `tests.py`. */
function pytestSettings(listing: Listing, { dir, text, testFolders, testNames }: Package): string {
  if (listing.has(dir, "pytest.ini") || /^\[(tool[.:])?pytest\b/m.test(text)) return "";
  const folder = testFolders.find((at) => listing.has(at, "pytest.ini"));
  if (folder) return ` -c ${quote(posix.relative(dir, `${folder}/pytest.ini`))}`;
  return testNames.every((name) => /^tests?\.py$/.test(name)) ? " -o 'python_files=test*.py'" : "";
}

function formatterOf(listing: Listing, { dir, text }: Package): Formatter[] {
  const settings = text + listing.text(".", ".pre-commit-config.yaml");
  const run = /ruff[ .-]format/.test(settings)
    ? "ruff format --force-exclude"
    : /\bblack\b(?!["'])|\[tool\.black/.test(settings) && "black -q";
  return run ? [{ dir, files: /\.pyi?$/, run: `${run} "$@"` }] : [];
}
