import { describe, it } from "vitest";
import { fail } from "../rig/model.ts";
import { APP_BOT, FOREIGN_BOT } from "../rig/world.ts";
import { conclusions, HAND_BACK } from "./runs.ts";
import { conversations, openShop } from "./shop.ts";

const DISPATCH = "POST /repos/{owner}/{repo}/actions/workflows/{workflow_id}/dispatches";

const lastMove = (world) => world.github.webhooks.deliveries.findLast(({ payload }) => payload.changes?.field_value);

describe.concurrent("nothing runs twice", () => {
  it("when Castle, another bot and a quotation all say `/castle retry`", async (t) => {
    const { world, issue } = await openShop(t, { auth: "personal", app: true, script: { researcher: [fail(401)] } });
    await issue.move("Research");
    await world.settle();
    const asAlice = { author: "alice", body: t.expect.stringContaining("/castle retry") };
    t.expect(issue.comments, "the status and the notice").toMatchObject([asAlice, asAlice]);

    await issue.comment("/castle retry", { by: FOREIGN_BOT });
    await issue.comment("/castle retry", { by: APP_BOT });
    await issue.comment("> /castle retry\n\nI will once the key is mended.", { by: "bob" });
    await world.settle();
    t.expect(issue.runs).toHaveLength(1);

    // A job reads the comments for itself, so it must not take them for requests either.
    const late = await issue.dispatch({ request: "next:0" });
    await world.settle();
    t.expect([late.outputs.status, world.model.requests.length]).toEqual(["idle", 1]);
  });

  it("when Castle moves the card with a person's token, and the webhooks report that", async (t) => {
    const { world, issue } = await openShop(t, { auth: "personal", app: true });
    await issue.move("Implementation", { by: "bob" });
    await world.settle();
    const moves = world.github.webhooks.deliveries.filter(({ payload }) => payload.changes?.field_value);
    t.expect(moves.map(({ payload }) => payload.sender.login)).toEqual(["bob", "alice", "alice"]);
    for (const move of moves.slice(1)) await world.github.webhooks.redeliver(move);
    await world.settle();

    t.expect(issue.runs.map(({ outputs }) => outputs.stage)).toEqual(["implementation", "audit"]);
    t.expect(issue.columns).toEqual(["Backlog", "Implementation", "Audit", "Review"]);
  });

  it("when a move is delivered twice and a maintainer also dispatches the issue", async (t) => {
    const { world, issue } = await openShop(t);
    await issue.move("Implementation");
    await world.github.webhooks.redeliver(lastMove(world));
    await issue.dispatch({}, { by: "bob" });
    await world.settle();

    t.expect(conclusions(issue)).toEqual(["success", "success", "success"]);
    t.expect(conversations(world)).toEqual(["developer", "auditor"]);
    t.expect([world.pulls.length, (await world.branches()).length]).toEqual([1, 2]);
    t.expect(issue.columns).toEqual(["Backlog", "Implementation", "Audit", "Review"]);
  });

  it("and nothing is cancelled, when someone says thanks during a run with a retry queued", async (t) => {
    async function chat() {
      await issue.comment("/castle retry");
      await world.until(() => issue.runs[1]?.status === "pending");
      await issue.comment("thanks", { by: "bob" });
      await world.until(() => !world.github.webhooks.busy);
    }
    const { world, issue } = await openShop(t, { script: { researcher: [chat, HAND_BACK, HAND_BACK] } });
    await issue.move("Research");
    await world.settle();

    t.expect(new Set(conclusions(issue))).toEqual(new Set(["success"]));
    t.expect(issue.runs.filter(({ inputs }) => inputs.request.startsWith("comment:"))).toHaveLength(1);
  });

  it("when GitHub takes 15 seconds to answer a dispatch, and the webhook is acknowledged in time", async (t) => {
    const { world, issue } = await openShop(t);
    world.github.runner.pause();
    const slow = world.github.intercept(DISPATCH, { delay: 15_000 });
    await issue.move("Research");
    await world.until(() => lastMove(world).status !== undefined);
    t.expect([lastMove(world).status, slow.hits[0].status]).toEqual([202, undefined]);

    await world.settle();
    t.expect([issue.runs.length, issue.comments]).toEqual([1, []]);
  });
});
