import { posix } from "node:path";
import { program, REPORTS, type Choice, type Runner } from "../common/runner.ts";
import { byPath } from "../common/select.ts";
import { quote } from "../common/shell.ts";

const flags = `--log-junit "${REPORTS}/phpunit-$RANDOM$RANDOM.xml"`;
const drop = / --(?:stop-on-\w+|log-junit[ =]\S+)(?=\s|$)/g;

/** PHPUnit before version 10 takes only one path. A test class is named after its file. */
function byClass({ args, files }: Choice): string[] | undefined {
  const names = files.map((file) => posix.basename(file, ".php"));
  if (args.some((word) => word.startsWith("--filter")) || names.some((name) => !/^\w+$/.test(name))) return undefined;
  return ["--filter", quote(`/\\b(${names.join("|")})::/`), ...args];
}

export const runners: Runner[] = [
  { call: program("(?:simple-)?phpunit(?:\\.phar)?"), flags, drop, select: byClass },
  { call: program("pest"), flags, drop, select: byPath(/^--(ci|colors|compact|coverage|parallel)$/) },
];

export const launchers = { php: [] };
