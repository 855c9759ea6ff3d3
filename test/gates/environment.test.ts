import { expect, it } from "vitest";
import { needs } from "../rig/programs.ts";
import { project } from "./project.ts";

const resultsOf = async (t, gates, settings) => {
  const opened = await project(t, { README: "" }, { ...settings, config: { gates, ...settings?.config } });
  return Object.fromEntries((await opened.gates.onBase()).map((result) => [result.name, result]));
};

it("runs a gate as an ordinary runner would", async (t) => {
  const { plain } = await resultsOf(t, {
    plain: `set -ex
      test -z "$(env | grep -iE '^(NO_COLOR|TERM|https?_proxy|NODE_USE_ENV_PROXY|npm_config_|GIT_EDITOR)')"
      test "$CI $(id -un) $(getent passwd "$USER" | cut -d: -f6)" = "true $USER $HOME"
      test "$(id -u)" != 0
      test -p /dev/stdout
      touch /dev/shm/a ~/a
      getent hosts "$(cat /etc/hostname)"
      node -e 'dns.lookup("nowhere.invalid", ({ code }) => assert.equal(code, "ENOTFOUND"))'`,
  });
  expect(plain.verdict, plain.detail).toBe("passed");
});

it("gives the proxy to a gate that needs a registry, and names a host that is refused", async (t) => {
  needs(t, "curl");
  const { registry, other, docker } = await resultsOf(t, {
    registry: `[ -n "$HTTPS_PROXY" ] || { echo "getaddrinfo ENOTFOUND registry.npmjs.org"; false; }`,
    other: "curl -sS https://files.example.test/",
    docker: "echo 'Could not find a valid Docker environment'; false",
  });
  expect(registry.verdict).toBe("passed");
  expect(other.detail).toContain('`network: { allow: ["files.example.test"] }`');
  expect(docker.detail).toContain("Docker is not available");
});

it("keeps only the start and the end of a gate's flood", async (t) => {
  const { flood } = await resultsOf(t, {
    flood: `echo first; yes ${"word".repeat(200)} | head -c 60M; echo; echo "log: $(du -sm ~ | cut -f1) MB"; false`,
  });
  expect(flood.detail).toMatch(/^first\n[^]*log: [45] MB/);
});
