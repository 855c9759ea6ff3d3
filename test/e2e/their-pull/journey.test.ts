import { it } from "vitest";
import { submit } from "../../rig/model.ts";
import { toldTo } from "../pull/ready.ts";
import { conversations, ISSUE } from "../shop.ts";
import { BETTER, FINDING, openTheirs } from "./setting.ts";

it("checks, reviews and fixes a person's pull request, and then reviews only what is new", async (t) => {
  const outside = { path: "test/run.js", line: 1, kind: "remark", problem: "The runner counts from zero." };
  const criteria = [{ text: "Totals multiply by the count", verdict: "met", test: "counts every piece" }];
  const { world, pull, ask } = await openTheirs(t, {
    pull: { body: "Fixes #1" },
    script: { auditor: [submit({ summary: "Right, but for one case.", criteria, findings: [FINDING, outside] })] },
  });
  const [theirs, description] = [pull.headSha, pull.data.body];

  const check = await ask("/castle check");
  t.expect(check).toContain(`✅ The check passes on \`${theirs.slice(0, 7)}\``);
  t.expect(check).toMatch(/red, then green.*✅ proven[^]*counts every piece/);
  t.expect([pull.comments.length, world.model.requests]).toEqual([2, []]);

  const review = await ask("/castle review");
  t.expect(pull.reviews).toMatchObject([{ state: "commented", commit: theirs }]);
  t.expect(review).toMatch(/1 defect, 1 remark[^]*`test\/run.js:1` The runner counts[^]*✅ met[^]*✅ proven/);
  t.expect(pull.threads).toMatchObject([{ path: "cart.js", line: 1 }]);
  t.expect(pull.threads[0].comments[0].body).toContain(`\`\`\`suggestion\n${BETTER}\`\`\``);
  t.expect(toldTo(world, "auditor")).toContain(ISSUE.body);

  world.model.script.auditor = [submit({ summary: "A missing count is one now." })];
  const fix = await ask("/castle fix");
  t.expect(toldTo(world, "developer")).toMatch(/The runner counts from zero[^]*makes the total NaN/);
  t.expect(toldTo(world, "auditor")).not.toContain("+++ b/test/count.test.js");
  t.expect(fix).toContain(`Pushed a fix: ${pull.headSha}`);
  t.expect(await world.repository.revisions(`main..${pull.head}`)).toEqual([theirs, pull.headSha]);
  t.expect(await world.file(pull.head, "cart.js")).toBe(BETTER);
  t.expect(pull.threads[0].comments.at(-1).body).toContain(`**Fixed** in ${pull.headSha}`);

  world.model.script.auditor = [submit({ findings: [outside], earlier: { F1: "fixed", F2: "open" } })];
  t.expect(await ask("/castle review")).toMatch(/what has changed since .*: no new findings[^]*1 fixed, 1 still open/);
  t.expect(toldTo(world, "auditor")).not.toContain("+++ b/test/count.test.js");
  t.expect(conversations(world)).toEqual(["auditor", "developer", "auditor", "auditor"]);
  t.expect([pull.data.body, pull.labels, await world.branches()]).toEqual([description, [], ["feature", "main"]]);
  t.expect(world.runs.filter(({ conclusion }) => conclusion !== "success")).toEqual([]);
});
