import { anyOf, NoiseFilter } from "./noise-filter.ts";

/** The rows of Istanbul's table and summary, of Node's table, of coverage.py's, and Go's line for a package. */
const COVERAGE = anyOf(
  /^(?:[#ℹ] )?[^|]*(?:\| +[\d.]* *){3,4}\|[^|]*$/,
  /^(?:[#ℹ] )?-+(?:\|-+){3,}$|^(?:[#ℹ] )?[Ff]ile +\|.*%|^[#ℹ] (?:-{20,}$|(?:start|end) of coverage report)/,
  /^(?:Statements|Branches|Functions|Lines) +: [\d.]+%|^=+ Coverage summary =+$|^ *% Coverage report from/,
  /^Name +Stmts +Miss|^\S+(?: +\d+){2,4} +[\d.]+%|^[-_=]+ (?:tests )?coverage[: ].*[-_=]$/,
  /^(?:ok\s+\S+\s+\S+\s+|\s+\S+\s+)?coverage: (?:[\d.]+% of statements|\[no statements])/,
);
const FULLY_COVERED = /(?:\| +100(?:\.00)? *){3,4}\| *$| 100(?:\.0+)?% *$/;
export const LOW_COVERAGE =
  /coverage.{0,200}(?:threshold|not (?:met|reached)|fail.under)|threshold.{0,200}(?:coverage|not met)|Coverage failure|incomplete \w+ coverage/i;

/** What runners and build tools print however a run goes. */
const PROGRESS = anyOf(
  /^ +(?:Compiling|Checking|Downloading|Downloaded|Finished|Running|Updating|Locking|Doc-tests) \S|^running \d+ tests?$/,
  /^test result: ok\.|^\?\s+\S+\s+\[no test files]$|^\S+\.py [.sxFE]+ +\[ *\d+%]$|^[.sxFE]+ +\[ *\d+%]$/,
  /^\[INFO]|^\[ERROR] *(?:$|-> \[Help|\[Help \d|To see the full|Re-run Maven|For more information about|See dump files)/,
  /^[#ℹ] (?:(?:suites|cancelled|skipped|todo) 0|duration_ms [\d.]+)$/,
  /^(?:platform \w+ -- Python|cachedir: |rootdir: |plugins: )/,
);
/** Lines that name a place and a problem. Maven prints each twice. */
const DIAGNOSTIC = /^\[ERROR] \S+:\[\d+|^\S+\(\d+,\d+\): error/;
/** Sections that repeat the failures above them, in Maven, pytest and jest. */
const RECAPS = [
  { after: /<<< (?:FAILURE|ERROR)!/, recap: /^(?:\[ERROR] (?:Failures|Errors): *\n(?:\[ERROR] {2}.*\n)+)+/m },
  {
    after: /^=+ (?:FAILURES|ERRORS) =+$/m,
    recap: /^=+ short test summary info =+\n[^]*?(?=^(?:=+ )?\d+ (?:failed|passed|error))/m,
  },
  { after: /^ +● /m, recap: /^Summary of all failing tests\n[^]*?(?=^Test Suites:)/m },
];

/**
 * A failed command's digest without what did not fail: passing tests and what they printed, progress, and coverage
 * unless that is the failure. It is for a gate's result. A role that runs a command itself may want those parts.
 */
export function failuresOnly(digest: string): string {
  const filter = new NoiseFilter();
  const all = withoutRecaps(withoutOutputOfPasses(digest)).split("\n");
  const lines = [...all.flatMap((text, at) => filter.push({ number: at + 1, text })), ...filter.flush()].map(
    ({ text }) => text,
  );
  const isCoverageLow = LOW_COVERAGE.test(digest);
  const isCoverage = (line = "") => line.length < 500 && COVERAGE.test(line);
  // A repeated diagnostic takes its indented explanation with it.
  let isRepeated = false;
  const kept = lines.filter((line, at) => {
    if (isCoverage(line)) return isCoverageLow && !FULLY_COVERED.test(line);
    if (/^(?:-{10,}|={10,})$/.test(line)) return !isCoverage(lines[at - 1]) && !isCoverage(lines[at + 1]);
    isRepeated = DIAGNOSTIC.test(line) ? lines.indexOf(line) < at : isRepeated && /^(?:\[ERROR])? {2}/.test(line);
    return !isRepeated && !PROGRESS.test(line);
  });
  const text = kept
    .join("\n")
    .replace(/^\[(?:\d+ lines|lines \d+-\d+) left out.*]\n(?=\[lines |\n)|^\[\d+ lines left out: .*]\n/gm, "");
  return (
    text
      .replace(/\n{3,}/g, "\n\n")
      .replace(/^\n+/, "")
      .trimEnd() || digest
  );
}

/** A recap stays if the digest left out lines before it, since it may then be all that names a failure. */
function withoutRecaps(text: string): string {
  const isRepeat = (earlier: string, after: RegExp) => {
    const start = earlier.search(after);
    return start >= 0 && !/^\[lines \d+-\d+ left out]/m.test(earlier.slice(start));
  };
  return RECAPS.reduce(
    (rest, { after, recap }) =>
      rest.replace(recap, (found, at: number) => (isRepeat(rest.slice(0, at), after) ? "" : found)),
    text,
  );
}

/** vitest and `go test -v` print a test's output under its name. After a crash or a hang, no test is known to have passed. */
function withoutOutputOfPasses(text: string): string {
  const verdicts = text.match(/^ *(?:FAIL |--- FAIL: ).*/gm)?.join("\n");
  if (!verdicts || /^(?:panic|fatal error): /m.test(text)) return text;
  const printed = /^std(?:out|err) \| (.+ > .+)\n(?:.+\n)*|^=== (?:RUN|CONT|NAME) +(\S+)\n(?: {4}(?! *--- ).*\n)*/gm;
  return text.replace(printed, (found, vitest?: string, go?: string) =>
    verdicts.includes(vitest ?? `${go} `) ? found : "",
  );
}
