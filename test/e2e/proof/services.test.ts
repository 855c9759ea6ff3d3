import { it } from "vitest";
import { postgres } from "../../gates/postgres.ts";
import { call, submit } from "../../rig/model.ts";
import { needs } from "../../rig/programs.ts";
import { requestsOf, testFile, write } from "../shop.ts";
import { hostedShop } from "./setting.ts";

const sqlTest = (name, query, expected) =>
  testFile(
    name,
    `assert.equal(require("child_process").execFileSync("psql", ["-qAtc", "${query}"]), "${expected}\\n");`,
  );

it("tests against the job's PostgreSQL, reset for each turn, from the probe to a ready pull request", async (t) => {
  needs(t, "initdb", "postgres", "psql");
  const port = await postgres(t);
  const env = { PGHOST: "127.0.0.1", PGPORT: `${port}`, PGUSER: "shop", PGDATABASE: "postgres" };
  const developer = [
    [
      write("schema.sql", "create table orders (id int primary key, fee int default 2)"),
      write("test/fee.test.js", sqlTest("default fee", "insert into orders values (2) returning fee", 2)),
      // Leaves both rows behind, so the gates fail unless the database is reset for them.
      call("bash", { command: "node test/run.js" }),
    ],
    submit(),
  ];
  const { world, ask } = await hostedShop(t, {
    env,
    files: {
      "schema.sql": "create table orders (id int primary key, fee int)",
      "test/order.test.js": sqlTest("first order", "insert into orders values (1) returning id", 1),
    },
    config: {
      services: { db: port },
      env: Object.keys(env),
      probe: "psql -c 'select 1'",
      reset: "psql -qc 'drop table if exists orders' -f schema.sql",
    },
    script: { developer },
  });
  await ask({ stage: "implementation" });

  t.expect(requestsOf(world, "developer")[1].last).toMatch(/^ok 2 - default fee\nok 3 - first order/m);
  t.expect(world.pulls).toMatchObject([{ draft: false }]);
  t.expect(world.pulls[0].body).toMatch(/✅ passed: 3 tests[^]*✅ proven: 1 test/);
  t.expect(world.pulls[0].body).not.toContain("Flaky");
});
