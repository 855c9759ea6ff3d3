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

  it("refuses unsigned commits where a rule demands signatures, and any push to a queued branch", async (t) => {
    const { run, remote, world, rest } = await startWithCommit(t, "a.txt");
    world.rules("castle/*", ["required_signatures"]);
    await run("push", remote(), "HEAD:refs/castle/kept");
    await t
      .expect(run("push", remote(), "HEAD:refs/heads/castle/1"))
      .rejects.toThrow(
        /GH013.*must have verified signatures.*Found 1 violation.*push declined due to repository rule/s,
      );
    await run("push", remote(), "HEAD~:refs/heads/castle/1", "HEAD:refs/heads/free");

    await rest("POST /repos/acme/app/pulls", { body: { title: "Fix", head: "free", base: "main" } });
    await world.pull().enqueue();
    await run("commit", "--allow-empty", "-m", "More");
    await t.expect(run("push", remote(), "HEAD:refs/heads/free")).rejects.toThrow("added to a merge queue");
  });

  it("builds commits through the API, and signs only a bot's plain ones", async (t) => {
    const { world, github, rest } = await startStandIn(t, { files: { "old/a.txt": "a", "kept.txt": "k" } });
    world.rules("~ALL", ["required_signatures"]);
    const post = async (what, body, token?) => (await rest(`POST /repos/acme/app/git/${what}`, { body, token })).data;
    const main = await world.repository.git("rev-parse", "main");
    const base = (await rest(`GET /repos/acme/app/git/commits/${main}`)).data.tree.sha;
    const blob = await post("blobs", { content: btoa("echo hi"), encoding: "base64" });
    const entries = [
      { path: "bin/run.sh", mode: "100755", type: "blob", sha: blob.sha },
      { path: "lib", mode: "160000", type: "commit", sha: "1".repeat(40) },
      { path: "old/a.txt", mode: "100644", type: "blob", sha: null },
    ];
    const commit = {
      message: "Run",
      tree: (await post("trees", { base_tree: base, tree: entries })).sha,
      parents: [main],
    };
    const signed = await post("commits", commit);
    const named = await post("commits", { ...commit, author: { name: "A", email: "a@example.com" } });
    const personal = await post("commits", commit, github.tokens.personal("alice").value);

    t.expect([signed, named, personal].map(({ sha }) => world.isVerified(sha))).toEqual([true, false, false]);
    t.expect((await post("refs", { ref: "refs/heads/x", sha: named.sha })).message).toContain("verified signatures");
    await post("refs", { ref: "refs/heads/x", sha: signed.sha });
    t.expect(await world.repository.git("diff", "--summary", "main", "x")).toBe(
      " create mode 100755 bin/run.sh\n create mode 160000 lib\n delete mode 100644 old/a.txt",
    );
    const rewind = async (force) =>
      (await rest("PATCH /repos/acme/app/git/refs/heads/x", { body: { sha: main, force } })).status;
    t.expect([await rewind(false), await rewind(true)]).toEqual([422, 200]);
    t.expect((await rest("DELETE /repos/acme/app/git/refs/heads/x")).status).toBe(204);
    t.expect(await world.branches()).toEqual(["main"]);
  });

  it("can fail a push that has landed", async (t) => {
    const { run, remote, github, world } = await startWithCommit(t, "a.txt");
    github.intercept("refs/heads/x", { status: 502, when: "after" });
    await t.expect(run("push", remote(), "HEAD:refs/heads/x")).rejects.toThrow("502");
    t.expect(await world.file("x", "a.txt")).toBe("{}");
  });
});
