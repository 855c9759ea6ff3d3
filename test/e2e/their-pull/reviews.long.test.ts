import { readFileSync } from "node:fs";
import { describe, it } from "vitest";
import { sweepNamed } from "../../../src/admin/init/sweep.ts";
import { workflowFor } from "../../../src/admin/init/workflow.ts";
import { castle, terminalOf } from "../../admin/records.ts";
import { submit } from "../../rig/model.ts";
import { openReady, toldTo } from "../pull/ready.ts";
import { conversations, FIXED, requestsOf } from "../shop.ts";
import { BETTER, CHANGE, FINDING, mends, openTheirs } from "./setting.ts";

const WORKFLOW = ".github/workflows/castle.yml";
const read = (path: string) => readFileSync(new URL(path, import.meta.url), "utf8");
const NO_APP = { auth: "default", triggers: true, board: false };

describe.concurrent("a check or a review", () => {
  it("with the workflow alone and no key: says what fails, and that a review needs a model", async (t) => {
    const files = { "cart.js": "exports.total = () => 1;\n" };
    const { pull, ask } = await openTheirs(t, {
      ...NO_APP,
      api: false,
      pull: { files, body: "", author: "dependabot[bot]" },
    });
    t.expect(await ask("/castle check")).toMatch(/❌ The check fails[^]*an empty cart is free/);
    t.expect(await ask("/castle review")).toMatch(/@alice \*\*Failed[^]*ANTHROPIC_API_KEY/);
    t.expect(pull.reviews).toEqual([]);
  });

  it("under `review`, with a personal token: covers each push to a writer's ready pull request, but no rebase", async (t) => {
    const variant = {
      action: "your-org/castle@v1",
      toolchains: [],
      keys: [],
      sweep: sweepNamed("1h"),
      reviewsPushes: true,
    };
    const { world, pull } = await openTheirs(t, {
      ...NO_APP,
      auth: "personal",
      config: { review: "review" },
      files: { [WORKFLOW]: workflowFor(read("../../../docs/castle.yml"), variant as any) },
      script: { auditor: [submit({ findings: [FINDING] })] },
      pull: { draft: true },
    });
    const after = async (act) => (await act, await world.settle(), pull.reviews.length);
    t.expect(await after(world.openPull({ fork: true, files: CHANGE, author: "bob" }))).toBe(0);
    t.expect(world.runs.flatMap(({ jobs }) => jobs)).toEqual([]);
    t.expect(await after(pull.markReady())).toBe(1);
    await world.commit("main", { "NEWS.md": "News\n" });
    t.expect(await after(pull.forcePush(CHANGE))).toBe(1);
    t.expect(await after(pull.push({ "README.md": "Counts count.\n" }))).toBe(2);
    t.expect(toldTo(world, "auditor")).toMatch(/makes the total NaN[^]*\+Counts count/);
    t.expect(toldTo(world, "auditor")).not.toMatch(/\+News|\+exports/);
    t.expect([pull.threads.length, pull.comments, conversations(world)]).toEqual([1, [], ["auditor", "auditor"]]);
  });

  it("with the first released workflow: the sweep finds a push, and a command in a thread", async (t) => {
    const { world, pull } = await openTheirs(t, {
      ...NO_APP,
      config: { review: "check" },
      files: { [WORKFLOW]: read("released-workflow.yml") },
    });
    const sweep = async () => (await world.github.runner.schedule(), world.settle());
    await sweep();
    t.expect(pull.comments.map(({ body }) => body)).toEqual([t.expect.stringContaining("The check passes")]);
    await pull.review({ comments: [{ path: "cart.js", line: 1, body: "/castle fix Default to one." }] });
    await world.settle();
    await sweep();
    t.expect(await world.file(pull.head, "cart.js")).toBe(BETTER);
    const runs = pull.runs.length;
    await sweep();
    t.expect(pull.runs).toHaveLength(runs);
  });

  it("keeps its findings when a force push makes GitHub refuse their places, and stops at the budget", async (t) => {
    const forcePush = async () => void (await pull.forcePush({ ...CHANGE, "cart.js": `// Totals\n${FIXED}` }));
    const costly = submit({ findings: [FINDING] }, { usage: { output: 400_000 } });
    const { world, pull, ask } = await openTheirs(t, {
      config: { budget: { usd: 2 } },
      script: { auditor: [forcePush, costly] },
    });
    t.expect(await ask("/castle review")).toMatch(/has moved on[^]*`cart.js:1` An item without a count/);
    t.expect([pull.reviews.length, pull.threads]).toEqual([1, []]);

    world.model.script.auditor = [submit()];
    t.expect(await ask("/castle review")).toMatch(/@alice \*\*Out of budget/);
    t.expect(await ask("/castle budget 50")).toContain("no new findings");
    t.expect(requestsOf(world, "auditor")).toHaveLength(2);
  });

  it("is known, with the author's change, to the role that answers a question", async (t) => {
    const { world, ask } = await openTheirs(t, {
      with: { sandbox: "off" },
      script: { auditor: [submit({ findings: [FINDING] })], researcher: [submit({ answer: "It is." })] },
    });
    await ask("/castle review");
    t.expect(await ask("@castle is that really a defect?")).toContain("It is.");
    t.expect(toldTo(world, "researcher")).toMatch(
      /test: passed[^]*cart.js:1: An item without[^]*\+exports\.total[^]*a person's pull request/,
    );
  });

  it("on Castle's own pull request leaves the issue as it is, and `fix` takes the findings there", async (t) => {
    const { world, issue, pull } = await openReady(t);
    const { step } = await issue.record();
    world.model.script.auditor = [submit({ findings: [FINDING] })];
    await pull.comment("/castle review");
    await world.settle();
    t.expect([pull.threads.length, (await issue.record()).step]).toEqual([1, step]);
    t.expect(pull.reviews.at(-1).body).not.toContain("outsider");
    const { stdout } = await castle(terminalOf(world), "logs", `${pull.number}`);
    t.expect(stdout).toMatch(/^#1 Totals[^]*## developer[^]*\n#2 .*\n.*The review is finished[^]*## auditor/);

    Object.assign(world.model.script, { developer: mends, auditor: [submit()] });
    await pull.comment("/castle fix\n/castle check");
    await world.settle();
    t.expect(await world.file(pull.head, "cart.js")).toBe(BETTER);
    t.expect(conversations(world)).toEqual(["developer", "auditor", "auditor", "developer", "auditor"]);
    t.expect(pull.comments.at(-1).body).toContain("The check passes");
    t.expect((await issue.record()).status).toBe("ready");
  });
});
