import { expect, it } from "vitest";
import { fail, submit } from "../../rig/model.ts";
import { FOREIGN_BOT } from "../../rig/world.ts";
import { conversations, FIXED, mend, openShop, requestsOf, stagesRun, write } from "../shop.ts";
import { after, commentOf, keysOf, reactionsTo, redRuns } from "./thread.ts";

const LONG = `\`\`\`js\n${"const line = 'of a very long report';\n".repeat(2400)}\`\`\``;
const count = (text, pattern) => text.match(pattern)?.length ?? 0;

it("keeps the thread short through rejections and a retry, then takes commands on the pull request", async (t) => {
  const rejected = submit({ outcome: "rejected", findings: [{ where: "cart.js:1", problem: "Say why." }] });
  const { world, issue } = await openShop(t, {
    script: {
      researcher: ({ text }) =>
        text.includes("# Your task")
          ? submit({ answer: "Only `cart.js` does." })
          : submit({ summary: "The count is ignored.", findings: LONG.split("\n") }),
      architect: [fail(402), submit()],
      developer: ({ conversation }) => [[...mend, write("cart.js", `// Round ${conversation}\n${FIXED}`)], submit()],
      auditor: ({ conversation }) => (conversation < 2 ? rejected : submit({ summary: `It is right.\n\n${LONG}` })),
    },
  });
  await after(world, issue.comment("/Castle  RUN\r\n\r\nSent from my iPhone"));
  expect(issue.labels).toEqual(["castle:failed"]);

  const mail = "/castle retry keep it in one file\r\n\r\nOn Mon, 4 Jan, Castle wrote:\r\n\r\n> /castle stop";
  await after(world, issue.comment(mail, { by: "bob" }));
  expect(issue.status).toMatch(/Ready for review[^]*Taken as instructions: \[bob\][^]*2 rejections/);
  expect(issue.labels).toEqual(["castle:done"]);
  expect(keysOf(issue)).toEqual(["status", "research", "notice", "architecture", "test-design", "audit"]);
  expect(requestsOf(world, "auditor").at(-1).text).toMatch(/bob: keep it in one file\n\n#/);

  const pull = world.pull();
  const [research, audit] = [commentOf(issue, "research"), commentOf(issue, "audit")];
  expect(LONG.length).toBeGreaterThan(90_000);
  expect(research).toMatch(
    /^.*\n## Research Findings\n\nThe count is ignored\.\n\n<details>[^]*reports\/research\.json/,
  );
  expect(audit).toMatch(/^.*\n## Audit Approved\n\nIt is right\.[^]*reports\/audit\.json/);
  expect(pull.data.body).toMatch(/It is right\.[^]*For the rest[^]*\nCloses #1\n/);
  for (const body of [research, audit, pull.data.body]) {
    expect(body.length).toBeLessThan(65_536);
    expect(count(body, /^```/gm) % 2).toBe(0);
    expect(count(body, /<details>/g)).toBe(count(body, /<\/details>/g));
  }

  await pull.edit("A description in my own words.");
  const runs = world.runs.length;
  for (const by of ["outsider", "reader", FOREIGN_BOT]) await pull.comment("/castle ask reviewer anything", { by });
  await pull.comment("/castle hlep", { by: "outsider" });
  await after(world, pull.comment("Nice work."));
  await after(world, pull.comment("Really."));
  expect(keysOf(pull), "a writer hears once that plain words start nothing").toEqual(["reply"]);
  for (const [typed, answer] of [
    ["/castle STATUS?", "### Ready for review"],
    ["/castle help", "`/castle ask [role] <question>`"],
    ["/castle aprove", "Try `/castle approve`."],
    ["/castle mention it in the guide", "no work is under way"],
  ]) {
    await after(world, pull.comment(typed));
    expect(pull.comments.at(-1).body).toContain(answer);
  }
  expect(world.runs).toHaveLength(runs);

  const asked = await after(world, pull.comment("/castle ask the Researcher: who calls total?"));
  expect(reactionsTo(asked)).toEqual(["eyes"]);
  expect(requestsOf(world, "researcher").at(-1).tools).not.toContain("write");
  expect(commentOf(issue, "answer") ?? commentOf(pull, "answer")).toContain("Only `cart.js` does.");
  expect(issue.column).toBe("Review");

  // One run takes them all, in order.
  world.github.runner.pause();
  const commands = ["/castle budget $25", "/castle approve", "/castle draft"];
  for (const typed of commands) await pull.comment(typed);
  await world.until(() => world.runs.length === runs + 1 + commands.length);
  await after(world, world.github.runner.resume());
  expect(issue.status).toMatch(/already ready for review[^]*of \$25/);

  const stages = stagesRun(issue).length;
  await after(world, pull.comment("/castle ask developer\nexplain the formula in a comment"));
  expect(stagesRun(issue).slice(stages)).toEqual(["implementation", "audit"]);
  expect(requestsOf(world, "developer").at(-1).text).toContain("alice: explain the formula in a comment");
  expect(await world.file(pull.head, "cart.js")).toContain("Round 3");
  expect(world.pulls).toHaveLength(1);
  expect(conversations(world).filter((role) => role === "auditor")).toHaveLength(4);
  expect(issue.labels).toEqual(["castle:done"]);
  expect(redRuns(world)).toEqual([expect.stringContaining("architecture")]);
}, 400_000);
