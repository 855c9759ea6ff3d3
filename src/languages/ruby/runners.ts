import { program, type Runner } from "../common/runner.ts";
import { byPath } from "../common/select.ts";
import { quote } from "../common/shell.ts";

export const runners: Runner[] = [
  {
    call: program("rspec"),
    flags: "--no-fail-fast",
    drop: / --fail-fast(?:=\d+)?(?=\s|$)/g,
    select: (choice) => {
      const files = choice.files.filter((file) => file.endsWith("_spec.rb"));
      return byPath(/^(-[bw]|-f\w+|--(backtrace|colou?r|tty|warnings))$/)({ ...choice, files });
    },
  },
  {
    call: program("rails test"),
    drop: / (?:-f|--fail-fast)(?=\s|$)/g,
    select: (choice) =>
      byPath(/^-[bdvw]$/)({ ...choice, files: choice.files.filter((file) => file.startsWith("test/")) }),
  },
  {
    call: program("rake (?:test|spec)"),
    // Rake's own task takes one glob. Another kind of task ignores it, and runs everything.
    select: ({ args, files }) =>
      args.length > 0 || files.some((file) => !/^test\/[\w./-]+$/.test(file))
        ? undefined
        : [quote(`TEST={${files.join(",")}}`)],
  },
  { call: program("ruby", "(?= .*\\b(?:test|spec)|.*_(?:test|spec)\\.rb)") },
];

export const launchers = { bundle: ["exec"] };
