import { posix } from "node:path";
import { dialectOf } from "./dialects.ts";
import type { Edit, Finding } from "./edit.ts";
import { groupBy } from "./group-by.ts";
import { isTestPath } from "../../languages/paths.ts";

const EXPECTED = /\.(snap|ambr|golden|stderr|stdout)$|\.(verified|approved)\.\w+$|(^|[/._-])(expected|golden)[/._-]/;
const TEST_IN_ANOTHER_LANGUAGE = /\.(rb|php|kt|scala|swift|c|cc|cpp|exs|dart|sh|bats|feature)$/;
const NOT_DATA = /(^|\/)(\.[^/]*|README[^/]*|[tj]sconfig[^/]*|package(-lock)?\.json)$/i;

/** Recorded output that changed, and cases that lived in files of their own. */
export function weakenedData(edits: Edit[]): Finding[] {
  const tests = edits.filter(({ path }) => isTestPath(path));
  const data = tests.filter(({ path }) => !dialectOf(path) && !NOT_DATA.test(path));
  const contents = new Set(tests.flatMap(({ after }) => after ?? []));
  const added = new Set(data.filter(({ before }) => before === undefined).map(({ path }) => posix.basename(path)));
  const named = new Set(tests.flatMap(({ path, before }) => (dialectOf(path) && before?.match(/[\w.-]+/g)) || []));
  const recorded = data.filter(({ path }) => EXPECTED.test(path));
  const pool = groupBy(
    recorded.flatMap(({ after }) => entriesOf(after)),
    (entry) => entry,
  );

  return data.flatMap(({ path, before, after }) => {
    if (before === undefined) return [];
    if (EXPECTED.test(path)) {
      if (entriesOf(before).every((entry) => pool.get(entry)?.pop() !== undefined)) return [];
      return { path, what: `${after === undefined ? "deleted" : "changed"} the expected output` };
    }
    const name = posix.basename(path);
    if (after !== undefined || contents.has(before) || added.has(name)) return [];
    if (TEST_IN_ANOTHER_LANGUAGE.test(path)) return { path, what: "deleted the test file" };
    // A fixture that a changed test named is judged with that test. Others may be found by listing their folder.
    return named.has(name) ? [] : { path, what: "deleted test data" };
  });
}

/** The snapshots in a file without their titles, which change when a test is renamed. Other files are one entry. */
function entriesOf(text = ""): string[] {
  const entries = text.split(/^(?:exports\[`.*`\] = |# name: .*)/m);
  const body = entries.length > 1 ? entries.slice(1) : [text.replace(/^---\n(?:\w+: .*\n)+---\n/, "")];
  return body.map((entry) => entry.replace(/\s+/g, " ").trim()).filter((entry) => entry !== "");
}
