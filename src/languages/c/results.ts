import type { Case, Report } from "../common/case.ts";

const RESULT =
  /^ *\d+\/\d+ +Test +#\d+: (.+?)(?<! ) +\.*[ *]{0,16}(?<=[ *])(Passed|Skipped|Not Run(?: \(Disabled\))?|Failed|Exception|Timeout)\b.*\n/gm;

/** ctest's own lines. With `--output-on-failure`, what a failed test printed follows its line. */
export function readCtest(output: string): Report {
  const results = [...output.matchAll(RESULT)];
  const cases = results.map(({ 0: line, 1: id = "", 2: word, index }, order): Case => {
    if (word === "Passed") return { id, status: "passed" };
    if (word === "Skipped" || line.includes("(Disabled)")) return { id, status: "skipped" };
    const [message] = output.slice(index, results[order + 1]?.index).split(/^ +Start +\d+: |^\d+% tests passed/m, 1);
    return { id, status: "failed", message, kind: word === "Not Run" ? "group" : undefined };
  });
  return { cases, isCutShort: cases.length > 0 && !/^\d+% tests passed|^No tests were found/m.test(output) };
}
