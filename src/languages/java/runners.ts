import { program, type Runner } from "../common/runner.ts";

export const runners: Runner[] = [
  {
    call: program("mvnw?", "(?!.*-DskipTests)(?=.* (?:test|verify)(?:\\s|$))"),
    flags: () => "-Dmaven.test.failure.ignore",
  },
];
