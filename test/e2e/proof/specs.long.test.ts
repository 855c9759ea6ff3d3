import { describe, it } from "vitest";
import { submit } from "../../rig/model.ts";
import { conversations, FIXED, mend, stagesRun, testFile, write } from "../shop.ts";
import { briefings, hostedShop, refusals } from "./setting.ts";

const stages = { research: false, "test-design": false };
const cut = (...titles) =>
  submit({ specs: titles.map((title) => ({ title, goal: `${title}.`, criteria: [`${title} works`], parts: ["P1"] })) });

const fee = (amount) => [
  write("cart.js", `${FIXED}exports.fee = ${amount};\n`),
  write("test/fee.test.js", testFile("the fee is 1", 'assert.equal(require("../cart.js").fee, 1);')),
];

const subjects = async (world) =>
  (await world.repository.git("log", "--reverse", "--format=%s", `main..${world.pulls[0].head}`)).split("\n");

describe.concurrent("an issue of several specs", () => {
  it("takes one a job, delivers a shortfall when one is red, and is completed by a retry", async (t) => {
    const { expect } = t;
    const developer = ({ conversation }) =>
      [
        [mend, submit(), write("cart.js", `// In cents.\n${FIXED}`), submit({ summary: "Totals use the count." })],
        [submit({ outcome: "already-satisfied", summary: "An empty cart is free already." })],
        [
          submit({ outcome: "false-premise", summary: "There is no fees.js." }),
          fee(2),
          submit(),
          write("test/fee.test.js", testFile("the fee is 1", "assert.ok(total);")),
          submit(),
          fee(1),
          submit({ summary: "The fee is 1." }),
        ],
      ][conversation];
    const finding = { outcome: "rejected", findings: [{ where: "cart.js:1", problem: "Name the unit." }] };
    const reviewer = ({ conversation }) => submit(conversation === 1 ? finding : {});
    const { world, issue, ask } = await hostedShop(t, {
      config: { stages, limits: { gateRetries: 0 } },
      script: { architect: cut("Count", "Empty", "Fee"), developer, reviewer },
    });
    await ask();
    expect(stagesRun(issue)).toEqual(["architecture", "implementation", "implementation", "implementation"]);
    expect(conversations(world).join(" ")).toBe("architect reviewer developer reviewer developer developer");
    expect(refusals(world)).toEqual([expect.stringContaining("cart.js:1: Name the unit.")]);
    expect(issue.status).toMatch(/S3 of 3[^]*There is no fees\.js[^]*S1 Count: done\n- S2 Empty: satisfied/);
    expect(world.pulls).toEqual([]);

    await ask({ command: "retry Put the fee in cart.js." });
    const [pull] = world.pulls;
    expect(issue.status).toMatch(/Gates failed · Implementation \(S3 of 3\)[^]*Failing: the fee is 1/);
    expect(pull.draft).toBe(true);
    expect(pull.body).toMatch(
      /^(?:<!--.*\n)+> \[!WARNING\]\n> \*\*Shortfall: 2 of 3 specs[^]*S3 Fee: its gates failed[^]*Part of #1/,
    );
    expect(pull.body).not.toContain("Closes");
    expect(pull.body).toMatch(/S1\.1.*not audited[^]*S3\.1.*not delivered/);
    expect(issue.status).toContain("`/castle draft` adds what is unpublished to the pull request");
    expect(await world.file(pull.head, "cart.js")).toBe(`// In cents.\n${FIXED}`);

    await ask({ command: "retry" });
    expect(issue.status).toContain("this spec's new tests (the fee is 1) pass without the change too");

    await ask({ command: "retry" });
    expect(world.pulls).toMatchObject([{ number: pull.number, draft: false }]);
    expect(pull.body).toMatch(/S1\.1.*✅ met[^]*S2\.1.*✅ met[^]*S3\.1.*✅ met[^]*Closes #1/);
    expect(pull.body).not.toContain("WARNING");
    expect(await subjects(world)).toEqual(["Count", "Fee"]);
    expect(briefings(world, "reviewer").at(-1), "only that spec's diff").not.toContain("count.test.js");
    expect(briefings(world, "auditor")[0]).toContain("pass with it\n- counts every piece\n- the fee is 1");
    expect(briefings(world, "auditor")[0]).toContain("already satisfied: An empty cart is free already.");
  });

  it("commits its specs and their results, and with `draft: early` opens the draft at that commit", async (t) => {
    const { expect } = t;
    let early;
    async function look() {
      const { draft, body, head } = world.pulls[0];
      early = { draft, body, subjects: await subjects(world), spec: await world.file(head, ".castle/specs/1/S1.md") };
    }
    const developer = ({ conversation }) =>
      conversation === 0
        ? [look, submit({ outcome: "already-satisfied", summary: "An empty cart is free already." })]
        : [mend, submit({ summary: "Totals use the count." })];
    const { world, ask } = await hostedShop(t, {
      config: { stages, specs: { commit: true }, draft: "early" },
      script: { architect: cut("Empty", "Count"), developer },
    });
    await ask();

    expect(early).toMatchObject({ draft: true, subjects: ["Plan: Totals ignore the count"] });
    expect(early.body).toContain("no gate has checked it");
    expect(early.spec).toMatch(/^# S1: Empty[^]*S1\.1 Empty works\n$/);
    expect(world.pulls).toMatchObject([{ draft: false }]);
    const result = (id) => world.file(world.pulls[0].head, `.castle/specs/1/${id}.md`);
    expect(await result("S2")).toMatch(/Result[^]*Totals use the count/);
    expect(await result("S1")).toMatch(/Result[^]*An empty cart is free already/);
    expect(conversations(world).join(" ")).toBe("architect reviewer developer developer reviewer auditor");
    expect(briefings(world, "auditor")[0], "the specs are not sent twice").not.toContain("+# S1: Empty");
  });
});
