import { isTable, parseJson } from "../json.ts";
import type { Case, Report } from "./case.ts";

// Runners that write no report file without a plug-in.

const GO_STATUS: Record<string, Case["status"]> = { pass: "passed", fail: "failed", skip: "skipped" };

/** `go test -json`. */
export function readGo(output: string): Report {
  const printed = new Map<string, string>();
  const cases: Case[] = [];
  const withFailure = new Set<string>();
  for (const line of output.match(/^\{"(?:Time|ImportPath|Action)".*/gm) ?? []) {
    const event = parseJson(line);
    const field = (name: string) => (isTable(event) && typeof event[name] === "string" ? event[name] : "");
    const [pkg, test, status] = [field("Package") || field("ImportPath"), field("Test"), GO_STATUS[field("Action")]];
    const id = test ? `${pkg} > ${test}` : pkg;
    printed.set(id, (printed.get(id) ?? "") + field("Output"));
    if (!status || (!test && (status !== "failed" || withFailure.has(pkg)))) continue;
    if (status === "failed") withFailure.add(pkg);
    const compiler = field("FailedBuild") === id ? "" : (printed.get(field("FailedBuild")) ?? "");
    cases.push({ id, status, message: compiler + (printed.get(id) ?? ""), kind: test ? undefined : "group" });
  }
  return { cases, isCutShort: /"Output":"panic: /.test(output) };
}

/** Rust's own harness. Test names repeat between targets, so each is known by its target's source file too. */
export function readCargo(output: string): Report {
  const targets = output.split(/^ +(?=Running \S|Doc-tests )/m).filter((part) => /^running \d+ tests?$/m.test(part));
  const cases = targets.flatMap((part) => {
    const target = /^Running (?:unittests )?(\S+)/.exec(part)?.[1] ?? "doc";
    const details = new Map(part.split(/^---- /m).map((block) => [block.split(" stdout ----", 1)[0], block]));
    return [...part.matchAll(/^test (.+?)(?: - should panic)? \.\.\. (ok|FAILED|ignored)/gm)].map(
      ([, name = "", word]): Case => ({
        id: `${target} > ${name.replace(/ \(line \d+\)/, "")}`,
        status: word === "ok" ? "passed" : word === "FAILED" ? "failed" : "skipped",
        message: details.get(name)?.replace(/^.*\n|\nfailures:\n[^]*/g, ""),
      }),
    );
  });
  return { cases, isCutShort: targets.some((part) => !/^test result: /m.test(part)) };
}

/** `python -m unittest -v`, and Django's runner. What a test prints may come between its name and its outcome. */
export function readUnittest(output: string): Report {
  if (!/^Ran \d+ tests? in /m.test(output)) return { cases: [] };
  const [progress = "", ...blocks] = output.split(/^={70}\n/m);
  const cases = progress.split(/^(?=\w+ \([\w.]+\)(?: \.\.\. |$))/m).flatMap((entry): Case[] => {
    const [title, name = "", place = ""] = /^(\w+) \(([\w.]+)\)/.exec(entry) ?? [];
    if (!title) return [];
    const id = place.endsWith(`.${name}`) ? place : `${place}.${name}`;
    const faults = blocks.filter((block) => block.replace(/^(FAIL|ERROR): /, "").startsWith(title));
    if (faults.length === 0) return [{ id, status: / \.\.\. skipped /.test(entry) ? "skipped" : "passed" }];
    const message = faults.join("").replace(/^-{70}\n(Ran \d[^]*)?/gm, "");
    return [
      {
        id,
        status: "failed",
        faults: faults.length,
        message,
        kind: /^(setUp|tearDown)/.test(name) ? "group" : undefined,
      },
    ];
  });
  return { cases };
}
