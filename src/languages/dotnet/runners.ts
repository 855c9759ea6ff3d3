import { program, REPORTS, type Runner } from "../common/runner.ts";

export const runners: Runner[] = [
  { call: program("dotnet test"), shim: ["dotnet", "test"], flags: `--logger trx --results-directory "${REPORTS}"` },
];
