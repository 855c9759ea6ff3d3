import { program, type Runner } from "../common/runner.ts";

export const runners: Runner[] = [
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
];
