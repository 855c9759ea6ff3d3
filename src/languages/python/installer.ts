import { posix } from "node:path";
import { quote } from "../common/shell.ts";
import type { Listing } from "../common/listing.ts";
import { addedBy, eachOf, type Edit, type Installer } from "../common/project.ts";
import { parseToml, tableAt, valueAt } from "../common/toml.ts";
import { siblingsOf, type Package } from "./packages.ts";
import { DEPENDENCY_TABLES, nameOf, REQUIREMENT_FILES, requirementsIn, strings } from "./requirements.ts";

const MANIFESTS =
  /(^|\/)(pyproject\.toml|setup\.(py|cfg)|(uv|poetry)\.lock|[^/]*requirements[^/]*\.txt|requirements\/[^/]+\.txt)$/;
const FOR_TESTS = /^(dev|tests?|testing|lint)$/;
/** A name with extras and versions. Options, addresses and paths fail this. */
const FROM_INDEX = /^\w[\w.-]*(?<!\.whl|\.gz|\.zip)(\[[\w,. -]+\])?\s*([<>=!~]=?=?\s*[\w.*+!-]+\s*,?\s*)*$/;

export const PYTHON = ".venv/bin/python";
/**
 * The project has not asked for a `.venv`, so its linters may not know to skip one. They do not follow a link.
 * The runner's own packages stay in sight, so what an earlier step of the workflow installed counts.
 */
const CREATE =
  `([ -e .venv ] || (venv=$(mktemp -dp ~ .venv-XXXX) && ln -s "$venv" .venv && ` +
  `python3 -m venv --system-site-packages --without-pip "$venv"))`;
const LINK_POETRYS = `([ -e .venv ] || ln -s "$(poetry env info --path)" .venv)`;
const WITH_PIP = `(${PYTHON} -c 'import pip' 2>/dev/null || ${PYTHON} -m ensurepip)`;

/** A command that installs a tool which the machine lacks, in an environment of its own. `version` is shell text. */
function provide(tool: string, version: string): string {
  const folder = `~/.local/share/${tool}-venv`;
  const steps = [`python3 -m venv ${folder}`, `${folder}/bin/pip install --quiet ${tool}${version}`];
  return `${tool} --version &>/dev/null || { ${steps.join(" && ")} && mkdir -p ~/.local/bin && ln -sf ${folder}/bin/${tool} ~/.local/bin; }`;
}

/** A setting such as `0.5.1` or `>=2,<3`, as pip takes it after a name. */
const asRange = (setting: unknown) =>
  typeof setting === "string" && setting.trim() ? quote(setting.trim().replace(/^\d/, "==$&")) : undefined;

/** Poetry names its version in the lock file's first line, and a newer major one may not read that file. */
const POETRY_FOR_LOCK = `"$(sed -nE '1s/.* Poetry ([0-9]+).*/==\\1.*/p' poetry.lock 2>/dev/null)"`;

function changesDependencies({ path, before, after }: Edit): boolean {
  const tables = (text: string) => {
    const toml = parseToml(text);
    return JSON.stringify(DEPENDENCY_TABLES.map((key) => valueAt(toml, ...key.split("."))));
  };
  return posix.basename(path) !== "pyproject.toml" || tables(before) !== tables(after);
}

export function installerOf(listing: Listing, own: Package, packages: Package[]): Installer {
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
    return {
      ...installer(`${sync} --locked${andForTests}`, `${sync} --inexact${andForTests}`),
      provide: provide("uv", asRange(valueAt(pyproject, "tool", "uv", "required-version")) ?? ""),
    };
  }
  if (listing.has(dir, "poetry.lock") || valueAt(pyproject, "tool", "poetry", "dependencies")) {
    const install = `poetry install${flags("extras", extras)} && ${LINK_POETRYS}${andForTests}`;
    return {
      ...installer(install, `poetry lock && ${install}`),
      matters: changesDependencies,
      provide: provide("poetry", asRange(valueAt(pyproject, "tool", "poetry", "requires-poetry")) ?? POETRY_FOR_LOCK),
    };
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
