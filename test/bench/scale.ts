// What Castle itself costs as the work grows, when the model answers at once. Alone: `npx tsx test/bench/scale.ts [size ...]`.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { ISSUE_TEXT, start } from "../cli/project.ts";
import { ISSUE, mend, SHOP, SHOP_CONFIG, write } from "../e2e/shop.ts";
import { bundle } from "../rig/bundle.ts";
import { addComment } from "../rig/github/issues.ts";
import { call, submit } from "../rig/model.ts";
import { startWorld } from "../rig/world.ts";
import { watchMemory } from "./peers/memory.ts";
import { duration, median, megabytes, printTable, verdict } from "./table.ts";

export interface Size {
  files?: number;
  comments?: number;
  diffLines?: number;
  /** What one command of the developer's prints. */
  outputBytes?: number;
  /** The tests run in Node, so the time is not all Castle's. */
  realTests?: boolean;
}

/** One process, from its start. `cpuMs` has the git processes on both sides in it. */
export interface Cost {
  ms: number;
  cpuMs: number;

  firstRequestMs: number;
  peakBytes: number;
}

export const SIZES: Record<string, Size & { title: string }> = {
  small: { title: "5 files" },
  medium: { title: "5,000 files", files: 5000 },
  tested: { title: "5,000 files, with the tests run by Node", files: 5000, realTests: true },
  large: { title: "50,000 files, 1,000 comments, 10,000-line diff", files: 50_000, comments: 1000, diffLines: 10_000 },
  noisy: { title: "1 GB of command output", outputBytes: 1e9 },
};

const RUNS = 3;
/** Gives the shop's tests their verdicts in a few milliseconds. Node needs over 100 for each of the three runs. */
const QUICK_TESTS = String.raw`echo "TAP version 13"
count=0 failed=0
for file in test/*.test.js; do
  count=$((count + 1)) name=$(sed -n 's/^test("\(.*\)", .*/\1/p' "$file")
  if grep -q count: "$file" && ! grep -q item.count cart.js; then
    printf 'not ok %s - %s\n# 2 == 6\n' $count "$name" && failed=1
  else echo "ok $count - $name"; fi
done
echo "1..$count"
exit $failed
`;
/** A fresh runner has none. */
const NO_COMPILE_CACHE = { NODE_DISABLE_COMPILE_CACHE: "1" };

const filler = (count: number) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, n) => [
      `lib/p${Math.floor(n / 100)}/m${n}.js`,
      `exports.f${n} = (x) => x + ${n};\n`.repeat(60),
    ]),
  );

/** Of the children that have ended. Linux counts in hundredths of a second. */
function childrenCpuMs() {
  const fields = readFileSync("/proc/self/stat", "utf8").split(") ")[1].split(" ");
  return (Number(fields[13]) + Number(fields[14])) * 10;
}

function startMeter(entry: string) {
  const [began, cpu, peak] = [performance.now(), childrenCpuMs(), watchMemory(entry)];
  const elapsed = () => performance.now() - began;
  let firstRequestMs: number | undefined;
  return {
    noteRequest: () => void (firstRequestMs ??= elapsed()),
    stop: (): Cost => ({
      ms: elapsed(),
      cpuMs: childrenCpuMs() - cpu,

      firstRequestMs: firstRequestMs ?? NaN,
      peakBytes: peak(),
    }),
  };
}

function scriptFor({ diffLines = 0, outputBytes = 0 }: Size, onRequest: () => void) {
  const reader = [onRequest, call("search", { pattern: "total" }), call("read", { path: "cart.js" }), submit()];
  const tables = Array.from({ length: diffLines / 500 }, (_, file) =>
    write(`rates/r${file}.js`, Array.from({ length: 500 }, (_, n) => `exports.r${n} = ${file + n};\n`).join("")),
  );
  const noise = `yes "ok - a passing test with a long enough name to look real" | head -c ${outputBytes}`;
  const commands = outputBytes > 0 ? [call("bash", { command: noise, timeout: 600 })] : [];
  return {
    researcher: reader,
    architect: reader,
    "test-designer": reader,
    developer: [onRequest, [...mend, ...tables], ...commands, submit()],
    auditor: reader,
  };
}

/** Takes a one-line bug through all five stages: as the Action's jobs, by stage, and then as one `castle run`. */
export async function measureScale(size: Size): Promise<{ action: Record<string, Cost>; cli: Cost }> {
  let meter: ReturnType<typeof startMeter>;
  const world = await startWorld(undefined, {
    files: { ...SHOP, "test/run.sh": QUICK_TESTS, ...filler(size.files ?? 0) },
    config: { ...SHOP_CONFIG, gates: { ...SHOP_CONFIG.gates, ...(!size.realTests && { test: "sh test/run.sh" }) } },
    script: scriptFor(size, () => meter.noteRequest()),
    env: NO_COMPILE_CACHE,
  });
  try {
    const issue = world.openIssue(ISSUE);
    for (let n = 0; n < (size.comments ?? 0); n++)
      addComment(world.github, issue.data, `Seen here too (${n}).`, "outsider");
    await world.settle({ quiet: 1000 });

    const action: Record<string, Cost> = {};
    world.on("event", (event) => {
      if (event.type !== "job" || event.action === "queued") return;
      if (event.action !== "completed") return void (meter = startMeter("action.js"));
      const cost = meter.stop();
      if (event.run.outputs.stage) action[event.run.outputs.stage] = cost;
    });
    await issue.move("Research");
    await world.settle();
    if (issue.column !== "Review") throw new Error(world.logs);
    // A check that gave up early would pass for a fast one.
    const { repos } = JSON.parse(await world.file(`refs/castle/issues/${issue.number}`, "state.json"));
    if (repos["."].head.evidence.proof.verdict !== "proven") throw new Error(world.logs);

    const [cwd, file] = [await world.clone(), join(world.folder, "ISSUE.md")];
    await writeFile(file, ISSUE_TEXT);
    meter = startMeter("cli.js");
    const local = await start(["node", join(bundle, "cli.js"), "run", file], { cwd, env: world.model.env() });
    const cli = meter.stop();
    if (local.code !== 0) throw new Error(local.stderr);
    return { action, cli };
  } finally {
    await world.close();
  }
}

export const bundleBytes = () =>
  readdirSync(bundle, { recursive: true, encoding: "utf8" })
    .map((name) => statSync(join(bundle, name)))
    .reduce((sum, stats) => sum + (stats.isFile() ? stats.size : 0), 0);

async function report({ title, ...size }: Size & { title: string }) {
  const runs: Record<string, Cost>[] = [];
  // The largest take long enough to put the whole benchmark over its time.
  const count = size.diffLines || size.outputBytes ? 1 : RUNS;
  for (let run = 0; run < count; run++) {
    const { action, cli } = await measureScale(size);
    runs.push({ ...action, "`castle run`, all five": cli });
  }
  const rows = Object.keys(runs[0]).map((name) => {
    const of = (key: keyof Cost) => median(runs.map((run) => run[name][key]));
    return [name, ...[of("ms"), of("cpuMs"), of("firstRequestMs")].map(duration), megabytes(of("peakBytes"))];
  });
  printTable(title, ["", "Time", "CPU", "To the first request", "Peak memory, with children"], rows);
  const stages = Object.keys(runs[0]).slice(0, -1);
  const most = (key: keyof Cost) => Math.max(...stages.map((stage) => median(runs.map((run) => run[stage][key]))));
  return { ms: most("ms"), peakBytes: most("peakBytes") };
}

if (process.argv[1] === import.meta.filename) {
  const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SIZES);
  const unknown = names.find((name) => !Object.hasOwn(SIZES, name));
  if (unknown) throw new Error(`There is no size "${unknown}". Choose among: ${Object.keys(SIZES).join(", ")}.`);
  console.log(`dist/ is ${megabytes(bundleBytes())}. Up to 5,000 files, each figure is the median of ${RUNS} runs.\n`);
  const worst: Record<string, { ms: number; peakBytes: number }> = {};
  for (const name of names) worst[name] = await report(SIZES[name]);
  const { small, medium, large, noisy } = worst;
  const targets = [
    medium && ["Slowest stage on 5,000 files", duration(medium.ms), verdict(medium.ms <= 5000, "5 s")],
    medium &&
      large && [
        "On ten times the files",
        duration(large.ms),
        verdict(large.ms <= 10 * medium.ms, "at most ten times that"),
      ],
    small &&
      noisy && [
        "Peak memory under 1 GB of output",
        megabytes(noisy.peakBytes),
        verdict(noisy.peakBytes <= 1.25 * small.peakBytes, `within a quarter of ${megabytes(small.peakBytes)}`),
      ],
  ];
  if (targets.some(Boolean)) printTable("As the work grows", ["Measure", "Result", "Target"], targets.filter(Boolean));
}
