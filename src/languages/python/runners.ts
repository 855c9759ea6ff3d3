import { program, type Runner } from "../common/runner.ts";

export const runners: Runner[] = [
  // Its report is asked for through PYTEST_ADDOPTS, which also reaches it behind make or a script.
  { call: program("pytest|py\\.test"), drop: / (?:-x|--exitfirst|--(?:maxfail|junit-?xml)[ =]\S+)(?=\s|$)/g },
  { call: program("unittest(?: discover)?|manage\\.py test"), drop: / (?:-f|--failfast|-q)(?=\s|$)/g },
];
