import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { NO_PLANNING, openProject } from "../../cli/project.ts";
import { git } from "../../rig/github/repository.ts";
import { call, fail, submit } from "../../rig/model.ts";
import { mendsApi, mendsShared, openWithSiblings, openWithSubmodule } from "../repos/setting.ts";
import { asks, mend, openShop } from "../shop.ts";

// Has a released build write records, and bundles each with the branches that it belongs to. For a new release:
//   CASTLE_DIST=<its dist folder> npx tsx test/e2e/released/make.ts test/e2e/released/<its version>.bundle
// A case's refs are under refs/<case>/<repository>/. `git bundle list-heads` shows them.

const store = await mkdtemp(join(tmpdir(), "castle-released-"));
await git(store, ["init", "--bare"]);
const closers = [];
const t: any = {
  onTestFinished: (close) => closers.push(close),
  onTestFailed() {},
  skip() {},
  expect: () => ({ toEqual() {} }),
};

const keep = (name, repository, folder, ...refspecs) =>
  git(store, ["fetch", folder, ...refspecs.map(([from, to]) => `${from}:refs/${name}/${repository}/${to}`)]);

/** Runs the issue, and keeps the first version of its record that each case's test picks. */
async function hosted(opening, cases: Record<string, (state) => unknown>) {
  const { world, issue, ...others } = await opening;
  const versions = [];
  world.on("event", (event) => event.type === "push" && event.ref === issue.recordRef && versions.push(event.after));
  await issue.comment("/castle run");
  await world.settle();
  const states = await Promise.all(versions.map(async (sha) => JSON.parse(await world.file(sha, "state.json"))));
  for (const [name, isWanted] of Object.entries(cases)) {
    const index = states.findIndex(isWanted);
    if (index < 0) throw new Error(`No version of the record fits ${name}.\n${world.logs}`);
    await world.repository.git("update-ref", "refs/kept", versions[index]);
    await keep(name, "app", world.repository.folder, ["refs/kept", "castle/issues/1"], ["main", "heads/main"]);
    const { branch, pushed } = states[index].repos["."] ?? {};
    if (pushed) await keep(name, "app", world.repository.folder, [pushed, `heads/${branch}`]);
    for (const [other, { folder }] of Object.entries<any>(others))
      await keep(name, other, folder, ["main", "heads/main"]);
  }
}

const OPTIONS = { board: false };
const due = (stage) => (state) => state.stage === stage && state.status === "running" && !state.holder;
const isAtWork = (state) => state.spend.reserved.usd > 0;
const hasEnded = (state) => state.end && !state.holder;
const cutShort = (...turns) => ({ developer: [...turns, fail(401)] });

await hosted(openShop(t, OPTIONS), {
  research: (state) => state.stage === "research" && isAtWork(state),
  architecture: due("architecture"),
  "test-design": due("test-design"),
  implementation: due("implementation"),
  gates: (state) => state.stage === "implementation" && state.repos["."]?.head.sha !== state.repos["."]?.base,
  audit: due("audit"),
  approved: (state) => state.repos["."]?.approvedTree,
});
await hosted(openShop(t, { ...OPTIONS, script: { researcher: asks } }), { parked: hasEnded });
const child = call("subagent", { action: "start", kind: "explore", title: "Totals", task: "Find the totals." });
await hosted(openShop(t, { ...OPTIONS, script: cutShort([...mend, child]) }), { conversation: hasEnded });
const widely = { researcher: submit({ repos: ["acme/api"] }), ...cutShort([...mend, ...mendsApi]) };
await hosted(openWithSiblings(t, { ...OPTIONS, script: widely }), { siblings: hasEnded });
await hosted(openWithSubmodule(t, { ...OPTIONS, script: cutShort(mendsShared[0]) }), { submodule: hasEnded });

for (const [name, script] of Object.entries({ "local-conversation": cutShort(mend), "local-ready": {} })) {
  const project = await openProject(t, { config: NO_PLANNING, script });
  await project.run();
  await keep(name, "app", project.root, ["refs/*", "*"]);
}

await git(store, ["bundle", "create", join(process.cwd(), process.argv[2]), "--all"]);
for (const close of closers) await close();
await rm(store, { recursive: true });
