import { it } from "vitest";
import { rewrite } from "../git/rewrite.ts";
import { submit } from "../rig/model.ts";
import { conversations, FIXED, openShop } from "./shop.ts";

it("names a damaged record on the issue, starts afresh when asked, and keeps the spend and the pull request", async (t) => {
  const config = { stages: { architecture: false, "test-design": false } };
  const { world, issue } = await openShop(t, { config });
  await issue.move("Research");
  await world.settle();
  const { spend } = await issue.record();
  const { folder } = world.repository;
  const damaged = await rewrite(folder, issue.recordRef, "state.json", (bytes) =>
    bytes.subarray(0, bytes.indexOf('"consumed"')),
  );
  await rewrite(folder, "refs/castle/fleet", "fleet.json", () => "{ not JSON");

  await issue.comment("/castle status");
  await world.settle();
  t.expect(issue.comments.at(-1)!.body).toMatch(/state\.json is not JSON.*\/castle retry/);

  await issue.comment("/castle retry");
  await world.settle();
  t.expect(issue.status).toMatch(
    /The record was damaged[^]*state\.json is not JSON[^]*`\/castle retry` to start afresh/,
  );
  t.expect(await world.repository.git("rev-parse", /refs\/castle\/damaged\/[\w-]+/.exec(issue.status!)![0])).toBe(
    damaged,
  );
  t.expect((await issue.record()).spend).toEqual(spend);
  t.expect(conversations(world)).toEqual(["researcher", "developer", "auditor"]);

  world.model.script.developer = submit({ outcome: "already-satisfied" });
  await issue.comment("/castle retry");
  await world.settle();
  t.expect((await issue.record()).status).toBe("ready");
  t.expect(world.pulls).toHaveLength(1);
  t.expect(await world.file(world.pulls[0].head, "cart.js")).toBe(FIXED);
  t.expect(JSON.parse((await world.file("refs/castle/fleet", "fleet.json"))!).usd).toBeGreaterThan(0);
});
