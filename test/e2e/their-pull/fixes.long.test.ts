import { describe, it } from "vitest";
import { submit } from "../../rig/model.ts";
import { holds, parentsOf, toldTo } from "../pull/ready.ts";
import { BUGGY, conversations, write } from "../shop.ts";
import { BETTER, CHANGE, mends, openTheirs } from "./setting.ts";

describe.concurrent("a fix on a person's pull request", () => {
  it("pays for nothing while there is nothing to do, and then takes a failed check and a conflict", async (t) => {
    const before = (world) => world.commit("next", { "NEWS.md": "News\n" });
    const { world, pull, ask } = await openTheirs(t, { before, pull: { base: "next", draft: true } });
    t.expect(await ask("/castle fix")).toContain("Nothing was changed");
    t.expect(world.model.requests).toEqual([]);

    const theirs = pull.headSha;
    const moved = await world.commit("next", { "cart.js": BUGGY.replace(", 0)", ", +0)") });
    await world.check(pull.head, { name: "browsers", conclusion: "failure" });
    t.expect(await ask("/castle fix")).toContain("Pushed a fix");
    t.expect(toldTo(world, "developer")).toMatch(/conflicts in cart.js[^]*"browsers" fails/);
    t.expect(await parentsOf(world, pull.head)).toEqual([theirs, moved]);
    t.expect(pull.data.draft).toBe(true);
  });

  it("leaves a title that a check faults to its author, and says what it had to guess of the commits' style", async (t) => {
    const { world, pull, ask } = await openTheirs(t, {
      with: { sandbox: "off" },
      files: { "commitlint.config.js": "export default await load();\n" },
      script: { developer: [submit({ summary: "Retitle it as fix: multiply." })] },
    });
    const head = pull.headSha;
    await world.check(pull.head, { name: "title", conclusion: "failure", log: "##[error]The PR title has no type" });
    t.expect(await ask("/castle fix")).toMatch(/Nothing was changed[^]*Retitle it as/);
    t.expect(toldTo(world, "developer")).toContain("change no file for it");
    t.expect([pull.headSha, pull.data.title]).toEqual([head, "Multiply by the count"]);
    t.expect(pull.status).toMatch(/commitlint\.config\.js has a mistake or is computed/);
  });

  it("follows a force push that comes while it works, and brings back nothing that was taken out", async (t) => {
    let rewritten;
    const forcePush = async () => void (rewritten ??= await pull.forcePush(CHANGE));
    const { world, pull, ask } = await openTheirs(t, {
      pull: { files: { ...CHANGE, "notes.txt": "Private\n" } },
      script: { auditor: [forcePush, submit()] },
    });
    const first = pull.headSha;
    t.expect(await ask("/castle fix Default to one.")).toContain("Pushed a fix");
    t.expect(await parentsOf(world, pull.head)).toEqual([rewritten]);
    t.expect([await holds(world, pull.head, first), await world.file(pull.head, "notes.txt")]).toEqual([
      false,
      undefined,
    ]);
    t.expect(await world.file(pull.head, "cart.js")).toBe(BETTER);
    t.expect(conversations(world).filter((role) => role === "developer")).toHaveLength(1);
  });

  it.for([
    ["a protected branch", (world) => world.repository.protectedBranches.add("feature"), {}],
    ["a protected branch", (world) => world.rules("feat*", ["pull_request"]), {}],
    [
      "a branch that work is merged into",
      (world) => world.commit("old", { a: "" }).then(() => world.commit("main", CHANGE)),
      { head: "main", base: "old", files: undefined },
    ],
  ] as const)("is only offered on %s", async ([why, before, pull], t) => {
    const { pull: theirs, ask } = await openTheirs(t, { before, pull, with: { sandbox: "off" } });
    const head = theirs.headSha;
    t.expect(await ask("/castle fix Default to one.")).toMatch(
      new RegExp(`Here is a patch[^]*${why}[^]*\\+.*\\?\\? 1`),
    );
    t.expect(theirs.headSha).toBe(head);
  });

  it("that fails tells who asked and pushes nothing, and outlasts a check", async (t) => {
    const breaks = [
      write("docs.md", "Counts default to one.\n"),
      write("cart.js", "exports.total = () => 1;\n"),
      submit(),
    ];
    const { world, pull, ask } = await openTheirs(t, {
      script: { developer: breaks },
      before: (each) => each.rules("~ALL", ["required_signatures"]),
    });
    const head = pull.headSha;
    t.expect(await ask("/castle fix Default to one.", "bob")).toMatch(/@bob \*\*Gates failed[^]*`\/castle retry`/);
    t.expect(await ask("/castle check")).toContain(`passes on \`${head.slice(0, 7)}\``);

    world.model.script.developer = mends;
    t.expect(await ask("/castle retry")).toContain("Pushed a fix");
    t.expect(await world.file(pull.head, "docs.md")).toContain("default to one");
    t.expect([await parentsOf(world, pull.head), world.isVerified(pull.headSha)]).toEqual([[head], true]);
  });
});
