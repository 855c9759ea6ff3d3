import { randomBytes } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, it, type TestContext } from "vitest";
import { startStandIn } from "../stand-in/start.ts";
import { git } from "./repository.ts";

async function startWithCommit(t: TestContext, path: string, content: string | Buffer = "{}") {
  const rig = await startStandIn(t);
  const folder = await rig.world.clone();
  const run = (...args: string[]) => git(folder, ["-c", "user.name=A", "-c", "user.email=a@example.com", ...args]);
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), content);
  await run("add", ".");
  await run("commit", "-m", "Change");
  const remote = (token = rig.installation()) =>
    `${rig.github.url.replace("//", `//x-access-token:${token}@`)}/acme/app.git`;
  return { ...rig, run, remote };
}

describe.concurrent("the fake GitHub's git server", () => {
  it("takes a large push with a lease, logs it once, and serves a commit by its id", async (t) => {
    const { run, remote, issue, github, world } = await startWithCommit(t, "big.bin", randomBytes(2_000_000));
    const push = (source) =>
      run("push", `--force-with-lease=${issue.recordRef}:`, remote(), `${source}:${issue.recordRef}`);
    await push("HEAD");

    await t.expect(push("HEAD~")).rejects.toThrow("stale info");
    t.expect(github.requests.filter(({ write }) => write)).toMatchObject([
      { route: "git push", refs: [issue.recordRef] },
    ]);
    t.expect(await issue.recordFiles()).toHaveProperty(["big.bin"]);
    const sha = await world.commit("topic", { "a.txt": "one" });
    await world.commit("topic", { "a.txt": "two" });
    await run("fetch", "--depth=1", remote(), sha);
    t.expect(String(await run("show", "FETCH_HEAD:a.txt"))).toBe("one");
  });

  it("refuses a stranger, an expired token and a reader's push", async (t) => {
    const { run, remote, github, installation, world } = await startWithCommit(t, "a.txt");
    const expired = remote();
    github.tokens.expire();

    await t.expect(run("fetch", `${github.url}/acme/app.git`)).rejects.toThrow("could not read Username");
    await t.expect(run("fetch", expired)).rejects.toThrow("Authentication failed");
    await t.expect(run("push", remote(installation({ contents: "read" })), "HEAD:refs/heads/x")).rejects.toThrow("403");
    t.expect(await world.branches()).toEqual(["main"]);
  });

  it("takes a workflow change only with the workflows permission", async (t) => {
    const { run, remote, installation, world } = await startWithCommit(t, ".github/workflows/lint.yml");
    await t
      .expect(run("push", remote(), "HEAD:refs/heads/x"))
      .rejects.toThrow(
        "[remote rejected] HEAD -> x (refusing to allow a GitHub App to create or update workflow `.github/workflows/lint.yml` without `workflows` permission)",
      );
    t.expect(await world.branches()).toEqual(["main"]);
    await run("push", remote(installation({ contents: "write", workflows: "write" })), "HEAD:refs/heads/x");
    t.expect(world.events.at(-1)).toMatchObject({ type: "push", ref: "refs/heads/x" });
  });

  it("can fail a push that has landed", async (t) => {
    const { run, remote, github, world } = await startWithCommit(t, "a.txt");
    github.intercept("refs/heads/x", { status: 502, when: "after" });
    await t.expect(run("push", remote(), "HEAD:refs/heads/x")).rejects.toThrow("502");
    t.expect(await world.file("x", "a.txt")).toBe("{}");
  });
});
