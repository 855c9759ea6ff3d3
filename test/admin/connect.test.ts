import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it } from "vitest";
import { connect, locate } from "../../src/admin/locate.ts";

/** A clone whose `gh` knows one host and whose `ssh` knows one alias. */
function clone(t, remote?: string, env = {}) {
  const cwd = mkdtempSync(join(tmpdir(), "castle-"));
  t.onTestFinished(() => rmSync(cwd, { recursive: true }));
  const gh = '#!/bin/sh\n[ "$4" = github.com ] && echo from-gh || echo "$GH_ENTERPRISE_TOKEN"\n';
  writeFileSync(join(cwd, "gh"), gh, { mode: 0o755 });
  writeFileSync(join(cwd, "ssh"), "#!/bin/sh\necho hostname github.com\n", { mode: 0o755 });
  execFileSync("git", ["init", "-q"], { cwd });
  if (remote) execFileSync("git", ["remote", "add", "origin", remote], { cwd });
  return { cwd, env: { PATH: `${cwd}:${process.env.PATH}`, ...env } };
}

it.for([
  ["https://github.com/acme/app.js.git", "https://github.com", "https://api.github.com"],
  ["https://me:dummy@GitHub.com/acme/app.js/", "https://github.com", "https://api.github.com"],
  ["git@github.com:acme/app.js.git", "https://github.com", "https://api.github.com"],
  ["ssh://git@ssh.github.com:443/acme/app.js.git", "https://github.com", "https://api.github.com"],
  ["git@github-work:acme/app.js.git", "https://github.com", "https://api.github.com"],
  ["octo@octo.ghe.com:acme/app.js.git", "https://octo.ghe.com", "https://api.octo.ghe.com"],
  ["https://git.example:8443/acme/app.js", "https://git.example:8443", "https://git.example:8443/api/v3"],
])("finds the repository behind %s", async ([remote, serverUrl, apiUrl], t) => {
  expect(await locate(clone(t, remote))).toMatchObject({
    name: "acme/app.js",
    url: `${serverUrl}/acme/app.js`,
    apiUrl,
    isEnterpriseServer: serverUrl.includes("example"),
  });
});

it("takes the repository and its server from a runner, and --repo over both", async (t) => {
  const env = {
    GITHUB_SERVER_URL: "http://localhost:9",
    GITHUB_API_URL: "http://localhost:9",
    GITHUB_REPOSITORY: "a/b",
  };
  const runner = clone(t, undefined, env);
  expect(await locate(runner)).toMatchObject({ url: "http://localhost:9/a/b", apiUrl: "http://localhost:9" });
  expect(await locate(runner, " c/d ")).toMatchObject({ url: "http://localhost:9/c/d" });
  expect(await locate(runner, "github.com/c/d")).toMatchObject({ apiUrl: "https://api.github.com" });
  await expect(locate(runner, "app")).rejects.toThrow('not "app"');
  for (const remote of ["/srv/app.git", "git@gitlab.com:a/b.git"])
    await expect(locate(clone(t, remote))).rejects.toThrow("give --repo owner/name");
});

it("takes a token from the environment or gh, and gives none to a host that it is not for", async (t) => {
  const [cloud, other] = ["git@github.com:a/b", "git@git.example:a/b"];
  expect(await connect(clone(t, cloud))).toMatchObject({ token: "from-gh", tokenSource: "gh" });
  expect(await connect(clone(t, cloud, { GITHUB_TOKEN: "dummy\n" }))).toMatchObject({ token: "dummy" });
  const named = { GH_HOST: "git.example" };
  await expect(connect(clone(t, other, { GH_TOKEN: "dummy", ...named }))).rejects.toThrow("Set GH_ENTERPRISE_TOKEN");
  const ours = { GH_ENTERPRISE_TOKEN: "dummy" };
  await expect(connect(clone(t, other, ours))).rejects.toThrow("Set GH_HOST=git.example and");
  await expect(connect(clone(t, "git@else.example:a/b", { ...ours, ...named }))).rejects.toThrow("no token for else");
  expect(await connect(clone(t, other, { ...ours, ...named }))).toMatchObject({ token: "dummy" });
  expect(await connect(clone(t, undefined, ours), "git.example/a/b")).toMatchObject({ token: "dummy" });
});
