import { describe, it } from "vitest";
import { inputsOf, repliesTo, startRouting } from "./setting.ts";

const files = { "a.txt": "a\n" };

describe.concurrent("on a person's pull request, the App", () => {
  it("starts a run for a writer's command, wherever it is written, and for nothing else", async (t) => {
    const { world, issue, settle } = await startRouting(t);
    const pull = await world.openPull({ files, fork: true, body: "<!-- castle:issue 1 -->" });
    await pull.comment("/castle review", { by: "outsider" });
    await pull.comment("Why is this needed?");
    await pull.review({ state: "changes_requested", body: "No." });
    await issue.comment("/castle check");
    await settle();
    t.expect([world.runs, repliesTo(pull)]).toEqual([[], []]);
    t.expect(repliesTo(issue)).toEqual([t.expect.stringContaining("That command is for a pull request")]);

    for (const act of [
      () => pull.comment("@castle review this, please"),
      () => pull.review({ body: "/Castle Check" }),
      () => pull.review({ comments: [{ path: "a.txt", line: 1, body: "/castle fix the name" }] }),
    ]) {
      await act();
      await settle();
    }
    t.expect(inputsOf(pull).map(({ command }) => command)).toEqual(["review", "check", "fix"]);
  });

  it("under `review`, starts one for each commit of a ready pull request by a writer or a trusted bot", async (t) => {
    const { world, settle } = await startRouting(t, { config: { review: "check", trusted: ["dependabot[bot]"] } });
    await world.openPull({ files, head: "draft", draft: true });
    await world.openPull({ files, head: "read", author: "reader" });
    await world.openPull({ files, fork: true, author: "bob" });
    const pull = await world.openPull({ files, author: "dependabot[bot]" });
    await settle();
    const heads = [pull.headSha, await pull.push({ "b.txt": "b\n" })];
    await settle();
    t.expect(world.runs.map(({ inputs }) => [inputs.command, inputs.request])).toEqual(
      heads.map((head) => ["check", `push:${head.slice(0, 12)}`]),
    );
  });
});
