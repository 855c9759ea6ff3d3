import { posix } from "node:path";
import { program, type Choice, type Runner } from "../common/runner.ts";
import { ownFiles, splitArgs } from "../common/select.ts";
import { quote } from "../common/shell.ts";

function select(choice: Choice): string[] | "none" | undefined {
  const { options, targets } = splitArgs(choice.args, /^--?(v|race|short|cover|json|failfast|trimpath)$/);
  if (options.includes("-args") || targets.some((target) => !target.startsWith("."))) return undefined;
  const patterns = (targets.length > 0 ? targets : ["."]).map((target) => posix.join(target, "."));
  const isRun = (dir: string) =>
    patterns.some((each) => each === dir || (each.endsWith("...") && `${dir}/`.startsWith(each.slice(0, -3))));
  const packages = [...new Set(ownFiles(choice, "go.mod").map((file) => posix.dirname(file)))].filter(isRun);
  return packages.length > 0 ? [...options, ...packages.map((dir) => quote(`./${dir}`))] : "none";
}

export const runners: Runner[] = [
  { call: program("go test"), flags: "-json", drop: / -failfast(?=\s|$)/g, shim: ["go", "test"], select },
];
