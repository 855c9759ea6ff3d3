import { it } from "vitest";
import { NO_PLANNING, openProject } from "../../cli/project.ts";
import { call, submit } from "../../rig/model.ts";
import { needs } from "../../rig/programs.ts";
import { mend, openShop, requestsOf } from "../shop.ts";

it("shows people all that the roles said, and names the change for what it does", async (t) => {
  const { world, issue } = await openShop(t, {
    config: { ...NO_PLANNING, draft: "early" },
    script: {
      developer: [
        submit({ outcome: "ask", summary: "Both kinds of count occur in the data.", questions: ["Pieces or boxes?"] }),
        [...mend, call("note", { kind: "decision", text: "A missing count is not treated as one." })],
        submit({ title: "Multiply each price by its count" }),
      ],
      auditor: [
        submit({
          title: "Count every piece in a cart's total",
          criteria: { "S1.1": { verdict: "not verified", test: "No test has a large cart." } },
          findings: [{ where: "cart.js:1", problem: "The line is getting long." }],
        }),
      ],
    },
  });
  await issue.move("Implementation");
  await world.settle();
  t.expect(issue.comments.map(({ body }) => body).join()).toMatch(
    /Needs your answer.*\n\nBoth kinds of count[^]*1\. Pieces or boxes/,
  );
  await issue.comment("/castle retry Pieces.");
  await world.settle();

  const [pull] = world.pulls;
  t.expect(requestsOf(world, "developer")[0].text).toMatch(/The gates before your change\ntest: passed/);
  t.expect(requestsOf(world, "auditor")[0].text).toContain("Both kinds of count occur in the data.");
  t.expect(pull).toMatchObject({ draft: false, title: "Count every piece in a cart's total" });
  t.expect(await world.repository.git("log", "-1", "--format=%s", pull.head)).toBe("Multiply each price by its count");
  t.expect(pull.body).toMatch(/Not verified[^]*S1\.1: No test has a large cart/);
  t.expect(pull.body).toMatch(/Remarks from review[^]*getting long[^]*decisions[^]*A missing count/);
});

it("redoes a stage of a local run, and names the stages for one that does not exist", async (t) => {
  needs(t, "bwrap");
  const project = await openProject(t, { config: NO_PLANNING });
  await project.run();
  const before = project.model.requests.length;

  t.expect(await project.start(["--from", "audti"])).toMatchObject({
    code: 2,
    stderr: t.expect.stringContaining('"audti" (there are: Implementation, Audit)'),
  });
  t.expect(await project.run(["--from", " Audit"])).toMatchObject({ status: "ready" });
  t.expect(project.model.requests.slice(before).map(({ role }) => role)).toEqual(["auditor"]);
});
