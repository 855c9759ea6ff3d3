import { describe, it } from "vitest";
import { rewrite } from "../git/rewrite.ts";
import { call, submit } from "../rig/model.ts";
import { NO_APP } from "./runs.ts";
import { asks, ISSUE, openShop, stagesRun } from "./shop.ts";

const look = (usage) => call("read", { path: "cart.js" }, { usage });

async function configure(world, from, to) {
  const text = await world.file("main", ".github/castle.yml");
  await world.commit("main", { ".github/castle.yml": text.replace(from, to) });
}

describe.concurrent("spending", () => {
  it("stops at $10 by default, across stages, and goes on with /castle budget", async (t) => {
    const { expect } = t;
    // At $10 a million output tokens and $0.10 a million cached ones.
    const { world, issue } = await openShop(t, {
      script: {
        architect: submit({}, { usage: { output: 600_000 } }),
        "test-designer": [look({ output: 399_000, cacheRead: 90_000 }), submit()],
      },
    });
    await issue.move("Architecture");
    await world.settle();

    expect(world.model.requests).toHaveLength(2);
    expect(issue.column).toBe("Needs input");
    expect(issue.status).toMatch(/Out of budget · TestDesign\n\nThis issue has used \$10\.00 of \$10\.00/);
    expect(issue.status).toContain("| Stage | Tokens | Cached | Cost | Time |");
    expect(issue.status).toMatch(/\| ✅ Architecture \| 600k \| 0% \| \$6\.00 \| \d+ s \|/);
    expect(issue.status).toMatch(/\| ⏸️ TestDesign \| 489k \| 100% \| \$4\.00 \| \d+ s \|/);
    expect(issue.status).toMatch(/\| \*\*Total\*\* \| 1\.1M \| 100% \| \$10\.00 \| \d+ s \|/);
    expect(issue.status).toContain("`/castle budget 20`");
    expect(issue.runs.at(-1).outputs.usd).toBe("10.00");

    world.on("event", (event) => event.type === "move" && event.to === "Implementation" && world.github.runner.pause());
    await issue.comment("/castle budget 50", { by: "reader" });
    await issue.comment("/castle budget 20");
    await world.settle();
    expect(world.model.requests.slice(2)).toMatchObject([{ role: "test-designer", turn: 1 }]);
    expect(issue.status).toMatch(/Working · Implementation[^]*of \$20\.00/);
  });

  it("counts tokens across runs for a free model, and keeps an answer that came at the cap", async (t) => {
    const { expect } = t;
    const costly = { ...asks, usage: { output: 95_000 } };
    const { world, issue } = await openShop(t, {
      api: "openai",
      config: {
        model: "openai/house-model",
        models: { "openai/house-model": { price: { input: 0, output: 0 } } },
        budget: { tokens: 200_000 },
      },
      script: { researcher: [costly, costly, asks] },
    });
    for (const comment of ["/castle run", "Per box.", "/castle retry Per piece."]) {
      await issue.comment(comment);
      await world.settle();
    }
    expect(world.model.requests).toHaveLength(2);
    expect(issue.status).toMatch(/Out of budget[^]*190k of 200k tokens[^]*Research \| 190k \| 0% \| free/);
    expect(issue.status).toContain("`/castle budget 20` to raise both caps");

    await issue.comment("/castle budget 20");
    await world.settle();
    expect(world.model.requests[2].text).toContain("alice: Per piece.");
    expect(world.model.requests[2].text).not.toContain("No one answered");
    expect(world.model.requests).toHaveLength(3);
  });
});

describe.concurrent("the quota", () => {
  it("waits while paused, then takes turns in its one slot, oldest first", async (t) => {
    const { expect } = t;
    const { world, issue } = await openShop(t, { config: { paused: true, limits: { issues: 1 } } });
    const [second, third] = ["Second", "Third"].map((title) => world.openIssue({ ...ISSUE, title }));
    await third.move("Research");
    await world.settle();
    await issue.move("Research");
    await world.settle();
    expect(third.status).toMatch(/Queued · Research\n\nCastle is paused/);
    expect(world.model.requests).toEqual([]);
    const { spend } = JSON.parse(await world.file(`refs/castle/issues/${third.number}`, "state.json"));
    expect([spend.reserved, spend.lost]).toEqual(Array(2).fill({ usd: 0, tokens: 0 }));
    expect(JSON.parse(await world.file("refs/castle/fleet", "fleet.json")).usd).toBe(0);

    const arrive = async () => {
      await second.move("Research");
      await world.until(() => second.runs[0]?.conclusion);
      expect(second.status).toMatch(/Queued · Research\n\nThe repository is already working on 1 issue/);
    };
    world.model.script.researcher = ({ conversation }) => (conversation === 0 ? [arrive, asks] : [asks]);
    await configure(world, "paused: true", "paused: false");
    await world.until(() => world.model.requests.length);
    await world.settle();

    const titles = world.model.requests.map(({ text }) => /# Issue: (.*)/.exec(text)[1]);
    expect(titles).toEqual(["Third", ISSUE.title, "Second"]);
    expect([issue, second, third].map(({ column }) => column)).toEqual(Array(3).fill("Needs input"));
    expect(JSON.parse(await world.file("refs/castle/fleet", "fleet.json"))).toMatchObject({ active: {}, queue: [] });
  });

  it("keeps a slot for the job that finds a stop and then a retry", async (t) => {
    const { expect } = t;
    const quota = async () => JSON.parse(await world.file("refs/castle/fleet", "fleet.json"));
    let atWork;
    const { world, issue } = await openShop(t, {
      ...NO_APP,
      script: { researcher: [async () => void (atWork = await quota()), asks] },
    });
    for (const command of ["run", "stop"]) await issue.comment(`/castle ${command}`);
    await issue.dispatch({ command: "retry" });
    await world.settle();

    expect([Object.keys(atWork.active), atWork.usd]).toEqual([[String(issue.number)], 1]);
    const { spend } = await issue.record();
    expect(await quota()).toMatchObject({ active: {}, usd: expect.closeTo(spend.stages.research.usd, 6) });
  });

  it("counts a slice once when the answer to its push is lost, and another job has written since", async (t) => {
    const { world, issue } = await openShop(t, { script: { researcher: asks } });
    const quota = "refs/castle/fleet";
    const lost = world.github.intercept({ route: "git push", refs: [quota] }, async (_, proceed) => {
      await proceed();
      await rewrite(world.repository.folder, quota, "fleet.json", (unchanged) => unchanged);
      return "drop";
    });
    await issue.move("Research");
    await world.settle();
    t.expect(lost.hits).toHaveLength(1);
    const { usd } = (await issue.record()).spend.stages.research;
    t.expect(JSON.parse(await world.file(quota, "fleet.json")).usd).toBeCloseTo(usd, 6);
  });

  it("stops at the day's cap in the middle of a stage, and goes on when that is raised", async (t) => {
    const { expect } = t;
    const { world, issue } = await openShop(t, {
      config: { budget: { dailyUsd: 3 } },
      script: { researcher: [look({ output: 300_000 }), asks] },
    });
    await issue.move("Research");
    await world.settle();
    expect(world.model.requests).toHaveLength(1);
    expect(issue.status).toMatch(/Queued · Research\n\nThe repository's \$3\.00 for today/);
    expect(JSON.parse(await world.file("refs/castle/fleet", "fleet.json")).usd).toBeCloseTo(3);

    await configure(world, "dailyUsd: 3", "dailyUsd: 5");
    await world.settle();
    expect(stagesRun(issue)).toEqual(["research", "research"]);
    expect(world.model.requests.map(({ turn }) => turn)).toEqual([0, 1]);
    expect(issue.status).toContain("Needs your answer");
  });
});
