import { expect, it } from "vitest";
import { CASTLE, NO_PLANNING, openProject, start } from "../../cli/project.ts";
import { call, submit } from "../../rig/model.ts";
import { needs } from "../../rig/programs.ts";
import { after } from "../people/thread.ts";
import { asks, openShop, requestsOf } from "../shop.ts";
import { everythingOver, mcpToolsOf, PATH } from "./servers.ts";

it("gives each role its tools of a server, and keeps the results out of a public record and log", async (t) => {
  const remote = await everythingOver(t, "streamableHttp");
  const { world, issue } = await openShop(t, {
    private: false,
    env: { PATH, SHOP_DSN: "dummy-dsn-value" },
    files: { ".mcp.json": JSON.stringify({ mcpServers: { unasked: { url: `${remote.url}/unasked` } } }) },
    config: {
      mcp: {
        local: {
          command: "mcp-server-everything",
          env: { Dsn: "${SHOP_DSN}" },
          tools: { researcher: ["get-env", "get-tiny-image", "echo"], explorer: ["echo", "get-sum"] },
        },
        remote: { url: remote.url, headers: { "X-Dsn": "${SHOP_DSN}" }, tools: { all: ["get-sum", "toggle-*"] } },
        keyless: { url: remote.url, headers: { "X-Key": "${UNSET}" }, tools: { researcher: ["*"] } },
        idle: { url: `${remote.url}/idle`, tools: { developer: ["*"] } },
      },
    },
    script: {
      researcher: [
        [
          call("mcp__local__get-env"),
          call("mcp__local__get-tiny-image"),
          call("mcp__remote__get-sum", { a: 1200, b: 34 }),
          call("mcp__remote__get-sum", { a: "many" }),
          call("mcp__remote__echo", { message: "Not allowed" }),
        ],
        call("subagent", { task: "Look", context: true }),
        asks,
      ],
      explorer: submit({ report: "Seen." }),
    },
  });
  await after(world, issue.move("Research"));

  const [first, second] = requestsOf(world, "researcher");
  const names = ["local__get-env", "local__get-tiny-image", "local__echo", "remote__get-sum"].map(
    (name) => `mcp__${name}`,
  );
  expect(mcpToolsOf(first)).toEqual(names);
  expect(mcpToolsOf(requestsOf(world, "explorer")[0])).toEqual(names.slice(2));
  expect(first.text).toContain("The MCP server keyless did not start");
  expect(second.text).toMatch(/<untrusted-\w+ source="MCP server local"[^]*"Dsn": "\[redacted]"/);
  expect(second.text).not.toMatch(/ANTHROPIC|GITHUB_|SHOP_DSN/);
  expect(second.text).toMatch(/An image of[^]*is 1234[^]*validation error[^]*no tool "mcp__remote__echo"/);
  expect(JSON.stringify(second.body)).toContain("image/png");
  expect(remote.heard.text).toMatch(/x-dsn: dummy-dsn-value[^]*DELETE \/mcp/);
  expect(remote.heard.text).not.toMatch(/unasked|idle/);

  const kept = await world.repository.git("grep", "-h", "", "refs/castle/issues/1");
  expect(kept).toContain("Its result is not kept");
  expect(kept + world.logs).not.toMatch(/is 1234|"Dsn|dummy-dsn-value/);
  expect(issue.comments[0].body).toMatch(/keyless did not start\. It needs UNSET/);
  expect(issue.comments[0].body).toContain("gives the researcher nothing for");
});

it("has doctor say which servers start, and why one does not", async (t) => {
  needs(t, "bwrap");
  const tools = { architect: ["*"] };
  const project = await openProject(t, {
    config: {
      ...NO_PLANNING,
      mcp: {
        files: { command: "mcp-server-filesystem", args: ["."], tools: { architect: ["*_file", "reed"] } },
        typo: { command: "mcp-server-nothing", tools },
        mute: { command: "echo Waiting for a login >&2; sleep 60", startTimeout: 2, tools },
      },
    },
  });
  const { code, stdout } = await start([...CASTLE, "doctor", "--local"], {
    cwd: project.root,
    env: { HOME: project.folder, PATH, ...project.model.env() },
  });
  expect(code).toBe(1);
  expect(stdout).toMatch(/✗ MCP .*typo did not start. It ended with exit code 127.\n.*command not found/);
  expect(stdout).toMatch(/✗ MCP .*mute did not start. It gave no answer in 2 s.*\n.*Waiting for a login/);
  expect(stdout).toMatch(/! MCP .*has no tool "reed". It has: read_file/);
  // Of the six, three write.
  expect(stdout).toMatch(/✓ MCP +files starts, and gives the architect 3 tools/);
});
