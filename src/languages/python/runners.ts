import type { Requirement } from "../common/project.ts";
import { program, REPORTS, type Preparation, type Runner } from "../common/runner.ts";
import { byPath } from "../common/select.ts";

const PYTEST_SWITCHES =
  /^(-[qvsxl]+|-[rnWp]\S+|--(quiet|verbose|exitfirst|strict[\w-]*|doctest-modules|showlocals|cov-(branch|append)|disable-[\w-]+))$/;
const UNITTEST_STOPS = / (?:-f|--failfast|-q)(?=\s|$)/g;

export const runners: Runner[] = [
  {
    call: program("pytest|py\\.test"),
    drop: / (?:-x|--exitfirst|--(?:maxfail|junit-?xml)[ =]\S+)(?=\s|$)/g,
    select: (choice) => (choice.args.includes("--pyargs") ? undefined : byPath(PYTEST_SWITCHES)(choice)),
  },
  { call: program("unittest(?: discover)?"), flags: "-v", drop: UNITTEST_STOPS },
  { call: program("manage\\.py test"), flags: "-v 2", drop: UNITTEST_STOPS },
];

export const launchers = {
  python: [],
  ...Object.fromEntries(["uv", "poetry", "pipenv", "pdm", "coverage"].map((name) => [name, ["run"]])),
};

export function requirement([python = "", flag, module = ""]: string[]): Requirement | undefined {
  if (!/python[\d.]*$/.test(python) || flag !== "-m" || !/^\w+$/.test(module)) return undefined;
  const test = `${python} -c 'import importlib.util as u; exit(not u.find_spec("${module}"))'`;
  return { what: `the Python module \`${module}\``, test };
}

/** pytest expands variables in this path. This one is set only inside a test, so a pytest that a test starts writes elsewhere. */
const PIPE = `${REPORTS}/pytest\\$PYTEST_CURRENT_TEST`;

/** For tox.ini, pyproject.toml and tox.toml. */
const TOX_PASSES_ON = ["testenv", "tool.tox.env_run_base", "env_run_base"]
  .map((section) => `${section}.pass_env+=PYTEST_ADDOPTS`)
  .join(";");

/**
 * pytest is asked for its report through a variable, which reaches it behind make, tox, nox or a script. Every pytest
 * of a run is thus given the same path, so that is a pipe, and no report overwrites another.
 */
export const prepare = (): Preparation => ({
  before: `mkfifo "${PIPE}"
exec 9<>"${PIPE}" 8<"${PIPE}"
cat <&8 >"${REPORTS}/pytest.xml" 9>&- &
pytest_reader=$!
exec 8<&-
export PYTEST_ADDOPTS="--junitxml='${PIPE}' --continue-on-collection-errors --maxfail=0 $PYTEST_ADDOPTS"
export TOX_TESTENV_PASSENV="PYTEST_ADDOPTS $TOX_TESTENV_PASSENV"
export TOX_OVERRIDE="\${TOX_OVERRIDE:+$TOX_OVERRIDE;}${TOX_PASSES_ON}"`,
  after: "exec 9>&-; wait $pytest_reader",
});
