// `npm run bench`: what Castle itself costs when the model answers at once. Prints the tables of docs/performance.md.
import { writeFile } from "node:fs/promises";
import { cpus } from "node:os";
import { join } from "node:path";
import { CASTLE, ISSUE_TEXT, start } from "../cli/project.ts";
import { honest, ISSUE, SHOP, SHOP_CONFIG } from "../e2e/shop.ts";
import { addComment } from "../rig/github/issues.ts";
import { startWorld } from "../rig/world.ts";

const RUNS = 3;
const SIZES = [
  { name: "5 files", files: 0, comments: 0 },
  { name: "5,000 files, 1,000 comments", files: 5000, comments: 1000 },
];

const median = (values: number[]) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
const seconds = (ms: number) => `${(ms / 1000).toFixed(2)} s`;

const filler = (count: number) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, n) => [
      `lib/p${n % 50}/m${n}.js`,
      `exports.f${n} = (x) => x + ${n};\n`.repeat(60),
    ]),
  );

async function measure({ files, comments }) {
  const world = await startWorld(undefined, {
    files: { ...SHOP, ...filler(files) },
    config: SHOP_CONFIG,
    script: { developer: honest },
  });
  try {
    const issue = world.openIssue(ISSUE);
    for (let n = 0; n < comments; n++) addComment(world.github, issue.data, `Seen here too (${n}).`, "outsider");
    await world.settle({ quiet: 1000 });

    const marks: number[] = [];
    world.on("event", (event) => event.type === "job" && event.action !== "queued" && marks.push(performance.now()));
    const before = world.github.requests.length;
    await issue.move("Research");
    const moved = performance.now();
    await world.settle();
    if (issue.column !== "Review") throw new Error(world.logs);
    const api = world.github.requests
      .slice(before)
      .filter(
        ({ route, path, status }) => !route.startsWith("git ") && !path.startsWith("/_services") && status !== 304,
      );
    const firstRequests = world.model.requests.filter(({ turn }) => turn === 0);

    const cwd = await world.clone();
    await writeFile(join(world.folder, "ISSUE.md"), ISSUE_TEXT);
    const began = performance.now();
    const local = await start([...CASTLE, "run", join(world.folder, "ISSUE.md")], {
      cwd,
      env: world.model.env("anthropic"),
    });
    if (local.code !== 0) throw new Error(local.stderr);
    return {
      "App: from a card move to its job's start": marks[0] - moved,
      ...Object.fromEntries(
        issue.runs.map((run, n) => [`Action: ${run.outputs.stage}`, marks[2 * n + 1] - marks[2 * n]]),
      ),
      "CLI: all five stages": performance.now() - began,
      "GitHub API requests for five stages, the App's included": api.length,
      ...Object.fromEntries(
        firstRequests.map(({ role, body }) => [
          `Characters of prompt and tools: ${role}`,
          JSON.stringify([body.system, body.tools]).length,
        ]),
      ),
    };
  } finally {
    await world.close();
  }
}

const columns = [];
for (const size of SIZES) {
  const runs = [];
  for (let run = 0; run < RUNS; run++) runs.push(await measure(size));
  columns.push(Object.fromEntries(Object.keys(runs[0]).map((key) => [key, median(runs.map((each) => each[key]))])));
}
console.log(`${cpus().length} cores of ${cpus()[0].model}; median of ${RUNS}\n`);
console.log(`| | ${SIZES.map(({ name }) => name).join(" | ")} |\n|${" --- |".repeat(SIZES.length + 1)}`);
for (const key of Object.keys(columns[0])) {
  const cells = columns.map((column) => (/^(App|Action|CLI):/.test(key) ? seconds(column[key]) : column[key]));
  console.log(`| ${key} | ${cells.join(" | ")} |`);
}
