import { expect, it } from "vitest";
import { errorsIn } from "../../src/gates/lsp/errors.ts";

it("does not blame an import of a component that TypeScript's server cannot resolve", () => {
  const missing = (name) => ({ range: { start: { line: 0 } }, message: `Cannot find module '${name}'.` });
  const errors = errorsIn([{ path: "main.ts", text: "" }], [[missing("./App.vue"), missing("./gone")]]);
  expect(errors.map(({ message }) => message)).toEqual(["Cannot find module './gone'."]);
});
