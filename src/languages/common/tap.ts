import { Parser, type Result } from "tap-parser";
import { stringify } from "yaml";
import type { Case, Report } from "./case.ts";

const POINT = /^(not )?ok \d+\b/m;
const PLAN = /^1\.\.\d+/m;
/** Castle puts this before what a test says in a comment, which would look just like the next test's title. */
export const REMARK = "(comment)";
/** The last is tap-parser's own remark on a stream that has no plan. */
const TOTALS =
  /^# (ok$|(tests|suites|pass|fail|cancelled|skip|skipped|todo|duration_ms)\s+\d|failed \d|time=|\{ total|test count\()/;
/** How mocha and ava name a failure outside any test. */
const NO_TEST =
  /" hook\b|(^|› )(before|after)\S* hook|^(Uncaught exception|Unhandled rejection)| exited (with|due to) /;
const NOISE = /^(duration_ms|type|failureType|operator|name|code|stack|source|diff|location)$/;

/**
 * The tests in a command's output, which may hold several TAP streams among other text. With `mayBeStray`, a test of
 * another runner may have printed a stream, so one that is unfinished, or that fails in a passing run, is left out.
 */
export function readTap(output: string, hasFailed: boolean, mayBeStray = false): Report {
  const looksStray = ({ cases, isCutShort }: Report) =>
    isCutShort || (!hasFailed && cases.some(({ status }) => status === "failed"));
  // `pnpm -r` and turbo put the package before each line.
  const reports = streamsIn(output.replace(/^(?:[\w@./-]+ |[\w@./-]+:)test[\w:-]*: /gm, ""))
    .filter((stream) => stream.startsWith("TAP version") || (POINT.test(stream) && PLAN.test(stream)))
    .map((stream) => readStream(stream, hasFailed))
    .filter((report) => !mayBeStray || !looksStray(report));
  return { cases: reports.flatMap(({ cases }) => cases), isCutShort: reports.some(({ isCutShort }) => isCutShort) };
}

function streamsIn(output: string): string[] {
  return output.split(/^(?=TAP version \d+$)/m).flatMap((part) => {
    // Without a version line, as from mocha, a stream shows only by its count starting again.
    const [before = "", first = "", ...others] = part.split(/^(?=(?:not )?ok 1\b)/m);
    return POINT.test(before) ? [before, first, ...others] : [before + first, ...others];
  });
}

function readStream(stream: string, hasFailed: boolean): Report {
  const parser = new Parser();
  const cases: Case[] = [];
  const titles: Case[] = [];
  const isCutShort = !PLAN.test(stream) || /^Bail out!/m.test(stream);
  if (/^\s*# Subtest/m.test(stream)) listenToSubtests(parser, [], cases);
  else listenToTitles(parser, cases, titles);
  parser.end(stream);

  // tape dies of an exception, inside the test whose title it printed last. Without a title, that test had ended.
  const last = cases.at(-1);
  if (isCutShort && hasFailed && last && titles.includes(last)) {
    const message = stream.slice(stream.lastIndexOf(`# ${last.id}`)).replace(/^(ok |#).*\n/gm, "");
    Object.assign(last, { status: "failed", message, faults: (last.faults ?? 0) + 1 });
  }
  return { cases, isCutShort: isCutShort || parser.count < parser.planEnd };
}

const statusOf = ({ ok, skip, todo }: Result): Case["status"] => (skip || todo ? "skipped" : ok ? "passed" : "failed");

function explain({ diag }: Result): string {
  const fields: Record<string, unknown> = diag ?? {};
  const kept = Object.entries(fields).filter(([key]) => !NOISE.test(key));
  const where = fields.at ? "" : (fields.stack ?? fields.location);
  return [
    kept.length > 0 ? stringify(Object.fromEntries(kept)).trim() : "",
    typeof where === "string" ? where : "",
  ].join("\n");
}

/** tape prints a test's title as a comment, and then its assertions, whose names repeat. mocha prints no titles. */
function listenToTitles(parser: Parser, cases: Case[], titles: Case[]): void {
  let titled: Case | undefined;
  let failing: Case | undefined;
  parser.on("comment", (line: string) => {
    if (TOTALS.test(line.trim()) || line.startsWith(`# ${REMARK}`)) return;
    // Where the first test had no title, a comment explains the failure before it.
    if (!titled && cases.length > 0) {
      if (failing) failing.message += line.slice(2);
      return;
    }
    titled = { id: line.replace(/^# ?(SKIP |TODO )?/, "").trim(), status: "skipped", faults: 0, message: "" };
    cases.push(titled);
    titles.push(titled);
  });
  parser.on("assert", (point: Result) => {
    // ava reports a file's uncaught error, and then the end of the file's process.
    const [, file] = /^(.+) exited with a non-zero/.exec(point.name) ?? [];
    if (file && failing && /^\w*Error\b/.test(failing.id)) {
      Object.assign(failing, { id: file, file, kind: "group", message: `${failing.id}\n${failing.message}` });
      return;
    }
    const status = statusOf(point);
    const test = titled ?? {
      // ava puts the file first, in a form that depends on which other files run.
      id: point.name.replace(/^.* › /, ""),
      status,
      faults: 0,
      message: "",
      kind: NO_TEST.test(point.name) ? "group" : undefined,
    };
    if (!titled) cases.push(test);
    if (test.status !== "failed" && status !== "skipped") test.status = status;
    failing = status === "failed" ? test : undefined;
    if (!failing) return;
    test.faults = (test.faults ?? 0) + 1;
    test.message += `${titled ? point.name : ""}\n${explain(point)}\n`;
  });
  parser.on("extra", (text: string) => {
    if (failing && !titled) failing.message += text;
  });
}

/** node:test and node-tap close each subtest with a point that repeats its outcome. */
function listenToSubtests(parser: Parser, outer: Parser[], cases: Case[]): void {
  let printed = "";
  let firstChild: number | undefined;
  parser.on("comment", (line: string) => (printed += line.startsWith("# Subtest") ? "" : line.slice(2)));
  parser.on("child", (child: Parser) => {
    firstChild = cases.length;
    listenToSubtests(child, [...outer, child], cases);
  });
  parser.on("assert", (point: Result) => {
    const children = cases.slice(firstChild ?? cases.length);
    const status = statusOf(point);
    const id = [...outer.map(({ name }) => name), point.name].filter(Boolean).join(" > ");
    const isFile = point.diag?.exitCode !== undefined;
    if (status === "failed" && !children.some((test) => test.status === "failed")) {
      const message = isFile ? printed : explain(point);
      cases.push({ id, status, message, kind: isFile || children.length > 0 ? "group" : undefined });
    } else if (children.length === 0 && point.diag?.type !== "suite") cases.push({ id, status });
    [printed, firstChild] = ["", undefined];
  });
}
