import { it } from "vitest";
import { call, fail, submit } from "../rig/model.ts";
import { asks, COUNT_TEST, mend, openShop, requestsOf, write } from "./shop.ts";

it.concurrent("lets only a writer set an issue's model, and only at a provider that the repository uses", async (t) => {
  const { expect } = t;
  const long = `${"A line of the log.\n".repeat(1200)}The till is null.\n${"A line of the log.\n".repeat(1200)}`;
  const { world, issue } = await openShop(t, {
    script: { researcher: [call("subagent", { task: "Look" }), asks], explorer: submit() },
  });
  await issue.comment(long);
  await issue.comment("/castle model huggingface/any/model\n/castle run");
  await world.settle();
  expect(world.model.requests).toEqual([]);
  expect(issue.status).toMatch(/does not use the provider "huggingface"[^]*\/castle model default/);

  await issue.comment("/castle model opus\n/castle retry");
  await issue.comment("/castle model fable", { by: "reader" });
  await world.settle();
  expect(world.model.requests.map(({ model }) => model)).toEqual(Array(3).fill("claude-opus-5-6"));
  expect(requestsOf(world, "explorer")[0].tools).toContain("read_comment");
  expect(issue.status).toMatch(/of \$10\.00 · opus/);
});

it.concurrent(
  "hands a developer that fails twice to the stronger model, and an auditor's outage to the fallback",
  async (t) => {
    const { world, issue } = await openShop(t, {
      config: { escalate: "opus", fallbackModel: "haiku" },
      script: {
        developer: [
          [write("test/count.test.js", COUNT_TEST), submit()],
          [write("NOTES.md", "Hm\n"), submit()],
          [...mend, submit()],
        ],
        auditor: [fail(429, { retryAfter: 600 })],
      },
    });
    await issue.move("Implementation");
    await world.settle();

    const familiesOf = (role) => requestsOf(world, role).map(({ model }) => model.split("-")[1]);
    t.expect(familiesOf("developer")).toEqual(["sonnet", "sonnet", "opus"]);
    t.expect(familiesOf("auditor")).toEqual(["sonnet", "haiku"]);
    t.expect(world.pulls).toHaveLength(1);
  },
);
