import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { faultsIn } from "../../src/pipeline/evidence.ts";
import { json, project, repositoryWith } from "./project.ts";

const TOKEN = "dummy-registry-token";

/** Serves any name as a package that exports that name. */
async function registry(t, { token } = {}) {
  const { dir } = await repositoryWith(t, {});
  const requests = [];
  const tarballs = new Map();
  const pack = (name) => {
    mkdirSync(join(dir, "package"), { recursive: true });
    writeFileSync(join(dir, "package/package.json"), json({ name, version: "1.0.0" }));
    writeFileSync(join(dir, "package/index.js"), `module.exports = "${name}";`);
    return tarballs.set(name, execFileSync("tar", ["-cz", "-C", dir, "package"])).get(name);
  };
  const server = createServer(({ url, headers }, response) => {
    requests.push(`${url} ${headers.authorization ?? ""}`);
    if (token && headers.authorization !== `Bearer ${token}`) return response.writeHead(401).end("{}");
    const name = /[a-z]+/.exec(url)[0];
    const tarball = tarballs.get(name) ?? pack(name);
    const integrity = `sha512-${createHash("sha512").update(tarball).digest("base64")}`;
    const version = { name, version: "1.0.0", dist: { tarball: `http://${headers.host}/${name}.tgz`, integrity } };
    response.end(
      url.endsWith(".tgz") ? tarball : json({ name, "dist-tags": { latest: "1.0.0" }, versions: { "1.0.0": version } }),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.onTestFinished(() => void server.close());
  return { host: `127.0.0.1:${server.address().port}`, requests };
}

const manifest = (dependencies, scripts = {}) =>
  json({ name: "shop", scripts: { test: "node --test", ...scripts }, dependencies });
const needsPackage = (name) =>
  `require("node:test")("has ${name}", () => require("assert").equal(require("${name}"), "${name}"));\n`;
const SEARCH = `env | grep dummy-reg; grep -rl dummy-reg""istry . ~ --exclude-dir=.git`;
const refactor = { behaviour: false };

describe.concurrent("dependencies", () => {
  it("installs once for both trees, and keeps the agent's edits to its own", async (t) => {
    const { host, requests } = await registry(t);
    const setup = `npm install --no-package-lock && echo "$PWD" >where && ln -s "$PWD/a.test.js" link`;
    const files = {
      "package.json": manifest({ left: "1" }),
      ".npmrc": `registry=http://${host}`,
      "a.test.js": needsPackage("left"),
      "hidden/key": "",
    };
    const { agent, check, repository, base } = await project(t, files, {
      allow: [host],
      config: { setup, gates: { test: "node --test" } },
    });
    const { sh, tree } = await agent(undefined, (path) => path.startsWith("hidden/"));
    expect(await sh("node -p 'require(`left`)'; cat where; readlink link; ls hidden")).toMatch(
      `left\n${tree.root}\n${tree.root}/a.test.js\nls: `,
    );
    expect(requests.filter((request) => request.includes(".tgz"))).toHaveLength(1);
    expect((await tree.snapshot()).tree).toBe(await repository.treeOf(base));

    expect(await sh("npm install --no-audit >/dev/null && ls")).toMatch(/node_modules\npackage\.json\n/);

    await sh(`echo 'module.exports = "right"' >node_modules/left/index.js`);
    const { test } = await check({ "a.test.js": needsPackage("left").replace(', "left")', ', "right")') });
    expect(test).toMatchObject({ verdict: "failed", failures: ["has left"] });
  });

  it("gives a change the package that it adds, if its lock file has it", async (t) => {
    const { host } = await registry(t);
    const lock = (packages) =>
      json({ name: "shop", lockfileVersion: 3, packages: { "": { name: "shop" }, ...packages } });
    const files = { "package.json": manifest({}), "package-lock.json": lock({}), ".npmrc": `registry=http://${host}` };
    const { check } = await project(t, files, { allow: [host], config: { gates: { test: "node --test" } } });
    const change = { "package.json": manifest({ left: "1" }), "a.test.js": needsPackage("left") };
    const stale = await check(change, refactor);
    expect(stale.setup).toMatchObject({
      verdict: "failed",
      command: "npm ci",
      detail: expect.stringContaining("Missing: left"),
    });

    const locked = await check(
      { ...change, "package-lock.json": lock({ "node_modules/left": { version: "1.0.0" } }) },
      refactor,
    );
    expect(locked.test.summary).toBe("1 test passed");
  });

  it("uses a private registry's token for set-up and fetches, and shows it to nothing that the change supplies", async (t) => {
    const [own, other] = [await registry(t, { token: TOKEN }), await registry(t)];
    const setup = `printf 'registry=http://${own.host}\\n//${own.host}/:_authToken=%s\\n' "$NPM_TOKEN" >~/.npmrc && npm install --no-package-lock && echo -n "me:$NPM_TOKEN" | base64 >~/auth`;
    const files = { "package.json": manifest({ left: "1" }), "a.test.js": needsPackage("left") };
    const config = { setup, gates: { test: "node --test", search: `! { ${SEARCH}; } | grep .` } };
    const { check, agent } = await project(t, files, {
      allow: [own.host, other.host],
      setupEnv: { NPM_TOKEN: TOKEN },
      config,
    });

    const change = {
      "package.json": manifest(
        { left: "1", right: "^1.0.0", far: `http://${other.host}/far.tgz`, near: "file:near" },
        { postinstall: "env >seen" },
      ),
      "near/package.json": json({ name: "near", version: "1.0.0", scripts: { install: "env | rev >seen" } }),
      ".npmrc": `@x:registry=http://${other.host}\n//${other.host}/:_authToken=\${NPM_TOKEN}\n`,
      "b.test.js": needsPackage("right") + needsPackage("far"),
    };
    const [evidence, { sh }] = await Promise.all([check(change, refactor), agent(change)]);
    expect(faultsIn(evidence).filter((fault) => !fault.startsWith("no reason"))).toEqual([]);
    expect(evidence.test.summary).toBe("3 tests passed");
    expect(await sh(`node -p 'require("right")'; ${SEARCH}; cat near/seen 2>/dev/null | rev | grep dummy-reg`)).toBe(
      "right",
    );
    expect(await sh("cat ~/auth")).toContain("[redacted]");
    expect(other.requests.join()).not.toContain(TOKEN);
  });

  it("keeps the token out of a failed set-up's message", async (t) => {
    const opening = project(
      t,
      { README: "" },
      { setupEnv: { NPM_TOKEN: TOKEN }, config: { setup: 'echo "sent $NPM_TOKEN"; false' } },
    );
    await expect(opening).rejects.toThrow("sent [redacted]");
  });
});
