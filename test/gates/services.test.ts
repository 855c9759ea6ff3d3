import { expect, it } from "vitest";
import { needs } from "../rig/programs.ts";
import { postgres } from "./postgres.ts";
import { project } from "./project.ts";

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
