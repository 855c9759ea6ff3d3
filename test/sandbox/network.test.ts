import { execFileSync } from "node:child_process";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { AllowList } from "../../src/sandbox/allow-list.ts";
import { toolboxOf } from "../../src/tools/call.ts";
import { needs } from "../rig/programs.ts";
import { tree } from "../tools/tree.ts";
import { listen, open, site } from "./job.ts";

vi.setConfig({ testTimeout: 60_000 });

it("reaches an allowed host and no other, directly or by proxy", async (t) => {
  needs(t, "curl");
  const [allowed, other] = [await site(() => "allowed"), await site(() => "other")];
  const { sh } = await open(t, { allow: [`127.0.0.1:${allowed.port}`] });
  const curl = (options, { port }) => sh(`curl -sS ${options} http://127.0.0.1:${port}`);
  for (const route of ["", "--noproxy ''", "--noproxy '' --proxytunnel"]) {
    expect(await curl(route, allowed)).toBe("allowed");
    expect(await curl(route, other)).toMatch(/Failed to connect|blocked|403/);
  }
  expect(other.requests).toEqual([]);
});

it("keeps each sandbox to its own list", async (t) => {
  needs(t, "curl");
  const { port } = await site(() => "allowed");
  const [first, second] = [await open(t, { allow: [`localhost:${port}`] }), await open(t)];
  const script = `curl -sS --noproxy '' http://localhost:${port}`;
  expect(await first.sh(script)).toBe("allowed");
  expect(await second.sh(script)).toContain("blocked");
});

it("goes through the runner's proxy, whose password stays outside", async (t) => {
  needs(t, "curl");
  const proxy = await site((request) => `fetched ${request.url}`);
  const env = { http_proxy: `http://me:dummy-secret@127.0.0.1:${proxy.port}` };
  const { sh } = await open(t, { allow: ["*.example.test"], env });
  expect(await sh("curl -sS http://packages.example.test/a")).toBe("fetched http://packages.example.test/a");
  expect(await sh("curl -sS http://example.test.other.test/")).toContain("blocked");
  expect(proxy.requests.map(({ headers }) => headers["proxy-authorization"])).toEqual([
    `Basic ${btoa("me:dummy-secret")}`,
  ]);
  expect(await sh("env")).not.toContain("dummy-secret");
});

it("installs a package with npm", async (t) => {
  const source = tree({
    "package/package.json": '{"name":"answer","version":"1.0.0"}',
    "package/index.js": "module.exports = 42",
  });
  const tarball = execFileSync("tar", ["-cz", "-C", source, "package"]);
  const { port } = await site(({ url, headers }) => {
    const version = { name: "answer", version: "1.0.0", dist: { tarball: `http://${headers.host}/answer.tgz` } };
    return url.endsWith(".tgz") ? tarball : JSON.stringify({ name: "answer", versions: { "1.0.0": version } });
  });
  const { sh } = await open(t, { allow: [`127.0.0.1:${port}`] });
  const install = `echo {} >package.json; npm install --silent --registry http://127.0.0.1:${port} answer`;
  expect(await sh(`${install} && node -p 'require("answer")'`)).toBe("42");
});

it("trusts the job's certificate file wherever it lies, and nothing beside it", async (t) => {
  const RUNNER_TEMP = tree({ "ca.pem": "certificate", "key.pem": "dummy-secret" });
  const { sh } = await open(t, { env: { RUNNER_TEMP, SSL_CERT_FILE: join(RUNNER_TEMP, "ca.pem") } });
  expect(await sh(`cat $SSL_CERT_FILE; echo; ls ${RUNNER_TEMP}`)).toBe("certificate\nca.pem");
});

it("carries raw TCP to a service, also after the worker is replaced", async (t) => {
  const service = createServer({ allowHalfOpen: true }, (client) => {
    let size = 0;
    client.on("data", (data) => (size += data.length)).on("end", () => client.end(`${size} bytes`));
  });
  const port = await listen(service);
  const { sh } = await open(t, { ports: [port] });
  const script = `head -c 3000000 /dev/urandom | node -e 'process.stdin.pipe(net.connect(${port}, "127.0.0.1")).pipe(process.stdout)'`;
  expect(await sh(script)).toBe("3000000 bytes");
  await sh("kill -9 $PPID");
  expect(await sh(script)).toBe("3000000 bytes");
  service.close();
  expect(await sh(`${script} 2>/dev/null; echo alive`)).toBe("alive");
});

it("lets one command reach a server that another started", async (t) => {
  needs(t, "curl");
  const { sh } = await open(t);
  await sh(`node -e 'http.createServer((q, r) => { console.log(q.url); r.end("up") }).listen(3000)' &`);
  expect(await sh("curl -s --retry 20 --retry-connrefused --retry-delay 1 localhost:3000")).toBe("up");
});

it("tells a role which host was refused, and the line that allows it", async (t) => {
  needs(t, "curl");
  const { sandbox } = await open(t, { allow: ["cdn.example.test"] });
  const { call } = toolboxOf(sandbox.openToolSession().tools);
  const bash = async (command) => (await call("bash", { command })).text;
  expect(await bash("curl -sS https://files.example.test:8443/")).toContain(
    '`network: { allow: ["cdn.example.test", "files.example.test:8443"] }`',
  );
  expect(await bash("curl -sS --noproxy '*' https://direct.example.test/")).toContain('"direct.example.test"] }`');
  expect(await bash("echo next")).toBe("next");
});

it("lets trusted code reach any public host, and no private address that is not named", async (t) => {
  needs(t, "curl");
  // Stand-ins for DNS and for the runner's proxy, so that nothing but this test's own servers is ever connected to.
  const [upstream, own] = [await site(({ url }) => `fetched ${url}`), await site(() => "private")];
  const dns = {
    "public.test": "93.184.215.14",
    "inner.test": "127.0.0.1",
    "named.test": "127.0.0.1",
    localhost: "127.0.0.1",
  };
  const { sh, sandbox } = await open(t, {
    reachesPublicHosts: true,
    allow: ["named.test"],
    resolve: async (host) => (dns[host] ? [{ address: dns[host], family: 4 }] : []),
    env: { http_proxy: `http://127.0.0.1:${upstream.port}`, no_proxy: "inner.test,named.test" },
  });
  expect(await sh("curl -sS http://public.test/a.tgz")).toBe("fetched http://public.test/a.tgz");
  for (const host of ["inner.test", "named.test", "unknown.test", "localhost", "127.0.0.1", "[::ffff:127.0.0.1]"])
    expect(await sh(`curl -sS --noproxy '' http://${host}:${own.port}/`), host).toContain("blocked");
  expect([own.requests.length, upstream.requests.length]).toEqual([0, 1]);
  expect(sandbox.explain().join()).toContain(`"inner.test:${own.port}"`);
});

it("looks a name up once for many connections, and again after a failure", async () => {
  const asked = [];
  const found = [{ address: "10.0.0.1", family: 4 }];
  const resolve = async (host) => (asked.push(host) === 1 ? Promise.reject(new Error("EAI_AGAIN")) : found);
  const list = new AllowList(["registry.test:443"], { resolve });
  const connect = () => Promise.all(Array.from({ length: 50 }, () => list.addressesOf("registry.test", 443)));

  expect(await connect()).toEqual(Array(50).fill([]));
  expect([...(await connect()), ...(await connect())]).toEqual(Array(100).fill(found));
  expect(await list.addressesOf("registry.test", 22)).toBeUndefined();
  expect(asked).toHaveLength(2);
});

it("names an entry of the list that is not a host", async (t) => {
  needs(t, "bwrap");
  await expect(open(t, { allow: ["https://example.test/npm"] })).rejects.toThrow(
    'network.allow has "https://example.test/npm", which is not a host.',
  );
});
