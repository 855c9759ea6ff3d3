import { readTests, UNCALLED, type Check, type TestFile } from "./checks.ts";
import type { Context } from "./covers.ts";
import { dialectOf, RUST } from "./dialects.ts";
import type { Edit, Finding } from "./edit.ts";
import { Source } from "./source.ts";
import { groupBy } from "./group-by.ts";
import { successorsOf } from "./successors.ts";
import { isCollected, isTestPath } from "../../languages/paths.ts";

const SAMPLES = /(^|\/)_*(fixtures|testdata)_*\//;

/** What the change takes away from the tests' own code. */
export function weakenedTests(edits: Edit[]): Finding[] {
  const before = edits.flatMap(({ path, before }) => (SAMPLES.test(path) ? [] : testFile(path, before)));
  const after = edits.flatMap(({ path, after }) => testFile(path, after));
  const was = before.flatMap(({ checks }) => checks);
  const now = after.flatMap(({ checks }) => checks);
  const successors = successorsOf(was, now, { moved: moved(before, after), retired: retired(edits) });
  const taken = new Set(successors.values());
  const added = groupBy(
    now.filter((check) => !taken.has(check)),
    ({ path, test }) => `${path} ${test?.title}`,
  );
  const titles = new Set(now.map(({ path, test }) => `${path} ${test?.title}`));
  const deleted = new Set(edits.filter(({ after }) => after === undefined).map(({ path }) => path));

  const judge = (checks: Check[]): string[] => {
    const demands = demandsAmong(checks);
    const lost = demands.filter((check) => !successors.has(check));
    const [{ path, test } = { path: "" }] = checks;
    const key = `${path} ${test?.title}`;
    if (test && lost.length > 0 && lost.length === demands.length && !titles.has(key)) {
      return [`deleted the test "${test.name}"`];
    }
    return [
      ...lost.map((check) => describeLoss(check, added.get(key) ?? [])),
      ...demands.flatMap((check) => describeObstacle(check, successors.get(check)) ?? []).slice(0, 1),
    ];
  };
  const findings = before.flatMap(({ path, checks }) => {
    const losses = [...groupBy(checks, ({ test }) => test ?? path).values()].flatMap(judge);
    const isGone = deleted.has(path) && losses.length > 0 && !checks.some((check) => successors.has(check));
    return (isGone ? ["deleted the test file"] : losses).map((what) => ({ path, what }));
  });
  return [...findings, ...narrowings(before, after)];
}

function testFile(path: string, text: string | undefined): TestFile[] {
  const dialect = dialectOf(path);
  if (!dialect || text === undefined) return [];
  return isTestPath(path) || (dialect === RUST && /\btest\b/.test(text)) ? [readTests(path, text, dialect)] : [];
}

/** Those of one test's checks that demanded something. A test with no assertion still demands that it runs. */
function demandsAmong(checks: Check[]): Check[] {
  const live = checks.filter(({ skips, trivial }) => !trivial && skips.every(({ condition }) => condition !== ""));
  const assertions = live.filter(({ relation }) => relation !== "runs");
  // These come and go with a function's signature, and the assertions after them fail in their place.
  const isErrorCheck = ({ quote }: Check) => /\berr != nil$|\.NoError\(/.test(quote);
  const isWrapper = ({ relation, end }: Check, at: number) =>
    relation === "not throws" && (assertions[at + 1]?.start ?? end) < end;
  const essential = assertions.filter((check, at) => !isErrorCheck(check) && !isWrapper(check, at));
  return [essential, assertions].find(({ length }) => length > 0) ?? live;
}

const within = ({ test }: Check) => (test ? ` in "${test.name}"` : "");

function describeLoss(was: Check, added: Check[]): string {
  if (was.relation === "runs") return `emptied the test "${was.test?.name}"`;
  if (was.relation === "case") return `removed or changed a case${within(was)}: ${was.quote}`;
  const nearby = added.slice(0, 40).filter(({ relation }) => relation !== "runs" && relation !== "case");
  const edited = nearby.find(({ operands }) => operands[0]?.text === was.operands[0]?.text);
  const now = edited ?? nearby.find(({ trivial }) => trivial);
  if (!now) return `removed an assertion${within(was)}: ${was.quote}`;
  if (now.trivial) return `replaced ${was.quote}${within(was)} with ${now.quote}, which cannot fail`;
  if (now.quote === was.quote) return `changed the expected value of ${was.quote}${within(was)}`;
  return `changed an assertion${within(was)} from ${was.quote} to ${now.quote}`;
}

function describeObstacle(was: Check, now: Check | undefined): string | undefined {
  if (!now) return undefined;
  const subject = was.test ? `the test "${was.test.name}"` : was.quote;
  const skip = now.skips.find(({ condition }) => !was.skips.some((known) => known.condition === condition));
  if (skip) return `skipped ${subject} with ${skip.quote}`;
  const isInHelperFile = now.path !== was.path && !now.test && !isCollected(now.path);
  if (isCollected(was.path) && !isCollected(now.path) && now.test && !now.path.endsWith(".rs")) {
    return `moved ${subject} to ${now.path}, where runners do not look for tests`;
  }
  const count = (check: Check, why: string) => check.hindrances.filter((known) => known === why).length;
  const hindrance = now.hindrances.find(
    (why) => count(now, why) > count(was, why) && !(why === UNCALLED && isInHelperFile),
  );
  if (hindrance) return `${was.relation === "runs" ? subject : `${was.quote}${within(was)}`} ${hindrance}`;
  return undefined;
}

/** Counted over the whole change, so that a file which had one may move. */
function narrowings(before: TestFile[], after: TestFile[]): Finding[] {
  const known = groupBy(
    before.flatMap(({ narrowings }) => narrowings),
    (code) => code,
  );
  return after.flatMap(({ path, narrowings, checks }) =>
    // A script that tests start as a child process may exit as it likes.
    (checks.length > 0 || /setup|conftest|_test\.go$/i.test(path) ? narrowings : [])
      .filter((code) => !SAMPLES.test(path) && !known.get(code)?.pop())
      .map((code) => ({ path, what: `added ${code}, which keeps other tests from running or failing` })),
  );
}

function moved(before: TestFile[], after: TestFile[]): Context["moved"] {
  const counts = new Map<string, number>();
  const count = (files: TestFile[], step: number) => {
    for (const word of files.flatMap(({ setting }) => setting)) counts.set(word, (counts.get(word) ?? 0) + step);
  };
  count(after, 1);
  count(before, -1);
  return new Set([...counts].filter(([, gain]) => gain > 0).map(([word]) => word));
}

/** Names that the changed files defined, or that the changed product code used, and that are gone from them. */
function retired(edits: Edit[]): Context["retired"] {
  const namesIn = (side: "before" | "after") =>
    edits.flatMap(({ path, [side]: text }) => {
      const dialect = dialectOf(path);
      if (!dialect || text === undefined) return [];
      const { mask } = new Source(text, dialect);
      if (!isTestPath(path)) return mask.match(/[\w$]+/g) ?? [];
      return [...mask.matchAll(dialect.declaration)].flatMap(({ groups }) => groups?.name ?? groups?.suite ?? []);
    });
  const kept = new Set(namesIn("after"));
  return new Set(namesIn("before").filter((name) => !kept.has(name)));
}
