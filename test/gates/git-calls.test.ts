import { expect, it } from "vitest";
import { project } from "./project.ts";

it("runs gates on a commit on top of the base, and passes none whose git call failed unseen", async (t) => {
  const gates = {
    changed: "git diff --name-only origin/main...HEAD | xargs -r sh -c '! grep TODO \"$@\"' -",
    piped: "git diff --name-only origin/next...HEAD 2>/dev/null | xargs -r false",
    nested: 'test -z "$(cd sub && env -i HOME="$HOME" git log --oneline v9..HEAD)"',
    asking: "git rev-parse --verify origin/master || git describe --tags || git cat-file -e origin/master || true",
    own: 'cd "$(mktemp -d)" && git init -q && ! git diff origin/next...HEAD',
  };
  const { check } = await project(t, { "a.txt": "fine\n", "sub/b.txt": "TODO\n" }, { config: { gates } });
  const evidence = await check({ "a.txt": "TODO\n" }, { behaviour: false });
  expect(Object.fromEntries(evidence.gates.map(({ name, verdict }) => [name, verdict]))).toEqual({
    changed: "failed",
    piped: "failed",
    nested: "failed",
    asking: "passed",
    own: "passed",
  });
  expect(evidence.changed.detail).toBe("TODO");
  expect(evidence.piped.summary).toContain("Castle's limited history");
  expect(evidence.piped.detail).toContain("git diff --name-only origin/next...HEAD: ambiguous argument");
});
