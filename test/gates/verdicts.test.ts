import { expect, it } from "vitest";
import { errorsIn } from "../../src/gates/lsp/errors.ts";
import { proofOf } from "../../src/gates/proof.ts";
import { excusedAmong } from "../../src/gates/vanished.ts";
import { repositoryWith } from "./project.ts";

const run = (faults, more = {}) => ({
  tests: new Map(Object.entries(faults).map(([id, faults]) => [id, { ran: 1, faults, message: "" }])),
  exitCode: Math.max(...Object.values(faults)),
  flaky: [],
  digest: "",
  ...more,
});

it.for([
  ["a test that is flaky on the base", { flaky: ["old"] }, {}, "flaky"],
  ["a red run that timed out", {}, { timedOut: true }, "no result in time"],
])("takes no proof from %s", ([, onBase, onRed, summary]) => {
  const trial = {
    gate: { run: "npm test" },
    base: run({ old: 0 }, onBase),
    green: run({ old: 0, vacuous: 0 }),
    red: run({ old: 1, vacuous: 0 }, onRed),
  };
  expect(proofOf([trial], false)).toMatchObject({ verdict: "unproven", summary: expect.stringContaining(summary) });
});

it("lets any test go for a loosened runner's settings, but not for other files", async (t) => {
  const { repository, base } = await repositoryWith(t, { "src/cart.js": "total", "cart.test.js": 'it("total")' });
  const excused = (path) => excusedAmong(["total"], { repository, base, changes: [{ path }], loosens: [path] });
  for (const path of ["src/cart.js", "tsconfig.json"]) expect(await excused(path)).toEqual([]);
  for (const path of ["jest.config.js", "package.json", "Makefile"]) expect(await excused(path)).toEqual(["total"]);
});

it("does not blame an import of a component that TypeScript's server cannot resolve", () => {
  const missing = (name) => ({ range: { start: { line: 0 } }, message: `Cannot find module '${name}'.` });
  const errors = errorsIn([{ path: "main.ts", text: "" }], [[missing("./App.vue"), missing("./gone")]]);
  expect(errors.map(({ message }) => message)).toEqual(["Cannot find module './gone'."]);
});
