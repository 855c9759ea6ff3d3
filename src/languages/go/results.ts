import type { Case, Report } from "../common/case.ts";
import { isTable, parseJson } from "../common/json.ts";

const STATUS: Record<string, Case["status"]> = { pass: "passed", fail: "failed", skip: "skipped" };

/** `go test -json`. */
export function readGo(output: string): Report {
  const printed = new Map<string, string>();
  const cases: Case[] = [];
  const running = new Set<string>();
  const failedIn = new Map<string, Case[]>();
  let isCutShort = false;
  for (const line of output.match(/^\{"(?:Time|ImportPath|Action)".*/gm) ?? []) {
    const event = parseJson(line);
    const field = (name: string) => (isTable(event) && typeof event[name] === "string" ? event[name] : "");
    const [pkg, test, action] = [field("Package") || field("ImportPath"), field("Test"), field("Action")];
    const [id, status] = [test ? `${pkg} > ${test}` : pkg, STATUS[action]];
    const message = (printed.get(id) ?? "") + field("Output");
    printed.set(id, message);
    if (action === "run" || action === "cont") running.add(id);
    else if (status || action === "pause") running.delete(id);
    const failures = failedIn.get(pkg) ?? [];
    failedIn.set(pkg, failures);
    if (status && test) cases.push({ id, status, message });
    if (status === "failed" && test) failures.push({ id, status, message });
    if (status !== "failed" || test) continue;

    // A panic in a goroutine, a timeout and os.Exit all end the package with no word on the test that was running.
    const died = [...running].filter((other) => other.startsWith(`${pkg} > `));
    for (const each of died) running.delete(each);
    failedIn.delete(pkg);
    cases.push(...died.map((each): Case => ({ id: each, status, message: `${printed.get(each)}${message}` })));
    isCutShort ||= died.length > 0 || failures.some((each) => /^panic: /m.test(each.message ?? ""));
    if (died.length + failures.length > 0) continue;
    const compiler = field("FailedBuild") === id ? "" : (printed.get(field("FailedBuild")) ?? "");
    cases.push({ id, status, message: compiler + message, kind: "group" });
  }
  return { cases, isCutShort };
}
