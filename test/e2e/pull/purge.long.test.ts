import { describe, it } from "vitest";
import { BRANCH, mendsShared, openWithSubmodule, pointerOf } from "../repos/setting.ts";
import { conversations } from "../shop.ts";
import { holds, openReady } from "./ready.ts";

/** A commit on main that the branch `backup` holds too, and the force push that takes it off main. */
async function leakIn(repository) {
  const clean = await repository.git("rev-parse", "main");
  const leak = await repository.commit("main", { "leak.txt": "PURGED\n" });
  await repository.git("branch", "backup", leak);
  return {
    clean,
    leak,
    purge: () => repository.update({ ref: "refs/heads/main", before: leak, after: clean }, "alice"),
  };
}

describe.concurrent("a commit that is purged from the target", () => {
  it.for([false, true])(
    "leaves a ready pull request too, which keeps a person's commit (signed: %s)",
    async (sign, t) => {
      const { expect } = t;
      let leaked;
      const before = async (world) => {
        await world.commit("castle", { "other.txt": "A branch with the prefix's name\n" });
        leaked = await leakIn(world.repository);
      };
      const { world, issue, pull } = await openReady(t, { before, config: { commit: { sign } } });
      expect([pull.head, await holds(world, pull.head, leaked.leak)]).toEqual([BRANCH.replace("/", "-"), true]);
      await world.commit(pull.head, { "NOTES.md": "Bob's\n" }, { by: "bob", message: "Add notes" });
      await leaked.purge();
      await world.settle();

      const log = await world.repository.git("log", "--format=%s", `main..${pull.head}`);
      expect(log).toBe("Add notes\nTotals ignore the count");
      if (!sign) expect(await world.repository.git("log", "-1", "--format=%an", pull.head)).toBe("bob");
      expect(await world.repository.git("diff", "--name-only", "main", pull.head)).toBe(
        "NOTES.md\ncart.js\ntest/count.test.js",
      );
      expect([world.pulls.length, pull.data.draft, issue.column]).toEqual([1, false, "Review"]);
      expect(conversations(world)).toEqual(["developer", "auditor", "auditor"]);
      const bundle = await world.repository.file(issue.recordRef, "checkpoint/work.bundle");
      expect(bundle).toContain(`-${leaked.clean}`);
    },
  );

  it("is not brought back by a submodule's first push", async (t) => {
    const { expect } = t;
    const developer = [async () => void (await leaked.purge()), ...mendsShared];
    const { world, issue, shared } = await openWithSubmodule(t, { script: { developer } });
    const leaked = await leakIn(shared);
    await world.commit("main", { "libs/shared": { pin: leaked.leak } });
    await issue.move("Implementation");
    await world.settle();

    expect(issue.column).toBe("Review");
    expect(await shared.git("rev-parse", `${BRANCH}^`)).toBe(leaked.clean);
    expect(await shared.paths(BRANCH)).not.toContain("leak.txt");
    expect(await pointerOf(world.repository, BRANCH)).toBe(await shared.git("rev-parse", BRANCH));
  });
});
