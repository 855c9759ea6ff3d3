import { once } from "node:events";
import { createServer } from "node:http";
import { describe, it } from "vitest";
import { NO_PLANNING } from "../../cli/project.ts";
import { call, rawSubmit, submit } from "../../rig/model.ts";
import { BUGGY, FIXED, mend, requestsOf, testFile, write } from "../shop.ts";
import { briefings, localProject, planned } from "./setting.ts";

describe.concurrent("a pull request's body", () => {
  it("gives the evidence on one screen, with changed tests at the top", async (t) => {
    const { expect } = t;
    const cart = (total, fee) => `${total}\nexports.unit = "cent";\n\nexports.fee = () => ${fee};\n`;
    const answers = ["cold"];
    const server = createServer((_, response) => response.end(answers.shift() ?? "warm"));
    await once(server.listen(0, "127.0.0.1"), "listening");
    t.onTestFinished(() => void server.close());
    const { port } = server.address();
    const warm = `assert.equal(require("child_process").execSync("curl -s 127.0.0.1:${port}"), "warm");`;
    const script = {
      researcher: planned({
        criteria: [{ text: "Three pens cost 6", test: "planned" }],
      }),
      developer: [
        [
          ...mend,
          write("cart.js", cart(FIXED, 2)),
          write("test/warm.test.js", testFile("a warm cache", warm)),
          call("bash", { command: "rm test/old.test.js" }),
        ],
        submit({ testChanges: [{ path: "test/old.test.js", reason: "It held the bug." }] }),
      ],
      auditor: submit({
        summary: "Totals multiply by the count, since several pens cost as much as one.",
        criteria: { "S1.1": { verdict: "met", test: "counts every piece" } },
        lookFirst: ["cart.js:1, the sum"],
        unverified: ["Items without a count"],
      }),
    };
    const files = {
      "cart.js": cart(BUGGY, 1),
      "test/old.test.js": testFile("ignores the count", "assert.equal(total([{ price: 1, count: 9 }]), 1);"),
    };
    const config = { limits: { hunkSeconds: 120 }, services: { cache: port } };
    const project = await localProject(t, { files, config, script });
    const { report, branch, status } = await project.run();

    expect(status).toBe("ready");
    const inOrder = [
      /^> \[!WARNING\]\n> \*\*Changed expectations[^]*`test\/old\.test\.js`.*It held the bug/,
      /Totals multiply by the count, since/,
      /S1\.1 Three pens cost 6 \| counts every piece \| ✅ met/,
      new RegExp(await project.git("rev-parse", "--short=7", branch)),
      /`node test\/run\.js` \| ✅ passed/,
      /red, then green.*⚠️ changed expectation/,
      /Look at first[^]*cart\.js:1, the sum/,
      /Not verified[^]*Items without a count[^]*`cart\.js:5`: no test fails[^]*Flaky.*a warm cache/,
      /\$\d/,
    ];
    expect(report).toMatch(new RegExp(inOrder.map(({ source }) => source).join("[^]*")));
    expect(report.split("\n").filter(Boolean).length).toBeLessThan(36);
    expect(briefings(project, "auditor")[0]).toMatch(
      /cart\.js:5: no test fails[^]*a warm cache[^]*R1: It held the bug/,
    );
  });

  it("says not proven when no new test fails on the base or on a mutant, with the auditor's answer", async (t) => {
    const test = `require("../tax.js");\n${testFile("tax", 'assert.equal(require("../tax.js").rates.length, 0);')}`;
    const script = {
      developer: [[write("tax.js", "exports.rates = [];\n"), write("test/tax.test.js", test)], submit()],
      auditor: [
        rawSubmit({
          outcome: "approved",
          summary: "Adds tax.",
          criteria: { "S1.1": { verdict: "met", test: "tax" } },
          findings: [],
        }),
        submit({ unproven: "The module is new, and its test checks the rate." }),
      ],
    };
    const project = await localProject(t, { config: NO_PLANNING, script });
    const { report } = await project.run();

    t.expect(requestsOf(project, "auditor")[1].last).toContain("unproven");
    t.expect(report).toMatch(/⚠️ not proven: the new tests cannot load[^]*The auditor: The module is new/);
  });

  it.for([
    ["refactor", write("cart.js", BUGGY.replaceAll("sum", "subtotal"))],
    ["docs", write("README.md", "# Shop\n")],
  ] as const)("says that red, then green does not apply to %s", async ([change, edit], t) => {
    const project = await localProject(t, { script: { researcher: planned({ change }), developer: [edit, submit()] } });
    const { report } = await project.run();

    t.expect(report).toMatch(/✅ passed[^]*does not apply: the plan declares no change in behaviour/);
    t.expect(report).not.toContain("WARNING");
  });

  it("opens by saying so when there is no test command", async (t) => {
    const project = await localProject(t, { config: { ...NO_PLANNING, gates: {} } });
    const { report } = await project.run();

    t.expect(report).toMatch(/^> \[!WARNING\]\n> \*\*No test was run/);
    t.expect(report).not.toMatch(/\| test |✅ proven/);
    t.expect(briefings(project, "auditor")[0]).toContain("no test was run");
  });

  it("names changed code that no gate checks", async (t) => {
    const project = await localProject(t, {
      config: { ...NO_PLANNING, gates: { test: { run: "node test/run.js", paths: ["cart.js", "test/"] } } },
      script: { developer: [[...mend, write("tools/export.rb", "puts 1\n")], submit()] },
    });
    const { report } = await project.run();

    t.expect(briefings(project, "auditor")[0]).toContain("No gate checks tools/export.rb");
    t.expect(report).toMatch(/Not verified[^]*`tools\/export\.rb`/);
  });
});
