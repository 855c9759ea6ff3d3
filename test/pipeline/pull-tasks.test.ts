import { expect, it } from "vitest";
import { decide } from "../../src/pipeline/decide.ts";
import { configOnPull } from "../../src/pipeline/their-pull.ts";
import { comment } from "./simulation/app.ts";
import { PullWorld } from "./simulation/pull/world.ts";

it("keeps the intranet from roles that read a fork", () => {
  const { config } = new PullWorld({ kind: "a writer's", review: "off", luck: [] }).setting;
  const open = { ...config, web: { ...config.web, intranet: ["wiki.internal:80"] } };
  expect([{ branch: "theirs" }, {}].map((pull) => configOnPull(open, pull).web.intranet)).toEqual([
    ["wiki.internal:80"],
    [],
  ]);
});

it("does not obey a command that an earlier version passed over days ago, and says so", () => {
  const world = new PullWorld({ kind: "a writer's", review: "off", luck: [] });
  comment(world, { kind: "fix", guidance: "Rename it." }, "1969-12-01T00:00:00Z", "bob");
  const observed = world.observe(world.record, { id: "1", request: "comment:2" });
  expect(decide(world.record, observed, world.setting.config).state).toMatchObject({
    status: "idle",
    owed: [{ kind: "notice", to: "bob", text: expect.stringContaining("more than three days old") }],
  });
});
