import { parsePointer } from "../git/lfs/pointer.ts";
import { isRegular } from "../git/modes.ts";
import type { Change, Repository } from "../git/repository.ts";
import type { Evidence } from "../pipeline/evidence.ts";
import { brokenIn } from "./judge.ts";
import { covers, type Gate } from "./plan.ts";
import { runGate, type Run } from "./run.ts";
import type { Site } from "./step.ts";
import { isSource } from "../languages/paths.ts";

interface Hunk {
  path: string;
  line: number;
  size: number;
  /** The file as the change has it, and with this hunk undone. */
  text: string;
  reverted(): string;
}

const HEADER = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/gm;
/** Comments and imports, which no test could miss on their own account. */
const INERT =
  /^\s*(?:$|\/\/|\/\*|\*[\s/]|#(?:\s|$)|import\s|from \S+ import |use \S+;|using \S+;|(?:const|var|let) .* = require\(\S+$)/;

/** Without layout and comments, so that reformatted code compares equal. */
const codeOf = (lines: string[]) =>
  lines
    .filter((line) => !INERT.test(line.trimEnd()))
    .join("")
    .replace(/\s+/g, "");

/** The hunks of the change's source files that could alter behaviour, largest first. */
export async function hunksOf(repository: Repository, changes: Change[]): Promise<Hunk[]> {
  const files = changes.filter(({ path, status, mode }) => isSource(path) && status !== "deleted" && isRegular(mode));
  const blobs = await repository.objects(files.flatMap(({ before, sha }) => [before, sha]));
  const hunks: Hunk[] = [];
  for (const [index, { path, before, sha, status }] of files.entries()) {
    if (parsePointer(blobs[index * 2]) ?? parsePointer(blobs[index * 2 + 1])) continue;
    const [old = "", text = ""] = [blobs[index * 2]?.toString(), blobs[index * 2 + 1]?.toString()];
    const [oldLines, lines] = [old.split(/(?<=\n)/), text.split(/(?<=\n)/)];
    const diff =
      status === "added"
        ? `@@ -0,0 +1,${lines.length} @@`
        : await repository.git.text(["diff", "--text", "-U0", before, sha]);
    for (const [, oldAt, oldCount = "1", at, count = "1"] of diff.matchAll(HEADER)) {
      const [was, is] = [rangeOf(oldAt, oldCount), rangeOf(at, count)];
      const [removed, added] = [oldLines.slice(was.start, was.end), lines.slice(is.start, is.end)];
      if (codeOf(removed) === codeOf(added)) continue;
      const reverted = () => [...lines.slice(0, is.start), ...removed, ...lines.slice(is.end)].join("");
      hunks.push({ path, line: Math.max(1, Number(at)), size: removed.length + added.length, text, reverted });
    }
  }
  return hunks.sort((a, b) => b.size - a.size);
}

/** git names the line before an empty range. */
function rangeOf(at: string | undefined, count: string): { start: number; end: number } {
  const start = Number(at) - (count === "0" ? 0 : 1);
  return { start, end: start + Number(count) };
}

interface Search {
  site: Site;
  /** The builds and tests that passed on the change, in order. */
  green: Map<Gate, Run>;
  deadline: number;
  reset(): Promise<void>;
}

/** Undoes each hunk alone, for as long as there is time, and reports those that no test notices. */
export async function findUntested(hunks: Hunk[], search: Search): Promise<Evidence["untested"]> {
  const untested: Evidence["untested"] = { hunks: [], tried: 0, total: hunks.length };
  const { sandbox, signal } = search.site;
  for (const { path, line, text, ...hunk } of hunks) {
    // Written from inside, because the tests have run in this tree and may have left links in it.
    const write = (content: string) => sandbox.call("write", { path, content }, signal);
    const gates = [...search.green].filter(([gate]) => covers(gate, path));
    const needed = gates.reduce((sum, [, { seconds }]) => sum + seconds * 1000, 0);
    if (Date.now() + needed > search.deadline || (await write(hunk.reverted())).isError) continue;
    const outcome = await tryGates(gates, search);
    if (outcome !== "out of time") untested.tried++;
    if (outcome === "unnoticed") untested.hunks.push({ path, line });
    if ((await write(text)).isError || outcome === "out of time") break;
  }
  untested.hunks.sort((a, b) => a.path.localeCompare(b.path) || a.line - b.line);
  return untested;
}

async function tryGates(gates: [Gate, Run][], { site, deadline, ...search }: Search) {
  await search.reset();
  for (const [gate, green] of gates) {
    const [left, ample] = [(deadline - Date.now()) / 1000, green.seconds * 5 + 10];
    const run = left > 0 ? await runGate(site, gate, { timeoutSeconds: Math.min(left, ample) }) : undefined;
    if (!run || (run.timedOut && left < ample)) return "out of time";
    const isWorse = run.exitCode !== 0 && (green.exitCode === 0 || run.tests.size < green.tests.size);
    if (run.timedOut || isWorse || brokenIn(run, green).length > 0) return "noticed";
  }
  return "unnoticed";
}
