import { describe, it } from "vitest";
import { PASSING_REFUSALS } from "../../rig/github/roughness.ts";
import { call, stall, submit } from "../../rig/model.ts";
import { conclusions, HAND_BACK, modelCall, NO_APP } from "../runs.ts";
import { conversations, FIXED, honest, mend, openShop, requestsOf } from "../shop.ts";

const QUICK = { with: { sandbox: "off" } };
const slots = async (world) => Object.keys(JSON.parse(await world.file("refs/castle/fleet", "fleet.json")).active);

describe.concurrent("on GitHub as it really is", () => {
  it("a token that is not known yet is waited for, by the App, the API and git", async (t) => {
    const { world, issue } = await openShop(t, { script: { researcher: [HAND_BACK] } });
    const { rough, tokens } = world.github;
    await world.settle();
    tokens.expire();
    const before = tokens.all.length;
    rough.tokenLag = () => 4000;
    await issue.move("Research");
    await world.settle();

    t.expect([conclusions(issue), issue.column]).toEqual([["success"], "Needs input"]);
    // One for the App and one for the job.
    t.expect(tokens.all.slice(before).filter(({ kind }) => kind === "installation")).toHaveLength(2);
  });

  it("a push that GitHub refuses by a fault of its own is made again, and nothing is paid for twice", async (t) => {
    const { world, issue } = await openShop(t, { ...NO_APP, ...QUICK });
    let pushes = 0;
    world.github.rough.pushRefusal = () => PASSING_REFUSALS[(pushes++ / 2) % PASSING_REFUSALS.length];
    await issue.dispatch({ stage: "implementation" });
    await world.settle();

    t.expect([conclusions(issue), conversations(world)]).toEqual([
      ["success", "success"],
      ["developer", "auditor"],
    ]);
    t.expect(world.pulls).toMatchObject([{ draft: false }]);
  });

  it("a secret that only push protection knows is masked in the record, which is saved", async (t) => {
    const [key, letters] = ["acme_4f9Kq27LmZx81VbNc6", "acmeWithoutAnyDigits"];
    const files = { "notes.txt": `Use\n${key}\n`, "more.txt": `Or "${letters}"\n` };
    const reads = [...Array(6).fill("notes.txt"), "more.txt"].map((path, line) =>
      call("search", { pattern: `acme|x${line}`, path }),
    );
    const { world, issue } = await openShop(t, {
      ...NO_APP,
      files,
      issue: { body: `Totals are wrong with the key ${key}.` },
      script: { researcher: [...reads, HAND_BACK] },
    });
    world.repository.secretPattern = "acme(_[0-9A-Za-z]{18}|Without)";
    await issue.dispatch();
    await world.settle();

    t.expect(requestsOf(world, "researcher").at(-1).text).toContain(letters);
    t.expect([conclusions(issue), conversations(world)]).toEqual([["success"], ["researcher"]]);
    t.expect(await issue.record()).toMatchObject({
      status: "parked",
      issue: { body: /wrong with the key \[redacted]/ },
    });
    const [, transcript] = Object.entries(await issue.recordFiles()).find(([path]) => path.startsWith("transcripts/"));
    t.expect(
      transcript
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line)).length,
    ).toBeGreaterThan(reads.length);
  });

  it("a move that the timeline lacks is asked about once, and one out of the stage columns stops the work", async (t) => {
    const options = { auth: "personal", board: { owner: "alice" }, triggers: true } as const;
    const { world, issue } = await openShop(t, { ...options, script: { architect: [stall()] } });
    await issue.move("Architecture", { timeline: false });
    for (let sweeps = 0; sweeps < 2; sweeps++) {
      await world.github.runner.schedule();
      await world.settle();
    }
    t.expect(issue.comments.map(({ body }) => body)).toEqual([t.expect.stringContaining("`/castle run architecture`")]);
    t.expect(issue.runs).toEqual([]);

    await issue.comment("/castle run architecture");
    await world.until(() => world.model.requests.length > 0);
    await issue.move("Backlog", { timeline: false });
    await world.settle();
    t.expect(issue.status).toContain("Someone moved the card to Backlog.");
  });

  it("a run that the list of runs does not show yet is not taken for dead", async (t) => {
    const { world, issue } = await openShop(t, { ...NO_APP, script: { architect: [stall()] } });
    world.github.rough.indexLag = () => Infinity;
    const first = await issue.dispatch();
    await world.until(() => first.status === "in_progress");
    await issue.dispatch({ request: "checks:0" });
    await world.until(() => issue.runs[1].conclusion);

    t.expect(issue.runs[1].outputs.status).toBe("idle");
    t.expect(issue.runs.map(({ inputs }) => inputs.request)).toEqual([undefined, "checks:0", "next:2"]);
  });

  it("closing the pull request, or assigning the issue, moves the card and starts nothing", async (t) => {
    const board = { columns: ["Backlog", "Todo", "In Progress", "In review", "Done"] };
    const columns = { research: "Todo", implementation: "In Progress", audit: "In Progress", review: "In review" };
    const { world, issue } = await openShop(t, { ...QUICK, board, config: { columns } });
    const other = world.openIssue();
    await other.assign();
    await other.move("Todo");
    await issue.move("In Progress");
    await world.settle();
    t.expect([issue.column, world.pulls.length]).toEqual(["In review", 1]);
    await world.pull().close();
    await issue.move("In Progress");
    await world.settle();

    t.expect([conversations(world), world.pulls.length]).toEqual([["developer", "auditor"], 1]);
    t.expect(issue.status).toContain("The pull request was closed.");
  });

  it("the setting that forbids Actions to open pull requests is named before anything is paid for", async (t) => {
    const { world, issue } = await openShop(t, NO_APP);
    world.github.settings.actionsMayCreatePulls = false;
    await issue.dispatch();
    await world.settle();

    t.expect(issue.status).toContain("Allow GitHub Actions to create and approve pull requests");
    t.expect(world.model.requests).toEqual([]);
  });

  it("a move and a comment count although the first reads after them show neither", async (t) => {
    const { world, issue } = await openShop(t, { script: { researcher: [HAND_BACK] } });
    const other = world.openIssue({ title: issue.data.title });
    await world.settle();
    world.github.rough.readLag = () => 6000;
    await issue.move("Research");
    await other.comment("/castle run");
    world.github.rough.readLag = () => 0;
    await world.settle();

    t.expect([issue.column, other.column]).toEqual(["Needs input", "Needs input"]);
  });
});

describe.concurrent("an issue that goes away", () => {
  it.for(["deleted", "transferred"])("stops its developer, keeps the work and frees its slot: %s", async (how, t) => {
    const config = { limits: { issues: 1 } };
    const { world, issue } = await openShop(t, {
      ...QUICK,
      config,
      script: { developer: [mend, stall()], researcher: [HAND_BACK] },
    });
    await issue.move("Implementation");
    await world.until(() => requestsOf(world, "developer").length === 2);
    const next = world.openIssue({ title: issue.data.title });
    await next.move("Research");
    await world.until(() => next.runs[0]?.conclusion);
    if (how === "deleted") issue.delete();
    else issue.transfer(await world.github.addRepository("acme/other", { "README.md": "Other" }, { private: false }));
    await world.settle();

    t.expect(conclusions(issue)).toEqual(["success"]);
    t.expect(await issue.record()).toMatchObject({
      status: "stopped",
      end: { detail: t.expect.stringContaining(`was ${how}`) },
    });
    t.expect(Object.keys(await issue.recordFiles())).toContain("checkpoint/work.bundle");
    t.expect([next.column, await slots(world), world.pulls]).toEqual(["Needs input", [], []]);
  });

  it("between two stages costs nothing more, and a number that never was an issue is an error", async (t) => {
    const { world, issue } = await openShop(t, NO_APP);
    world.github.intercept(
      ({ body }) => body?.inputs?.request === "next:2",
      () => issue.delete(),
    );
    await issue.dispatch();
    await world.settle();
    t.expect([conclusions(issue), conversations(world), await slots(world)]).toEqual([
      ["success", "success"],
      ["researcher"],
      [],
    ]);

    const run = await issue.dispatch({ issue: 99 });
    await world.settle();
    t.expect(run.annotations[0].message).toContain("acme/app#99 is no issue that this token can read");
  });
});

describe.concurrent("a repository", () => {
  it.for([
    ["renamed", { auth: "app" }, "acme/shop"],
    ["renamed", NO_APP, "acme/shop"],
    ["transferred", { auth: "personal" }, "alice/shop"],
  ] as const)(
    "that is %s during a stage and again between two gets its pull request (%o)",
    async ([, mode, name], t) => {
      const { world, issue } = await openShop(t, { ...mode, ...QUICK });
      world.model.script.developer = [() => world.rename(name), ...honest];
      world.model.script.auditor = [() => world.rename(`${name}-3`), submit()];
      world.on("event", (event) => {
        if (event.type === "job" && event.action === "queued" && event.run.inputs.stage === "audit")
          world.rename(`${name}-2`);
      });
      await issue.dispatch({ stage: "implementation" });
      await modelCall(world, 1);
      await world.settle();

      t.expect([conclusions(issue), conversations(world)]).toEqual([
        ["success", "success"],
        ["developer", "auditor"],
      ]);
      t.expect(world.pulls).toMatchObject([{ draft: false, repository: `${name}-3` }]);
      t.expect(await world.file(world.pulls[0].head, "cart.js")).toBe(FIXED);
      t.expect(issue.status).toContain("Ready for review");
      t.expect(issue.column).toBe(mode === NO_APP ? undefined : "Review");
    },
  );
});
