import { expect, it } from "vitest";
import { faultsIn } from "../../src/pipeline/evidence.ts";
import { project } from "./project.ts";

const test = (title, body) =>
  `const assert = require("assert");\nrequire("node:test").test("${title}", async () => { ${body}; });\n`;

it("runs a slow suite's failed tests first, and lets the whole suite judge any other outcome", async (t) => {
  const { check } = await project(
    t,
    {
      "tax.js": "exports.tax = 1;\n",
      "test/tax.test.js": test("tax", 'assert.equal(require("../tax.js").tax, 1)'),
      "test/slow.test.js": test("slow", "await new Promise((done) => setTimeout(done, 5000))"),
    },
    { config: { gates: { test: "node --test test/*.test.js" } } },
  );
  const after = (source) => check({ "tax.js": source }, { behaviour: false });

  expect((await after("exports.tax = 2;\n")).test.summary).toBe("1 test failed");
  const again = await after("exports.tax = 3;\n");
  expect(again.test).toMatchObject({
    failures: ["tax"],
    summary: expect.stringContaining("only the files that failed"),
  });
  expect(faultsIn(again)).toHaveLength(1);
  expect((await after('throw new TypeError("Other");\n')).test.summary).toBe("1 test failed");
  expect((await after("exports.tax = 2 - 1;\n")).test.summary).toBe("2 tests passed");
});
