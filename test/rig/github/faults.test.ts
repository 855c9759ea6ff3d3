import { describe, it } from "vitest";
import { startStandIn } from "../stand-in/start.ts";

const POST = "POST /repos/acme/app/issues/1/comments";

describe.concurrent("injected faults", () => {
  it.for([
    ["before", 0],
    ["after", 1],
  ] as const)("answer, drop or kill %s the write takes effect", async ([when, landed], t) => {
    const { rest, github, issue } = await startStandIn(t, { step: `await comment("Hi"); output("survived", true)` });
    github.intercept(/comments$/, { when, status: 429, headers: { "retry-after": "3" } });
    const { status, headers } = await rest(POST, { body: { body: "Hi" } });
    t.expect([status, headers.get("retry-after"), issue.comments.length]).toEqual([429, "3", landed]);

    github.intercept({ write: true }, { when, drop: true });
    await t.expect(rest(POST, { body: { body: "Hi" } })).rejects.toThrow("fetch failed");
    t.expect(issue.comments).toHaveLength(2 * landed);

    github.intercept((request) => request.write, { when, kill: true });
    const run = await issue.dispatch();
    await t.expect.poll(() => run.conclusion, { timeout: 30_000 }).toBe("failure");
    t.expect([run.outputs, issue.comments.length]).toEqual([{}, 3 * landed]);
  });

  it("hit only the chosen requests, and may be any function", async (t) => {
    const { rest, github, issue } = await startStandIn(t);
    const { hits } = github.intercept({ method: "POST" }, { status: 500 }, { skip: 1, times: 2 });
    github.intercept(
      ({ body }) => body?.body === "d",
      () => issue.comment("first"),
    );
    for (const body of ["a", "b", "c", "d"]) await rest(POST, { body: { body } });

    t.expect(hits.map(({ body }) => body.body)).toEqual(["b", "c"]);
    t.expect(issue.comments.map(({ body }) => body)).toEqual(["a", "first", "d"]);
  });
});
