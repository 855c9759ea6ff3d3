import { describe, it } from "vitest";
import { submit } from "../rig/model.ts";
import { BUGGY, conversations, COUNT_TEST, FIXED, mend, openShop, requestsOf, stagesRun, write } from "./shop.ts";

describe.concurrent("work that is not right at first", () => {
  it("goes back three times when gates fail, is kept, and goes from a draft to ready in one pull request", async (t) => {
    const { expect } = t;
    const wrong = (extra) => [
      [write("cart.js", BUGGY.replace("item.price", `item.price + ${extra}`)), write("test/count.test.js", COUNT_TEST)],
      submit({ summary: "All tests pass." }),
    ];
    const developer = [...[0, 1, 2, 3].flatMap(wrong), mend, submit()];
    const { world, issue } = await openShop(t, { script: { developer } });
    await issue.move("Implementation");
    await world.settle();

    const returned = requestsOf(world, "developer").filter(({ last }) => last.includes("The gates failed"));
    expect(returned.map(({ last }) => last.includes("counts every piece"))).toEqual([true, true, true]);
    expect(conversations(world)).toEqual(["developer"]);
    expect(issue.runs.map((run) => run.conclusion)).toEqual(["failure"]);
    expect(issue.status).toMatch(/Gates failed · Implementation[^]*`\/castle retry`.*`\/castle draft`/);
    expect((await issue.record()).counters.rejections).toBe(0);
    expect(await world.branches()).toEqual(["main"]);

    await issue.comment("/castle draft");
    await world.settle();
    const [pull] = world.pulls;
    expect(pull.draft).toBe(true);
    expect(pull.body).toMatch(/\[!WARNING\]\n> \*\*Draft: the gates failed[^]*`node test\/run.js` \| ❌ failed/);
    expect(await world.file(pull.head, "cart.js")).toContain("item.price + 3");
    expect(issue.status).toMatch(/Gates failed[^]*Draft: .*\/pull\/2/);
    expect(issue.column).toBe("Implementation");
    const drafted = pull.headSha;

    await issue.comment("/castle retry Multiply, do not add.");
    await world.settle();
    expect(stagesRun(issue)).toEqual(["implementation", "implementation", "audit"]);
    expect(conversations(world)).toEqual(["developer", "auditor"]);
    expect(requestsOf(world, "developer").at(-1).text).toMatch(/The gates failed[^]*alice: Multiply, do not add\./);
    expect(world.pulls).toMatchObject([{ number: pull.number, draft: false }]);
    expect(pull.body).not.toContain("WARNING");
    expect(await world.file(pull.head, "cart.js")).toBe(FIXED);
    expect(await world.repository.git("rev-parse", `${pull.head}^`)).toBe(drafted);
    expect(issue.column).toBe("Review");
  });

  it("gets each rejection's findings, and goes to a person at the limit or when a round changes nothing", async (t) => {
    const { expect } = t;
    const developer = ({ conversation }) =>
      conversation === 0
        ? [mend, submit()]
        : conversation === 1
          ? [write("cart.js", `// In cents.\n${FIXED}`), submit()]
          : [submit({ summary: "It is right as it is." })];
    const auditor = ({ conversation }) =>
      submit({
        outcome: "rejected",
        summary: "Rounding is missing.",
        findings: [{ where: "cart.js:1", problem: `Round to cents (audit ${conversation}).` }],
      });
    const { world, issue } = await openShop(t, {
      config: { limits: { rejections: 1 } },
      script: { developer, auditor },
    });
    await issue.move("Implementation");
    await world.settle();

    expect(stagesRun(issue)).toEqual(["implementation", "audit", "implementation", "audit"]);
    expect(requestsOf(world, "developer").at(-1).text).toContain("cart.js:1: Round to cents (audit 0).");
    expect(requestsOf(world, "auditor").at(-1).text).toContain("Round to cents (audit 0).");
    expect(issue.status).toMatch(/Needs a person[^]*rejected 2 times[^]*The work is kept/);
    expect(issue.comments.filter(({ body }) => body.includes("## Audit Rejected"))).toHaveLength(1);
    expect(issue.column).toBe("Needs input");

    await issue.comment("Prices are whole cents already.");
    await world.settle();
    expect(stagesRun(issue).slice(4)).toEqual(["implementation"]);
    expect(requestsOf(world, "developer").at(-1).text).toMatch(/whole cents already[^]*Round to cents \(audit 1\)/);
    expect(issue.status).toMatch(/Needs a person[^]*left the code as Audit had rejected it.*It is right as it is/);
    expect(issue.column).toBe("Needs input");
    expect(await world.branches()).toEqual(["main"]);
    expect(Object.keys(await issue.recordFiles())).toContain("checkpoint/work.bundle");
  });
});
