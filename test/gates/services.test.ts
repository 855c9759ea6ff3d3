import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, it } from "vitest";
import { needs } from "../rig/programs.ts";
import { project } from "./project.ts";

const NOBODY = 65534;

async function postgres(t) {
  const dir = mkdtempSync(join(tmpdir(), "castle-postgres-"));
  // PostgreSQL refuses to run as root.
  const user = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  if (user.uid) chownSync(dir, NOBODY, NOBODY);
  const options = { ...user, cwd: dir, env: { PATH: process.env.PATH } };
  await promisify(execFile)("initdb", ["--no-sync", "--auth=trust", "--username=shop", "data"], options);
  const spare = createServer().listen(0, "127.0.0.1");
  await once(spare, "listening");
  const { port } = spare.address();
  await once(spare.close(), "close");
  const server = spawn("postgres", ["-D", "data", "-F", "-h", "127.0.0.1", "-p", `${port}`, "-k", ""], options);
  t.onTestFinished(async () => {
    server.kill("SIGQUIT");
    await once(server, "exit");
    rmSync(dir, { recursive: true });
  });
  await new Promise((ready) => server.stderr.on("data", (text) => /ready to accept/.test(text) && ready()));
  return port;
}

it("lets the baseline, the agent and the gates take turns on a PostgreSQL", async (t) => {
  needs(t, "initdb", "postgres", "psql");
  const port = await postgres(t);
  const tests = (
    ...cases
  ) => `const sql = (text) => require("child_process").execFileSync("psql", ["-qAtc", text], { encoding: "utf8" }).trim();
    ${cases.map(([name, query, to]) => `require("node:test")("${name}", () => require("assert").equal(sql("${query}"), "${to}"));`).join("\n")}`;
  const first = ["first order", "insert into orders values (1); select count(*) from orders", 1];
  const config = {
    services: { db: port },
    probe: "psql -c 'select 1'",
    reset: "psql -qc 'drop table if exists orders' -f schema.sql",
    gates: { test: "node --test" },
  };
  const pass = { PGHOST: "127.0.0.1", PGPORT: `${port}`, PGUSER: "shop", PGDATABASE: "postgres" };
  const files = { "schema.sql": "create table orders (id int primary key, fee int)", "orders.test.js": tests(first) };
  const { gates, agent, check } = await project(t, files, { config, ports: [port], pass });
  const { sh } = await agent();
  const sql = (text) => gates.turn(() => sh(`psql -qAtc '${text}'`));

  expect(await sql("insert into orders values (1); select count(*) from orders")).toBe("1");
  expect(await sql("select count(*) from orders")).toBe("1");
  const { test, proof } = await check({
    "schema.sql": "create table orders (id int primary key, fee int default 2)",
    "orders.test.js": tests(first, ["default fee", "select fee from orders", 2]),
  });
  expect(test).toMatchObject({ verdict: "passed", flaky: undefined });
  expect(proof).toMatchObject({ verdict: "proven", tests: ["default fee"] });
  expect(await sql("select count(*) from orders")).toBe("0");
});
