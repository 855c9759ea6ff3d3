import { LANGUAGES } from "../languages/index.ts";
import { anyOf, NoiseFilter } from "./noise-filter.ts";

const NOISE = LANGUAGES.flatMap(({ noise }) => noise ?? []);
const PROGRESS = anyOf(...NOISE.flatMap(({ progress = [] }) => progress));
const COVERAGE = anyOf(...NOISE.flatMap(({ coverage = [] }) => coverage));
const DIAGNOSTIC = anyOf(...NOISE.flatMap(({ diagnostic }) => diagnostic ?? []));
const RECAPS = NOISE.flatMap(({ recap }) => recap ?? []);
const TEST_OUTPUTS = NOISE.flatMap(({ testOutput }) => testOutput ?? []);

const FULLY_COVERED = /(?:\| +100(?:\.00)? *){3,4}\| *$| 100(?:\.0+)?% *$/;
export const LOW_COVERAGE =
  /coverage.{0,200}(?:threshold|not (?:met|reached)|fail.under)|threshold.{0,200}(?:coverage|not met)|Coverage failure|incomplete \w+ coverage/i;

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
  const isRepeat = (earlier: string, failure: RegExp) => {
    const start = earlier.search(failure);
    return start >= 0 && !/^\[lines \d+-\d+ left out]/m.test(earlier.slice(start));
  };
  return RECAPS.reduce(
    (rest, { failure, section }) =>
      rest.replace(section, (found, at: number) => (isRepeat(rest.slice(0, at), failure) ? "" : found)),
    text,
  );
}

/** Some runners print a test's output under its name. After a crash or a hang, no test is known to have passed. */
function withoutOutputOfPasses(text: string): string {
  const verdicts = text.match(/^ *(?:FAIL |--- FAIL: ).*/gm)?.join("\n");
  if (!verdicts || /^(?:panic|fatal error): /m.test(text)) return text;
  return TEST_OUTPUTS.reduce(
    (rest, { printed, afterName = "" }) =>
      rest.replace(printed, (found, name: string) => (verdicts.includes(name + afterName) ? found : "")),
    text,
  );
}
