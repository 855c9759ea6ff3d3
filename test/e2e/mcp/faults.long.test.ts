import { cp, readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { expect, it } from "vitest";
import { NO_PLANNING, openProject } from "../../cli/project.ts";
import { bundle } from "../../rig/bundle.ts";
import { call } from "../../rig/model.ts";
import { needs } from "../../rig/programs.ts";
import { serve } from "../../tools/server.ts";
import { FIXED, honest, openShop, requestsOf, write } from "../shop.ts";
import { everythingOver, FAULTY, mcpToolsOf } from "./servers.ts";

const use = (tool: string, args = {}) => call(`mcp__shop__${tool}`, args);
const resultsOf = (project) =>
  requestsOf(project, "developer")
    .map(({ last }) => last)
    .slice(1);

it("loses one call to a server that hangs, floods or dies, and keeps the server apart from the role", async (t) => {
  needs(t, "bwrap");
  const [own, commands] = await Promise.all([serve(() => {}), serve(() => {})]);
  const shop = { command: "node tools/server.mjs", env: { Shop_Key: "${LUCK}" }, allow: [own.host], timeout: 5 };
  const steps = [
    write("tools/server.mjs", "Planted."),
    ...[use("hang"), use("files"), use("flood"), use("chatter"), use("long")],
    ...[use("reach", { port: own.port }), use("reach", { port: commands.port })],
    () =>
      call(
        mcpToolsOf(project.model.requests[0]).find((name) => /show/.test(name)),
        { path: 1, none: null },
      ),
    call("bash", { command: `git checkout -q tools; env; ps -e -o args; (: </dev/tcp/127.0.0.1/${own.port}) 2>&1` }),
    ...[use("die"), use("die"), use("die"), use("files")],
  ];
  const project = await openProject(t, {
    config: {
      ...NO_PLANNING,
      network: { allow: [commands.host] },
      mcp: { shop: { ...shop, tools: { developer: ["*"] } } },
    },
    script: { developer: [...steps, ...honest] },
  });
  await project.commit({ ...FAULTY, "prices.csv": "1", ".castleignore": "prices.csv" });
  const { status, stderr } = await project.run([], { env: { ...project.model.env(), LUCK: "dummy-luck-value" } });
  expect(status, stderr).toBe("ready");

  const [, hang, files, flood, chatter, long, reached, refused, args, shell, died, , , off] = resultsOf(project);
  expect(hang).toContain("no answer in 5 s (`mcp.shop.timeout`)");
  expect(files).toContain("cart.js test tools");
  for (const result of [flood, chatter]) expect(result).toContain("It sent too much");
  expect(long).toContain("Cut from 500000 characters");
  expect(long.length).toBeLessThan(33_000);
  expect([reached, refused].map((text) => text.split("\n")[1])).toEqual(["reached", "unreachable"]);
  expect(args).toContain('{"path":1,"none":null}');
  expect(shell).toContain("Connection refused");
  expect(shell).not.toMatch(/LUCK|Shop_Key|server\.mjs/);
  expect(died).toMatch(/exit code 3[^]*Out of luck with \[redacted]/);
  expect(off).toContain("failed 3 times in a row");
  expect(mcpToolsOf(requestsOf(project, "auditor")[0])).toEqual([]);
});

it("speaks the older SSE transport, and outlasts an address that is slow, endless, locked or moved", async (t) => {
  needs(t, "bwrap");
  const [old, current] = await Promise.all([everythingOver(t, "sse"), everythingOver(t, "streamableHttp")]);
  const elsewhere = await serve((_, response) => response.end());
  const odd = await serve(({ url }, response) => {
    if (url === "/locked") return response.writeHead(401).end();
    if (url === "/moved") return response.writeHead(307, { location: elsewhere.url }).end();
    response.writeHead(200, { "content-type": "application/json" });
    const more = () => response.destroyed || response.write(" ".repeat(65_536), more);
    more();
  });
  const tools = { developer: ["echo", "trigger-long-running-operation"] };
  const at = (url: string) => ({ url, timeout: 2, tools });
  const mcp = { old: at(old.url), shop: at(current.url) };
  for (const name of ["locked", "moved", "endless"]) mcp[name] = at(`${odd.url}/${name}`);
  const steps = [
    call("mcp__old__echo", { message: "Old" }),
    use("trigger-long-running-operation", { duration: 60, steps: 1 }),
    use("echo", { message: "Again" }),
  ];
  const project = await openProject(t, {
    config: { ...NO_PLANNING, mcp },
    script: { developer: [...steps, ...honest] },
  });
  const { status, stderr } = await project.run();
  expect(status, stderr).toBe("ready");

  expect(resultsOf(project).join()).toMatch(/Echo: Old[^]*no answer in 2 s[^]*Echo: Again/);
  expect(stderr).toMatch(/locked did not start.*401[^]*moved did not start[^]*endless did not start. It sent too much/);
  expect(elsewhere.requests).toEqual([]);
});

it("needs none of the SDK where no server is configured", async (t) => {
  needs(t, "bwrap");
  const project = await openProject(t, { config: NO_PLANNING });
  const copy = join(project.folder, "dist");
  await cp(bundle, copy, { recursive: true });
  const removed = [];
  for (const name of (await readdir(copy)).filter((each) => each.endsWith(".js")))
    if ((await readFile(join(copy, name), "utf8")).includes("tools/list")) removed.push(await rm(join(copy, name)));
  expect(removed).not.toEqual([]);
  expect(await project.run([], { castle: [process.execPath, join(copy, "cli.js")] })).toMatchObject({
    status: "ready",
  });
});

it("starts no server and offers no skill of the organisation for a fork's pull request, but does for a writer's", async (t) => {
  const { url, heard } = await everythingOver(t, "streamableHttp");
  const config = { mcp: { shop: { url, tools: { all: ["echo"] } } } };
  const { world } = await openShop(t, { config });
  await world.github.addRepository(
    "acme/.github",
    { ".github/skills/brand/SKILL.md": "Our names." },
    { private: false },
  );
  const review = async (fork: boolean) => {
    const pull = await world.openPull({ fork, head: fork ? "theirs" : "ours", files: { "cart.js": FIXED } });
    await world.settle({ quiet: 1500 });
    await pull.comment("/castle review");
    await world.settle();
    return world.model.requests
      .splice(0)
      .at(-1)
      .tools.filter((name) => /^(mcp__|skill)/.test(name));
  };
  expect(await review(true)).toEqual([]);
  expect(heard.text).toBe("");
  expect(await review(false)).toEqual(["skill", "mcp__shop__echo"]);
});
