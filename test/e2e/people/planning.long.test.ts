import { describe, it } from "vitest";
import { IssueHandle } from "../../rig/issue.ts";
import { call, stall } from "../../rig/model.ts";
import { conversations, honest, openShop, requestsOf, sentToModels } from "../shop.ts";
import { after, commentOf, keysOf, picturesIn, png, question, reactionsTo, redRuns, smallPlan } from "./thread.ts";

describe.concurrent("an issue that needs people first", () => {
  it("says only to make export better: Castle asks, plans, revises and waits for approval", async (t) => {
    const { expect } = t;
    const { world, issue } = await openShop(t, {
      config: { approval: "plan" },
      issue: { title: "make export better" },
      script: {
        researcher: ({ conversation }) =>
          conversation === 0
            ? [call("read", { path: "cart.js" }), question("Which format?", "For whom?"), smallPlan("Multiply.")]
            : smallPlan("Multiply, and round."),
        developer: [question("May I touch cart.js?"), ...honest],
      },
    });
    await issue.edit(`<img width="400" alt="Image" src="${world.attach(png("export"))}" />`);
    await after(world, issue.move("Research"));
    expect(commentOf(issue, "notice")).toMatch(
      /@alice .*Needs your answer.*\n\nScripted text\n\n1\. Which format\?\n2\. For whom\?\n\n/,
    );
    expect([issue.column, issue.labels]).toEqual(["Needs input", ["castle:needs-input"]]);
    expect(await issue.record()).not.toHaveProperty("holder");
    expect(JSON.stringify(await issue.recordFiles())).not.toContain(png("export").toString("base64"));

    await after(world, issue.comment("@bob do you know?"));
    expect(issue.status).toMatch(/Needs your answer[^]*Passed over as meant for someone else/);

    const reply = await after(world, issue.comment("1. CSV\n2. Accountants", { by: "bob" }));
    const [, asking, resumed] = requestsOf(world, "researcher");
    const cached = ({ body }) =>
      JSON.stringify(body.messages.slice(0, 3), (key, value) => (key === "cache_control" ? undefined : value));
    expect(resumed).toMatchObject({ conversation: 0, turn: 2, last: expect.stringContaining("bob: 1. CSV") });
    expect(picturesIn(resumed)).toEqual(["export"]);
    expect(cached(resumed)).toBe(cached(asking));
    expect(reactionsTo(reply)).toContain("+1");
    expect(issue.status).toMatch(/The plan waits for your approval[^]*`\/castle approve`/);
    expect(commentOf(issue, "research")).toMatch(/Multiply\.[^]*Questions asked[^]*Which format\?/);

    await after(world, issue.comment("Round the total too."));
    expect(requestsOf(world, "researcher").at(-1).text).toMatch(/Round the total too[^]*earlier plan[^]*Multiply\./);
    expect(commentOf(issue, "research")).toContain("Multiply, and round.");
    expect(issue.columns).not.toContain("Implementation");

    await after(world, issue.comment("/castle approve"));
    expect(requestsOf(world, "developer")[0].text).toMatch(/Which format\?[^]*bob: 1\. CSV[^]*Multiply, and round/);
    expect(commentOf(issue, "notice")).toContain("1. May I touch cart.js?");

    await after(world, issue.move("Implementation"));
    expect(requestsOf(world, "developer")[1].last).toContain("No one answered");
    expect(conversations(world)).toEqual(["researcher", "researcher", "developer", "auditor"]);
    expect(keysOf(issue)).toEqual(["status", "notice", "research", "notice", "notice", "notice", "audit"]);
    expect(issue.labels).toEqual(["castle:done"]);
    expect(sentToModels(world)).not.toContain("do you know");
    expect(redRuns(world)).toEqual([]);
  });

  it("is blocked: it starts when the last blocker closes, and hears only commands where that is set", async (t) => {
    const { expect } = t;
    const { world, issue } = await openShop(t, {
      config: { steering: "commands" },
      script: { researcher: [question("Per piece?"), stall()] },
    });
    const elsewhere = async (name, options?) => {
      const repository = await world.github.addRepository(name, { "README.md": "" }, options);
      return new IssueHandle(world.github, world.openIssue({ repository, column: false }).data);
    };
    const blockers = [
      world.openIssue(),
      await elsewhere("acme/lib", { private: false }),
      await elsewhere("acme/vault", { private: true }),
    ];
    for (const blocker of blockers) await issue.blockBy(blocker);
    await after(world, issue.move("Research"));
    expect(issue.status).toContain("blocked by #2, acme/lib#1, 1 issue in a repository that Castle cannot read.");
    expect([issue.column, issue.labels, world.model.requests]).toEqual(["Research", [], []]);

    await after(world, blockers[0].close());
    expect(issue.runs).toHaveLength(1);
    await after(world, issue.unblock(blockers[2]));
    expect(issue.status).toContain("blocked by acme/lib#1.");
    await after(world, blockers[1].close({ by: "outsider" }));
    expect(issue.status).toMatch(/Needs your answer[^]*`\/castle retry <reply>`/);

    await after(world, issue.comment("Per crate, I suppose."));
    expect(issue.runs).toHaveLength(3);
    await issue.comment("/castle count it per box");
    await world.until(() => world.model.requests.length === 2);
    expect(sentToModels(world)).toContain("alice: count it per box");
    expect(sentToModels(world)).not.toContain("Per crate");
    expect(world.runs.slice(0, 3).map(({ conclusion }) => conclusion)).toEqual(["success", "success", "success"]);
  });
});
