import { describe, it } from "vitest";
import { submit } from "../../rig/model.ts";
import { FAULTS, inject } from "../crash-matrix.ts";
import { developerWill, openReady } from "../pull/ready.ts";
import { BUGGY, requestsOf, write } from "../shop.ts";
import { after } from "./thread.ts";

// Job 3 answers a question, takes a command that changes nothing, and fails a round that was asked for in a thread.
// Each of its writes to people meets every fault under `npm run test:crash`. Otherwise two cases run.

const WRITES = [
  "job 3, PATCH /pulls/pull_number, no. 1",
  "job 3, AddComment, no. 1",
  "job 3, AddComment, no. 2",
  "job 3, AddPullRequestReviewThreadReply, no. 1",
];
const ALL = WRITES.flatMap((name) => FAULTS.map((fault) => [fault, name]));
const SAMPLE = [
  ["killed after", WRITES[3]],
  ["failed before", WRITES[0]],
];

describe.concurrent("people are told once", () => {
  it.for(process.env.CRASH_CASES === "all" ? ALL : SAMPLE)("%s %s", async ([fault, name], t) => {
    const script = { researcher: submit({ answer: "The till does." }) };
    const scene = await openReady(t, { with: { sandbox: "off" }, config: { limits: { gateRetries: 0 } }, script });
    const { world, pull } = scene;
    const struck = inject(scene, name, fault);
    const paid = requestsOf(world, "developer").length;
    developerWill(world, write("cart.js", `${BUGGY}// Dropped.\n`));

    world.github.runner.pause();
    await pull.comment("Who calls total?");
    await pull.comment("/castle approve");
    await pull.review({ by: "bob", comments: [{ path: "cart.js", line: 1, body: "/castle fix drop this" }] });
    await world.until(() => world.runs.length === 5);
    await after(world, world.github.runner.resume());

    const said = (thread) => thread.comments.flatMap(({ body }) => (body.startsWith("<!-- castle:") ? body : []));
    t.expect(struck.recorded, "The write never came").toBeDefined();
    t.expect(said(pull).toSorted()).toEqual(
      ["The till does.", "Nothing waits"].map((text) => t.expect.stringContaining(text)),
    );
    t.expect(said(pull.threads[0])).toEqual([t.expect.stringContaining("@bob **Gates failed")]);
    t.expect(pull.data.body.match(/did not finish|✅ passed/g)).toEqual(["did not finish"]);
    t.expect([requestsOf(world, "researcher").length, requestsOf(world, "developer").length - paid]).toEqual([1, 2]);
    t.expect((await scene.issue.record()).owed).toEqual([]);
  });
});
