import type { Case, Report } from "../common/case.ts";
import { isTable, parseJson } from "../common/json.ts";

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
