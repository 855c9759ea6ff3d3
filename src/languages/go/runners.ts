import { program, type Runner } from "../common/runner.ts";

export const runners: Runner[] = [{ call: program("go test"), flags: () => "-json", drop: / -failfast(?=\s|$)/g }];
