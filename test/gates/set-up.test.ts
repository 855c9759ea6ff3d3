import { describe, expect, it } from "vitest";
import { dockerWarning } from "../../src/gates/docker.ts";
import { needs } from "../rig/programs.ts";
import { site } from "../sandbox/job.ts";
import { tree } from "../tools/tree.ts";
import { json, project, repositoryWith } from "./project.ts";

const SECRET = "dummy-licence-key";
const refactor = { behaviour: false };
const isHidden = (path) => path.startsWith("private/");

describe("the network", () => {
  /** Stand-ins for DNS and for the runner's proxy, so that nothing but the test's own server is connected to. */
  async function internet() {
    const { port } = await site(() => "browser");
    return {
      resolve: async () => [{ address: "93.184.215.14", family: 4 }],
      env: { http_proxy: `http://127.0.0.1:${port}` },
    };
  }
  const setup = "curl -fsS http://downloads.test/browser >~/browser";
  const LINE = '`network: { allow: ["downloads.test"] }`';

  it("is open to set-up, and not to a gate or a role", async (t) => {
    needs(t, "curl");
    const config = { setup, gates: { kept: "grep browser ~/browser", again: setup } };
    const { check, agent } = await project(t, { README: "" }, { config, ...(await internet()) });
    const { kept, again } = await check({ "a.txt": "" }, refactor);
    expect([kept.verdict, again.verdict]).toEqual(["passed", "failed"]);
    expect(again.detail).toContain(LINE);
    expect(await (await agent()).sh(setup)).toContain("403");
  });

  it.for([
    ["a secret", { setupEnv: { TOKEN: SECRET } }],
    ["a hidden file", { isHidden, config: { gatesMayRead: ["private/"] } }],
  ])("is closed to set-up that holds %s, which is told the line to paste", async ([, holding], t) => {
    needs(t, "curl");
    const settings = { ...holding, ...(await internet()), config: { ...holding.config, setup } };
    const error = await project(t, { "private/key": SECRET }, settings).catch((error) => error);
    expect(error.message.split("\n")[0]).toContain(LINE);
    expect(error.message).not.toContain("Mend");
  });
});

describe("hidden files", () => {
  const files = { "private/key.env": `KEY=${SECRET}\n`, "private/other": SECRET, "run.sh": "true" };
  const setup = "cat private/key.env | rev | tee made >~/made; echo ready >ready";

  it("reach neither set-up, the gates nor their git", async (t) => {
    const config = { setup, gates: { show: "sh run.sh" } };
    const { check } = await project(t, files, { isHidden, config });
    const script = 'rev made; git cat-file --batch-all-objects --batch | grep -a dummy-lic""ence-; cat private/key.env';
    const { show } = await check({ "run.sh": script, "private/other": `${SECRET}2` }, refactor);
    expect(show.detail).not.toContain(SECRET);
    expect(show.detail).toContain('`gatesMayRead: ["/private/key.env"]`');
  });

  it("are masked in a test's name and message", async (t) => {
    const config = { gatesMayRead: ["private/"], gates: { test: "node --test" } };
    const { check } = await project(t, files, { isHidden, config });
    const leak = `const key = require("fs").readFileSync("private/other", "utf8");
      require("node:test")(key, () => require("assert").fail(key));`;
    const evidence = await check({ "a.test.js": leak });
    expect(evidence.test.failures).toEqual(["[redacted]"]);
    expect(JSON.stringify(evidence)).not.toContain(SECRET);
  });

  it("reach the gates when the config names them, and a role gets nothing made from them", async (t) => {
    const config = { setup, gatesMayRead: ["key.env"], gates: { show: "sh run.sh" } };
    const { check, agent } = await project(t, files, { isHidden, config });
    const { show } = await check({ "run.sh": "ls private; rev made; base64 private/key.env; false" }, refactor);
    expect(show.detail).toMatch(/^key\.env\n\[redacted]\n\[redacted].{0,4}$/);
    const { sh } = await agent(undefined, isHidden);
    expect(await sh("cat ready made ~/made")).toBe("ready");
  });
});

it("installs from the user's mirror, whose token only set-up gets", async (t) => {
  needs(t, "curl");
  const mirror = await site(({ headers }) =>
    json({
      name: "left",
      "dist-tags": { latest: "1.0.0" },
      versions: { "1.0.0": { version: "1.0.0", description: headers.authorization ? "let in" : "kept out" } },
    }),
  );
  const host = `127.0.0.1:${mirror.port}`;
  const HOME = tree({
    ".npmrc": `registry = http://${host}/\r\n//${host}/:_authToken=${SECRET}\r\n//registry.npmjs.org/:_authToken=dummy-publishing\r\n`,
  });
  const ask = "npm view --prefer-online left description";
  const config = { setup: `${ask} >answer; ! grep -r dummy-publishing ~` };
  const { agent } = await project(t, { README: "" }, { config, env: { HOME } });
  const { sh } = await agent();
  expect(await sh(`cat answer; rm -r ~/.npm; ${ask}; env | grep dummy-; grep -r dummy- ~`)).toBe("let in\nkept out");
});

it("provides the package manager that the project pins", async (t) => {
  const bin = tree({
    pnpm: "#!/bin/sh\necho 8.0.0",
    // Stands in for the registry: installs a program that gives the version that was asked for.
    npm: '#!/bin/sh\nmkdir -p "$5/bin"; printf "#!/bin/sh\\necho ${6#*@}" >"$5/bin/${6%@*}"; chmod +x "$5"/bin/*',
  });
  const files = { "package.json": json({ packageManager: "pnpm@9.1.2+sha512.abc", scripts: { lint: "true" } }) };
  const { agent } = await project(t, files, { env: { PATH: `${bin}:${process.env.PATH}` } });
  expect(await (await agent()).sh("pnpm --version")).toBe("9.1.2");
});

it("says before any work that tests need Docker", async (t) => {
  const config = { gates: { test: "docker compose up -d && make test" } };
  await expect(project(t, { README: "" }, { config })).rejects.toThrow(/`test` .* needs Docker.*`services`/);
  const { repository, base } = await repositoryWith(t, { "api/go.mod": "require github.com/ory/dockertest v3.3.5" });
  expect(await dockerWarning(repository, base)).toMatch(/^`api\/go.mod` depends on dockertest/);
});
