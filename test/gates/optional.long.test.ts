import { expect, it } from "vitest";
import { parseConfig } from "../../src/config/parse.ts";
import { planFor } from "../../src/gates/detect.ts";
import { json, project, repositoryWith } from "./project.ts";
import { withTools } from "./tools.ts";

/** The gates but the tests, with a `?` after each that counts only if the base passes it. */
async function checksOf(t, files) {
  const { repository, base } = await repositoryWith(t, files);
  const { gates } = await planFor(repository, base, parseConfig(""));
  return gates.filter(({ kind }) => kind !== "test").map(({ run, isOptional }) => run + (isOptional ? "?" : ""));
}

it.for([
  [{ test: "tsc && jest" }, []],
  [{ test: "run-s test:*", "test:types": "tsc -p types", "test:unit": "jest" }, []],
  [{ lint: "eslint . && tsc", typecheck: "tsc --noEmit" }, ["npm run lint"]],
  [{ typecheck: "tsc -p tsconfig.app.json" }, ["npm run typecheck"]],
  [{ "check:types": "tsc", check: "npm run check:types && knip" }, ["npm run check:types", "knip?"]],
  [{ check: "tsc --noEmit" }, ["npm run check"]],
  [{ check: "svelte-check" }, ["npm run check?"]],
  [{ test: "tsc && jest", lint: "xo", check: "npm run lint && npm test" }, ["npm run lint"]],
  [{ test: "tsc && jest", check: "biome check --write" }, []],
  [{ dev: "tsc -w", build: "rm -rf lib && tsc -p build.json" }, ["npx tsc -p build.json --noEmit?", "npm run build?"]],
  [{ test: "jest" }, ["npx tsc --noEmit?"]],
])("checks a package as its scripts do: %j", async ([scripts, checks], t) => {
  expect(await checksOf(t, { "package.json": json({ scripts }), "tsconfig.json": "{}", "a.ts": "" })).toEqual(checks);
});

it.for([
  ["ci.yml", "- run: npm test", "npm run lint?"],
  ["ci.yml", "- run: npm run lint && npm test", "npm run lint"],
  ["release.yml", "- run: npm publish", "npm run lint"],
  ["castle.yml", "# test", "npm run lint"],
])("requires a lint script unless the project's CI tests without it: %s %s", async ([name, text, check], t) => {
  const files = { "package.json": json({ scripts: { lint: "xo" } }), [`.github/workflows/${name}`]: text };
  expect(await checksOf(t, files)).toEqual([check]);
});

it("takes no tsconfig.json for a wish to check plain JavaScript", async (t) => {
  expect(await checksOf(t, { "package.json": "{}", "tsconfig.json": "{}", "a.js": "", "a.d.ts": "" })).toEqual([]);
});

it.for([
  ['dev = ["mypy"]', []],
  ["[tool.mypy]\nstrict = true", []],
  ['dev = ["mypy"]\n[tool.mypy]\nstrict = true', [".venv/bin/python -m mypy my_shop?"]],
  ['dev = ["mypy"]\n[tool.mypy]\nfiles = ["."]', [".venv/bin/python -m mypy?"]],
  ['dev = ["pyright"]\n[tool.pyright]\nstrict = []', [".venv/bin/python -m pyright?"]],
])("checks Python's types only with a checker that is declared and configured: %j", async ([rest, checks], t) => {
  const pyproject = `[project]\nname = "My-Shop"\n[dependency-groups]\n${rest}\n`;
  expect(await checksOf(t, { "pyproject.toml": pyproject, "my_shop/a.py": "", "test_a.py": "" })).toEqual(checks);
});

it("drops a tsc that the project neither runs nor passes, and builds only when packaging changes", async (t) => {
  const manifest = { main: "a.js", scripts: { build: `node -e "require('./')"` } };
  const {
    check,
    log,
    gates: open,
  } = await project(
    t,
    { "package.json": json(manifest), "a.js": "", "tsconfig.json": "{}", "b.ts": "export const b: string = 1;\n" },
    withTools("typescript"),
  );
  const intent = { behaviour: false };
  expect((await check({ "b.ts": "export const c: string = 2;\n" }, intent)).gates).toEqual([]);
  expect(log).toContain("Gate tsc is dropped: the base does not pass `npx tsc --noEmit`");
  expect(open.commands).toEqual([]);
  expect(log.filter((line) => line.startsWith("Base, build"))).toEqual([]);

  const { gates } = await check({ "package.json": json({ ...manifest, main: "gone.js" }) }, intent);
  expect(gates).toMatchObject([{ name: "build:package", command: "npm run build", verdict: "failed" }]);
});
