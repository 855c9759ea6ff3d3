import { describe, expect, it, vi } from "vitest";
import { proxyFor, proxyVariables, useProxy } from "../../src/proxy/proxy.ts";
import { toolboxOf } from "../../src/tools/call.ts";
import { webTools } from "../../src/tools/web/tools.ts";
import { startProxy } from "../rig/proxy.ts";
import { serve } from "../tools/server.ts";

describe("proxy variables", () => {
  const wayTo = (url, env) => proxyFor(new URL(url), env)?.host ?? "direct";

  it("count in either case, and one that is empty does not hide the other", () => {
    expect(proxyVariables({ NO_PROXY: "a.test", https_proxy: " " })).toBeUndefined();
    expect(wayTo("https://a.test", { https_proxy: "", HTTPS_PROXY: " proxy.test:3128 " })).toBe("proxy.test:3128");
    expect(wayTo("https://a.test", { https_proxy: "http://one.test", HTTPS_PROXY: "http://two.test" })).toBe(
      "one.test",
    );
  });

  it("each serve their own protocol, as for git and curl", () => {
    expect(wayTo("https://a.test", { HTTP_PROXY: "http://one.test" })).toBe("direct");
    expect(wayTo("http://a.test", { HTTPS_PROXY: "http://one.test" })).toBe("direct");
    expect(proxyVariables({ HTTP_PROXY: "http://one.test" })).not.toHaveProperty("https_proxy");
  });

  it("exclude hosts as people list them, and always loopback", () => {
    const env = {
      HTTPS_PROXY: "proxy.test",
      NO_PROXY: "GHE.test:8443, *.corp.test;.lab.test 10.0.0.0/8 11.0.0.0/99 fd00::/8 [2001:db8::1]:8443",
    };
    for (const host of [
      "ghe.test",
      "api.ghe.test",
      "a.b.corp.test",
      "lab.test",
      "10.1.2.3",
      "localhost:11434",
      "[::1]",
      "127.0.0.2",
      "[fd00::5]",
      "[2001:db8::1]",
      "GHE.test.",
    ])
      expect(wayTo(`https://${host}`, env), host).toBe("direct");
    for (const host of ["myghe.test", "corp.test.a.test", "11.1.2.3"])
      expect(wayTo(`https://${host}`, env), host).toBe("proxy.test");
    expect(wayTo("https://a.test", { ...env, no_proxy: "b.test,*" })).toBe("direct");
  });

  it.for([
    { value: "socks5://me:dummy@proxy.test", isLeftToGit: true },
    { value: "http://me:dummy%@proxy.test", isLeftToGit: true },
    { value: "http://me:dummy#1@proxy.test", isLeftToGit: false },
  ])("are passed over, with a warning that does not quote $value", async ({ value, isLeftToGit }, t) => {
    const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
    t.onTestFinished(() => warn.mockRestore());
    const env = { HTTPS_PROXY: value };
    await useProxy(env);

    expect(warn.mock.calls).toEqual([[expect.stringMatching(/^HTTPS_PROXY is not the address(?!.*dummy)/)]]);
    expect(env).toEqual(isLeftToGit ? { HTTPS_PROXY: value } : {});
    expect(wayTo("https://a.test", { HTTPS_PROXY: value, HTTP_PROXY: "one.test" })).toBe("direct");
  });

  it("that are passed over do not stand between a job and its OIDC token", async (t) => {
    const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
    t.onTestFinished(() => warn.mockRestore());
    const env = {
      HTTPS_PROXY: "socks5://proxy.test",
      NO_PROXY: "corp.test",
      ACTIONS_ID_TOKEN_REQUEST_URL: "https://issuer.test/token?a=1",
    };
    await useProxy(env);
    expect(env).toMatchObject({ no_proxy: "corp.test,issuer.test" });
  });
});

// The proxy connects only to this test's own servers, whatever it is asked for.
describe("the web tools behind a proxy", () => {
  const PUBLIC = "93.184.215.14";
  const DNS = { "blog.test": PUBLIC, "inner.test": "10.0.0.1" };

  it("leave only a known name for the proxy to look up", async (t) => {
    const proxy = await startProxy(t, ["docs.test"]);
    const site = await serve(({ url, headers }, response) =>
      url === "/away"
        ? response.writeHead(302, { location: "http://inner.test/" }).end()
        : response.end(url.startsWith("/search") ? "{}" : `This is ${headers.host}.`),
    );
    for (const host of ["docs.test", "secret.test", "inner.test", "search.test", PUBLIC]) proxy.behind[host] = site.url;
    vi.stubEnv("http_proxy", proxy.url);
    vi.stubEnv("no_proxy", "other.test");
    t.onTestFinished(() => void vi.unstubAllEnvs());
    const { call } = toolboxOf(
      webTools({
        search: { provider: "searxng", url: "http://search.test" },
        allow: "any",
        extraHosts: [],
        known: ["docs.test", "inner.test"],
        resolve: async (host) => (DNS[host] ? [{ address: DNS[host], family: 4 }] : []),
      }),
    );
    const read = async (url) => (await call("web_fetch", { url })).text;

    expect(await read("http://docs.test/")).toContain("This is docs.test.");
    expect(await read("http://blog.test/")).toContain("This is blog.test.");
    expect(await read("http://secret.test/")).toContain("not found in DNS. The proxy looks up only");
    expect(await read("http://docs.test/away")).toContain("private or local");
    expect((await call("web_search", { query: "prices" })).text).toBe("No results.");
    expect(proxy.asked).toEqual(["GET docs.test", `CONNECT ${PUBLIC}:80`, "GET docs.test", "GET search.test"]);
  });
});
