import { program, type Choice, type Runner } from "../common/runner.ts";
import { ownFiles } from "../common/select.ts";
import { quote } from "../common/shell.ts";

const CHOOSES_TARGETS = /^(-p|--(workspace|all|package|manifest-path|lib|doc|bins?|tests?|examples?|all-targets))(=|$)/;

function select(choice: Choice): string[] | "none" | undefined {
  const { args, all } = choice;
  if (args.some((word) => CHOOSES_TARGETS.test(word))) return undefined;
  const targets = ownFiles(choice, "Cargo.toml").flatMap((file) => {
    if (file.startsWith("src/")) return all.includes("src/lib.rs") ? ["--lib", "--bins"] : "--bins";
    const [, name = ""] = /^tests\/([^/]+?)(?:\.rs$|\/)/.exec(file) ?? [];
    const isTarget = all.includes(`tests/${name}.rs`) || all.includes(`tests/${name}/main.rs`);
    return isTarget ? `--test ${quote(name)}` : "--tests";
  });
  return targets.length > 0 ? [...new Set(targets), ...args] : "none";
}

export const runners: Runner[] = [
  {
    call: program("cargo(?: \\+\\S+)? test"),
    flags: "--no-fail-fast",
    drop: / (?:--no-fail-fast|--quiet|-q)(?=\s|$)/g,
    shim: ["cargo", "test"],
    isolatesFiles: true,
    select,
  },
];
