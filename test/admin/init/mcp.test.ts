import { expect, it } from "vitest";
import { mcpProblems } from "../../../src/agent/mcp/settings.ts";
import { Roster } from "../../../src/agent/roster.ts";
import { parseConfig } from "../../../src/config/parse.ts";
import { CONFIG, openClone, WORKFLOW } from "./clone.ts";

const SERVERS = {
  "Error Log": {
    command: "npx",
    args: ["-y", "errors@1.2.0", "--root", "${workspaceFolder}", "--api-key", "dummy-Value-1"],
    env: { Log_Level: "debug", ERRORS_TOKEN: "dummy-Value-2", GITHUB_TOKEN: "${GITHUB_TOKEN}" },
  },
  docs: { type: "http", url: "https://docs.example/mcp", headers: { Authorization: "Bearer ${input:docs-key}" } },
  wiki: { url: "https://wiki.example/mcp?token=dummy-Value-3", headers: { Authorization: "Bearer dummy4" } },
  boxed: { command: "docker", args: ["run", "-i", "boxed"] },
};

it("imports .mcp.json only when asked, with its secrets as variables that the workflow passes", async (t) => {
  const { clone } = await openClone(t);
  await clone.write(".mcp.json", `\uFEFF// Ours\r\n${JSON.stringify({ mcpServers: SERVERS })}`);
  expect(await clone.init({ board: false })).toContain(
    ".mcp.json has error-log, docs, wiki, which Castle does not start",
  );
  expect(await clone.read(CONFIG)).not.toContain("mcp");

  const asked: string[] = [];
  const said = await clone.init({ yes: false }, { asker: { confirm: async (question) => asked.push(question) > 0 } });
  expect(asked[0]).toContain("(error-log, docs, wiki)?");
  expect(said).toMatch(/boxed is left out: the sandbox has no Docker[^]*gh secret set ERRORS_TOKEN/);
  const text = await clone.read(CONFIG);
  expect(text + said).not.toContain("dummy");
  expect(parseConfig(text).mcp).toMatchObject({
    "error-log": {
      command: "npx",
      args: ["-y", "errors@1.2.0", "--root", ".", "--api-key", "${ERROR_LOG_API_KEY}"],
      env: { Log_Level: "debug", ERRORS_TOKEN: "${ERRORS_TOKEN}", GITHUB_TOKEN: "${MCP_GITHUB_TOKEN}" },
    },
    docs: { url: "https://docs.example/mcp", headers: { authorization: "Bearer ${DOCS_KEY}" } },
    wiki: { url: "${WIKI_URL}", headers: { authorization: "${WIKI_AUTHORIZATION}" } },
  });
  expect(await clone.read(WORKFLOW)).toContain("DOCS_KEY: ${{ secrets.DOCS_KEY }}");
  expect(await clone.init({ mcp: true })).toContain("There was nothing to change.");

  await clone.write(".mcp.json", "{");
  await expect(clone.init({ mcp: true })).rejects.toThrow(".mcp.json is not valid JSON");
});

it.for([
  ["{ tools: { all: x } }", "either `command` or `url`"],
  ["{ url: 'https://a.example', allow: [b.example], tools: { all: x } }", "only with `command`"],
  ["{ command: x, tools: { develper: x } }", "Did you mean developer?"],
  ["{ command: x, args: ['${SHARED}'], tools: { all: x } }", "where roles can read it"],
  ["{ command: x, env: { A: '${{ secrets.A }}' }, tools: { all: x } }", "works only in a workflow"],
])("refuses the server %s", ([server, problem]) => {
  const config = parseConfig(`env: [SHARED]\nmcp:\n  one: ${server}`);
  expect(mcpProblems(new Roster([], config), config)).toMatchObject([{ problem: expect.stringContaining(problem) }]);
});
