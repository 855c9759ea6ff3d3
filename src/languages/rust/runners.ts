import { program, type Runner } from "../common/runner.ts";

export const runners: Runner[] = [
  {
    call: program("cargo test"),
    flags: () => "--no-fail-fast",
    drop: / (?:--no-fail-fast|--quiet|-q)(?=\s|$)/g,
  },
];
